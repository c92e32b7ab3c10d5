import { Container } from 'pixi.js';
import type { VNode } from 'preact';
import type { Rules } from '../../engine/index.ts';
import type { Scene } from '../../stage/scenes.ts';
import type { TableController } from '../../table/controller.ts';
import type { App } from '../app.ts';
import { TablesPage } from './tables-page.tsx';

/** Where a table is chosen. */
export class TablesScene implements Scene {
  readonly container = new Container();
  readonly html: VNode;

  constructor(app: App, table: TableController) {
    const sitAt = (rules: Rules): void => {
      app.navigation.showTable();
      table.changeTable(rules);
    };
    this.html = <TablesPage services={app} game={table.presenter.game} onSit={sitAt} />;
  }
}
