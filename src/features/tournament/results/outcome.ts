import type { Note } from '../../../coach/hint.ts';
import { PERSON } from '../../../core/engine/index.ts';
import {
  type Exit,
  exitsOf,
  type History,
  pursesAfter,
  winnersOf,
} from '../../../core/tournament/standings.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { challengeEnding } from '../challenge/friend.ts';
import { stageOutcome } from '../crown/attempt.ts';
import { nameOf, playersOf } from '../players.ts';
import { pointsGivenUp } from '../review/analysis.ts';
import { costlyBets, decisionsIn, givenUp, MOST_GIVEN_UP, playedRounds } from '../review/choices.ts';
import type { TournamentRecord } from '../schema.ts';
import { historyOf, isWon, mistakesIn, ownPlace } from '../table/record.ts';
import { stakeAt } from '../table/stakes.ts';

export interface Outcome {
  title: Message;
  detail: Message;
  /** The rival that it came down to, or else the leader. */
  against: number;
}

/** By player. Null for a rival who was still in when the player's tournament ended. */
export const exitsIn = (record: TournamentRecord): (Exit | null)[] => exitsOf(historyOf(record));

/** Those who won, by place. Where the rivals did not play it out, the leader stands for them. */
export function championsIn(record: TournamentRecord, history: History = historyOf(record)): number[] {
  const winners = winnersOf(history);
  return winners.length > 0 ? winners : [record.places.indexOf(Math.min(...record.places))];
}

const byPlace = ({ places }: TournamentRecord, players: number[]): number[] =>
  players.toSorted((a, b) => places[a]! - places[b]!);

/** Who won, and how far the last of them was ahead of the next. */
function amongFriends(record: TournamentRecord, history: History): Outcome {
  const [players, champions, exits] = [playersOf(record), championsIn(record, history), exitsOf(history)];
  const ranking = byPlace(record, [...players.keys()]);
  const names = champions.map((player) => nameOf(players[player]!));
  const title = msg('friends.win', { count: names.length, last: names.at(-1)!, others: names.slice(0, -1) });
  const against = ranking.find((player) => !champions.includes(player)) ?? ranking.at(-1)!;
  const [name, exit, chips] = [
    nameOf(players[against]!),
    exits[against],
    pursesAfter(history, history.rounds.length),
  ];
  if (exit?.how === 'broke')
    return { title, detail: msg('finish.outlasted', { name, round: exit.round }), against };
  const gap = chips[champions.at(-1)!]! - chips[against]!;
  return { title, detail: msg('friends.ahead', { winner: names.at(-1)!, name, gap }), against };
}

/** Won, out at which cut, or beaten at the end, and by how much. */
function alone(record: TournamentRecord, history: History): Outcome {
  const [{ format, gaveUp }, { rounds }] = [record, history];
  const [place, round, winners] = [ownPlace(record), rounds.length, winnersOf(history)];
  const [exits, chips] = [exitsOf(history), pursesAfter(history, history.rounds.length)];
  const [how, hasWon] = [exits[PERSON]?.how, winners.includes(PERSON)];
  const { spots } = rounds.at(-1)!;
  const others = byPlace(
    record,
    spots.map(({ player }) => player).filter((player) => player !== PERSON),
  );
  // It came down to the best who did not win, or else to the last who won or stayed in.
  const nearest = hasWon
    ? others.find((player) => !winners.includes(player))
    : others.findLast((player) => !exits[player] || winners.includes(player));
  const against = (how && (hasWon || how !== 'broke') ? nearest : undefined) ?? others[0]!;
  if (gaveUp)
    return { title: msg('tournament.gaveUp'), detail: msg('finish.gaveUpAfter', { round, place }), against };
  const gap = Math.abs(chips[PERSON]! - chips[against]!);
  const values = { name: nameOf(playersOf(record)[against]!), gap, place, round };
  if (hasWon) {
    const detail = msg(exits[against]?.how === 'broke' ? 'finish.outlasted' : 'finish.ahead', values);
    return { title: msg(place === 1 ? 'tournament.won' : 'finish.wonSecond'), detail, against };
  }
  const { isDuel } = stakeAt(history, round - 1);
  const title =
    how === 'cut'
      ? msg('finish.cutTitle', { cut: format.cuts.length > 1 ? format.cuts.indexOf(round) + 1 : 0 })
      : msg(isDuel ? 'finish.duelTitle' : 'tournament.placed', { place });
  const detail = msg(how === 'broke' ? 'finish.broke' : gap > 0 ? 'finish.behind' : 'finish.level', values);
  return { title, detail, against };
}

/** A retry has a `history` of its own. */
export const outcomeOf = (record: TournamentRecord, history: History = historyOf(record)): Outcome => ({
  ...(record.people > 1 ? amongFriends(record, history) : alone(record, history)),
  ...(record.crown && !record.gaveUp && { title: stageOutcome(record) }),
});

/** How it compares with the friend's, or what kept the next star back, or that nothing did. */
export function verdictOn(record: TournamentRecord): Message[] {
  const { toBeat, stars, rounds, choices } = record;
  if (toBeat) return [challengeEnding(record, toBeat)];
  if (stars < 2) return sentences(stars > 0 && msg('finish.oneStar'));
  // Bets were not judged under formats 1 and 2.
  const isAllJudged = choices?.length === decisionsIn(playedRounds(record), PERSON, false).length;
  if (stars === 3) return sentences(isAllJudged && msg('finish.threeStars'));
  const mistakes = mistakesIn(rounds, PERSON).length;
  const [bet] = costlyBets(choices).sort((a, b) => givenUp(b) - givenUp(a));
  const most = 100 * MOST_GIVEN_UP;
  // One that was just over the limit may round to it.
  const lost = bet ? Math.max(most + 1, pointsGivenUp(bet)) : 0;
  return sentences(
    mistakes > 0 && msg('finish.twoStars', { mistakes }),
    bet && msg('finish.costlyBet', { most, bet: bet.made as number, round: bet.round, lost }),
  );
}

/** What the card adds to the last banner. */
export const spokenEnding = (record: TournamentRecord): Note => ({
  title: outcomeOf(record).title,
  text: sentences(
    record.stars > 0 && msg('asSentence', { words: msg('stars.count', { stars: record.stars }) }),
    ...verdictOn(record),
  ),
});

/** Only a room's first win opens anything. */
export const isFirstWin = ({ stars, starsBefore }: TournamentRecord): boolean =>
  stars > 0 && starsBefore === 0;

/** In a word, for a list. Among friends, who won. */
export function resultWord(record: TournamentRecord): Message {
  if (record.people > 1) return outcomeOf(record).title;
  return msg(record.gaveUp ? 'history.givenUp' : isWon(record) ? 'history.won' : 'history.lost');
}
