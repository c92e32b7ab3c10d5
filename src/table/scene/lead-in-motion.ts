import type { Move, TableView } from '../../core/engine/index.ts';
import { type Motion, newTimeline, type Timeline } from '../../platform/stage/motion.ts';
import type { Beat } from '../script.ts';
import type { Board } from './board/board.ts';
import { choreograph } from './board/choreography.ts';
import { layOut, type LayoutOptions } from './layout/layout.ts';

/** A frame is seen one refresh after it is drawn, so the first already shows that much of the move. */
const HEAD_START = 1 / 60;
/** Labels that change size are painted anew, which the first frames have no time for. */
const LABELS_CHANGE = 0.15;
const GOING_BACK = 0.22;
const LIGHT_OUT = { alpha: 0, duration: 0.2, ease: 'power2.out' };
const PAT = { lift: 0.5, duration: 0.1, ease: 'power2.out', yoyo: true, repeat: 1 };

/** The rivals and the judge think meanwhile. */
const AT_ONCE = { from: HEAD_START, letsWorkGoOn: true };

interface Felt {
  board: Board;
  motion: Motion;
  optionsFor: (view: TableView) => LayoutOptions;
}

/** Answers a press that has nothing to move yet: the hand in play, or else the player's bet, rises and settles. */
export function pat({ board, motion, optionsFor }: Felt, view: TableView, rate: number): void {
  const hand = view.spots[view.turn ?? -1]?.hands[view.active ?? 0];
  const pieces = hand
    ? hand.ids.map((id) => board.cards.get(String(id)))
    : layOut(view, optionsFor(view)).chips.map(({ key, home }) => (home ? undefined : board.chips.get(key)));
  const timeline = newTimeline();
  for (const piece of pieces) if (piece) timeline.fromTo(piece.pose, { lift: 0 }, PAT, 0);
  motion.play(timeline, rate, () => timeline.progress(1), AT_ONCE);
}

/** Plays a lead-in, in silence. Each beat goes on the board only as it begins, so the retelling can take over at any. */
export class LeadInMotion {
  /** The table before it. */
  readonly view: TableView;
  /** The latest beat to have begun. */
  reached: Beat | undefined;
  /** As the felt's, with no label that says anything new. */
  readonly optionsFor: Felt['optionsFor'];
  private readonly felt: Felt;
  private readonly timeline = newTimeline();
  private toCome: Beat[];
  private isStopped = false;
  private end = (): void => {};

  constructor(felt: Felt, view: TableView, beats: Beat[]) {
    const said = layOut(view, felt.optionsFor(view)).labels;
    [this.felt, this.view, this.toCome] = [felt, view, [...beats]];
    this.optionsFor = (each) => ({ ...felt.optionsFor(each), said });
  }

  /** Gives the way to go to its end at once. */
  play(move: Move, rate: number): () => void {
    const { timeline, felt } = this;
    if (move === 'stand' || move === 'surrender') timeline.to(felt.board.light, LIGHT_OUT, 0);
    // These keep it going, and wake it, until the last beat has begun.
    for (const { start } of this.toCome) timeline.call(() => {}, [], start);
    this.begin(0);
    const onEnd = (): void => {
      if (this.isStopped) return;
      this.begin(Infinity);
      timeline.progress(1);
    };
    return (this.end = felt.motion.play(timeline, rate, onEnd, {
      ...AT_ONCE,
      prepare: (time) => this.begin(time),
    }));
  }

  /** What is under way goes on, and nothing more begins. */
  handOver(): void {
    this.toCome = [];
  }

  /** Call before the board is put to rest. */
  stop(): void {
    this.isStopped = true;
    this.handOver();
    this.end();
  }

  /** Stops it, and gives its undoing. That is empty once the board has been put to rest. */
  reversed(): Timeline {
    const [{ timeline, isStopped }, playhead] = [this, { time: this.timeline.time() }];
    this.stop();
    if (isStopped) return newTimeline();
    const onUpdate = (): void => void timeline.render(playhead.time, true);
    return newTimeline().to(playhead, { time: 0, duration: GOING_BACK, ease: 'sine.inOut', onUpdate });
  }

  private begin(time: number): void {
    while (this.toCome[0] && this.toCome[0].start <= time) {
      const [beat, part] = [this.toCome.shift()!, newTimeline()];
      choreograph(this.felt.board, part, { ...beat, start: 0, shown: LABELS_CHANGE }, this.optionsFor);
      // What answers the press sets off at full speed, or its first frames would show nothing.
      for (const { vars } of this.reached ? [] : part.getChildren())
        if (typeof vars.ease === 'string' && vars.ease.endsWith('inOut')) vars.ease = 'sine.out';
      this.timeline.add(part.paused(false), beat.start);
      this.reached = beat;
    }
  }
}
