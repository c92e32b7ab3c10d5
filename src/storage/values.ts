import { readCountingProgress } from './counting-progress.ts';
import { readDrillProgress } from './drill-progress.ts';
import { readRamp } from './ramp.ts';
import { readSchoolProgress } from './school-progress.ts';
import { readSettings } from './settings.ts';
import { readTournaments } from './tournaments.ts';

/** What is stored beside the save, by its key in the database and in a backup. Each reader makes do with anything. */
export const VALUE_READERS = {
  settings: readSettings,
  drills: readDrillProgress,
  school: readSchoolProgress,
  counting: readCountingProgress,
  ramp: readRamp,
  tournaments: readTournaments,
};

export type ValueName = keyof typeof VALUE_READERS;
export type Values = { [Name in ValueName]: ReturnType<(typeof VALUE_READERS)[Name]> };

export const VALUE_NAMES = Object.keys(VALUE_READERS) as ValueName[];

/** Those that `data` has. */
export const readValues = (data: Partial<Record<string, unknown>>): Partial<Values> =>
  Object.fromEntries(
    VALUE_NAMES.filter((name) => data[name] !== undefined).map((name) => [
      name,
      VALUE_READERS[name](data[name]),
    ]),
  );
