import { msg, sentences } from '../../../text/message.ts';
import type { Marks } from '../runner/lesson.ts';
import type { SummaryPanel } from '../runner/panel.ts';
import { neededFor, starsFor } from '../runner/summary.ts';
import type { LessonResult } from '../stored.ts';
import { listed } from '../strategy/rule-words.ts';
import { type Graded, PARTS, type TestShoe } from './test-shoe.ts';

export const TEST_MARKS: Marks = [0.85, 0.95, 1];
/** The share that each part needs. Good play alone must not make up for a lost count. */
const PART_MARK = 0.75;

export const PASS_RULE = msg('test.passRule', { share: TEST_MARKS[0], part: PART_MARK });

const missesIn = (grades: Graded[]): Graded[] => grades.filter(({ isRight }) => !isRight);

function scoreOf(grades: Graded[], part: Graded['part']): { right: number; asked: number } {
  const graded = grades.filter((grade) => grade.part === part);
  return { right: graded.length - missesIn(graded).length, asked: graded.length };
}

const failedParts = (grades: Graded[]): Graded['part'][] =>
  PARTS.filter((part) => {
    const { right, asked } = scoreOf(grades, part);
    return right < neededFor(PART_MARK, asked);
  });

export function testResult(grades: Graded[]): LessonResult {
  const [asked, right] = [grades.length, grades.length - missesIn(grades).length];
  return {
    right,
    asked,
    ms: null,
    stars: failedParts(grades).length > 0 ? 0 : starsFor(right / asked, TEST_MARKS),
  };
}

export function testSummary(
  summary: SummaryPanel,
  { grades, state }: TestShoe,
  replay: (miss: Graded) => Promise<void>,
): SummaryPanel {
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
