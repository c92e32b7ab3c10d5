import { htmlScene, type Scene } from '../../stage/scenes.ts';
import type { App } from '../app.ts';
import { download } from './download.ts';
import { RecordPage } from './record-page.tsx';
import { SaveActions } from './save-actions.ts';

export function createScene(app: App): Scene {
  const actions = new SaveActions(app, download);
  return {
    ...htmlScene(<RecordPage services={app} actions={actions} />),
    enter() {
      actions.outcome.value = null;
    },
    leave() {
      actions.cancel();
      actions.question.value = null;
    },
  };
}
