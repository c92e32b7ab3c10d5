import type * as v from 'valibot';
import type { Message } from '../../text/message.ts';

/** A value that tabs merge their changes to. `name` is its key in the database and in a backup. */
export interface ValueKind<Value = unknown> {
  name: string;
  /** It gives the defaults for `undefined`. */
  schema: v.GenericSchema<unknown, Value>;
  /** For one that points into the record: the same, with only so many rounds there. */
  withRounds?(value: Value, rounds: number): Value;
}

/** A list that only grows. Its entries are under `[name, number]` in the database, and `field` in a backup. */
export interface ListKind<Entry = unknown> {
  name: string;
  field: string;
  load(): Promise<ListReader<Entry>>;
}

export interface ListReader<Entry> {
  /** Throws a `DamageError` at an entry that play could not have made. */
  read(data: unknown): Entry;
  /** What is said of a backup. */
  damaged(number: number): Message;
  miscounted(counts: { expected: number; found: number }): Message;
  lacking(count: number): Message;
}

/** What features keep beside the run and the settings. */
export interface Kept {
  values: ValueKind[];
  lists: ListKind[];
  /** The kinds of activity that have saves. */
  activities: string[];
}
