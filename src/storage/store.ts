import type { ReadonlySignal } from '@preact/signals';
import { Emitter } from '../emitter.ts';
import { createGame, type Rules, TABLES } from '../engine/index.ts';
import type { Backup } from './backup.ts';
import type { Database, SaveStatus } from './database.ts';
import { type DrillProgress, readDrillProgress } from './drill-progress.ts';
import type { History } from './history.ts';
import type { Job } from './job.ts';
import { type Progress, startProgress } from './progress.ts';
import { SavedGame } from './saved-game.ts';
import { randomSeed } from './seed.ts';
import { readSettings, type Settings } from './settings.ts';
import { StoredValue } from './stored-value.ts';

export const freshProgress = (rules: Rules = TABLES.classic): Progress =>
  startProgress(createGame({ rules, seed: randomSeed() }));

/** Everything that is kept for the player. */
export class Store {
  readonly database: Database;
  readonly status: ReadonlySignal<SaveStatus>;
  readonly game: SavedGame;
  readonly history: History;
  readonly settings: StoredValue<Settings>;
  readonly drills: StoredValue<DrillProgress>;
  /** Another tab has stored a move, after `watchOtherTabs`. */
  readonly changedElsewhere = new Emitter<void>();

  /** `fresh` is the game until `catchUp` finds a stored one. */
  constructor(database: Database, fresh: Progress = freshProgress()) {
    this.database = database;
    this.status = database.status;
    this.game = new SavedGame(database, fresh);
    this.history = this.game.history;
    this.settings = new StoredValue(database, 'settings', readSettings);
    this.drills = new StoredValue(database, 'drills', readDrillProgress);
    // There is room again. The wait lets a restore or an erase drop these edits first.
    this.game.written.on(() => {
      for (const value of [this.settings, this.drills])
        if (value.hasUnwritten) setTimeout(() => void value.sync());
    });
  }

  /** Reads whatever is new on disk: everything at first, and later what other tabs have done. */
  async catchUp(): Promise<void> {
    await this.game.catchUp();
    await Promise.all([this.settings.sync(), this.drills.sync()]);
  }

  watchOtherTabs(): void {
    // Where storage is blocked, so is the channel.
    if (this.database.isOff) return;
    const channel = new BroadcastChannel(this.database.name);
    channel.onmessage = () => this.changedElsewhere.emit();
    this.game.written.on(() => channel.postMessage(null));
  }

  changeSettings(changes: Partial<Settings>): Promise<void> {
    return this.settings.update((settings) => ({ ...settings, ...changes }));
  }

  /** All or nothing. A backup without settings or hands to learn leaves the player's own. */
  async restore(backup: Backup, job?: Job): Promise<void> {
    const own = this.settings.current.peek();
    // These two are about this browser, not the player's game.
    const { ageAccepted, askedToPersistAt } = own;
    const settings = { ...(backup.settings ?? own), ageAccepted, askedToPersistAt };
    const drills = backup.drills ?? { ...this.drills.current.peek(), upTo: 0 };
    await this.game.replace(backup.progress, backup, { settings, drills }, job);
    this.settings.reset(settings);
    this.drills.reset(drills);
  }

  async erase(): Promise<void> {
    await this.game.erase(freshProgress());
    this.settings.reset(readSettings(undefined));
    this.drills.reset(readDrillProgress(undefined));
  }
}
