import { htmlScene, type Scene } from '../../stage/scenes.ts';
import type { App } from '../app.ts';
import { download } from './download.ts';
import { RecordPage } from './record-page.tsx';
import { SaveActions } from './save-actions.ts';

/** While the record is on show it follows other tabs. */
export function createScene(app: App): Scene {
  const { store } = app;
  const actions = new SaveActions(store, download);
  let stopFollowing = (): void => {};
  return {
    ...htmlScene(<RecordPage services={app} actions={actions} />),
    enter() {
      actions.outcome.value = null;
      stopFollowing = store.changedElsewhere.on(() => void store.catchUp());
      void store.catchUp();
    },
    leave() {
      stopFollowing();
      actions.cancel();
      actions.question.value = null;
    },
  };
}
