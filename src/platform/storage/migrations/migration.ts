import type * as v from 'valibot';
import type { RoundRecord } from '../../../model/records.ts';
import type { SetAside } from '../set-aside.ts';

/** All but the run and its record, under a backup's names. Nothing in it has been checked. */
export interface Stored extends Record<string, unknown> {
  setAside: SetAside[];
}

/** Gives what can be read of the value `name`. For a backup it throws at damage, and for the database sets it aside. */
export type Read = <Value>(name: string, schema: v.GenericSchema<unknown, Value>, data: unknown) => Value;

/** From one format to the next. It is pure, and serves the database and backups alike. */
export interface Migration {
  stored(stored: Stored, read: Read): Stored;
  /** Throws a `DamageError` at one that it can't read. */
  round?(data: unknown): RoundRecord;
}
