import * as v from 'valibot';
import { FELTS, SPEEDS } from '../links/portal-options.ts';
import { LANGUAGES } from '../text/languages.ts';
import { FIELDS } from './format.ts';

export type Speed = (typeof SPEEDS)[number];

export const COUNT_MODES = ['shown', 'asked', 'quiz'] as const;

const flag = (otherwise: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), otherwise);

// Each falls back by itself, so that one bad value costs no other. A later build's settings pass through.
const SettingsSchema = v.looseObject({
  ageAccepted: flag(false),
  /** These three are null until the player chooses, so that the address may choose for them. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  speed: v.fallback(v.nullable(v.picklist(SPEEDS)), null),
  felt: v.fallback(v.nullable(v.picklist(FELTS)), null),
  muted: flag(false),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.8),
  fourColour: flag(false),
  largePrint: flag(false),
  letterKeys: flag(true),
  odds: flag(false),
  coach: flag(false),
  count: flag(false),
  /** How the count is given, while it is on. */
  countMode: v.fallback(v.picklist(COUNT_MODES), 'shown'),
  cardTags: flag(false),
  /** The hint and every verdict follow the index plays. */
  indexPlays: flag(false),
  /** How many computer players to seat. */
  company: v.fallback(v.picklist([0, 1, 2, 3, 4]), 0),

  /** What the player was doing, to come back to. */
  lastPlace: v.fallback(v.nullable(v.string()), null),
  /** The last custom table played at. */
  customTable: v.fallback(v.nullable(FIELDS.table), null),
  /** How many rounds the record had when the browser was last asked to keep it. */
  askedToPersistAt: v.fallback(FIELDS.wholeFrom(0), 0),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const readSettings = (data: unknown): Settings =>
  v.parse(SettingsSchema, typeof data === 'object' ? { ...data } : {});
