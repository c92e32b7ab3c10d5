import type { FunctionComponent, VNode } from 'preact';
import { LESSONS, REQUIRED_LESSONS } from '../../activities/school/lessons.ts';
import { isPassed, schoolRules } from '../../activities/school/progress.ts';
import type { Rules } from '../../engine/index.ts';
import { htmlScene, type Scene } from '../../stage/scenes.ts';
import { t } from '../../text/translate.ts';
import { Sheet } from '../../ui/sheet.tsx';
import type { App } from '../app.ts';
import { COUNTING_PAGES } from './counting/pages.tsx';
import { Course } from './course.tsx';
import { ChartPage } from './mastery.tsx';
import './school.css';
import { TableChoice } from './table-choice.tsx';

const PAGES: Record<string, FunctionComponent<{ app: App; rules: Rules }>> = {
  ...COUNTING_PAGES,
  chart: ChartPage,
};

function School({ app }: { app: App }): VNode {
  const { navigation, store } = app;
  const place = navigation.place.value;
  const page = place.scene === 'school' && place.page && Object.hasOwn(PAGES, place.page) ? place.page : null;
  const Page = page ? PAGES[page]! : Course;
  const lesson = LESSONS.find((each) => 'page' in each && each.page === page);
  const title = lesson ? t(lesson.title) : t(page === 'chart' ? 'mastery.title' : 'school.title');
  const passed = REQUIRED_LESSONS.filter(({ id }) => isPassed(store.school.current.value, id)).length;
  const below =
    store.status.value === 'saved' ? (
      !page && <p>{t('course.passed', { passed, count: REQUIRED_LESSONS.length })}</p>
    ) : (
      <p class="flagged">{t('storage.notSaved')}</p>
    );
  return (
    <Sheet
      key={page}
      title={title}
      below={below}
      beside={<TableChoice store={store} />}
      back={page ? { label: t('course.back'), go: () => void navigation.showSchool() } : undefined}
      onLobby={() => void navigation.showLobby()}
    >
      <div class={`sheet-body ${page ? '' : 'course'}`} tabIndex={0} role="group" aria-label={title}>
        <Page app={app} rules={schoolRules(store)} />
      </div>
    </Sheet>
  );
}

export const createScene = (app: App): Scene => htmlScene(<School app={app} />);
