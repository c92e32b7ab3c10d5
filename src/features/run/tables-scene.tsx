import type { Rules } from '../../core/engine/index.ts';
import { htmlScene, type Scene } from '../../platform/stage/scenes.ts';
import type { TableController } from '../../table/controller.ts';
import type { App } from '../../table/feature.ts';
import { atRun } from './run.ts';
import { TablesPage } from './tables-page.tsx';
import './words/index.ts';

/** Where a table is chosen. */
export function createScene(app: App, table: TableController): Scene {
  const sitAt = (rules: Rules): void => {
    app.navigation.showTable();
    atRun(table, (run) => run.changeTable(rules));
  };
  return htmlScene(<TablesPage services={app} game={table.presenter.game} onSit={sitAt} />);
}
