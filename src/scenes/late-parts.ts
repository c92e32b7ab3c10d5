import type { LateScene } from '../navigation.ts';
import type { Scene } from '../stage/scenes.ts';
import type { TableController } from '../table/controller.ts';
import { loadLater } from '../text/translate.ts';
import type { App } from './app.ts';

/** Code that follows the table's. `loaded` is set by the time that `load` resolves. */
class LatePart<Part> {
  loaded: Part | undefined;
  private readonly fetch: () => Promise<Part>;

  constructor(fetch: () => Promise<Part>) {
    this.fetch = fetch;
  }

  async load(): Promise<Part> {
    return (this.loaded = await loadLater(this.fetch()));
  }
}

type SceneModule = { createScene(app: App, table: TableController): Scene };

const SCENES: Record<LateScene, LatePart<SceneModule>> = {
  lobby: new LatePart(() => import('./lobby/scene.tsx')),
  rooms: new LatePart(() => import('./rooms/scene.tsx')),
  school: new LatePart(() => import('./school/scene.tsx')),
  record: new LatePart(() => import('./record/scene.tsx')),
  tables: new LatePart(() => import('./tables/scene.tsx')),
};

export const LATE_PARTS = {
  ...SCENES,
  dialogs: new LatePart(() => import('./table/dialogs/all.ts')),
  panels: new LatePart(() => import('./table/panels/panel.tsx')),
};
