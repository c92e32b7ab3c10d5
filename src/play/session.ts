import {
  type Command,
  createGame,
  type Game,
  inRound,
  type Rules,
  sameRules,
  TABLES,
} from '../engine/index.ts';
import type { Save, ShoeRecord } from '../record/format.ts';
import type { Entries, Ledger } from '../record/ledger.ts';
import {
  afterCommand,
  afterNewRun,
  afterTableChange,
  type Change,
  type Progress,
  startProgress,
} from '../record/progress.ts';
import { randomSeed } from '../record/seed.ts';
import type { Address } from './address.ts';
import { Emitter } from './emitter.ts';
import type { Sitting, Update } from './sitting.ts';

const freshProgress = (rules: Rules = TABLES.classic): Progress =>
  startProgress(createGame({ rules, seed: randomSeed() }));

/** The player's own game: each command goes through the engine, is saved, and only then is told. */
export class Session implements Sitting {
  readonly kind = 'play';
  readonly updates = new Emitter<Update>();
  readonly ledger: Ledger;
  progress: Progress;
  /** Something about how the game was found that the player should be told. */
  opening: 'damaged' | 'table-kept' | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(ledger: Ledger, progress: Progress) {
    this.ledger = ledger;
    this.progress = progress;
  }

  static async open(ledger: Ledger, { table, practice }: Address): Promise<Session> {
    if (practice) {
      ledger.detach('practice');
      const { game, save } = startProgress(
        createGame({ rules: practice.rules, seed: randomSeed(), stack: practice.cards }),
      );
      return new Session(ledger, { game, save: { ...save, lastBet: practice.bet ?? save.lastBet } });
    }
    const loaded = await ledger.load();
    const session = new Session(ledger, 'progress' in loaded ? loaded.progress : freshProgress(table));
    if (table && !sameRules(table, session.game.rules)) session.sitAt(table);
    if (loaded.found === 'damaged') session.opening = 'damaged';
    return session;
  }

  get game(): Game {
    return this.progress.game;
  }

  get save(): Save {
    return this.progress.save;
  }

  /** `hinted` marks a move made with help on screen. */
  send(command: Command, hinted = false): Promise<void> {
    const seen = this.progress;
    return this.inTurn(async () => {
      // A command meant for a table that has changed since would be a move on unseen cards.
      if (seen === this.progress) await this.commit(afterCommand(seen, command, hinted, Date.now()));
    });
  }

  changeTable(rules: Rules): Promise<void> {
    return this.betweenRounds((progress) => afterTableChange(progress, rules));
  }

  newRun(): Promise<void> {
    return this.betweenRounds(afterNewRun);
  }

  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (await this.ledger.isStale()) await this.reload();
    });
  }

  /** A shoe's retirement is written before its order is given out, or a reload could bring it back into play. */
  async retiredShoes(from: number, to: number): Promise<ShoeRecord[]> {
    await this.inTurn(async () => {
      if (this.ledger.holdsShoes && !(await this.ledger.commit(this.save, { rounds: [], shoes: [] })))
        await this.reload();
    });
    return this.ledger.shoes(from, to);
  }

  restore(backup: Entries & { progress: Progress }, onProgress: (share: number) => void): Promise<void> {
    return this.inTurn(async () => {
      await this.ledger.replace(backup.progress.save, backup, onProgress);
      this.jumpTo(backup.progress);
    });
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      await this.ledger.erase();
      this.jumpTo(freshProgress());
    });
  }

  /** A table named in the address reaches the save only when the player plays there. */
  private sitAt(table: Rules): void {
    if (inRound(this.game)) {
      this.opening = 'table-kept';
      return;
    }
    const change = afterTableChange(this.progress, table);
    this.ledger.hold(change);
    this.progress = change;
  }

  /** Does nothing if catching up with another tab has meanwhile put a round on the table. */
  private betweenRounds(step: (progress: Progress) => Change): Promise<void> {
    return this.inTurn(async () => {
      if (!inRound(this.game)) await this.commit(step(this.progress));
    });
  }

  private async commit(change: Change): Promise<void> {
    if (!(await this.ledger.commit(change.save, change))) return this.reload();
    this.progress = change;
    this.updates.emit({ game: change.game, events: change.events });
  }

  private async reload(): Promise<void> {
    const loaded = await this.ledger.load();
    if ('progress' in loaded) this.jumpTo(loaded.progress, true);
    else if (this.ledger.status === 'saved') this.jumpTo(freshProgress(), true);
  }

  private jumpTo(progress: Progress, caughtUp = false): void {
    this.progress = progress;
    this.updates.emit({ game: progress.game, events: [], caughtUp });
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }
}
