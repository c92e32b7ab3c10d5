import { batch, computed, type Signal, signal } from '@preact/signals';
import {
  clearedView,
  type Command,
  type Game,
  PERSON,
  type Shoe,
  type TableView,
  viewFor,
  withOwn,
} from '../core/engine/index.ts';
import type { GameReport } from '../platform/embed/protocol.ts';
import { Emitter } from '../platform/emitter.ts';
import type { Point } from '../platform/stage/geometry.ts';
import type { Shown, Told, Update } from './activity.ts';
import { type Beat, writeScript } from './script.ts';

/** What an animation tells the presenter as it goes. It may skip to `end` at any moment. */
export interface Cues {
  start(beat: Beat): void;
  /** The next beat can be seen. */
  show(): void;
  count(chips: number): void;
  end(): void;
}

/** Ends an animation, at its end. */
export type Finish = () => void;

/** The felt, as far as the presenter needs it. */
export interface Animator {
  rest(view: TableView): void;
  play(beats: Beat[], chips: number, cues: Cues): Finish;
  /** Eases to `view`, with any new chips coming from the point `rack`. */
  slide(view: TableView, rack?: Point): Finish;
  /**
   * Begins a command that is not saved yet, and gives whether anything goes to a new place. `play` carries on from
   * there, and a `rest` in the same view keeps it.
   */
  leadIn(view: TableView, command: Command | null): boolean;
  /** Undoes a lead-in that nothing has followed, if there is one. */
  takeBack(): Finish | undefined;
}

/** Retells each update. Its signals follow the retelling, so nothing on screen runs ahead of the cards. */
export class Presenter {
  readonly view: Signal<TableView>;
  /** The game as of the last finished retelling. */
  readonly game: Signal<Game>;
  readonly shoe: Signal<Shoe>;
  /** The balance, as it counts to each new value. */
  readonly chips: Signal<number>;
  readonly moving = signal(false);
  readonly underWay = signal<Shown['underWay']>(null);
  /** A lead-in has moved the felt on from `view`. */
  readonly isAhead = signal(false);
  readonly shown = computed((): Shown => ({
    game: this.game.value,
    view: this.view.value,
    moving: this.moving.value,
    underWay: this.underWay.value,
  }));
  /** Every event, in order, when it is shown or skipped. */
  readonly told = new Emitter<Told>();
  /** A retelling of play has come to rest. */
  readonly finished = new Emitter<void>();
  /** An activity's ending has been shown. */
  readonly ended = new Emitter<GameReport>();
  finish: Finish = () => {};
  /** Whose view is shown. */
  private player = PERSON;
  private readonly animator: Animator;

  constructor(animator: Animator, game: Game) {
    this.animator = animator;
    this.game = signal(game);
    this.view = signal(viewFor(game, this.player));
    this.shoe = signal(game.shoe);
    this.chips = signal(this.view.peek().chips);
  }

  show(update: Update, player = PERSON): void {
    batch(() => {
      this.finish();
      this.player = player;
      if (update.type === 'played') return this.retell(update);
      this.settle(update.game);
      if (update.type === 'cleared') this.finish = this.animator.slide(this.view.peek());
      else this.animator.rest(this.view.peek());
    });
  }

  /** Only the felt moves: what is `shown` stays, and nothing is told. */
  begin(command: Command | null): void {
    this.finish();
    this.isAhead.value = this.animator.leadIn(this.view.peek(), command);
  }

  /** Call when a command is over, whether or not it was made. */
  takeBack(): void {
    if (!this.moving.peek()) this.isAhead.value = false;
    this.finish = this.animator.takeBack() ?? this.finish;
  }

  /** Changes the bet, clears any finished round and moves the chips. It holds up no input. */
  showBet(change: () => void, rack?: Point): void {
    this.finish();
    change();
    this.view.value = clearedView(this.view.peek());
    this.finish = this.animator.slide(this.view.peek(), rack);
  }

  private retell({ before: from, game, events, ...staging }: Extract<Update, { type: 'played' }>): void {
    // The cards are those on show, but new players may have sat down, and the rules may be another table's.
    const { rules, player, purses } = viewFor(from, staging.passes?.from ?? this.player);
    const beats = writeScript(withOwn({ ...this.view.peek(), rules, player, purses }), events, staging);
    const untold = [...beats];
    const tellNext = (): void => {
      const [{ event, view }, before] = [untold.shift()!, this.view.peek()];
      this.view.value = view;
      this.isAhead.value = false;
      if (event?.type === 'shoeShuffled') this.shoe.value = game.shoe;
      if (event) this.told.emit({ event, before, view });
    };
    this.moving.value = true;
    this.finish = this.animator.play(beats, this.chips.peek(), {
      start: (beat) =>
        (this.underWay.value = beat.isShowdown
          ? 'showdown'
          : beat.kind === 'ending'
            ? beat.kind
            : (beat.event?.type ?? null)),
      show: () => batch(tellNext),
      count: (balance) => (this.chips.value = balance),
      end: () =>
        batch(() => {
          while (untold.length > 0) tellNext();
          this.settle(game);
          this.animator.rest(this.view.peek());
          if (staging.ending?.report) this.ended.emit(staging.ending.report);
          this.finished.emit();
        }),
    });
  }

  private settle(game: Game): void {
    this.game.value = game;
    this.view.value = viewFor(game, this.player);
    this.shoe.value = game.shoe;
    this.chips.value = this.view.peek().chips;
    this.underWay.value = null;
    this.moving.value = this.isAhead.value = false;
  }
}
