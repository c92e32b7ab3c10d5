import type { Note } from '../../../coach/hint.ts';
import { PERSON } from '../../../core/engine/index.ts';
import { type Exit, exitsOf } from '../../../core/tournament/standings.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { challengeEnding } from '../challenge/friend.ts';
import { stageOutcome } from '../crown/attempt.ts';
import { pointsGivenUp } from '../review/analysis.ts';
import { costlyBets, decisionsIn, givenUp, MOST_GIVEN_UP, playedRounds } from '../review/choices.ts';
import type { TournamentRecord } from '../schema.ts';
import { chipsByRound, figuresIn, historyOf, mistakesIn, ownPlace } from '../table/record.ts';

export interface Outcome {
  title: Message;
  detail: Message;
  /** The rival that it came down to, or else the leader. */
  against: number;
}

/** By player. Null for a rival who was still in when the player's tournament ended. */
export const exitsIn = (record: TournamentRecord): (Exit | null)[] => exitsOf(historyOf(record));

/** Won, out at which cut, or beaten at the end, and by how much. */
function placingOf(record: TournamentRecord): Outcome {
  const { places, format, rounds, gaveUp } = record;
  const [place, round] = [ownPlace(record), rounds.length];
  const [exits, chips] = [exitsIn(record), chipsByRound(record).at(-1)!];
  const how = exits[PERSON]?.how;
  const { spots } = rounds.at(-1)!;
  const others = spots
    .map(({ player }) => player)
    .filter((player) => player !== PERSON)
    .sort((a, b) => places[a]! - places[b]!);
  // At a cut, the one to pass was the last who stayed in.
  const against = (how === 'cut' ? others.findLast((player) => !exits[player]) : undefined) ?? others[0]!;
  if (gaveUp)
    return { title: msg('tournament.gaveUp'), detail: msg('finish.gaveUpAfter', { round }), against };
  const gap = Math.abs(chips[PERSON]! - chips[against]!);
  const values = { name: figureName(figuresIn(record)[against]!), gap, place, round };
  if (place === 1) {
    const detail = msg(exits[against]?.how === 'broke' ? 'finish.outlasted' : 'finish.ahead', values);
    return { title: msg('tournament.won'), detail, against };
  }
  const isDuel = format.cuts.length > 0 && spots.length === 2;
  const title =
    how === 'cut'
      ? msg('finish.cutTitle', { cut: format.cuts.indexOf(round) + 1 })
      : msg(isDuel ? 'finish.duelTitle' : 'tournament.placed', { place });
  const detail = msg(how === 'broke' ? 'finish.broke' : gap > 0 ? 'finish.behind' : 'finish.level', values);
  return { title, detail, against };
}

export const outcomeOf = (record: TournamentRecord): Outcome => ({
  ...placingOf(record),
  ...(record.crown && { title: stageOutcome(record) }),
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

/** In a word, for a list. */
export const resultWord = (record: TournamentRecord): Message =>
  msg(record.gaveUp ? 'history.givenUp' : ownPlace(record) === 1 ? 'history.won' : 'history.lost');
