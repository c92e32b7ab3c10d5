import * as v from 'valibot';

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const flag = (otherwise: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), otherwise);

// Each falls back by itself, so that one bad value costs no other.
const PreferencesSchema = v.object({
  ageAccepted: flag(false),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  muted: flag(false),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.8),
  fourColour: flag(false),
  letterKeys: flag(true),
  odds: flag(false),
  coach: flag(false),
  count: flag(false),
  /** For each chart cell missed in a drill, how many right answers in a row it still needs. */
  drillDebts: v.fallback(
    v.record(v.pipe(v.string(), v.regex(/^(hard|soft|pairs) \w{1,2} [2-9TA]$/)), v.picklist([1, 2])),
    {},
  ),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

export const readPreferences = (data: unknown): Preferences => v.parse(PreferencesSchema, Object(data));
