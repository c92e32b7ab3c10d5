import { MessageError, msg } from '../text/message.ts';

/** How a long piece of work is watched and cancelled. */
export interface Job {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export class CancelledError extends MessageError {
  constructor() {
    super(msg('job.cancelled'));
  }
}

/** Reports how far the work has come, and ends it if it is no longer wanted. */
export function advance({ signal, onProgress }: Job, share: number): void {
  if (signal?.aborted) throw new CancelledError();
  onProgress?.(share);
}

const BATCH = 1000;

/** The numbers `from` to `to` in ranges small enough to keep the page answering. */
export function* batches(from: number, to: number, job: Job, size = BATCH): Generator<[number, number]> {
  for (let start = from; start <= to; start += size) {
    advance(job, (start - from) / (to - from + 1));
    yield [start, Math.min(to, start + size - 1)];
  }
  advance(job, 1);
}

/** Lets the page draw and take input. Unlike a timer, it is not slowed to one turn a second in a background frame. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
