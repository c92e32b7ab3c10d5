import * as v from 'valibot';
import { type Card, isCard, MOVES, type RoundMove } from '../../core/engine/index.ts';
import { ROOMS, SKILLS } from '../../core/tournament/rooms.ts';
import { SEED_DIGITS } from '../../model/links/challenge.ts';
import {
  checkRound,
  DamageError,
  FIELDS,
  matchesFingerprint,
  readAs,
  type RoundRecord,
  RoundSchema,
  ShoeSchema,
  VerdictSchema,
} from '../../model/records.ts';
import type { ListReader } from '../../platform/storage/kept.ts';
import type { ActivitySaves } from '../../platform/storage/saved-activities.ts';
import { msg } from '../../text/message.ts';
import { FriendSchema } from './own/friend.ts';
import { areChoicesOf, type Choice, playedRounds } from './review/choices.ts';
import './words/index.ts';

const { wholeFrom, within, matching, chips, bet, indices, time, table } = FIELDS;
const finite = v.pipe(v.number(), v.finite());

const place = wholeFrom(1);
const spotBet = { player: wholeFrom(0), seat: wholeFrom(0), bet };
const move = v.picklist(MOVES.filter((each): each is RoundMove => each !== 'deal'));
const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const starsBefore = v.optional(within(0, 3));

const ChoiceSchema: v.GenericSchema<Choice> = v.object({
  player: wholeFrom(0),
  round: wholeFrom(1),
  made: v.union([bet, move, v.literal('giveUp')]),
  chance,
  hint: v.union([bet, move]),
  hintChance: chance,
});

const figures = v.pipe(v.array(v.custom<Card>((card) => isCard(card))), v.readonly());
const seed = matching(new RegExp(`^[0-9a-f]{${SEED_DIGITS}}$`));

/** All that is settled before the first bet. */
const SetupSchema = v.object({
  room: v.picklist(ROOMS.map(({ name }) => name)),
  seed,
  format: v.object({
    rounds: wholeFrom(1),
    cuts: v.pipe(indices, v.readonly()),
    winners: v.optional(wholeFrom(1)),
  }),
  people: wholeFrom(1),
  /** These three are the room's unless given. The last two are of the players after the people. */
  table: v.optional(table),
  rivals: v.optional(figures),
  skills: v.optional(v.pipe(v.array(v.picklist(SKILLS)), v.readonly())),
  /** In a game that the player set up. `friends` is by player, and empty for one person. */
  own: v.optional(v.object({ friends: v.array(FriendSchema), hasHints: v.boolean() })),
  /** In one of the Crown's three: the attempt's seed, and which, from 0. */
  crown: v.optional(v.object({ seed, stage: within(0, 2) })),
  /** In a challenge, the friend's result. */
  toBeat: v.nullable(
    v.object({ place, chips, exit: v.optional(v.object({ round: wholeFrom(1), gaveUp: v.boolean() })) }),
  ),
});

const shared = {
  ...SetupSchema.entries,
  /** The hint or the chart was shown. */
  wasHelped: v.boolean(),
  /** Everyone's, in order. Those made under formats 1 and 2 are missing. */
  choices: v.optional(v.array(ChoiceSchema)),
  /** Of the latest step. */
  time,
};

const RecordSchema = v.object({
  ...shared,
  rivals: figures,
  places: v.array(place),
  gaveUp: v.boolean(),
  stars: within(0, 3),
  /** The most that the room had until then. */
  starsBefore,
  rounds: v.pipe(v.array(RoundSchema), v.nonEmpty()),
  shoes: v.array(ShoeSchema),
});

/** It holds every bet and move, the rivals' too, so that it opens whatever becomes of the way they play. */
export const SavedSchema = v.object({
  ...shared,
  bets: v.array(v.object(spotBet)),
  rounds: v.array(
    v.object({
      spots: v.array(v.object({ ...spotBet, moves: v.array(move) })),
      purses: v.nullable(v.array(chips)),
    }),
  ),
  /** By person, then by round. */
  decisions: v.array(v.array(v.object({ verdicts: v.array(VerdictSchema), helped: indices }))),
  /** Once it is over. A custom table's `houseEdge` is slow to work out, so it is kept. */
  end: v.nullable(v.object({ gaveUp: v.boolean(), starsBefore, houseEdge: v.optional(finite) })),
});

export type StoredSetup = v.InferOutput<typeof SetupSchema>;
export type SavedTournament = v.InferOutput<typeof SavedSchema>;
export type TournamentRecord = v.InferOutput<typeof RecordSchema>;

/** With their keys, the one played last at the end. */
export const unfinishedTournaments = ({ tournament = {} }: ActivitySaves): [string, SavedTournament][] =>
  Object.entries(tournament)
    .filter((entry): entry is [string, SavedTournament] => v.is(SavedSchema, entry[1]) && !entry[1].end)
    .sort(([, a], [, b]) => a.time - b.time);

/** The round that the table opens on: one in play, or else the last one's result. */
export const roundNumber = ({ rounds }: SavedTournament): number => Math.max(1, rounds.length);

/** Throws a `DamageError` unless it agrees with itself. */
function readRecord(data: unknown): TournamentRecord {
  const record = readAs(RecordSchema, data);
  const { places, people, rivals, toBeat } = record;
  const players = people + rivals.length;
  const seatsThem = ({ others, spots }: RoundRecord): boolean =>
    others.length === players - 1 && spots.every(({ player }) => player < players);
  const placesThem = places.length === players && Math.max(...places, toBeat?.place ?? 1) <= players;
  const weighsThem = areChoicesOf({ ...record, rounds: playedRounds(record) }, record.gaveUp);
  record.rounds.forEach(checkRound);
  if (!record.rounds.every(seatsThem) || !placesThem || !weighsThem)
    throw new DamageError(msg('damage.illegal'));
  if (!record.shoes.every(matchesFingerprint)) throw new DamageError(msg('damage.fingerprint'));
  return record;
}

export const RECORD_READER: ListReader<TournamentRecord> = {
  read: readRecord,
  damaged: (number) => msg('backup.tournamentDamaged', { number }),
  miscounted: (counts) => msg('backup.tournamentCount', counts),
  lacking: (count) => msg('saves.lacksTournaments', { count }),
};
