import type * as v from 'valibot';
import { CountingSchema } from './counting-progress.ts';
import { DrillsSchema } from './drill-progress.ts';
import { RampSchema } from './ramp.ts';
import { SchoolSchema } from './school-progress.ts';
import { SettingsSchema } from './settings.ts';
import { TournamentsSchema } from './tournaments.ts';

/** What is stored beside the saves, by its key in the database and in a backup. */
export const VALUE_SCHEMAS = {
  settings: SettingsSchema,
  drills: DrillsSchema,
  school: SchoolSchema,
  counting: CountingSchema,
  ramp: RampSchema,
  tournaments: TournamentsSchema,
};

export type ValueName = keyof typeof VALUE_SCHEMAS;
export type Values = { [Name in ValueName]: v.InferOutput<(typeof VALUE_SCHEMAS)[Name]> };

export const VALUE_NAMES = Object.keys(VALUE_SCHEMAS) as ValueName[];
