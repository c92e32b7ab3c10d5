import { Award } from 'lucide-preact';
import type { VNode } from 'preact';
import { resultTitle } from '../../../activities/banners.ts';
import { type RunSummary, runSummary } from '../../../stats/run-summary.ts';
import { msg, sentences } from '../../../text/message.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { SignedBar } from '../../../ui/signed-bar.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { BalanceChart } from '../../record/overview.tsx';
import '../../record/tournament-result.css';
import { FeltCard, type PanelProps } from './felt-card.tsx';
import './run-end.css';

function Figures({
  summary: { balance, bestRound, accuracy, parts, bests },
}: {
  summary: RunSummary;
}): VNode {
  const reach = Math.max(1, ...Object.values(parts).map(Math.abs));
  const figures = [
    [t('overview.rounds'), formatNumber(balance.count)],
    [t('runEnd.bestRound'), bestRound > 0 ? formatNumber(bestRound, 'signed') : t('runEnd.none')],
    [t('runEnd.accuracy'), accuracy === null ? t('runEnd.none') : formatNumber(accuracy, 'percent')],
  ];
  return (
    <>
      <div class="result-column">
        <dl class="run-figures">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <h3 class="parts-title">{t('runEnd.parts')}</h3>
        <ul class="parts">
          {(['edge', 'mistakes', 'luck'] as const).map((part) => (
            <li key={part}>
              <span>{t(`decisions.part.${part}`)}</span>
              <SignedBar value={parts[part]} reach={reach} />
              <b>{formatNumber(parts[part], 'signed')}</b>
            </li>
          ))}
        </ul>
      </div>
      <div class="result-column">
        <BalanceChart series={balance} />
      </div>
      {bests.length > 0 && (
        <p class="across personal-best">
          <Award aria-hidden />
          {t(bests.map(([name, figure]) => msg(`runEnd.best.${name}`, { figure })))}
        </p>
      )}
    </>
  );
}

export function RunEnd({
  panel: { result },
  app: { store, analyst },
  table,
}: PanelProps<{ result: 'won' | 'lost' }>): VNode {
  const view = table.presenter.view.value;
  const { value, share, failure, isCurrent } = useLoaded(
    (job) => runSummary(store, analyst, job),
    [table.presenter.game.value],
  );
  const detail = sentences(
    view.phase === 'over' && msg('runEnd.lastRound', { result: resultTitle(view) }),
    // The coach's word on the last move, or else how the run ended.
    table.activityBanner.value?.text.at(-1),
  );
  return (
    <FeltCard title={t(`run.${result}`)} detail={t(detail)} isGold={result === 'won'} isWide coversCards>
      {!isCurrent && <progress class="across" value={share} aria-label={t('record.addingUp')} />}
      {failure && <p class="across">{t(failure)}</p>}
      {isCurrent && value && <Figures summary={value} />}
    </FeltCard>
  );
}
