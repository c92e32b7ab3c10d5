const LINES_KEPT = 80;

/** Speaks to screen readers through a live region, one line after another. */
export class Announcer {
  private readonly log: HTMLElement;

  constructor(log: HTMLElement) {
    this.log = log;
  }

  say(line: string): void {
    this.log.append(Object.assign(document.createElement('p'), { textContent: line }));
    if (this.log.childElementCount > LINES_KEPT) this.log.firstElementChild!.remove();
  }
}
