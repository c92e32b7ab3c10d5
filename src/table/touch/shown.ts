import type { Store } from '../../platform/storage/store.ts';
import { noteIn, type StoredNote } from '../../platform/storage/stored-note.ts';
import type { HandSignal } from './signals.ts';

/** `chips` is dragging one to a ring. */
export type Gesture = HandSignal | 'chips';

/** The gestures that have been shown or made on this device. Without storage it lasts until a reload. */
class Shown {
  private readonly known = new Set<string>();
  private readonly note: StoredNote;

  constructor(note: StoredNote) {
    this.note = note;
  }

  has(gesture: Gesture): boolean {
    // Another tab may have added to it.
    for (const each of this.note.get()?.split(' ') ?? []) this.known.add(each);
    return this.known.has(gesture);
  }

  add(gesture: Gesture): void {
    if (!this.has(gesture)) this.note.set([...this.known.add(gesture)].join(' '));
  }

  clear(): void {
    this.known.clear();
    this.note.set(null);
  }
}

const byStore = new WeakMap<Store, Shown>();

export function signalsShown(store: Store): Shown {
  if (!byStore.has(store))
    byStore.set(store, new Shown(noteIn('localStorage', `${store.database.name}:gestures`)));
  return byStore.get(store)!;
}
