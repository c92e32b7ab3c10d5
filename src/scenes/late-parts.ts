import { loadPart } from '../text/message.ts';

/** Code that follows the table's. `loaded` is set by the time that `load` resolves. */
class LatePart<Part> {
  loaded: Part | undefined;
  private readonly fetch: () => Promise<Part>;

  constructor(fetch: () => Promise<Part>) {
    this.fetch = fetch;
  }

  readonly load = async (): Promise<void> => {
    this.loaded = await loadPart(this.fetch());
  };
}

export const recordPart = new LatePart(() => import('./record/scene.tsx'));
export const dialogsPart = new LatePart(() => import('./table/dialogs/all.ts'));
export const tablesPart = new LatePart(() => import('./tables/scene.tsx'));
