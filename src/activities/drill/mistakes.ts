import type { Analyst } from '../../coach/analyst.ts';
import { type ReviewedRound, reviewedBatches } from '../../coach/review.ts';
import { isMistake } from '../../coach/verdict.ts';
import type { DrillProgress, HandToLearn } from '../../storage/drill-progress.ts';
import { cardList, moveList, unlessDamaged } from '../../storage/format.ts';
import type { Job } from '../../storage/job.ts';
import { dealOf, replayRound } from '../../storage/replay.ts';
import type { Store } from '../../storage/store.ts';
import { isShortForSplit, spareBets } from '../../strategy/position.ts';

/** A round's mistakes, with or without help, each as it was dealt. */
function mistakesIn(round: ReviewedRound): [key: string, hand: HandToLearn][] {
  if (!round.review.verdicts.some(isMistake)) return [];
  const whole = dealOf(round);
  const decisions = unlessDamaged(() => replayRound(whole))?.decisions ?? [];
  return decisions.flatMap(({ game }, index): [string, HandToLearn][] => {
    const verdict = round.review.verdicts[index];
    if (!verdict || !isMistake(verdict)) return [];
    const { cardsDealt } = game.round!;
    const deal = {
      ...whole,
      cards: cardList(whole.cards).slice(0, cardsDealt).join(' '),
      moves: moveList(whole.moves).slice(0, index).join(' '),
    };
    // With a move ruled out, a cell may have another answer, which is then a hand to learn of its own.
    const isOpening = cardsDealt === 4 && spareBets(game) > 0 && !isShortForSplit(game);
    const key =
      verdict.cell === null ? 'insurance' : isOpening ? verdict.cell : `${verdict.cell} ${verdict.best}`;
    return [[key, { left: 2, deal }]];
  });
}

/** Adds the mistakes of rounds not looked at yet to the hands to learn. Each is added once, so learning it clears it. */
export async function collectMistakes(store: Store, analyst: Analyst, job: Job = {}): Promise<DrillProgress> {
  await store.drills.sync();
  const last = store.game.progress.peek().save.roundsFinished;
  const { upTo } = store.drills.current.peek();
  const found = new Map<string, { number: number; hand: HandToLearn }>();
  for await (const rounds of reviewedBatches(store, analyst, upTo + 1, last, job)) {
    for (const round of rounds)
      for (const [key, hand] of mistakesIn(round)) found.set(key, { number: round.number, hand });
  }
  if (upTo !== last) {
    await store.drills.update((progress) => {
      // Another tab may have got there first.
      const unseen = [...found].filter(([, { number }]) => number > progress.upTo);
      const added = Object.fromEntries(unseen.map(([key, { hand }]) => [key, hand]));
      return { hands: { ...progress.hands, ...added }, upTo: last };
    });
  }
  return store.drills.current.peek();
}
