import { type Signal, signal } from '@preact/signals';
import type { Reading } from './database.ts';
import type { Part, Then, Write } from './writer.ts';

/** No stored revision equals this, so nothing is overwritten before it has been read. */
export const UNREAD = Symbol('unread');

/** A revision is an id, which a restore or an erase changes, and then a token that every write changes. */
export const idOf = (revision: unknown): string => String(revision).split(':')[0]!;

/** The save of one activity. A tab writes only over the revision that it last saw. */
export abstract class Saved<State> implements Part<State> {
  readonly current: Signal<State>;
  waiting: State[] = [];
  protected revision: unknown = UNREAD;
  /** In the `state` store. */
  private readonly keys: { save: IDBValidKey; revision: IDBValidKey };

  constructor(keys: Saved<State>['keys'], state: State) {
    this.keys = keys;
    this.current = signal(state);
  }

  /** Undefined leaves nothing stored. */
  protected abstract dataOf(state: State): unknown;
  /** Reads what another tab has put in this one's place, and sets aside whatever was waiting. */
  protected abstract load(tx: Reading, revision: unknown): Promise<Then>;
  /** `state` is on disk now, and is about to be shown. */
  protected onStored?(state: State): void;

  hold(state: State): void {
    this.waiting = [state];
    this.current.value = state;
  }

  async isStale(tx: Reading): Promise<boolean> {
    return !this.hasSeen(await tx.objectStore('state').get(this.keys.revision));
  }

  async put(states: State[], { tx, token, replaces }: Write): Promise<Then> {
    const [store, state] = [tx.objectStore('state'), states.at(-1)!];
    const data = this.dataOf(state);
    const id = replaces || typeof this.revision !== 'string' ? token : idOf(this.revision);
    const revision = data === undefined ? undefined : `${id}:${token}`;
    await Promise.all(
      revision
        ? [store.put(data, this.keys.save), store.put(revision, this.keys.revision)]
        : [store.delete(this.keys.save), store.delete(this.keys.revision)],
    );
    return () => {
      this.revision = revision;
      this.onStored?.(state);
      this.current.value = this.waiting[0] ?? state;
    };
  }

  async read(tx: Reading): Promise<Then> {
    const revision: unknown = await tx.objectStore('state').get(this.keys.revision);
    if (this.hasSeen(revision)) return () => {};
    const takeUp = await this.load(tx, revision);
    return () => {
      takeUp();
      this.revision = revision;
    };
  }

  reset(): void {
    this.waiting = [];
    this.revision = undefined;
  }

  /** As text, since a damaged revision that is an object would never equal itself. */
  private hasSeen(revision: unknown): boolean {
    return String(revision) === String(this.revision);
  }
}
