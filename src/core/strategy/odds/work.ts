import type { Work } from '../types.ts';

/** Effort is counted in the dealer's multiply-and-add steps. This many take about a millisecond. */
const EFFORT_PER_SLICE = 200_000;

/** Tells a calculation when to pause. It counts effort, not time, so the pauses fall alike everywhere. */
export class Pacer {
  private effort = 0;

  spend(effort: number): void {
    this.effort += effort;
  }

  /** True once per slice. */
  shouldPause(): boolean {
    if (this.effort < EFFORT_PER_SLICE) return false;
    this.effort = 0;
    return true;
  }
}

/** Runs a calculation to its end without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
