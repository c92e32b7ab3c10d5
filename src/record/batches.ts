import type { RoundRecord } from './format.ts';
import type { Ledger } from './ledger.ts';

export type OnProgress = (share: number) => void;

const BATCH = 1000;

/** Lets the page draw and take input in the middle of a long job. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export async function* roundBatches(
  ledger: Pick<Ledger, 'rounds'>,
  from: number,
  to: number,
  onProgress?: OnProgress,
): AsyncGenerator<RoundRecord[]> {
  for (let start = from; start <= to; start += BATCH) {
    const end = Math.min(to, start + BATCH - 1);
    yield await ledger.rounds(start, end);
    onProgress?.((end - from + 1) / (to - from + 1));
  }
}
