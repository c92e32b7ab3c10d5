import type { Store } from '../../../platform/storage/store.ts';
import type { Action, Banner, Controls } from '../../../table/activity.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { type LessonResult, PROGRESS } from '../stored/school-progress.ts';
import type { LessonSetup } from './lesson.ts';
import type { IntroPanel, Miss, SummaryPanel } from './panel.ts';
import { isBetter, type Marks, neededFor, resultLine, starsFor, withResult } from './progress.ts';
import { countRight, type SavedSet } from './saved-set.ts';

/** `best` is the lesson's best result before this one. */
export function summaryOf(
  { lesson }: LessonSetup,
  result: LessonResult,
  best: LessonResult | undefined,
  marks: Marks,
): SummaryPanel {
  const { stars, asked } = result;
  const needed = stars < 3 && neededFor(marks[stars as 0 | 1 | 2], asked);
  return {
    type: 'school',
    kind: 'summary',
    title: msg(stars === 3 ? 'school.perfect' : stars > 0 ? 'school.passed' : 'school.notPassed'),
    detail: lesson.title,
    result,
    figures: [],
    text: sentences(
      needed !== false && msg(stars === 0 ? 'school.toPass' : 'school.toNextStar', { needed, asked }),
      best &&
        (isBetter(result, best)
          ? msg('school.newBest')
          : msg('school.yourBest', { result: resultLine(best) })),
    ),
    misses: [],
  };
}

/** Marks a finished set, keeps its result and forgets its place. Null if another tab had moved first. */
export async function finishSet<Question, Answer>(
  store: Store,
  setup: LessonSetup,
  set: SavedSet<Question, Answer>,
  marks: Marks,
  describeMiss: (question: Question, answer: Answer) => Miss,
): Promise<SummaryPanel | null> {
  const { results, isTimed } = store.value(PROGRESS).current.peek();
  const { id } = setup.lesson;
  const asked = set.asked.peek();
  const right = countRight(asked);
  const stars = starsFor(right / asked.length, marks);
  const result = { right, asked: asked.length, ms: isTimed ? set.stopwatch.ms : null, stars };
  if (!(await set.save.writer()(null, [store.value(PROGRESS).change(withResult(id, result))]))) return null;

  const summary = summaryOf(setup, result, results[id], marks);
  const helped = asked.filter((each) => each.isRight && each.isHelped).length;
  return {
    ...summary,
    text: sentences(...summary.text, helped > 0 && msg('school.helped', { count: helped })),
    misses: asked.flatMap(({ question, answer, isRight }) =>
      isRight || answer === null ? [] : [describeMiss(question, answer)],
    ),
  };
}

/** The buttons under a summary. Enter leads on after a pass, and otherwise tries again. */
export function summaryControls(
  setup: LessonSetup,
  isPassed: boolean,
  again: Action['run'] | null,
): Controls {
  const leave = { ...setup.wayBack, label: msg('school.done') };
  const onward = setup.onward();
  const actions = again ? [{ label: msg('school.again'), run: again }, onward ?? leave] : [onward ?? leave];
  const main = isPassed ? actions.at(-1) : actions[0];
  return {
    type: 'choice',
    name: 'lesson-summary',
    actions: actions.map((action) => ({ ...action, isMain: action === main })),
    extras: onward ? [leave] : [],
    stopsPlay: true,
  };
}

/** In place of a lesson's opening card, when another tab has taken the lesson over. */
export const newsCard = ({ lesson }: LessonSetup, news: Message): IntroPanel => ({
  type: 'school',
  kind: 'intro',
  title: lesson.title,
  text: [news],
});

/** What a screen reader hears of a lesson's first or last card. */
export function spokenCard(card: IntroPanel | SummaryPanel): Banner {
  const text =
    card.kind === 'intro'
      ? [...card.text, ...(card.rules?.list.flatMap((rule) => rule.text) ?? [])]
      : sentences(card.result.asked > 0 && resultLine(card.result), ...card.text);
  return { look: 'prompt', text: [], spoken: { title: card.title, text } };
}
