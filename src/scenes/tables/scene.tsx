import type { Rules } from '../../engine/index.ts';
import { htmlScene, type Scene } from '../../stage/scenes.ts';
import type { TableController } from '../../table/controller.ts';
import type { App } from '../app.ts';
import { TablesPage } from './tables-page.tsx';

/** Where a table is chosen. */
export function createScene(app: App, table: TableController): Scene {
  const sitAt = (rules: Rules): void => {
    app.navigation.showTable();
    table.changeTable(rules);
  };
  return htmlScene(<TablesPage services={app} game={table.presenter.game} onSit={sitAt} />);
}
