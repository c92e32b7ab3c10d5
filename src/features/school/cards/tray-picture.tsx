import type { VNode } from 'preact';
import { DECK } from '../../../core/engine/index.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { describeTray, type Tray } from '../runner/panel.ts';
import './tray-picture.css';

/** The table's discard tray from the side, large enough to judge. When it is full, it holds the whole shoe. */
export function TrayPicture({ tray }: { tray: Tray }): VNode {
  const { decks, cards, hasMarks } = tray;
  const perDeck = decks > 2 ? 2 : 4;
  const marks = Array.from({ length: decks * perDeck + 1 }, (_, mark) => mark / perDeck);
  return (
    <div class="tray-picture keeps-size" role="img" aria-label={t(describeTray(tray))}>
      <div class="tray-well">
        <i style={{ height: `${Math.min(100, (100 * cards) / (decks * DECK.length))}%` }} />
      </div>
      <div class={hasMarks ? 'tray-gauge' : 'tray-gauge bare'}>
        {marks.map((mark) => (
          <span
            key={mark}
            class={mark % 1 === 0 ? 'whole' : undefined}
            style={{ bottom: `${(100 * mark) / decks}%` }}
          >
            {mark > 0 && mark % 1 === 0 && <b>{formatNumber(mark)}</b>}
          </span>
        ))}
      </div>
    </div>
  );
}
