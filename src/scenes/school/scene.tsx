import type { FunctionComponent, VNode } from 'preact';
import { LESSONS, openLesson } from '../../activities/school/lessons.ts';
import { schoolRules } from '../../activities/school/progress.ts';
import type { Rules } from '../../engine/index.ts';
import { htmlScene, type Scene } from '../../stage/scenes.ts';
import { t } from '../../text/translate.ts';
import { Sheet } from '../../ui/sheet.tsx';
import type { App } from '../app.ts';
import { COUNTING_PAGES } from './counting/pages.tsx';

const PAGES: Record<string, FunctionComponent<{ app: App; rules: Rules }>> = COUNTING_PAGES;

function School({ app }: { app: App }): VNode {
  const place = app.navigation.place.value;
  const Page = place.scene === 'school' && place.page ? PAGES[place.page] : undefined;
  return (
    <Sheet title={t('school.title')} below={null} onLobby={() => void app.navigation.showLobby()}>
      <div class="sheet-body">
        {Page ? (
          <Page app={app} rules={schoolRules(app.store)} />
        ) : (
          LESSONS.map((lesson) => (
            <button key={lesson.id} type="button" class="button" onClick={() => void openLesson(app, lesson)}>
              {t(lesson.title)}
            </button>
          ))
        )}
      </div>
    </Sheet>
  );
}

export const createScene = (app: App): Scene => htmlScene(<School app={app} />);
