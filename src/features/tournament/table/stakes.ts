import { type Format, nextDecidingRound, placesAtStake } from '../../../core/tournament/rooms.ts';
import { exitsIf, exitsOf, type History, orderOf } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';

/** What the players of a round are playing toward. */
export interface Stake {
  kind: 'cut' | 'end';
  /** The round that decides it, counted from 1, and whether that is this one. */
  round: number;
  isNow: boolean;
  /** How many it leaves in, or makes winners. */
  places: number;
  /** How many places win in all, even if one of them has been won outright and only the other is played for. */
  winners: number;
  /** Two are left of a knockout. */
  isDuel: boolean;
}

/** For so many `players`, when `winnersLeft` winning places are still to be had. */
export function stakeFor(format: Format, index: number, players: number, winnersLeft: number): Stake {
  const round = nextDecidingRound(format, index + 1, players);
  const [isCut, { winners = 1 }] = [round < format.rounds, format];
  return {
    kind: isCut ? 'cut' : 'end',
    round,
    isNow: round === index + 1,
    places: isCut ? placesAtStake(format, round)! : winnersLeft,
    winners,
    isDuel: format.cuts.length > 0 && players === 2 && winners === 1,
  };
}

export function stakeAt(history: History, index: number): Stake {
  const { format, rounds } = history;
  const won = exitsOf({ ...history, rounds: rounds.slice(0, index) }).filter((exit) => exit?.how === 'won');
  const winnersLeft = Math.max(1, (format.winners ?? 1) - won.length);
  return stakeFor(format, index, orderOf(history, index).length, winnersLeft);
}

/** The one to stay ahead of, or to pass: the player needs no more than that. */
export const rivalWhoMatters = <Rival>(
  { places }: Pick<Stake, 'places'>,
  rivals: Rival[],
  chipsOf: (rival: Rival) => number,
): Rival => rivals.toSorted((a, b) => chipsOf(b) - chipsOf(a))[Math.min(places, rivals.length) - 1]!;

/** Of those who play the round at `index`, who would win and who would be out, if it left these purses. */
export function endingIf(
  history: History & Pick<Tournament, 'people' | 'playsOut'>,
  index: number,
  purses: number[],
): { won: number[]; out: number[] } {
  const [players, exits] = [orderOf(history, index), exitsIf(history, index, purses)];
  const most = Math.max(...players.map((player) => purses[player]!));
  // If all run out of chips together, first place still goes to the most that is left.
  const areAllBroke = players.every((player) => exits[player]?.how === 'broke');
  // Rivals who tie for first play no extra round without a person.
  const endsAsItIs =
    !history.playsOut && index + 1 >= history.format.rounds && exits.slice(0, history.people).every(Boolean);
  const won = players.filter((player) =>
    areAllBroke ? purses[player] === most : exits[player] ? exits[player].how === 'won' : endsAsItIs,
  );
  return { won, out: players.filter((player) => exits[player] && !won.includes(player)) };
}
