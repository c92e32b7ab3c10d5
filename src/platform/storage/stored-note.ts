/** A few words that can be read at once. In a sandbox, or with storage full, nothing is remembered. */
export interface StoredNote {
  get(): string | null;
  set(note: string | null): void;
}

export const noteIn = (storage: 'localStorage' | 'sessionStorage', key: string): StoredNote => ({
  get() {
    try {
      return window[storage].getItem(key);
    } catch {
      return null;
    }
  },
  set(note) {
    try {
      if (note === null) window[storage].removeItem(key);
      else window[storage].setItem(key, note);
    } catch {
      // The settings stand in.
    }
  },
});
