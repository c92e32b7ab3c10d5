import { setTimeout as sleep } from 'node:timers/promises';

export const WINDOW = { width: 1180, height: 820 };

/** The little that the checks need of a browser. Clicks and keys are real input. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Until the next `goto`, works in the page's one frame, which must be at its top left. */
  enterFrame(): Promise<unknown>;
  evaluate<Result>(expression: string): Promise<Result>;
  click(x: number, y: number): Promise<unknown>;
  /** By finger, where the browser's driver has one. */
  tap(x: number, y: number): Promise<unknown>;
  chooseFile(path: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** Asks until the answer is truthy. `wanted` names it if that never happens. */
export async function waitFor<Result>(
  wanted: string,
  ask: () => Promise<Result>,
): Promise<NonNullable<Result>> {
  for (let tries = 0; tries < 900; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${wanted}.`);
}
