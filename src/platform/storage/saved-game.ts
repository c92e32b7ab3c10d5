import type { Change, Progress } from '../../model/progress.ts';
import { isNewerSave, readRound, type Save, unlessDamaged } from '../../model/records.ts';
import { readAgainstRecord, type RecordEnd, salvage } from '../../model/salvage.ts';
import { randomSeed } from '../../model/seed.ts';
import { Emitter } from '../emitter.ts';
import type { Database, Reading } from './database.ts';
import type { History } from './history.ts';
import { migrateSave } from './migrations/save.ts';
import { Saved, UNREAD } from './saved.ts';
import type { SetAsideList } from './set-aside.ts';
import type { Then, Writer } from './writer.ts';

/** Why another game has taken the place of the one in play. `opened` is the first time that the stored one could be read. */
export type Replacement = 'opened' | 'otherTab' | 'player';

interface Surroundings {
  database: Database;
  writer: Writer;
  history: History;
  setAside: SetAsideList;
}

/** Help and the quiz are noted in the save, but change nothing on the table. */
const tableIn = (save: Save): string =>
  JSON.stringify(save, (field, value: unknown) =>
    field === 'helped' || field === 'quiz' ? undefined : value,
  );

async function recordEnd(tx: Reading): Promise<RecordEnd> {
  const numbers = IDBKeyRange.bound(1, Number.MAX_SAFE_INTEGER);
  const lastShoe = await tx.objectStore('shoes').openKeyCursor(numbers, 'prev');
  let cursor = await tx.objectStore('rounds').openCursor(numbers, 'prev');
  const roundNumber = Number(cursor?.key ?? 0);
  while (cursor && unlessDamaged(() => readRound(cursor!.value))?.number !== cursor.key)
    cursor = await cursor.continue();
  return { round: cursor?.value, roundNumber, shoeNumber: Number(lastShoe?.key ?? 0) };
}

/** The run's save. */
export class SavedGame extends Saved<Progress> {
  readonly progress = this.current;
  readonly replaced = new Emitter<Replacement>();
  private readonly store: Surroundings;

  /** `fresh` is played, and stored, if no game is found. */
  constructor(store: Surroundings, fresh: Progress) {
    super({ save: 'save', revision: 'revision' }, fresh);
    this.store = store;
  }

  /** Stores a step before anyone sees it. Null if `step` had nothing to do, or another tab had moved first. */
  async apply(step: (progress: Progress) => Change | null): Promise<Change | null> {
    const { writer, history } = this.store;
    let [change, isReplaced] = [null as Change | null, false];
    const stopWatching = this.replaced.on(() => (isReplaced = true));
    const isMade = await writer
      .commit(() => {
        change = isReplaced ? null : step(this.current.peek());
        return (
          change && [...history.add(change), { part: this, item: { game: change.game, save: change.save } }]
        );
      })
      .finally(stopWatching);
    return isMade ? change : null;
  }

  protected dataOf({ save }: Progress): Save {
    return save;
  }

  protected override onStored(progress: Progress): void {
    this.store.history.settle(this.revision, progress);
  }

  /** Reads the save and the last round only, so it costs the same however long the record is. */
  protected async load(tx: Reading, revision: unknown): Promise<Then> {
    const { database, history, setAside } = this.store;
    const stored: unknown = await tx.objectStore('state').get('save');
    const data = migrateSave(stored);
    if (isNewerSave(data)) return () => database.turnOff('newer');
    const end = await recordEnd(tx);
    // A browser may empty the store at any time.
    if (stored === undefined && end.roundNumber === 0) return () => this.hold(this.current.peek());
    const read = readAgainstRecord(data, end);
    const isSound = read && read.save.roundsFinished >= end.roundNumber;
    const progress = isSound ? read : salvage(data, end, randomSeed());
    return () => {
      const [own, { rounds, shoes }] = [this.current.peek(), history.unwritten()];
      const isSame = tableIn(own.save) === tableIn(progress.save);
      if (rounds.length > 0 && !isSame) setAside.add({ unsaved: { save: own.save, rounds, shoes } });
      history.reset();
      history.settle(revision, progress);
      this.waiting = [];
      this.current.value = isSame ? { ...progress, game: own.game } : progress;
      if (!isSound) {
        setAside.add({ save: stored });
        this.hold(progress);
      }
      if (!isSame) this.replaced.emit(this.revision === UNREAD ? 'opened' : 'otherTab');
    };
  }
}
