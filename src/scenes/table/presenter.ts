import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  clearedView,
  type Game,
  type GameEvent,
  type Shoe,
  type TableView,
  tableView,
} from '../../engine/index.ts';
import { Emitter } from '../../play/emitter.ts';
import type { Update } from '../../play/sitting.ts';
import type { Speed } from '../../record/preferences.ts';
import type { Point } from '../../stage/geometry.ts';
import { newTimeline, type Timeline } from '../../stage/motion.ts';
import { type Beat, writeScript } from '../../table/script.ts';
import { rulesText } from '../../ui/text/rules.ts';
import type { App } from '../app.ts';
import type { Board } from './board/board.ts';
import { choreograph } from './board/choreography.ts';
import { transitionTo } from './board/transition.ts';
import { layOut, type LayoutOptions } from './layout/layout.ts';

const RATES: Record<Exclude<Speed, 'instant'>, number> = { relaxed: 0.7, normal: 1, fast: 1.8 };

/** Retells each update on the board. Its signals follow the retelling, so nothing on screen runs ahead of the cards. */
export class Presenter {
  readonly view: Signal<TableView>;
  /** The game as of the last finished retelling. */
  readonly game: Signal<Game>;
  readonly shoe: Signal<Shoe>;
  /** The balance, as it counts to each new value. */
  readonly chips: Signal<number>;
  readonly moving = signal(false);
  /** What has begun to happen, without its outcome. */
  readonly underWay = signal<GameEvent['type'] | null>(null);
  /** Every event, in order, when it is shown or skipped. */
  readonly told = new Emitter<{ event: GameEvent; view: TableView }>();
  /** Ends whatever the board is doing, at its end. */
  finish = (): void => {};
  private readonly app: App;
  private readonly board: Board;
  private readonly setting: ReadonlySignal<LayoutOptions>;

  constructor(app: App, board: Board, setting: ReadonlySignal<LayoutOptions>) {
    this.app = app;
    this.board = board;
    this.setting = setting;
    const { game } = app.session;
    this.game = signal(game);
    this.view = signal(tableView(game));
    this.shoe = signal(game.shoe);
    this.chips = signal(game.chips);
  }

  /** `onShown` runs when the table is at rest in the update's game. */
  show({ game, events }: Update, onShown: () => void): void {
    this.finish();
    const untold = writeScript(this.view.peek(), events);
    const tellNext = (): void => {
      const { event, view } = untold.shift()!;
      this.view.value = view;
      if (event?.type === 'shoeShuffled') this.shoe.value = game.shoe;
      if (event) this.told.emit({ event, view });
    };
    const end = (): void =>
      batch(() => {
        while (untold.length > 0) tellNext();
        this.game.value = game;
        this.view.value = tableView(game);
        this.shoe.value = game.shoe;
        this.chips.value = game.chips;
        this.underWay.value = null;
        this.moving.value = false;
        onShown();
        this.rest();
      });

    const { speed } = this.app.settings.values.peek();
    if (speed === 'instant' || untold.length === 0) {
      const lastSound = untold.flatMap((beat) => beat.sounds).findLast(({ name }) => name !== 'shuffle');
      if (lastSound) this.app.sounds.play(lastSound.name);
      return end();
    }
    this.moving.value = true;
    // Without motion to watch, there is less to wait for.
    const rate = this.app.settings.isCalm ? RATES[speed] * 2 : RATES[speed];
    this.finish = this.app.stage.motion.play(this.timelineOf([...untold], tellNext), rate, end);
  }

  /** Changes the bet, clears any finished round and moves the chips. It holds up no input. */
  showBet(change: () => void, rack?: Point): void {
    this.finish();
    change();
    this.view.value = clearedView(this.view.peek());
    const { speed } = this.app.settings.values.peek();
    if (speed === 'instant' || this.app.settings.isCalm) return this.rest();
    const setting = this.setting.peek();
    const timeline = newTimeline();
    transitionTo(
      { board: this.board, frame: setting.frame, timeline, at: 0, rack },
      layOut(this.view.peek(), setting),
    );
    this.finish = this.app.stage.motion.play(timeline, RATES[speed] * 1.3, () => this.rest());
  }

  rest(view: TableView = this.view.peek()): void {
    const setting = this.setting.peek();
    const layout = layOut(view, setting);
    this.board.printRules(
      { headline: rulesText.pays(view.rules).toUpperCase(), smallPrint: rulesText.smallPrint(view.rules) },
      layout.band,
      setting.frame,
    );
    this.board.rest(layout);
    this.app.stage.motion.requestFrame();
  }

  private timelineOf(beats: Beat[], tellNext: () => void): Timeline {
    const { isCalm } = this.app.settings;
    const timeline = newTimeline();
    const counter = { chips: this.chips.peek() };
    let chips = counter.chips;
    for (const beat of beats) {
      if (!isCalm) choreograph(this.board, timeline, beat, this.setting.peek());
      else if (beat.event) timeline.call(() => this.rest(beat.view), [], beat.shown);
      timeline.call(() => void (this.underWay.value = beat.event?.type ?? null), [], beat.start);
      timeline.call(() => batch(tellNext), [], beat.shown);
      for (const { name, at } of beat.sounds) timeline.call(() => this.app.sounds.play(name), [], at);
      if (beat.view.chips === chips) continue;
      chips = beat.view.chips;
      const onUpdate = (): void =>
        void (this.chips.value =
          counter.chips === beat.view.chips ? counter.chips : Math.round(counter.chips));
      timeline.to(
        counter,
        { chips, duration: isCalm ? 0.001 : 0.34, ease: 'power1.out', onUpdate },
        beat.shown,
      );
    }
    return timeline;
  }
}
