import type { VNode } from 'preact';
import { type Format, PLAYERS } from '../../../core/tournament/rooms.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import './stages.css';

/** A knockout's rounds in a row, parted at the cuts, with how many play each stretch. */
export function Stages({ format: { rounds, cuts } }: { format: Format }): VNode {
  return (
    <ol class="stages">
      {[...cuts, rounds].map((last, stage) => {
        const first = (cuts[stage - 1] ?? 0) + 1;
        const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
        return (
          <li key={last} style={{ flexGrow: numbers.length }}>
            <span class="visually-hidden">{t('rooms.stageRounds', { first, last })} </span>
            <span class="stage-rounds keeps-size" aria-hidden="true">
              {numbers.map((round) => (
                <i key={round}>{formatNumber(round)}</i>
              ))}
            </span>
            <b>{t('rooms.stage', { players: PLAYERS.length - stage })}</b>
          </li>
        );
      })}
    </ol>
  );
}
