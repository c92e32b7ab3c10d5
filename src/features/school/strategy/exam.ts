import type { RoundMove } from '../../../core/engine/index.ts';
import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { cellKey, CHART_SECTIONS } from '../../../core/strategy/chart.ts';
import { msg } from '../../../text/message.ts';
import { anyOf } from '../runner/chance.ts';
import type { Marks } from '../runner/lesson.ts';
import { questionSet } from '../runner/question-set.ts';
import { neededFor } from '../runner/summary.ts';
import { forTable, type HandAnswer, handQuestions, keysAsked } from './hand-questions.ts';
import { type HandQuestion, openingHand } from './hands.ts';

const MARKS: Marks = [0.9, 0.95, 1];
const SIZE = PRACTISED_CELLS.length;

/** Every cell of the chart once, with no hint and no chart. */
export const createPlan = questionSet<HandQuestion, HandAnswer, RoundMove>(async (set) => ({
  ...handQuestions(set, (await set.services.analyst.table(set.rules)).chart, false),
  marks: MARKS,
  size: () => SIZE,
  intro: () => ({
    detail: forTable(set.rules),
    text: [
      msg('lesson.exam.intro', { count: SIZE }),
      msg('school.toPass', { needed: neededFor(MARKS[0], SIZE), asked: SIZE }),
    ],
  }),
  draw() {
    const asked = new Set(keysAsked(set));
    return openingHand(anyOf(PRACTISED_CELLS.filter((cell) => !asked.has(cellKey(cell)))), set.rules);
  },
  summarise(summary) {
    const figures = CHART_SECTIONS.map((section) => {
      const asked = set.asked.value.filter(({ question }) => question.key.startsWith(section));
      const right = asked.filter(({ isRight }) => isRight).length;
      return { name: msg(`chart.${section}`), value: msg('school.outOf', { right, asked: asked.length }) };
    });
    return { ...summary, figures };
  },
}));
