import { type TableView, withOwn } from '../../../core/engine/index.ts';
import { sum } from '../../../core/sum.ts';
import { SEAT_OF_PLAYER } from '../../../core/tournament/rooms.ts';
import {
  type Exit,
  exitsIf,
  exitsOf,
  type History,
  orderOf,
  placesOf,
  pursesAfter,
  roundsFinished,
} from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import type { Seats } from '../../../table/activity.ts';
import type { Player } from '../players.ts';
import { type Stake, stakeAt } from './stakes.ts';

type PlayedRounds = History & Pick<Tournament, 'bets'>;

export interface Standing extends Player {
  seat: number;
  chips: number;
  place: number;
  /** Once they are out. `gap` is how far they were behind the last who was not. */
  exit: { how: Exclude<Exit['how'], 'won'>; gap: number } | null;
  /** Where two places win, one may be won before an extra round settles the other. */
  hasWon: boolean;
  ending: { isWon: boolean } | null;
  /** This round's cut would take them, if no chips changed hands. */
  isGoingOut: boolean;
  hasButton: boolean;
  /** On the round that is shown or about to be dealt, once it is made. */
  bet: number | null;
}

export interface RoomSeats extends Seats {
  /** Those who play the round on show, in the order of their seats, and those who went out before it. */
  standings: Standing[];
  gone: Standing[];
  /** Once the round's result shows, it is the next round's. */
  stake: Stake;
  isFirstRound: boolean;
  /** The round on show has put someone out, at a cut or in place of one. */
  hasMadeCut: boolean;
  /** Of the player whose view it is. Among friends it does not change with the turn. */
  ownSeat: number;
  /** Friends sit as they did when they set the game up, whoever is to act or has gone, until only two are left. */
  areFixed: boolean;
}

function betOf(
  { rounds, bets }: PlayedRounds,
  index: number,
  view: TableView,
  player: number,
): number | null {
  if (view.phase === 'empty')
    return (rounds[index]?.spots ?? bets).find((each) => each.player === player)?.bet ?? null;
  const hands = view.spots.find((spot) => spot.player === player)?.hands;
  return hands ? sum(hands, ({ bet }) => bet) : null;
}

/** Each player's own ending, once they have one. It decides how much is made of their last win. */
export const endingsOf = (history: History): ({ isWon: boolean } | null)[] =>
  exitsOf(history).map((exit) => exit && { isWon: exit.how === 'won' });

function exitOf(history: History, exits: (Exit | null)[], player: number): Standing['exit'] {
  const exit = exits[player];
  if (!exit || exit.how === 'won') return null;
  const purses = pursesAfter(history, exit.round);
  const above = purses.filter(
    (_, other) => (exits[other]?.round ?? Infinity) > exit.round || exits[other]!.how === 'won',
  );
  return { how: exit.how, gap: Math.max(0, Math.min(...above) - purses[player]!) };
}

/**
 * Everyone's chips and places while the round at `index` is on show. They are those from before the round until its
 * result can be seen, since that is what a player reckons with.
 */
export function seatsAt(played: PlayedRounds, players: Player[], index: number, view: TableView): RoomSeats {
  const finished = Math.min(roundsFinished(played), index + Number(view.phase === 'over'));
  const history = { ...played, rounds: played.rounds.slice(0, finished) };
  const [chips, places, exits] = [pursesAfter(history, finished), placesOf(history), exitsOf(history)];
  const [order, endings] = [orderOf(played, index), endingsOf(history)];
  const stillIn = order.filter((player) => !exits[player]);
  const stake = stakeAt(history, finished);
  // While all are level, nobody is last.
  const hasLast = stake.isNow && stillIn.some((player) => places[player]! > 1);
  const goesOn = stillIn.some((player) => !players[player]!.figure);
  // Beside one who has just gone out, a second red plate would seem to be going too.
  const marksLast = stake.kind === 'cut' && hasLast && goesOn && stillIn.length === order.length;
  const atTheCut = marksLast ? exitsIf(history, stake.round - 1, chips) : [];
  const isShared = players.some(({ friend }) => friend);
  const areFixed = isShared && order.length > 2;
  const all = players
    .map(({ player, figure, friend }) => ({
      player,
      seat: SEAT_OF_PLAYER[player]!,
      figure,
      friend,
      chips: chips[player]!,
      place: places[player]!,
      exit: exitOf(history, exits, player),
      hasWon: exits[player]?.how === 'won',
      ending: endings[player]!,
      isGoingOut: !exits[player] && atTheCut[player]?.how === 'cut',
      hasButton: player === order[0],
      bet: betOf(played, index, view, player),
    }))
    .sort((a, b) => (areFixed ? a.player - b.player : a.seat - b.seat));
  const standings = all.filter(({ player }) => order.includes(player));
  return {
    standings,
    gone: all.filter((each) => !standings.includes(each)),
    stake,
    isFirstRound: index === 0,
    hasMadeCut: stillIn.length < order.length && stakeAt(played, index).kind === 'cut',
    areFixed,
    ownSeat: SEAT_OF_PLAYER[isShared ? Math.min(...order) : view.player]!,
    company: standings.flatMap(({ figure, ...standing }) => (figure ? [{ ...standing, figure }] : [])),
  };
}

/** The friends who played the round, or else the rivals, each with their own view of it. */
export function resultsOf(view: TableView, { standings }: RoomSeats): { who: Standing; own: TableView }[] {
  const friends = standings.filter(({ friend }) => friend);
  return (friends.length > 0 ? friends : standings).map((who) => ({
    who,
    own: withOwn({ ...view, player: who.player }),
  }));
}
