import * as v from 'valibot';
import { MOVES, type RoundMove } from '../../core/engine/index.ts';
import { PLAYERS, ROOMS, SKILLS } from '../../core/tournament/rooms.ts';
import { FIGURES } from '../../core/tournament/styles.ts';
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

const figures = v.pipe(v.array(v.picklist(FIGURES)), v.readonly());
const seed = matching(new RegExp(`^[0-9a-f]{${SEED_DIGITS}}$`));

/** All that is settled before the first bet. */
export const SetupSchema = v.object({
  room: v.picklist(ROOMS.map(({ name }) => name)),
  seed,
  format: v.object({
    rounds: within(1, 100),
    cuts: v.pipe(indices, v.readonly()),
    winners: v.optional(within(1, PLAYERS.length - 1)),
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

/** The round in play, or else the next to be bet on. An extra round counts as the last. */
export const roundNumber = ({ rounds, format }: SavedTournament): number =>
  Math.min(format.rounds, rounds.filter(({ purses }) => purses).length + 1);

function checkField(field: string, isRight: boolean): void {
  if (!isRight) throw new DamageError(msg('damage.field', { field }));
}

/** Throws a `DamageError` unless it is of one kind, and each of several people is a friend. */
export function checkKind({ people, own, crown, toBeat }: StoredSetup): void {
  checkField('own.friends', (own?.friends.length ?? 0) === (people > 1 ? people : 0));
  checkField(own ? 'own' : 'crown', [own, crown, toBeat].filter(Boolean).length <= 1);
  checkField('toBeat.place', (toBeat?.place ?? 1) <= PLAYERS.length);
}

/** Throws a `DamageError` unless it agrees with itself. */
function readRecord(data: unknown): TournamentRecord {
  const record = readAs(RecordSchema, data);
  const { places, people, rivals, rounds, stars, own, crown, toBeat } = record;
  const players = PLAYERS.length;
  checkKind(record);
  checkField('rivals', people + rivals.length === players && new Set(rivals).size === rivals.length);
  checkField('places', places.length === players && Math.max(...places) <= players);
  checkField('stars', stars === 0 || !(own ?? crown ?? toBeat));
  rounds.forEach(checkRound);
  const seatsThem = ({ others, spots }: RoundRecord, index: number): boolean =>
    others.length === players - 1 &&
    spots.every(({ player }) => player < players) &&
    new Set(spots.map(({ player }) => player)).size >= (index === 0 ? players : 2);
  if (!rounds.every(seatsThem)) throw new DamageError(msg('damage.illegal'));
  checkField('choices', areChoicesOf({ ...record, rounds: playedRounds(record) }, record.gaveUp));
  if (!record.shoes.every(matchesFingerprint)) throw new DamageError(msg('damage.fingerprint'));
  return record;
}

export const RECORD_READER: ListReader<TournamentRecord> = {
  read: readRecord,
  damaged: (number) => msg('backup.tournamentDamaged', { number }),
  miscounted: (counts) => msg('backup.tournamentCount', counts),
  lacking: (count) => msg('saves.lacksTournaments', { count }),
};
