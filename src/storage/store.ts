import type { ReadonlySignal } from '@preact/signals';
import { Emitter } from '../emitter.ts';
import { createGame, type Rules, TABLES } from '../engine/index.ts';
import type { Backup } from './backup.ts';
import type { Database, SaveStatus, Writing } from './database.ts';
import type { History } from './history.ts';
import type { Job } from './job.ts';
import { type Progress, startProgress } from './progress.ts';
import { SavedGame } from './saved-game.ts';
import { randomSeed } from './seed.ts';
import type { Settings } from './settings.ts';
import { StoredValue } from './stored-value.ts';
import { fileRecords, recordKeys } from './tournaments.ts';
import { VALUE_NAMES, VALUE_READERS, type ValueName, type Values } from './values.ts';

export const freshProgress = (rules: Rules = TABLES.classic): Progress =>
  startProgress(createGame({ rules, seed: randomSeed() }));

/** Everything that is kept for the player. */
export class Store {
  readonly database: Database;
  readonly status: ReadonlySignal<SaveStatus>;
  readonly game: SavedGame;
  readonly history: History;
  readonly settings: StoredValue<Values['settings']>;
  readonly drills: StoredValue<Values['drills']>;
  readonly school: StoredValue<Values['school']>;
  readonly counting: StoredValue<Values['counting']>;
  readonly ramp: StoredValue<Values['ramp']>;
  readonly tournaments: StoredValue<Values['tournaments']>;
  /** Another tab has stored a move, after `watchOtherTabs`. */
  readonly changedElsewhere = new Emitter<void>();

  /** `fresh` is the game until `catchUp` finds a stored one. */
  constructor(database: Database, fresh: Progress = freshProgress()) {
    this.database = database;
    this.status = database.status;
    this.game = new SavedGame(database, fresh);
    this.history = this.game.history;
    this.settings = new StoredValue(database, 'settings', VALUE_READERS.settings);
    this.drills = new StoredValue(database, 'drills', VALUE_READERS.drills);
    this.school = new StoredValue(database, 'school', VALUE_READERS.school);
    this.counting = new StoredValue(database, 'counting', VALUE_READERS.counting);
    this.ramp = new StoredValue(database, 'ramp', VALUE_READERS.ramp);
    this.tournaments = new StoredValue(database, 'tournaments', VALUE_READERS.tournaments, fileRecords);
    // There is room again. The wait lets a restore or an erase drop these edits first.
    this.game.written.on(() => {
      for (const name of VALUE_NAMES) if (this[name].hasUnwritten) setTimeout(() => void this[name].sync());
    });
  }

  get values(): Values {
    return Object.fromEntries(VALUE_NAMES.map((name) => [name, this[name].current.peek()])) as Values;
  }

  /** Reads whatever is new on disk: everything at first, and later what other tabs have done. */
  async catchUp(): Promise<void> {
    await this.game.catchUp();
    await Promise.all(VALUE_NAMES.map((name) => this[name].sync()));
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

  /** All or nothing. Where a backup lacks one of the values, the player's own stays. */
  async restore(backup: Backup, job?: Job): Promise<void> {
    const own = this.values;
    const values = { ...own, drills: { ...own.drills, upTo: 0 }, ...backup.values };
    // These are about this browser, not the player's game.
    const { ageAccepted, askedToPersistAt, lastPlace } = own.settings;
    values.settings = { ...values.settings, ageAccepted, askedToPersistAt, lastPlace };
    let stored = values;
    const putValues = async (tx: Writing): Promise<void> => {
      const state = tx.objectStore('state');
      if (backup.values.tournaments) await state.delete(recordKeys());
      stored = { ...values, tournaments: await fileRecords(values.tournaments, tx) };
      await Promise.all(VALUE_NAMES.map((name) => state.put(stored[name], name)));
    };
    await this.game.replace(backup.progress, backup, putValues, job);
    this.resetValues(stored);
  }

  async erase(): Promise<void> {
    await this.game.erase(freshProgress());
    this.resetValues({});
  }

  private resetValues(values: Partial<Record<ValueName, unknown>>): void {
    for (const name of VALUE_NAMES) this[name].reset(values[name]);
  }
}
