import type { VNode } from 'preact';
import type { Box } from '../../../stage/geometry.ts';
import { formatExpected, formatPercent } from '../../../ui/format.ts';
import { SignedBar } from '../../../ui/signed-bar.tsx';
import { adviceText as text } from '../../../ui/text/advice.ts';
import { commonText } from '../../../ui/text/common.ts';
import type { Odds } from '../odds.ts';
import type { Table } from '../table.ts';
import './odds.css';
import { placedAt } from './place.ts';

/** Any narrower, the moves and the chances don't fit side by side. */
const NARROWEST_STRIP = 260;

const percent = (share: number): string => `${share * 100}%`;

function MoveBars({ odds, bet }: { odds: Odds; bet: number }): VNode {
  const reach = Math.max(bet * 0.6, ...odds.values.map(({ chips }) => Math.abs(chips)));
  return (
    <div class="odds-moves">
      <h2>{text.expected}</h2>
      <ul>
        {odds.values.map(({ move, chips }) => (
          <li key={move} class={move === odds.best ? 'best' : undefined}>
            <span>{commonText.moves[move]}</span>
            <SignedBar value={chips} reach={reach} />
            <b>{formatExpected(chips)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Chances({ odds: { risk, dealerTotals } }: { odds: Odds }): VNode {
  return (
    <div class="odds-chances">
      {risk && (
        <p>
          <span>{text[risk.of]}</span>
          <span class="odds-meter">
            <i style={{ width: percent(risk.chance) }} />
          </span>
          <b>{formatPercent(risk.chance)}</b>
        </p>
      )}
      {dealerTotals && (
        <>
          <h2>{text.dealerEnds}</h2>
          <ul>
            {dealerTotals.map((chance, index) => (
              <li key={index}>
                <span>{text.dealerTotals[index]}</span>
                <i style={{ '--share': chance / Math.max(...dealerTotals) }} />
                <b>{Math.round(chance * 100)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

export function OddsPanel({ table, box }: { table: Table; box: Box }): VNode {
  const odds = table.teacher.odds.value;
  const bet = table.presenter.game.value.round?.bet ?? 0;
  return (
    <div class="odds-place" style={placedAt(box)}>
      {odds && (
        <section
          class={`odds ${box.width > Math.max(box.height * 2, NARROWEST_STRIP) ? 'strip' : 'column'} ${odds.dealerTotals ? 'tall' : ''}`}
          aria-label={text.odds}
        >
          <MoveBars odds={odds} bet={bet} />
          <Chances odds={odds} />
        </section>
      )}
    </div>
  );
}
