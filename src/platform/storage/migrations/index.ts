import { FROM_1 } from './from-1.ts';
import { FROM_2 } from './from-2.ts';
import type { Migration, Read, Stored } from './migration.ts';

/** The first takes format 1 to format 2, and so on. */
const MIGRATIONS: Migration[] = [FROM_1, FROM_2];

const since = (format: number): Migration[] => MIGRATIONS.slice(format - 1);

export const migrateStored = (format: number, old: Stored, read: Read): Stored =>
  since(format).reduce((stored, migration) => migration.stored(stored, read), old);

/** Null if rounds have not changed since `format`. */
export function roundMigration(format: number): ((data: unknown) => unknown) | null {
  const steps = since(format).filter((migration) => 'round' in migration);
  return steps.length > 0
    ? (old) => steps.reduce((data, migration): unknown => migration.round!(data), old)
    : null;
}
