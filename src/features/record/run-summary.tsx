import { Award } from 'lucide-preact';
import type { VNode } from 'preact';
import { FigureList } from '../../platform/ui/figure-list.tsx';
import { SignedBar } from '../../platform/ui/signed-bar.tsx';
import { useLoaded } from '../../platform/ui/use-loaded.ts';
import type { ViewProps } from '../../table/feature.ts';
import { msg } from '../../text/message.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { BalanceChart } from './overview.tsx';
import { type RunSummary, runSummary } from './stats/run-summary.ts';
import './charts.css';
import './run-summary.css';

function Figures({
  summary: { balance, bestRound, accuracy, parts, bests },
}: {
  summary: RunSummary;
}): VNode {
  const reach = Math.max(1, ...Object.values(parts).map(Math.abs));
  const figures = [
    { name: t('overview.rounds'), value: formatNumber(balance.count) },
    {
      name: t('runEnd.bestRound'),
      value: bestRound > 0 ? formatNumber(bestRound, 'signed') : t('runEnd.none'),
    },
    {
      name: t('runEnd.accuracy'),
      value: accuracy === null ? t('runEnd.none') : formatNumber(accuracy, 'percent'),
    },
  ];
  return (
    <>
      <div class="result-column">
        <FigureList class="run-figures keeps-size" figures={figures} />
        <h3 class="parts-title">{t('runEnd.parts')}</h3>
        <ul class="parts keeps-size">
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

/** The figures of the run that has just ended. */
export function RunFigures({ app: { store, analyst }, table }: ViewProps): VNode {
  const { value, share, failure, isCurrent } = useLoaded(
    (job) => runSummary(store, analyst, job),
    [table.presenter.game.value],
  );
  return (
    <>
      {!isCurrent && <progress class="across" value={share} aria-label={t('record.addingUp')} />}
      {failure && <p class="across">{t(failure)}</p>}
      {isCurrent && value && <Figures summary={value} />}
    </>
  );
}
