import * as v from 'valibot';

/** Valibot would take a list for an object. */
const notAList = v.custom<Record<string, unknown>>((data) => !Array.isArray(data));

type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Each of `entries` needs a default. Fields that this build doesn't know pass through. */
export const fields = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, Fields<Entries>> =>
  v.optional(v.pipe(notAList, v.looseObject(entries)), {}) as v.GenericSchema<unknown, Fields<Entries>>;

export const byName = <Item>(
  item: v.GenericSchema<unknown, Item>,
  name: v.GenericSchema<string> = v.string(),
): v.GenericSchema<unknown, Record<string, Item>> => v.optional(v.pipe(notAList, v.record(name, item)), {});

/** A list with a place for each of `defaults`. */
export const withDefaults = <Item>(
  item: v.GenericSchema<Item>,
  defaults: readonly Item[],
): v.GenericSchema<unknown, Item[]> =>
  v.optional(
    v.pipe(
      v.array(v.unknown()),
      v.length(defaults.length),
      v.tuple(defaults.map((each) => v.optional(item, () => each))),
    ),
    [...defaults],
  ) as v.GenericSchema<unknown, Item[]>;

export interface ReadValue<Value> {
  value: Value;
  /** The first field that was wrong, or '' for the whole of it. */
  damage: string | null;
}

/** Takes out the field at `path`, or if that is missing, the nearest thing that needed it. */
function without(data: unknown, [key, ...rest]: PropertyKey[]): unknown {
  if (key === undefined || typeof data !== 'object' || !data || !Object.hasOwn(data, key)) return undefined;
  const inner = without(Reflect.get(data, key), rest);
  if (inner === undefined) Reflect.deleteProperty(data, key);
  return data;
}

/** Leaves out only what is wrong, so that one bad field costs no other. */
export function readValue<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): ReadValue<Value> {
  let [kept, damage]: [unknown, string | null] = [data, null];
  for (;;) {
    const result = v.safeParse(schema, kept, { abortEarly: true });
    if (result.success) return { value: result.output, damage };
    const path = (result.issues[0].path ?? []).map(({ key }) => key as PropertyKey);
    kept = without(damage === null ? structuredClone(kept) : kept, path);
    damage ??= path.join('.');
  }
}
