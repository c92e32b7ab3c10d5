import { nextTask } from '../../platform/job.ts';
import type { Timeline } from '../../platform/stage/motion.ts';
import type { Beat } from '../script.ts';
import type { Board } from './board/board.ts';
import { choreograph } from './board/choreography.ts';
import type { LabelSprite } from './board/label-sprite.ts';
import type { LayoutOptions } from './layout/layout.ts';

/** Seconds before a beat starts. Its motion may begin a little before it does, and no pause is as long as `most`. */
const AHEAD = { least: 0.25, most: 3 };
/** A slow device runs one task between two frames, so less than this would fall behind. */
const LABELS_A_TASK = 5;

/**
 * Puts a retelling's beats on its timeline and paints their labels, between frames and a little at a time. At a full
 * table, all of that at once would take seconds on a slow device.
 */
export class BeatsAhead {
  private hasFirst = false;
  private readonly addNext: () => void;
  private readonly board: Board;
  private readonly toCome: Beat[];
  private unpainted: LabelSprite[] = [];
  private time: number;
  private isWorking = false;

  constructor(
    board: Board,
    timeline: Timeline,
    beats: Beat[],
    optionsFor: (view: Beat['view']) => LayoutOptions,
  ) {
    [this.board, this.toCome, this.time] = [board, [...beats], beats[0]?.start ?? 0];
    this.addNext = () => choreograph(board, timeline, this.toCome.shift()!, optionsFor);
    void this.work();
  }

  /** The first beats are prepared. The lead-in fills the moment that this takes. */
  readonly isReady = (): boolean => this.hasFirst;

  /** Call before each frame. It adds at once whatever can't wait. */
  readonly prepare = (time: number): void => {
    this.time = time;
    while (this.isDue(AHEAD.least)) this.addNext();
    if (!this.isWorking && this.isDue(AHEAD.most)) void this.work();
  };

  stop(): void {
    this.toCome.length = this.unpainted.length = 0;
  }

  private isDue(within: number): boolean {
    return (this.toCome[0]?.start ?? Infinity) <= this.time + within;
  }

  private paintSome(): void {
    for (let count = 0; count < LABELS_A_TASK && this.unpainted.length > 0;) {
      const label = this.unpainted.pop()!;
      if (label.needsPainting) count++;
      label.paint();
    }
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    try {
      await this.workWithin(AHEAD.least);
    } finally {
      this.hasFirst = true;
    }
    await this.workWithin(AHEAD.most);
    this.isWorking = false;
  }

  private async workWithin(seconds: number): Promise<void> {
    while (this.unpainted.length > 0 || this.isDue(seconds)) {
      await nextTask();
      if (this.unpainted.length === 0 && this.isDue(seconds)) {
        this.addNext();
        this.unpainted = this.board.labels.all();
      }
      this.paintSome();
    }
  }
}
