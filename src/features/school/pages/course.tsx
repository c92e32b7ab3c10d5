import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Felt } from '../../../model/felts.ts';
import { withCustomRules } from '../../../model/links/rule-list.ts';
import { tableName } from '../../../model/table-code.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { Switch } from '../../../platform/ui/fields.tsx';
import { MiniCard } from '../../../platform/ui/mini-card.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import { type Message, msg } from '../../../text/message.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { COURSE, LESSONS, type PageProps, REQUIRED_LESSONS, suggestedLesson } from '../course.ts';
import { duration, furthestBegun, isPassed, unfinishedOf } from '../progress.ts';
import type { Lesson } from '../runner/lesson.ts';
import { openLesson } from '../start.ts';
import { PROGRESS } from '../stored.ts';
import { useMistakeCount } from './drill-picker.tsx';
import { MasteryTile } from './mastery.tsx';

type Part = keyof typeof COURSE;

const PARTS = Object.keys(COURSE) as Part[];
const FELTS: Record<Part, Felt> = { strategy: 'emerald', practice: 'harbour', counting: 'claret' };

function LessonPicture({ lesson }: { lesson: Lesson }): VNode {
  const { cards } = lesson;
  const felt = FELTS[PARTS.find((part) => COURSE[part].includes(lesson))!];
  return (
    <span class={`lesson-picture felt-patch ${cards.length > 2 ? 'many' : ''}`} data-felt={felt} aria-hidden>
      {cards.map((card, index) => (
        <span key={card} style={{ '--turn': index - (cards.length - 1) / 2 }}>
          <MiniCard card={card} />
        </span>
      ))}
    </span>
  );
}

type TileProps = PageProps & { lesson: Lesson };

/** How far it has come, or else its best result. */
function LessonState({ app: { store }, lesson, rules }: TileProps): VNode {
  const best = store.value(PROGRESS).current.value.results[lesson.id];
  const [begun, elsewhere] = [unfinishedOf(store, lesson, rules), furthestBegun(store, lesson)];
  function words(): Message {
    if (begun) return msg('course.begun', { done: begun.done, size: begun.size });
    if (elsewhere) {
      const { done, size, rules } = elsewhere;
      return withCustomRules(msg('course.begunAt', { done, size, table: tableName(rules) }), rules);
    }
    if (!best?.asked) return msg(best ? 'course.done' : 'course.new');
    const { right, asked, ms } = best;
    return ms === null
      ? msg('school.outOf', { right, asked })
      : msg('course.timedBest', { right, asked, time: duration(ms) });
  }
  return (
    <span class="lesson-state">
      {best && best.asked > 0 && <Stars stars={best.stars} />} {t(words())}
      {begun && <progress value={begun.done} max={begun.size} aria-hidden />}
    </span>
  );
}

function Tile({
  app,
  lesson,
  rules,
  isEmpty,
  children,
}: TileProps & { isEmpty?: boolean; children: VNode }): VNode {
  const hasPassed = isPassed(app.store.value(PROGRESS).current.value, lesson.id);
  const number = REQUIRED_LESSONS.indexOf(lesson) + 1;
  return (
    <li>
      <button
        type="button"
        class={`card lesson-tile ${lesson === suggestedLesson(app.store, rules) ? 'suggested' : ''}`}
        disabled={isEmpty}
        onClick={() => void openLesson(app, lesson)}
      >
        <LessonPicture lesson={lesson} />
        {number > 0 && (
          <span class={`lesson-number keeps-size ${hasPassed ? 'passed' : ''}`} aria-hidden>
            {hasPassed ? <Check /> : formatNumber(number)}
          </span>
        )}
        <span class="lesson-words">
          <b>{t(lesson.title)}</b> <span>{t(lesson.about)}</span> {children}
        </span>
      </button>
    </li>
  );
}

function MistakesTile(props: TileProps): VNode {
  const { value: count, failure } = useMistakeCount(props.app);
  return (
    <Tile {...props} isEmpty={count === 0}>
      <span class="lesson-state">
        {count === undefined ? !failure && t('working') : t('drill.toLearn', { count })}
      </span>
    </Tile>
  );
}

function LessonTile(props: TileProps): VNode {
  if (props.lesson.id === 'mistakes') return <MistakesTile {...props} />;
  return (
    <Tile {...props}>
      <LessonState {...props} />
    </Tile>
  );
}

function Suggestion({ app, rules }: PageProps): VNode {
  const suggested = suggestedLesson(app.store, rules);
  const lesson = suggested ?? LESSONS.find(({ id }) => id === 'mixed')!;
  const isBegun = unfinishedOf(app.store, lesson, rules) !== undefined;
  const why = !suggested ? 'allPassed' : isBegun ? 'resume' : lesson === LESSONS[0] ? 'begin' : 'next';
  return (
    <section class="card suggestion">
      <LessonPicture lesson={lesson} />
      <div>
        <h2>
          <small>{t(`course.${why}`)}</small> {t(lesson.title)}
        </h2>
        <p>{t(lesson.about)}</p>
        <button
          type="button"
          class="button gold"
          aria-label={t(isBegun ? 'course.continue' : 'course.start', { lesson: lesson.title })}
          onClick={() => void openLesson(app, lesson)}
        >
          {t(isBegun ? 'school.continue' : 'school.start')}
        </button>
      </div>
    </section>
  );
}

function Options({ store }: { store: Store }): VNode {
  const school = store.value(PROGRESS);
  return (
    <section class="card wide course-options" aria-label={t('course.options')}>
      {(['hidesTotals', 'movesOn', 'isTimed'] as const).map((name) => (
        <Switch
          key={name}
          label={t(`course.${name}`)}
          detail={t(`course.${name}Detail`)}
          checked={school.current.value[name]}
          onChange={(isOn) => void school.update((progress) => ({ ...progress, [name]: isOn }))}
        />
      ))}
    </section>
  );
}

export function Course({ app, rules }: PageProps): VNode {
  const part = (name: Part): VNode => (
    <section class={`course-part ${name}`}>
      <h2>{t(`course.${name}`)}</h2>
      <p>{t(`course.${name}About`)}</p>
      <ol>
        {COURSE[name].map((lesson) => (
          <LessonTile key={lesson.id} app={app} lesson={lesson} rules={rules} />
        ))}
      </ol>
    </section>
  );
  return (
    <>
      <Suggestion app={app} rules={rules} />
      <MasteryTile app={app} rules={rules} />
      {part('strategy')}
      {part('practice')}
      <Options store={app.store} />
      {part('counting')}
    </>
  );
}
