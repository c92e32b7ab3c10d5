import type { VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { belongsToBrowser } from '../table/scene/keys.ts';
import { t } from '../text/translate.ts';

/** No modal dialog: opening one would take the focus from the embedding page, and scroll that back to the game. */
export function PauseCover(): VNode {
  const titleId = useId();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const block = (event: Event): void => {
      if (event instanceof KeyboardEvent && (event.key === 'Tab' || belongsToBrowser(event))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of ['click', 'keydown', 'keyup', 'cancel'])
      addEventListener(type, block, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="pause-cover">
      <div class="dialog small" role="dialog" aria-modal aria-labelledby={titleId}>
        <header>
          <h2 id={titleId}>{t('paused')}</h2>
        </header>
        <p class="dialog-body">{t('paused.detail')}</p>
      </div>
    </div>
  );
}
