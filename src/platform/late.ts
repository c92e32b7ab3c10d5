import { loadLater } from '../text/translate.ts';

/** Code that follows the first download. `loaded` is set by the time that `load` resolves. */
export class Late<Part> {
  loaded: Part | undefined;
  private readonly fetch: () => Promise<Part>;

  constructor(fetch: () => Promise<Part>) {
    this.fetch = fetch;
  }

  async load(): Promise<Part> {
    return (this.loaded = await loadLater(this.fetch()));
  }
}
