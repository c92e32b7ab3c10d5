import type { Analyst } from '../../../coach/analyst.ts';
import { type Batch, playBatch } from '../../../core/strategy/counting/worth/batch.ts';
import type { Tally } from '../../../core/strategy/counting/worth/tally.ts';
import type { Work } from '../../../core/strategy/types.ts';

function startWorker(): Worker | null {
  // The single file has no worker's script beside it.
  if (import.meta.env.MODE === 'single') return null;
  try {
    return new Worker(new URL('./batch.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    // A sandbox has no origin to fetch one from.
    return null;
  }
}

/** Plays batches in a worker, or between frames where a worker is refused. The results are the same. */
export class BatchPlayer {
  private readonly analyst: Analyst;
  /** Undefined until the first batch. */
  private worker: Worker | null | undefined;
  private isStopped = false;

  constructor(analyst: Analyst) {
    this.analyst = analyst;
  }

  /** One at a time. After `stop`, it gives null or never answers. */
  async play(batch: Batch): Promise<Tally | null> {
    return (await this.inWorker(batch)) ?? this.analyst.finish(this.untilStopped(playBatch(batch)));
  }

  stop(): void {
    this.isStopped = true;
    this.dropWorker();
  }

  private inWorker(batch: Batch): Promise<Tally | null> {
    if (this.worker === undefined) this.worker = startWorker();
    const { worker } = this;
    return new Promise((resolve) => {
      if (!worker) return resolve(null);
      worker.onmessage = ({ data }: MessageEvent<Tally>) => resolve(data);
      // A policy's refusal, or a script that did not load, shows only now.
      worker.onerror = () => {
        this.dropWorker();
        resolve(null);
      };
      worker.postMessage(batch);
    });
  }

  private dropWorker(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private *untilStopped(work: Work<Tally>): Work<Tally | null> {
    while (!this.isStopped) {
      const step = work.next();
      if (step.done) return step.value;
      yield;
    }
    return null;
  }
}
