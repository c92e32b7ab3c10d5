import { type Signal, signal } from '@preact/signals';
import { asStorageError, type Database, type Writing } from './database.ts';

type Edit<Value> = (value: Value) => Value;

/** Stores part of a value elsewhere, and gives the rest. */
type Divide<Value> = (value: Value, tx: Writing) => Promise<Value>;

/** One value of the `state` store. Each edit is applied to what is on disk, so two tabs keep each other's. */
export class StoredValue<Value> {
  readonly current: Signal<Value>;
  private readonly database: Database;
  private readonly key: string;
  private readonly parse: (data: unknown) => Value;
  private readonly divide: Divide<Value>;
  private unwritten: Edit<Value>[] = [];
  private queue = Promise.resolve();

  constructor(
    database: Database,
    key: string,
    parse: (data: unknown) => Value,
    divide: Divide<Value> = async (value) => value,
  ) {
    this.divide = divide;
    this.database = database;
    this.key = key;
    this.parse = parse;
    this.current = signal(parse(undefined));
  }

  /** It takes effect at once, and resolves when it is written or known not to be. */
  update(edit: Edit<Value>): Promise<void> {
    this.current.value = edit(this.current.peek());
    if (!this.database.isOff) this.unwritten.push(edit);
    return this.sync();
  }

  /** For when the stored value has been replaced along with everything else. */
  reset(data: unknown): void {
    this.unwritten = [];
    this.current.value = this.parse(data);
  }

  get hasUnwritten(): boolean {
    return this.unwritten.length > 0;
  }

  /** Reads what other tabs have stored, and writes any edits that are waiting. */
  sync(): Promise<void> {
    return (this.queue = this.queue.then(() => this.exchange()));
  }

  private async exchange(): Promise<void> {
    const edits = [...this.unwritten];
    const edited = (value: Value, list: Edit<Value>[]): Value =>
      list.reduce((each, edit) => edit(each), value);
    try {
      const stored = await this.database.write(async (tx) => {
        const state = tx.objectStore('state');
        const value = await this.divide(edited(this.parse(await state.get(this.key)), edits), tx);
        if (edits.length > 0) await state.put(value, this.key);
        return value;
      });
      this.unwritten = this.unwritten.filter((edit) => !edits.includes(edit));
      this.current.value = edited(stored, this.unwritten);
    } catch (error) {
      const failure = asStorageError(error);
      if (edits.length > 0) this.database.report(failure);
    }
  }
}
