import { htmlScene, type Scene } from '../../platform/stage/scenes.ts';
import type { TableController } from '../../table/controller.ts';
import type { App } from '../../table/feature.ts';
import { LobbyPage } from './lobby-page.tsx';
import '../../text/late-words/index.ts';

export const createScene = (app: App, table: TableController): Scene =>
  htmlScene(<LobbyPage app={app} table={table} />);
