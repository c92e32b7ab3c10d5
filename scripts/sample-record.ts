import {
  type Command,
  createGame,
  inRound,
  largestBet,
  legalMoves,
  MIN_BET,
  type Rules,
  TABLES,
} from '../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../src/core/engine/random.ts';
import { hint } from '../src/core/strategy/index.ts';
import {
  afterCommand,
  afterHelp,
  afterNewRun,
  afterTableChange,
  type Change,
  type Progress,
  startProgress,
} from '../src/model/progress.ts';
import { type Entries, FORMAT_VERSION } from '../src/model/records.ts';
import { BACKUP_FORMAT } from '../src/platform/storage/backup-file.ts';

const FIRST_ROUND_AT = Date.UTC(2026, 10, 1, 19);
const SLIP_ONE_IN = 8;

export interface SampleRecord extends Entries {
  progress: Progress;
}

interface SampleOptions {
  seed?: string;
  /** Each is played for an equal share of the rounds. */
  tables?: Rules[];
  largestStake?: number;
}

/** The record of a seeded player who mostly follows the hint, for tests and benchmarks. */
export function sampleRecord(
  rounds: number,
  { seed = 'sample', tables = [TABLES.classic], largestStake = 100 }: SampleOptions = {},
): SampleRecord {
  const random = new RandomStream(sha256Hex(`player ${seed}`));
  const record: SampleRecord = {
    progress: startProgress(createGame({ rules: tables[0]!, seed })),
    rounds: [],
    shoes: [],
  };
  const apply = (change: Change): void => {
    record.progress = { game: change.game, save: change.save };
    record.rounds.push(...change.rounds);
    record.shoes.push(...change.shoes);
  };
  const send = (command: Command, helped = false): void => {
    if (helped) apply(afterHelp(record.progress)!);
    apply(afterCommand(record.progress, command, FIRST_ROUND_AT + record.rounds.length * 20_000));
  };

  let table = 0;
  for (let round = 0; round < rounds; round++) {
    if (round >= ((table + 1) * rounds) / tables.length)
      apply(afterTableChange(record.progress, tables[++table]!));
    if (record.progress.game.chips < MIN_BET || record.progress.game.runWon)
      apply(afterNewRun(record.progress));
    send({
      move: 'deal',
      bet: Math.min(MIN_BET + 5 * random.below(largestStake / 5 - 1), largestBet(record.progress.game.chips)),
    });
    while (inRound(record.progress.game)) {
      const moves = legalMoves(record.progress.game);
      if (random.below(SLIP_ONE_IN) === 0) send({ move: moves[random.below(moves.length)]! });
      else send({ move: hint(record.progress.game) }, random.below(6) === 0);
    }
  }
  return record;
}

/** A backup (docs/maintainer/save-format.md) with no settings, so that restoring it leaves those alone. */
export const backupText = ({ progress: { save }, rounds, shoes }: SampleRecord): string =>
  JSON.stringify({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    savedAt: new Date(),
    save,
    rounds,
    shoes,
    counts: { rounds: rounds.length, shoes: shoes.length },
  });
