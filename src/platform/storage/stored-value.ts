import { type Signal, signal } from '@preact/signals';
import type { Reading } from './database.ts';
import type { ValueKind } from './kept.ts';
import { readValue } from './read-value.ts';
import type { SetAsideList } from './set-aside.ts';
import type { Change, Part, Then, Write, Writer } from './writer.ts';

type Edit<Value> = (value: Value) => Value;

const edited = <Value>(value: Value, edits: Edit<Value>[]): Value =>
  edits.reduce((each, edit) => edit(each), value);

/** One value of the `state` store. Each edit is applied to what is on disk, so two tabs keep each other's. */
export class StoredValue<Value> implements Part<Edit<Value>> {
  readonly current: Signal<Value>;
  waiting: Edit<Value>[] = [];
  readonly kind: ValueKind<Value>;
  private readonly store: { writer: Writer; setAside: SetAsideList };

  constructor(store: StoredValue<Value>['store'], kind: ValueKind<Value>) {
    [this.store, this.kind] = [store, kind];
    this.current = signal(readValue(kind.schema, undefined).value);
  }

  /** It takes effect at once, and resolves when it is written or known not to be. */
  async update(edit: Edit<Value>): Promise<void> {
    this.hold(edit);
    await this.store.writer.commit();
  }

  /** An edit to be stored with a step, or not at all. */
  change(edit: Edit<Value>): Change {
    return { part: this, item: edit };
  }

  hold(edit: Edit<Value>): void {
    this.waiting.push(edit);
    this.current.value = edit(this.current.peek());
  }

  async put(edits: Edit<Value>[], { tx, replaces }: Write): Promise<Then> {
    const state = tx.objectStore('state');
    const found: unknown = replaces ? undefined : await state.get(this.kind.name);
    const { value, damage } = readValue(this.kind.schema, found);
    const next = edited(value, edits);
    // What was wrong is on disk in its new place before it leaves the old.
    const noteSetAside =
      damage !== null && (await this.store.setAside.putNow({ value: this.kind.name, save: found }, tx));
    await state.put(next, this.kind.name);
    return () => {
      this.show(next);
      if (noteSetAside) noteSetAside();
    };
  }

  async read(tx: Reading): Promise<Then> {
    const { value, damage } = readValue(this.kind.schema, await tx.objectStore('state').get(this.kind.name));
    return () => {
      if (damage !== null && this.waiting.length === 0) this.waiting.push((kept) => kept);
      this.show(value);
    };
  }

  reset(): void {
    this.waiting = [];
    this.show(readValue(this.kind.schema, undefined).value);
  }

  /** Most reads find nothing new, and must not redraw what shows it. */
  private show(stored: Value): void {
    const value = edited(stored, this.waiting);
    if (JSON.stringify(value) !== JSON.stringify(this.current.peek())) this.current.value = value;
  }
}
