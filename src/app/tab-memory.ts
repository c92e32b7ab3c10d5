import type { TabMemory } from './arrival.ts';

/** In a sandbox, or with storage full, the tab remembers nothing. */
export const tabMemory = (key: string): TabMemory => ({
  get() {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(note) {
    try {
      sessionStorage.setItem(key, note);
    } catch {
      // The last place of any tab stands in.
    }
  },
});
