import { Award } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Analyst } from '../../coach/analyst.ts';
import type { Job } from '../../platform/job.ts';
import type { Store } from '../../platform/storage/store.ts';
import { FigureList } from '../../platform/ui/figure-list.tsx';
import { useLoaded } from '../../platform/ui/use-loaded.ts';
import type { ViewProps } from '../../table/feature.ts';
import { msg } from '../../text/message.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { BalanceChart, Parts } from './overview.tsx';
import { decisionsBetween, resultParts, type ResultParts } from './stats/decisions.ts';
import { type Bests, currentTotals, type Totals } from './stats/totals.ts';
import './charts.css';
import './run-summary.css';

interface RunSummary extends Pick<Totals['run'], 'balance' | 'bestRound'> {
  /** The share of unaided decisions that were right. Null if there were none. */
  accuracy: number | null;
  parts: ResultParts;
  /** The figures in which it beat every run before it. A first run has none. */
  bests: [keyof Bests, number][];
}

/** The run in play so far. Null if the record has none of its rounds. */
export async function runSummary(store: Store, analyst: Analyst, job: Job = {}): Promise<RunSummary | null> {
  const totals = await currentTotals(store, job);
  const { number, firstRound, balance, bestRound, toBeat } = totals.run;
  if (number !== store.game.progress.peek().save.run) return null;
  const stats = await decisionsBetween(store, analyst, firstRound, totals.upTo, job);
  const { decisions, mistakes } = stats.unaided;
  const bests = (['quickestWin', 'highest', 'bestRound', 'longestRun'] as const)
    .filter((name) => toBeat && totals[name] !== toBeat[name])
    .map((name): [keyof Bests, number] => [name, totals[name]!]);
  return {
    balance,
    bestRound,
    bests,
    parts: resultParts(stats),
    accuracy: decisions > 0 ? 1 - mistakes / decisions : null,
  };
}

function Figures({ balance, bestRound, accuracy, parts, bests }: RunSummary): VNode {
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
        <Parts parts={parts} />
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
      {isCurrent && value && <Figures {...value} />}
    </>
  );
}
