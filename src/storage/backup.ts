import * as v from 'valibot';
import { type Message, MessageError, msg } from '../text/message.ts';
import {
  DamageError,
  FIELDS,
  FORMAT_VERSION,
  hasNewerVersion,
  isNewerSave,
  matchesFingerprint,
  readAs,
  readRound,
  type RoundRecord,
  type ShoeRecord,
  ShoeSchema,
} from './format.ts';
import type { Additions, SetAside } from './history.ts';
import { batches, type Job, nextTask } from './job.ts';
import { migrateRound, migrateSave } from './migrations.ts';
import { checkAgainstRecord, followsFrom, type Progress, readProgress } from './progress.ts';
import { readTournamentRecord, type TournamentRecord } from './tournament-format.ts';
import { readValues, type Values } from './values.ts';

export const BACKUP_FORMAT = 'soft-seventeen-backup';

/** The file is read as one string, and a browser's longest is little more than this. */
export const BACKUP_LIMIT_MB = 500;

const EnvelopeSchema = v.looseObject({
  version: v.picklist([1, FORMAT_VERSION]),
  savedAt: v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
  save: v.unknown(),

  rounds: v.array(v.unknown()),
  shoes: v.array(v.unknown()),
  setAside: v.optional(v.array(v.looseObject({ time: FIELDS.time })), []),
  tournamentRecords: v.optional(v.array(v.unknown()), []),
  counts: v.object({ rounds: v.number(), shoes: v.number(), tournamentRecords: v.optional(v.number(), 0) }),
});

export interface Backup extends Additions {
  savedAt: Date;
  progress: Progress;
  /** Format 1 had none of them. */
  values: Partial<Values>;
}

function checking<Result>(part: Message, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof DamageError ? new MessageError(part, ...error.sentences) : error;
  }
}

function parseEnvelope(text: string): v.InferOutput<typeof EnvelopeSchema> {
  if (text.trim() === '') throw new MessageError(msg('backup.empty'));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new MessageError(msg(text.includes(BACKUP_FORMAT) ? 'backup.cutOff' : 'backup.notABackup'));
  }
  if (!v.is(v.looseObject({ format: v.literal(BACKUP_FORMAT) }), data))
    throw new MessageError(msg('backup.notABackup'));
  if (hasNewerVersion(data) || isNewerSave(data.save)) throw new MessageError(msg('backup.newer'));
  const envelope = checking(msg('backup.damaged'), () => readAs(EnvelopeSchema, data));
  for (const [kind, id] of [
    ['rounds', 'backup.roundCount'],
    ['shoes', 'backup.shoeCount'],
    ['tournamentRecords', 'backup.tournamentCount'],
  ] as const) {
    const [expected, found] = [envelope.counts[kind], envelope[kind].length];
    if (expected !== found) throw new MessageError(msg(id, { expected, found }));
  }
  return envelope;
}

function inSequence(round: RoundRecord, previous: RoundRecord | undefined): RoundRecord {
  const expected = (previous?.number ?? 0) + 1;
  if (round.number < expected) throw new DamageError(msg('damage.order'));
  // A gap is a round that was unreadable when the backup was made.
  if (round.number === expected && !followsFrom(previous, round.run, round.chips))
    throw new DamageError(msg('damage.balance'));
  return round;
}

function readShoe(data: unknown, previous: ShoeRecord | undefined, shoeInPlay: number): ShoeRecord {
  const shoe = readAs(ShoeSchema, data);
  if (shoe.number <= (previous?.number ?? 0) || shoe.number >= shoeInPlay)
    throw new DamageError(msg('damage.order'));
  if (!matchesFingerprint(shoe)) throw new DamageError(msg('damage.fingerprint'));
  return shoe;
}

function readTournament(
  data: unknown,
  previous: TournamentRecord | undefined,
  finished: number,
): TournamentRecord {
  const record = readTournamentRecord(data);
  if (record.number <= (previous?.number ?? 0) || record.number > finished)
    throw new DamageError(msg('damage.order'));
  return record;
}

async function readEach<Entry>(
  list: unknown[],
  job: Job,
  part: 'backup.roundDamaged' | 'backup.shoeDamaged' | 'backup.tournamentDamaged',
  read: (data: unknown, previous: Entry | undefined) => Entry,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [from, to] of batches(1, list.length, job)) {
    for (let number = from; number <= to; number++)
      entries.push(checking(msg(part, { number }), () => read(list[number - 1], entries.at(-1))));
    await nextTask();
  }
  return entries;
}

/** Checks the whole file, in any released format, and changes nothing. */
export async function readBackup(file: Blob, job: Job = {}): Promise<Backup> {
  if (file.size > BACKUP_LIMIT_MB * 1e6)
    throw new MessageError(
      msg('backup.tooLarge', { size: Math.ceil(file.size / 1e6), limit: BACKUP_LIMIT_MB }),
    );
  const envelope = parseEnvelope(
    await file.text().catch(() => Promise.reject(new MessageError(msg('backup.unreadable')))),
  );
  const progress = checking(msg('backup.gameDamaged'), () => readProgress(migrateSave(envelope.save)));
  const read = envelope.version === 1 ? migrateRound : readRound;
  const rounds = await readEach<RoundRecord>(envelope.rounds, job, 'backup.roundDamaged', (data, previous) =>
    inSequence(read(data), previous),
  );
  const shoes = await readEach<ShoeRecord>(
    envelope.shoes,
    { signal: job.signal },
    'backup.shoeDamaged',
    (data, previous) => readShoe(data, previous, progress.game.shoe.number),
  );
  checking(msg('backup.gameDamaged'), () => checkAgainstRecord(progress, rounds.at(-1)));
  const values = readValues(envelope);
  const unfiled = await readEach<TournamentRecord>(
    envelope.tournamentRecords,
    { signal: job.signal },
    'backup.tournamentDamaged',
    (data, previous) => readTournament(data, previous, values.tournaments?.finished ?? 0),
  );
  if (values.tournaments) values.tournaments.unfiled = unfiled;
  return {
    savedAt: new Date(envelope.savedAt),
    progress,
    rounds,
    shoes,
    setAside: envelope.setAside as SetAside[],
    values,
  };
}
