import type { VNode } from 'preact';
import { type Format, PLAYERS } from '../../../core/tournament/rooms.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import './stages.css';

/** In a longer format, a stretch of rounds is one bar. */
const MOST_ROUNDS_APART = 8;

/** A format's rounds in a row, parted at the cuts, with how many play each stretch. */
export function Stages({ format: { rounds, cuts } }: { format: Format }): VNode {
  return (
    <ol class="stages">
      {[...cuts, rounds].map((last, stage) => {
        const first = (cuts[stage - 1] ?? 0) + 1;
        const count = last - first + 1;
        const bars =
          rounds > MOST_ROUNDS_APART && count > 1
            ? [t('format.range', { first, last })]
            : Array.from({ length: count }, (_, index) => formatNumber(first + index));
        return (
          <li key={last} style={{ flexGrow: count }}>
            <span class="visually-hidden">{t('rooms.stageRounds', { count, first, last })} </span>
            <span class="stage-rounds keeps-size" aria-hidden="true">
              {bars.map((bar) => (
                <i key={bar}>{bar}</i>
              ))}
            </span>
            <b>{t('rooms.stage', { players: PLAYERS.length - stage })}</b>
          </li>
        );
      })}
    </ol>
  );
}
