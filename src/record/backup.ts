import * as v from 'valibot';
import { breathe, type OnProgress, roundBatches } from './batches.ts';
import {
  DamageError,
  isNewerVersion,
  readAs,
  type RoundRecord,
  RoundSchema,
  SAVE_VERSION,
  type ShoeRecord,
  ShoeSchema,
} from './format.ts';
import type { Entries, Ledger } from './ledger.ts';
import { checkAgainstRecord, followsFrom, type Progress, readProgress } from './progress.ts';
import { replayRound } from './replay.ts';
import { matchesFingerprint } from './shoe-check.ts';

const FORMAT = 'soft-seventeen-backup';
const BACKUP_LIMIT_MB = 200;

const EnvelopeSchema = v.object({
  version: v.literal(SAVE_VERSION),
  savedAt: v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
  save: v.unknown(),
  rounds: v.array(v.unknown()),
  shoes: v.array(v.unknown()),
  counts: v.object({ rounds: v.number(), shoes: v.number() }),
});

export interface Backup extends Entries {
  savedAt: Date;
  progress: Progress;
}

/** A file that can't be restored. The message is for the player. */
export class BackupError extends Error {
  override readonly name = 'BackupError';
}

export async function writeBackup(
  ledger: Pick<Ledger, 'rounds' | 'shoes'>,
  { game, save }: Progress,
  onProgress?: OnProgress,
): Promise<Blob> {
  const rounds: RoundRecord[] = [];
  for await (const batch of roundBatches(ledger, 1, save.roundsFinished, onProgress)) rounds.push(...batch);
  const shoes = (await ledger.shoes(1, game.shoe.number - 1)).filter(matchesFingerprint);
  const counts = { rounds: rounds.length, shoes: shoes.length };
  const backup = { format: FORMAT, version: SAVE_VERSION, savedAt: new Date(), counts, save, rounds, shoes };
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

function checking<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamageError) throw new BackupError(`${part} is damaged: ${error.message}.`);
    throw error;
  }
}

function parseEnvelope(text: string): v.InferOutput<typeof EnvelopeSchema> {
  if (text.trim() === '') throw new BackupError('This file is empty.');
  const notABackup = new BackupError(
    'This file is not a Soft Seventeen backup. Choose the .json file that “Back up” made.',
  );
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (!text.includes(FORMAT)) throw notABackup;
    throw new BackupError('This backup is cut off, or an edit has broken it. Try another copy of the file.');
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) throw notABackup;
  if (isNewerVersion(data))
    throw new BackupError('This backup is from a newer version of the game. Update the game to restore it.');
  return checking('This backup', () => readAs(EnvelopeSchema, data));
}

function readRound(data: unknown, previous: RoundRecord | undefined): RoundRecord {
  const round = readAs(RoundSchema, data);
  replayRound(round);
  const expected = (previous?.number ?? 0) + 1;
  if (round.number < expected) throw new DamageError('it is repeated or out of order');
  // A gap is a round that was unreadable when the backup was made.
  if (round.number === expected && !followsFrom(previous, round.run, round.chips)) {
    throw new DamageError('its balance does not follow from the round before');
  }
  return round;
}

function readShoe(data: unknown, previous: ShoeRecord | undefined, shoeInPlay: number): ShoeRecord {
  const shoe = readAs(ShoeSchema, data);
  if (shoe.number <= (previous?.number ?? 0) || shoe.number >= shoeInPlay) {
    throw new DamageError('it is repeated or out of order');
  }
  if (!matchesFingerprint(shoe)) throw new DamageError('its cards do not match its fingerprint');
  return shoe;
}

/** Checks the whole file, replaying every round, and changes nothing. */
export async function readBackup(file: Blob, onProgress?: OnProgress): Promise<Backup> {
  if (file.size > BACKUP_LIMIT_MB * 1e6) {
    throw new BackupError(
      `This file is ${Math.ceil(file.size / 1e6)} MB. A backup can be at most ${BACKUP_LIMIT_MB} MB.`,
    );
  }
  const envelope = parseEnvelope(await file.text());
  const progress = checking('The game in this backup', () => readProgress(envelope.save));
  for (const kind of ['rounds', 'shoes'] as const) {
    if (envelope[kind].length !== envelope.counts[kind]) {
      throw new BackupError(
        `This backup should hold ${envelope.counts[kind]} ${kind}, but holds ${envelope[kind].length}.`,
      );
    }
  }

  const rounds: RoundRecord[] = [];
  for (const [index, data] of envelope.rounds.entries()) {
    rounds.push(checking(`Round ${index + 1} of this backup`, () => readRound(data, rounds.at(-1))));
    if (index % 2000 === 0) {
      onProgress?.(index / envelope.rounds.length);
      await breathe();
    }
  }
  const shoes: ShoeRecord[] = [];
  for (const [index, data] of envelope.shoes.entries()) {
    shoes.push(
      checking(`Shoe ${index + 1} of this backup`, () =>
        readShoe(data, shoes.at(-1), progress.game.shoe.number),
      ),
    );
  }
  checking('The game in this backup', () => checkAgainstRecord(progress, rounds.at(-1)));
  return { savedAt: new Date(envelope.savedAt), progress, rounds, shoes };
}
