import type { VNode } from 'preact';
import type { Rules } from '../../../core/engine/index.ts';
import type { Felt } from '../../../model/felts.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { Switch } from '../../../platform/ui/fields.tsx';
import type { App } from '../../../table/feature.ts';
import { t } from '../../../text/translate.ts';
import { COURSE, LESSONS, REQUIRED_LESSONS, suggestedLesson } from '../course.ts';
import { unfinishedOf } from '../progress.ts';
import { openLesson } from '../start.ts';
import { PROGRESS } from '../stored.ts';
import { LessonPicture, LessonTile } from './lesson-tile.tsx';
import { MasteryTile } from './mastery.tsx';

type Part = keyof typeof COURSE;

interface Props {
  app: App;
  rules: Rules;
}

const PARTS = Object.keys(COURSE) as Part[];
const FELTS: Record<Part, Felt> = { strategy: 'emerald', practice: 'harbour', counting: 'claret' };

function Suggestion({ app, rules }: Props): VNode {
  const suggested = suggestedLesson(app.store, rules);
  const lesson = suggested ?? LESSONS.find(({ id }) => id === 'mixed')!;
  const isBegun = unfinishedOf(app.store, { lesson, rules }) !== undefined;
  const why = !suggested ? 'allPassed' : isBegun ? 'resume' : lesson === LESSONS[0] ? 'begin' : 'next';
  return (
    <section class="card suggestion">
      <LessonPicture
        cards={lesson.cards}
        felt={FELTS[PARTS.find((part) => COURSE[part].includes(lesson))!]}
      />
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

export function Course({ app, rules }: Props): VNode {
  const suggested = suggestedLesson(app.store, rules);
  const part = (name: Part): VNode => (
    <section class={`course-part ${name}`}>
      <h2>{t(`course.${name}`)}</h2>
      <p>{t(`course.${name}About`)}</p>
      <ol>
        {COURSE[name].map((lesson) => (
          <LessonTile
            key={lesson.id}
            app={app}
            lesson={lesson}
            rules={rules}
            felt={FELTS[name]}
            number={REQUIRED_LESSONS.indexOf(lesson) + 1}
            isSuggested={lesson === suggested}
          />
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
