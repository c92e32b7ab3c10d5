/** Each has a message of its own in index.html, in place of Play. */
const STOPPED = ['failed', 'refused', 'too-old', 'bad-link'] as const;

type NoticeState = 'loading' | 'upgrading' | 'upgrade-blocked' | 'ready' | (typeof STOPPED)[number];

const notice = document.querySelector<HTMLElement>('#notice')!;

export const noticePart = <Part extends HTMLElement>(name: string): Part =>
  notice.querySelector(`[data-part="${name}"]`)!;

export const hasLoadingStopped = (): boolean => STOPPED.some((state) => state === notice.dataset.state);

/** The style sheet shows the parts of the notice that belong to each state. */
export function setNoticeState(state: NoticeState): void {
  notice.dataset.state = state;
  for (const button of notice.querySelectorAll('button'))
    button.setAttribute('aria-disabled', String(state !== 'ready'));
}

export function setNoticeShown(shown: boolean): void {
  notice.hidden = !shown;
}

/** A friend's link is announced above Play, which is then the only way in. */
export function showChallenge(isShown: boolean): void {
  noticePart('challenge').hidden = !isShown;
  noticePart('other-ways').hidden = isShown;
  noticePart('play').setAttribute('aria-describedby', isShown ? 'challenge' : '');
}

/** On a small screen the guidance opens below the fold. `scrollIntoView` would scroll an embedding page too. */
export function scrollToGuidance(): void {
  const text = noticePart('text');
  text.scrollTop = noticePart<HTMLDetailsElement>('guidance').open ? text.scrollHeight : 0;
}

/** Moves the progress bar on by `share` once `work` is done. */
export async function withProgress<Result>(share: number, work: Promise<Result>): Promise<Result> {
  const result = await work;
  noticePart<HTMLProgressElement>('progress').value += share;
  return result;
}

/** `share` is from 0 to 1. An upgrade runs beside the downloads, so it must not hide the failure of one. */
export function showUpgradeProgress(share: number): void {
  noticePart<HTMLProgressElement>('upgrade-progress').value = share;
  if (!hasLoadingStopped()) setNoticeState('upgrading');
}

export function showUpgradeBlocked(): void {
  if (!hasLoadingStopped()) setNoticeState('upgrade-blocked');
}
