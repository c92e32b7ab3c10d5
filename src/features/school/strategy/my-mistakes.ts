import { computed } from '@preact/signals';
import type { RoundMove } from '../../../core/engine/index.ts';
import { cellFromKey } from '../../../core/strategy/chart.ts';
import { sum } from '../../../core/sum.ts';
import { briefTableName } from '../../../model/links/rule-list.ts';
import { msg } from '../../../text/message.ts';
import { countAnswered, questionSet, SET_SIZE } from '../runner/question-set.ts';
import { DRILLS } from '../stored.ts';
import { type HandAnswer, handQuestions, keysAsked } from './hand-questions.ts';
import { type HandQuestion, openingHand } from './hands.ts';
import { collectMistakes, handsToLearn } from './mistakes.ts';

/** The player's own mistakes, as they were dealt. The set ends early once none is left. */
export const createPlan = questionSet<HandQuestion, HandAnswer, RoundMove>(async (set) => {
  const { store, analyst } = set.services;
  const [{ chart }] = await Promise.all([analyst.table(set.rules), collectMistakes(store, analyst)]);
  /** Finding them plays each one through, so it is done only when they change. */
  const toLearn = computed(() => handsToLearn(store.value(DRILLS).current.value));

  function size(): number {
    const asked = set.asked.value;
    const needed = sum(toLearn.peek(), ([, { left }]) => left);
    return Math.max(asked.length, Math.min(SET_SIZE, countAnswered(asked) + needed));
  }

  return {
    ...handQuestions(set, chart),
    size,
    whyNot: () => (size() === 0 ? msg('drill.noneLeft') : null),
    intro: () => ({
      detail: msg('drill.toLearn', { count: toLearn.peek().length }),
      text: [msg('lesson.mistakes.intro')],
    }),
    tableOf: ({ rules }) => briefTableName(rules),
    /** Half a set's worth at a time, in turn, so that a set can clear them. */
    draw() {
      const [keys, hands] = [keysAsked(set), toLearn.peek()];
      const begun = hands.filter(([key]) => keys.includes(key));
      const isFull = new Set(keys).size >= SET_SIZE / 2 && begun.length > 1;
      const [key, { deal }] = (isFull ? begun : hands).sort(
        ([a], [b]) => keys.lastIndexOf(a) - keys.lastIndexOf(b),
      )[0]!;
      return deal ? { key, deal } : openingHand(cellFromKey(key), set.rules);
    },
    canRepeat: () => toLearn.peek().length > 0,
    summarise(summary) {
      const count = toLearn.peek().length;
      return {
        ...summary,
        title: msg('drill.leftToLearn', { count }),
        text: count > 0 ? [msg('drill.returns')] : [],
      };
    },
  };
});
