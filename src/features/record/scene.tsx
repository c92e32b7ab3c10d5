import { htmlScene, type Scene } from '../../platform/stage/scenes.ts';
import type { TableController } from '../../table/controller.ts';
import type { App } from '../../table/feature.ts';
import { RecordPage } from './record-page.tsx';
import { download } from './saves/download.ts';
import { SaveActions } from './saves/save-actions.ts';
import './words/index.ts';

export function createScene(app: App, table: TableController): Scene {
  const actions = new SaveActions(app, app.features, download);
  return {
    ...htmlScene(<RecordPage app={app} table={table} actions={actions} />),
    enter() {
      actions.outcome.value = null;
    },
    leave() {
      actions.cancel();
      actions.question.value = null;
    },
  };
}
