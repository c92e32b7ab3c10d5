import type { ReadonlySignal } from '@preact/signals';
import { createGame, type Rules, TABLES } from '../engine/index.ts';
import { asStorageError, type Database, type SaveStatus, type Writing } from './database.ts';
import type { Entries } from './format.ts';
import { History } from './history.ts';
import type { Job } from './job.ts';
import { type Progress, startProgress } from './progress.ts';
import { ACTIVITY_KINDS, type ActivitySaves, keysOf, SavedActivities } from './saved-activities.ts';
import { SavedGame } from './saved-game.ts';
import { randomSeed } from './seed.ts';
import { type SetAside, SetAsideList } from './set-aside.ts';
import type { Settings } from './settings.ts';
import { StoredList } from './stored-list.ts';
import { StoredValue } from './stored-value.ts';
import { VALUE_NAMES, VALUE_SCHEMAS, type Values } from './values.ts';
import { type Change, Writer } from './writer.ts';

export const freshProgress = (rules: Rules = TABLES.classic): Progress =>
  startProgress(createGame({ rules, seed: randomSeed() }));

/** What a restore puts in the store. Where it lacks a value, a kind of activity or the list, the player's own stays. */
export interface Contents extends Entries {
  progress: Progress;
  values: Partial<Values>;
  activities: ActivitySaves;
  tournamentRecords?: unknown[];
  setAside: SetAside[];
}

export const onlyTheGame = (progress: Progress): Contents => ({
  progress,
  rounds: [],
  shoes: [],
  values: {},
  activities: {},
  setAside: [],
});

/** Everything that is kept for the player. */
export class Store {
  readonly database: Database;
  readonly status: ReadonlySignal<SaveStatus>;
  readonly writer: Writer;
  readonly setAside: SetAsideList;
  readonly game: SavedGame;
  readonly history: History;
  readonly activities: SavedActivities;
  readonly tournamentRecords: StoredList;
  readonly settings: StoredValue<Values['settings']>;
  readonly drills: StoredValue<Values['drills']>;
  readonly school: StoredValue<Values['school']>;
  readonly counting: StoredValue<Values['counting']>;
  readonly ramp: StoredValue<Values['ramp']>;
  readonly tournaments: StoredValue<Values['tournaments']>;

  /** `fresh` is the game until `catchUp` finds a stored one. */
  constructor(database: Database, fresh: Progress = freshProgress()) {
    this.database = database;
    this.status = database.status;
    this.writer = new Writer(database);
    this.setAside = new SetAsideList(database);
    this.history = new History(database);
    this.game = new SavedGame(this, fresh);
    this.activities = new SavedActivities(this.writer, this.setAside);
    this.tournamentRecords = new StoredList(database, 'tournament');
    this.settings = new StoredValue(this, 'settings', VALUE_SCHEMAS.settings);
    this.drills = new StoredValue(this, 'drills', VALUE_SCHEMAS.drills);
    this.school = new StoredValue(this, 'school', VALUE_SCHEMAS.school);
    this.counting = new StoredValue(this, 'counting', VALUE_SCHEMAS.counting);
    this.ramp = new StoredValue(this, 'ramp', VALUE_SCHEMAS.ramp);
    this.tournaments = new StoredValue(this, 'tournaments', VALUE_SCHEMAS.tournaments);
    const values = VALUE_NAMES.map((name) => this[name]);
    this.writer.parts.push(...values, this.tournamentRecords, this.setAside, this.history, this.game);
  }

  get values(): Values {
    return Object.fromEntries(VALUE_NAMES.map((name) => [name, this[name].current.peek()])) as Values;
  }

  /** Reads whatever is new on disk: everything at first, and later what other tabs have done. */
  catchUp(): Promise<void> {
    return this.writer.catchUp();
  }

  /** For a visit that will store nothing. */
  async readSettings(): Promise<void> {
    const show = await this.database.read((tx) => this.settings.read(tx)).catch(asStorageError);
    if (typeof show === 'function') show();
  }

  /** Tells other tabs of every write, and takes up theirs while `isInView` says so. */
  watchOtherTabs(isInView: () => boolean): void {
    // Where storage is blocked, so is the channel.
    if (this.database.isOff) return;
    const channel = new BroadcastChannel(this.database.name);
    channel.onmessage = ({ data }) => void this.hear(data, isInView());
    this.writer.written.on((news) => channel.postMessage(news));
  }

  async hear(news: 'changed' | 'erased', isInView = true): Promise<void> {
    if (news === 'changed') return isInView ? this.catchUp() : undefined;
    await this.writer.forget([{ part: this.game, item: freshProgress() }]);
    this.game.replaced.emit('otherTab');
  }

  changeSettings(changes: Partial<Settings>): Promise<void> {
    return this.settings.update((settings) => ({ ...settings, ...changes }));
  }

  /** All or nothing. */
  async restore(contents: Contents, job?: Job): Promise<void> {
    const { progress, activities, tournamentRecords: records } = contents;
    const own = this.values;
    const values = { ...own, drills: { ...own.drills, upTo: 0 }, ...contents.values };
    // These are about this browser, not the player's game.
    const { ageAccepted, askedToPersistAt, lastPlace } = own.settings;
    values.settings = { ...values.settings, ageAccepted, askedToPersistAt, lastPlace };
    const kinds = ACTIVITY_KINDS.filter((kind) => activities[kind]);
    const changes: Change[] = [
      ...VALUE_NAMES.map((name) => ({ part: this[name], item: () => values[name] })),
      ...(records ?? []).map((record) => this.tournamentRecords.add(record)),
      ...contents.setAside.map((item) => ({ part: this.setAside, item })),
      ...kinds.flatMap((kind) =>
        Object.entries(activities[kind]!).map(([key, data]) => this.activities.change(kind, key, data)),
      ),
      ...this.history.add(contents),
      { part: this.game, item: progress },
    ];
    const replaced = [
      ...VALUE_NAMES.map((name) => this[name]),
      ...(records ? [this.tournamentRecords] : []),
      ...this.activities.ofKinds(kinds),
      this.history,
      this.game,
    ];
    const clear = (tx: Writing): Promise<unknown> =>
      Promise.all([
        tx.objectStore('rounds').clear(),
        tx.objectStore('shoes').clear(),
        ...[
          ...kinds.flatMap((kind) => [keysOf('save', kind), keysOf('revision', kind)]),
          ...(records ? [this.tournamentRecords.keys()] : []),
        ].map((keys) => tx.objectStore('state').delete(keys)),
      ]);
    await this.writer.replace(replaced, changes, clear, job);
    this.game.replaced.emit('player');
  }

  async erase(): Promise<void> {
    await this.writer.erase([{ part: this.game, item: freshProgress() }]);
    this.game.replaced.emit('player');
  }
}
