import type { Change, Progress } from '../../model/progress.ts';
import type { Save } from '../../model/records.ts';
import { Emitter } from '../emitter.ts';
import type { Database, Reading } from './database.ts';
import type { History } from './history.ts';
import { loadProgress } from './loading.ts';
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

  protected async load(tx: Reading, revision: unknown): Promise<Then> {
    const { database, history, setAside } = this.store;
    const loaded = await loadProgress(tx);
    if (loaded.found === 'newer') return () => database.turnOff('newer');
    // A browser may empty the store at any time.
    if (loaded.found === 'nothing') return () => this.hold(this.current.peek());
    return () => {
      const [own, { rounds, shoes }] = [this.current.peek(), history.unwritten()];
      const isSame = tableIn(own.save) === tableIn(loaded.progress.save);
      if (rounds.length > 0 && !isSame) setAside.add({ unsaved: { save: own.save, rounds, shoes } });
      history.reset();
      history.settle(revision, loaded.progress);
      this.waiting = [];
      this.current.value = isSame ? { ...loaded.progress, game: own.game } : loaded.progress;
      if (loaded.found === 'damaged') {
        setAside.add({ save: loaded.damaged });
        this.hold(loaded.progress);
      }
      if (!isSame) this.replaced.emit(this.revision === UNREAD ? 'opened' : 'otherTab');
    };
  }
}
