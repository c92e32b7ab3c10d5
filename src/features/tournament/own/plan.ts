import * as v from 'valibot';
import { type Card, type Rules, TABLES } from '../../../core/engine/index.ts';
import {
  forFourPlayers,
  type Format,
  KNOCKOUT,
  PLAYERS,
  ROOMS,
  SKILLS,
} from '../../../core/tournament/rooms.ts';
import { FIGURES } from '../../../core/tournament/styles.ts';
import { FIELDS } from '../../../model/records.ts';
import { fullTableCode, parseTable } from '../../../model/table-code.ts';
import { fields, readValue, withDefaults } from '../../../platform/storage/read-value.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { StoredSetup } from '../schema.ts';
import { OWN_PLAN } from '../stored.ts';
import { COLOURS, FriendSchema } from './friend.ts';
import { tidyName } from './letters.ts';

export const ROUNDS = { least: 4, most: 30 };

const { within, table } = FIELDS;
const ROOM = ROOMS[0]!;

const allDifferent = <Item>(
  item: v.GenericSchema<Item>,
  defaults: readonly Item[],
): v.GenericSchema<unknown, Item[]> =>
  v.optional(
    v.pipe(
      withDefaults(item, defaults),
      v.check((list) => new Set(list).size === list.length),
    ),
    defaults,
  );

const PlanSchema = fields({
  people: v.optional(within(1, PLAYERS.length), 2),
  names: withDefaults(FriendSchema.entries.name, ['', '', '', '']),
  colours: allDifferent(FriendSchema.entries.colour, COLOURS.slice(0, PLAYERS.length)),
  hasHints: v.optional(v.boolean(), true),
  rounds: v.optional(within(ROUNDS.least, ROUNDS.most), KNOCKOUT.rounds),
  cutCount: v.optional(within(0, KNOCKOUT.cuts.length), KNOCKOUT.cuts.length),
  cuts: withDefaults(within(1, ROUNDS.most), KNOCKOUT.cuts),
  winners: v.optional(within(1, 2), 1),
  table: v.optional(table, fullTableCode(TABLES.classic)),
  /** Of players 1 to 3. */
  rivals: allDifferent<Card>(v.picklist(FIGURES), ROOM.rivals),
  skills: withDefaults(v.picklist(SKILLS), ROOM.skills),
});

/**
 * All that has been chosen for the next game of one's own. A choice that the others rule out, such as a fourth name or a
 * cut after the last round, stays in it for when they no longer do.
 */
export type Plan = v.InferOutput<typeof PlanSchema>;

export type ChangePlan = (change: (plan: Plan) => Partial<Plan>) => void;

const planFrom = (stored: unknown): Plan => readValue(PlanSchema, stored).value;

export const planIn = (store: Store): Plan => planFrom(store.value(OWN_PLAN).current.value);

export const changePlan = (store: Store, change: Parameters<ChangePlan>[0]): Promise<void> =>
  store.value(OWN_PLAN).update((stored) => ({ ...stored, ...change(planFrom(stored)) }));

/** One more would leave only the winners, with rounds still to play. */
export const mostCuts = (winners: number): number => PLAYERS.length - 1 - winners;

export function formatOf({ rounds, cutCount, cuts: wanted, winners }: Plan): Format {
  const count = Math.min(cutCount, mostCuts(winners));
  const cuts: number[] = [];
  for (const cut of wanted.slice(0, count))
    cuts.push(Math.min(Math.max(cut, (cuts.at(-1) ?? 0) + 1), rounds - count + cuts.length));
  return { rounds, cuts, winners };
}

export const withFormat = (plan: Plan, { rounds, cuts, winners = 1 }: Format): Partial<Plan> => ({
  rounds,
  winners,
  cutCount: cuts.length,
  cuts: plan.cuts.map((kept, index) => cuts[index] ?? kept),
});

/** Whoever had `item` gets this place's in exchange. */
export const withSwapped = <Item>(list: Item[], place: number, item: Item): Item[] =>
  list.map((each, index) => (index === place ? item : each === item ? list[place]! : each));

export const rulesIn = (plan: Plan): Rules => forFourPlayers(parseTable(plan.table));

export function setupFrom(plan: Plan, seed: string): StoredSetup {
  const { people, names, colours, hasHints, rivals, skills } = plan;
  const friends = colours.map((colour, player) => ({ name: tidyName(names[player]!), colour }));
  return {
    room: ROOM.name,
    seed,
    format: formatOf(plan),
    people,
    table: fullTableCode(rulesIn(plan)),
    rivals: rivals.slice(people - 1),
    skills: skills.slice(people - 1),
    own: { friends: people > 1 ? friends.slice(0, people) : [], hasHints },
    toBeat: null,
  };
}
