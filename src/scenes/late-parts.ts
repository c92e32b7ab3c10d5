import { loadPart } from '../text/message.ts';
import { loadLaterMessages } from '../text/translate.ts';

/** Code that follows the table's. `loaded` is set by the time that `load` resolves. */
class LatePart<Part> {
  loaded: Part | undefined;
  private readonly fetch: () => Promise<Part>;

  constructor(fetch: () => Promise<Part>) {
    this.fetch = fetch;
  }

  readonly load = async (): Promise<void> => {
    [this.loaded] = await loadPart(Promise.all([this.fetch(), loadLaterMessages()]));
  };
}

export const recordPart = new LatePart(() => import('./record/scene.tsx'));
export const dialogsPart = new LatePart(() => import('./table/dialogs/all.ts'));
export const tablesPart = new LatePart(() => import('./tables/scene.tsx'));
