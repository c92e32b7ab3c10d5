import { computed, signal } from '@preact/signals';
import { DamageError } from '../../model/records.ts';
import type { Reading } from './database.ts';
import { Saved } from './saved.ts';
import type { SetAsideList } from './set-aside.ts';
import type { Change, Part, Then, Writer } from './writer.ts';

/** Saves by their kind, and then by their key. Only the activity itself can check one. */
export type ActivitySaves = Record<string, Record<string, unknown>>;

/** A new object for every change, so that an activity can tell its own from anyone else's. */
interface Entry {
  data: unknown;
  isFromOtherTab?: boolean;
}

/** A step of an activity. Without a `state`, its save is removed. */
export interface Step<State> {
  state: State | undefined;
  /** What it earns, such as stars. It is stored with the step, and kept even if the step is later set aside. */
  gains?: Change[];
}

/** The keys of one kind's saves, or of their revisions, in the `state` store. */
export const keysOf = (what: 'save' | 'revision', kind: string): IDBKeyRange =>
  IDBKeyRange.bound([what, kind], [what, kind, []]);

class SavedActivity extends Saved<Entry> {
  readonly kind: string;
  readonly key: string;
  private readonly setAside: SetAsideList;

  constructor(kind: string, key: string, setAside: SetAsideList) {
    super({ save: ['save', kind, key], revision: ['revision', kind, key] }, { data: undefined });
    [this.kind, this.key, this.setAside] = [kind, key, setAside];
  }

  override reset(): void {
    super.reset();
    this.current.value = { data: undefined };
  }

  protected dataOf({ data }: Entry): unknown {
    return data;
  }

  protected async load(tx: Reading): Promise<Then> {
    const { kind, key } = this;
    const data: unknown = await tx.objectStore('state').get(['save', kind, key]);
    return () => {
      const save = this.waiting.pop()?.data;
      if (save !== undefined) this.setAside.add({ activity: { kind, key }, save, isUnsaved: true });
      this.current.value = { data, isFromOtherTab: true };
    };
  }
}

/** An activity's save as it was read, and the way to go on from there. Once anyone else changes it, it must be opened again. */
export interface OpenSave<State> {
  /** As of the last step. */
  readonly state: State | undefined;
  /** It reads a signal. */
  readonly isCurrent: boolean;
  readonly isFromOtherTab: boolean;
  /** Stores a step before anyone sees it. False if anyone else had moved first. */
  write(step: (state: State | undefined) => Step<State>): Promise<boolean>;
}

/** The saves of every activity but the run. */
export class SavedActivities {
  readonly all = computed((): ActivitySaves => {
    const stored = this.saves.value.filter(({ current }) => current.value.data !== undefined);
    const ofKind = (kind: string): Record<string, unknown> =>
      Object.fromEntries(
        stored.filter((save) => save.kind === kind).map((save) => [save.key, save.current.value.data]),
      );
    return Object.fromEntries(this.kinds.map((kind) => [kind, ofKind(kind)]));
  });
  readonly kinds: string[];
  private readonly saves = signal<SavedActivity[]>([]);
  private readonly writer: Writer;
  private readonly setAside: SetAsideList;

  constructor(kinds: string[], writer: Writer, setAside: SetAsideList) {
    this.kinds = kinds;
    this.writer = writer;
    this.setAside = setAside;
    writer.findParts = (tx) => this.findStored(tx);
  }

  /** A save that `parse` throws at is set aside, and opens as none. */
  open<State>(kind: string, key: string, parse: (data: unknown) => State): OpenSave<State> {
    const { current } = this.named(kind, key);
    let state: State | undefined;
    try {
      if (current.peek().data !== undefined) state = parse(current.peek().data);
    } catch (error) {
      if (!(error instanceof DamageError)) reportError(error);
      this.setAsideDamaged(kind, key);
    }
    const opened = current.peek();
    const own = new WeakMap([[opened, state]]);
    return {
      get state() {
        return own.has(current.peek()) ? own.get(current.peek()) : state;
      },
      get isCurrent() {
        return own.has(current.value);
      },
      isFromOtherTab: opened.isFromOtherTab === true,
      write: (step) =>
        this.writer.commit(() => {
          if (!own.has(current.peek())) return null;
          const next = step(own.get(current.peek()));
          const change = this.change(kind, key, next.state);
          own.set(change.item, next.state);
          return [...(next.gains ?? []), change];
        }),
    };
  }

  setAsideDamaged(kind: string, key: string): void {
    const save = this.named(kind, key);
    const { data } = save.current.peek();
    if (data === undefined) return;
    this.setAside.add({ activity: { kind, key }, save: data });
    save.hold({ data: undefined });
    void this.writer.commit();
  }

  change(kind: string, key: string, data: unknown): Change<Entry> {
    return { part: this.named(kind, key), item: { data } };
  }

  ofKinds(kinds: readonly string[]): Part[] {
    return this.saves.peek().filter(({ kind }) => kinds.includes(kind));
  }

  private async findStored(tx: Reading): Promise<void> {
    const keys = await Promise.all(
      this.kinds.map((kind) => tx.objectStore('state').getAllKeys(keysOf('save', kind))),
    );
    for (const [, kind, key] of keys.flat() as ['save', string, string][]) this.named(kind, key, true);
  }

  private named(kind: string, key: string, isStored = false): SavedActivity {
    const known = this.saves.peek().find((save) => save.kind === kind && save.key === key);
    if (known) return known;
    const save = new SavedActivity(kind, key, this.setAside);
    if (!isStored) save.reset();
    this.writer.parts.push(save);
    this.saves.value = [...this.saves.peek(), save];
    return save;
  }
}
