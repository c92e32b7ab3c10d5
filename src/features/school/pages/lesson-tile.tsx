import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Card, Rules } from '../../../core/engine/index.ts';
import type { Felt } from '../../../model/felts.ts';
import { withCustomRules } from '../../../model/links/rule-list.ts';
import { tableName } from '../../../model/table-code.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { MiniCard } from '../../../platform/ui/mini-card.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import type { App } from '../../../table/feature.ts';
import { msg } from '../../../text/message.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { duration, furthestBegun, isPassed, unfinishedOf } from '../progress.ts';
import type { Lesson } from '../runner/lesson.ts';
import { openLesson } from '../start.ts';
import { PROGRESS } from '../stored.ts';
import { useMistakeCount } from './use-mistakes.ts';

export function LessonPicture({ cards, felt }: { cards: Card[]; felt: Felt }): VNode {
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

/** How far it has come, or else its best result. */
function LessonState({ store, lesson, rules }: { store: Store; lesson: Lesson; rules: Rules }): VNode {
  const [best, begun] = [
    store.value(PROGRESS).current.value.results[lesson.id],
    unfinishedOf(store, { lesson, rules }),
  ];
  const stars = best && best.asked > 0 && <Stars stars={best.stars} />;
  if (begun)
    return (
      <span class="lesson-state">
        {stars} {t('course.begun', { done: begun.done, size: begun.size })}
        <progress value={begun.done} max={begun.size} aria-hidden />
      </span>
    );
  const elsewhere = furthestBegun(store, lesson);
  if (elsewhere) {
    const { done, size } = elsewhere;
    return (
      <span class="lesson-state">
        {stars}{' '}
        {t(
          withCustomRules(
            msg('course.begunAt', { done, size, table: tableName(elsewhere.rules) }),
            elsewhere.rules,
          ),
        )}
      </span>
    );
  }
  if (!best || best.asked === 0)
    return <span class="lesson-state">{t(best ? 'course.done' : 'course.new')}</span>;
  const { right, asked, ms } = best;
  return (
    <span class="lesson-state">
      {stars}{' '}
      {ms === null
        ? t('school.outOf', { right, asked })
        : t('course.timedBest', { right, asked, time: duration(ms) })}
    </span>
  );
}

interface LessonTileProps {
  app: App;
  lesson: Lesson;
  rules: Rules;
  felt: Felt;
  /** Its place in the course, or 0 if it is optional. */
  number: number;
  isSuggested: boolean;
}

function Tile({
  app,
  lesson,
  felt,
  number,
  isSuggested,
  isEmpty,
  children,
}: LessonTileProps & { isEmpty?: boolean; children: VNode }): VNode {
  const progress = app.store.value(PROGRESS).current.value;
  const hasPassed = isPassed(progress, lesson.id);
  return (
    <li>
      <button
        type="button"
        class={`card lesson-tile ${isSuggested ? 'suggested' : ''}`}
        disabled={isEmpty}
        onClick={() => void openLesson(app, lesson)}
      >
        <LessonPicture cards={lesson.cards} felt={felt} />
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

function MistakesTile(props: LessonTileProps): VNode {
  const { value: count, failure } = useMistakeCount(props.app);
  return (
    <Tile {...props} isEmpty={count === 0}>
      <span class="lesson-state">
        {count === undefined ? !failure && t('working') : t('drill.toLearn', { count })}
      </span>
    </Tile>
  );
}

export function LessonTile(props: LessonTileProps): VNode {
  const { app, lesson, rules } = props;
  if (lesson.id === 'mistakes') return <MistakesTile {...props} />;
  return (
    <Tile {...props}>
      <LessonState store={app.store} lesson={lesson} rules={rules} />
    </Tile>
  );
}
