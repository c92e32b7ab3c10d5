import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Odds } from '../../../coach/odds.ts';
import type { Box } from '../../../platform/stage/geometry.ts';
import { ShowsWords } from '../../../platform/ui/icon-button.tsx';
import { SignedBar } from '../../../platform/ui/signed-bar.tsx';
import { formatNumber, t } from '../../../text/translate.ts';
import './odds.css';
import { placedAt } from './place.ts';

/** Any narrower, the moves and the chances don't fit side by side. */
const NARROWEST_STRIP = 260;

const percent = (share: number): string => `${share * 100}%`;

function MoveBars({ odds, bet }: { odds: Odds; bet: number }): VNode {
  const reach = Math.max(bet * 0.6, ...odds.values.map(({ chips }) => Math.abs(chips)));
  return (
    <div class="odds-moves">
      <h2>{t('odds.expected')}</h2>
      <ul>
        {odds.values.map(({ move, chips }) => (
          <li key={move} class={move === odds.best ? 'best' : undefined}>
            <span>{t(`move.${move}`)}</span>
            <SignedBar value={chips} reach={reach} />
            <b>{formatNumber(chips, 'signedAverage')}</b>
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
          <span>{t(`odds.${risk.of}`)}</span>
          <span class="odds-meter">
            <i style={{ width: percent(risk.chance) }} />
          </span>
          <b>{formatNumber(risk.chance, 'percent')}</b>
        </p>
      )}
      {dealerTotals && (
        <>
          <h2>{t('odds.dealerEnds')}</h2>
          <ul>
            {dealerTotals.map((chance, index) => (
              <li key={index}>
                <span>{[17, 18, 19, 20, 21, t('outcome.bust'), t('odds.blackjackBrief')][index]}</span>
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

export function OddsPanel({ odds, bet, box }: { odds: Odds | null; bet: number; box: Box }): VNode {
  const canScroll = useContext(ShowsWords);
  return (
    <div class="odds-place" style={placedAt(box)}>
      {odds && (
        <section
          class={`odds ${box.width > Math.max(box.height * 2, NARROWEST_STRIP) ? 'strip' : 'column'} ${odds.dealerTotals ? 'tall' : ''}`}
          tabIndex={canScroll ? 0 : undefined}
          aria-label={t('odds.title')}
        >
          <MoveBars odds={odds} bet={bet} />
          <Chances odds={odds} />
        </section>
      )}
    </div>
  );
}
