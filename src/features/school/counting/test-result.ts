import { msg, sentences } from '../../../text/message.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { SummaryPanel } from '../lessons/panel.ts';
import { type Marks, neededFor, starsFor } from '../lessons/progress.ts';
import { summaryOf } from '../lessons/summary.ts';
import type { LessonResult } from '../stored/school-progress.ts';
import { listed } from '../strategy/rule-words.ts';
import { type Grade, PARTS, type TestShoe } from './test-shoe.ts';

const TEST_MARKS: Marks = [0.85, 0.95, 1];
/** The share that each part needs. Good play alone must not make up for a lost count. */
const PART_MARK = 0.75;

export const PASS_RULE = msg('test.passRule', { share: TEST_MARKS[0], part: PART_MARK });

const missesIn = (grades: Grade[]): Grade[] => grades.filter(({ isRight }) => !isRight);

function scoreOf(grades: Grade[], part: Grade['part']): { right: number; asked: number } {
  const graded = grades.filter((grade) => grade.part === part);
  return { right: graded.length - missesIn(graded).length, asked: graded.length };
}

const failedParts = (grades: Grade[]): Grade['part'][] =>
  PARTS.filter((part) => {
    const { right, asked } = scoreOf(grades, part);
    return right < neededFor(PART_MARK, asked);
  });

export function testResult(grades: Grade[]): LessonResult {
  const [asked, right] = [grades.length, grades.length - missesIn(grades).length];
  return {
    right,
    asked,
    ms: null,
    stars: failedParts(grades).length > 0 ? 0 : starsFor(right / asked, TEST_MARKS),
  };
}

export function testSummary(
  setup: LessonSetup,
  { grades, state }: TestShoe,
  best: LessonResult | undefined,
  replay: (miss: Grade) => Promise<void>,
): SummaryPanel {
  const summary = summaryOf(setup, testResult(grades), best, TEST_MARKS);
  const failed = failedParts(grades);
  const figures = PARTS.map((part) => {
    const score = scoreOf(grades, part);
    return {
      name: msg(`test.${part}`),
      value: score.asked > 0 ? msg('school.outOf', score) : msg('test.none'),
      isFailed: failed.includes(part),
    };
  });
  const misses = missesIn(grades).map((miss) => ({
    cards: miss.cards,
    title: msg('test.miss', { round: miss.round, miss: miss.title }),
    text: miss.text[0]!,
    action: { label: msg('running.again'), run: () => replay(miss) },
  }));
  const text = sentences(
    failed.length > 0 &&
      msg('test.failedParts', { parts: listed(failed.map((part) => msg(`test.${part}`))) }),
    ...summary.text.map((line) => (line.id === 'school.toPass' ? PASS_RULE : line)),
    state.breaks > 0 && msg('test.breaks', { count: state.breaks }),
  );
  return { ...summary, figures, misses, text };
}
