import * as v from 'valibot';
import { followsFrom, readProgress } from '../../model/progress.ts';
import {
  type Entries,
  FORMAT_VERSION,
  matchesFingerprint,
  type RoundRecord,
  RoundSchema,
  SaveSchema,
  ShoeSchema,
} from '../../model/records.ts';
import type { Message } from '../../text/message.ts';
import { batches, type Job } from '../job.ts';
import { BACKUP_FORMAT } from './backup-file.ts';
import { asStorageError } from './database.ts';
import { migrateSave } from './migrations/save.ts';
import type { SetAside, UnsavedGame } from './set-aside.ts';
import type { Store } from './store.ts';

type Kind = keyof Entries;

/** An entry of a list may be as large as a few dozen rounds. */
const LIST_BATCH = 50;

export interface WrittenBackup {
  file: Blob;
  /** How many rounds and shoes the game has had that the file does not hold. */
  lacks: Record<Kind, number>;
  /** The same of the lists. */
  alsoLacks: Message[];
  /** Storage did not answer for some of it, so another try may do better. */
  storageFailed: boolean;
}

const UnsavedSchema = v.object({
  save: v.pipe(v.unknown(), v.transform(migrateSave), SaveSchema),
  rounds: v.pipe(v.array(RoundSchema), v.nonEmpty()),
  shoes: v.array(ShoeSchema),
});

/** What is set aside is kept as it came, even from a backup, so it is checked here. */
export const unsavedGameIn = ({ unsaved }: SetAside): UnsavedGame | null =>
  v.parse(v.fallback(v.nullable(UnsavedSchema), null), unsaved);

/** Up to which numbers the stored record is also that of an unsaved game: none, if it was replaced since. */
async function sharedWith(
  { history }: Store,
  unsaved: UnsavedGame,
  shoeInPlay: number,
): Promise<Record<Kind, number>> {
  const first = unsaved.rounds[0]!;
  const [before] = await history
    .rounds(Math.max(1, first.number - 1), first.number - 1)
    .catch((): RoundRecord[] => []);
  const isShared = before ? before.time <= first.time && followsFrom(before, first.run, first.chips) : false;
  if (!isShared) return { rounds: 0, shoes: 0 };
  return { rounds: first.number - 1, shoes: (unsaved.shoes[0]?.number ?? shoeInPlay) - 1 };
}

/**
 * Writes the game in play, or an `unsaved` one that was set aside. Each batch becomes a Blob at once, so memory never
 * holds the record twice. Entries that can't be read go into the file's `setAside` as they were found.
 */
export async function writeBackup(
  store: Store,
  job: Job = {},
  unsaved?: UnsavedGame,
): Promise<WrittenBackup> {
  const { history } = store;
  const { game, save } = unsaved ? readProgress(unsaved.save) : store.game.progress.peek();
  const expected = { rounds: save.roundsFinished, shoes: game.shoe.number - 1 };
  const fromHistory = unsaved ? await sharedWith(store, unsaved, game.shoe.number) : expected;
  const savedAt = new Date();
  const lists = Object.values(store.lists).map((list) => ({ list, length: list.length.peek() }));
  const fields = ['rounds', 'shoes', ...lists.map(({ list }) => list.kind.field)];
  const counts = Object.fromEntries(fields.map((field) => [field, 0]));
  const kept = { ...store.valuesWith(fromHistory.rounds), activities: store.activities.all.peek() };
  let storageFailed = false;
  const orElse =
    <Rest>(rest: Rest) =>
    (error: unknown): Rest => {
      storageFailed = Boolean(asStorageError(error));
      return rest;
    };
  const setAside = await store.setAside.all().catch(orElse([...store.setAside.waiting]));

  const parts = Object.fromEntries(fields.map((field): [string, BlobPart[]] => [field, []]));
  function add(list: string, entries: unknown[], unreadable: unknown[] = []): void {
    if (entries.length > 0)
      parts[list]!.push(new Blob([counts[list]! > 0 ? ',' : '', JSON.stringify(entries).slice(1, -1)]));
    counts[list]! += entries.length;
    for (const entry of unreadable) setAside.push({ time: savedAt.getTime(), entry });
  }

  async function addFromHistory(kind: Kind): Promise<void> {
    for (const [from, to] of batches(
      1,
      fromHistory[kind],
      kind === 'rounds' ? job : { signal: job.signal },
    )) {
      const { entries, unreadable } = await history
        .entries(kind, from, to)
        .catch(
          orElse({ entries: history.unwritten(from, to)[kind] as Entries[Kind][number][], unreadable: [] }),
        );
      const altered = entries.filter((entry) => 'salt' in entry && !matchesFingerprint(entry));
      add(
        kind,
        entries.filter((entry) => !altered.includes(entry)),
        [...unreadable, ...altered],
      );
    }
    add(kind, unsaved?.[kind] ?? []);
  }

  const head = JSON.stringify({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    savedAt,
    save,
    ...kept,
  });
  await addFromHistory('rounds');
  await addFromHistory('shoes');
  const alsoLacks: Message[] = [];
  for (const { list, length } of lists) {
    for (const [from, to] of batches(1, length, { signal: job.signal }, LIST_BATCH)) {
      const waiting = { entries: list.unwritten(from, to), unreadable: [] };
      const { entries, unreadable } = await list.entries(from, to).catch(orElse(waiting));
      add(list.kind.field, entries, unreadable);
    }
    const lacking = length - counts[list.kind.field]!;
    if (lacking > 0) alsoLacks.push((await list.kind.load()).lacking(lacking));
  }
  const body = Object.entries(parts).flatMap(([name, list]) => [`,"${name}":[`, ...list, ']']);
  const tail = JSON.stringify({ setAside, counts });
  return {
    file: new Blob([head.slice(0, -1), ...body, ',', tail.slice(1)], { type: 'application/json' }),
    lacks: {
      rounds: expected.rounds - counts.rounds!,
      shoes: expected.shoes - counts.shoes!,
    },
    alsoLacks,
    storageFailed,
  };
}
