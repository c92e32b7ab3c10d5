import type { LessonResult } from '../../storage/school-progress.ts';
import { msg, sentences } from '../../text/message.ts';
import type { LessonSetup } from '../school/lesson.ts';
import type { SummaryPanel } from '../school/panel.ts';
import { type Marks, starsFor } from '../school/progress.ts';
import { summaryOf } from '../school/summary.ts';
import { type Grade, PARTS, type TestShoe } from './test-shoe.ts';

export const TEST_MARKS: Marks = [0.85, 0.95, 1];
/** In any one part. Good play alone must not make up for a lost count. */
export const MOST_MISSES = 2;

const missesIn = (grades: Grade[]): Grade[] => grades.filter(({ isRight }) => !isRight);

const hasWeakPart = (grades: Grade[]): boolean =>
  PARTS.some((part) => missesIn(grades).filter((grade) => grade.part === part).length > MOST_MISSES);

export function testResult(grades: Grade[]): LessonResult {
  const [asked, right] = [grades.length, grades.length - missesIn(grades).length];
  return { right, asked, ms: null, stars: hasWeakPart(grades) ? 0 : starsFor(right / asked, TEST_MARKS) };
}

export function testSummary(
  setup: LessonSetup,
  { grades, state }: TestShoe,
  best: LessonResult | undefined,
  replay: (miss: Grade) => Promise<void>,
): SummaryPanel {
  const summary = summaryOf(setup, testResult(grades), best, TEST_MARKS);
  const figures = PARTS.map((part) => {
    const graded = grades.filter((grade) => grade.part === part);
    const score = { right: graded.length - missesIn(graded).length, asked: graded.length };
    return {
      name: msg(`test.${part}`),
      value: score.asked > 0 ? msg('school.outOf', score) : msg('test.none'),
    };
  });
  const misses = missesIn(grades).map((miss) => ({
    cards: miss.cards,
    title: msg('test.miss', { round: miss.round, miss: miss.title }),
    text: miss.text[0]!,
    action: { label: msg('running.again'), run: () => replay(miss) },
  }));
  const text = sentences(
    ...(hasWeakPart(grades) ? [msg('test.weakPart', { most: MOST_MISSES })] : summary.text),
    state.breaks > 0 && msg('test.breaks', { count: state.breaks }),
  );
  return { ...summary, figures, misses, text };
}
