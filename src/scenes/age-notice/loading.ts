const notice = document.querySelector<HTMLElement>('#notice')!;

export const noticePart = <Part extends HTMLElement>(name: string): Part =>
  notice.querySelector(`[data-part="${name}"]`)!;

/** The style sheet shows the parts of the notice that belong to each state. */
export function setNoticeState(state: 'loading' | 'ready' | 'failed' | 'bad-link'): void {
  notice.dataset.state = state;
  noticePart('play').setAttribute('aria-disabled', String(state !== 'ready'));
}

export function setNoticeShown(shown: boolean): void {
  notice.hidden = !shown;
}

/** Moves the progress bar on by `share` once `work` is done. */
export async function withProgress<Result>(share: number, work: Promise<Result>): Promise<Result> {
  const result = await work;
  noticePart<HTMLProgressElement>('progress').value += share;
  return result;
}
