import { signal } from '@preact/signals';
import { loadLater } from '../text/translate.ts';

/** Code that follows the first download. `loaded` is set by the time that `load` resolves, and a view that has read it follows. */
export class Late<Part> {
  private readonly part = signal<Part>();
  private readonly fetch: () => Promise<Part>;

  constructor(fetch: () => Promise<Part>) {
    this.fetch = fetch;
  }

  get loaded(): Part | undefined {
    return this.part.value;
  }

  async load(): Promise<Part> {
    return (this.part.value = await loadLater(this.fetch()));
  }
}
