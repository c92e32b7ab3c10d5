export class Stopwatch {
  private before = 0;
  private since: number | null = null;

  get ms(): number {
    return Math.round(this.before + (this.since === null ? 0 : performance.now() - this.since));
  }

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    this.set(this.ms);
  }

  /** Stops it at `ms`. */
  set(ms: number): void {
    this.before = ms;
    this.since = null;
  }
}
