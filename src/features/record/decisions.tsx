import type { VNode } from 'preact';
import { cellName } from '../../coach/coaching.ts';
import { type Cell, cellKey, codeAt } from '../../core/strategy/chart.ts';
import { ChartGrid } from '../../platform/ui/chart-grid.tsx';
import { SignedBar } from '../../platform/ui/signed-bar.tsx';
import { useLoaded } from '../../platform/ui/use-loaded.ts';
import type { ViewProps } from '../../table/feature.ts';
import type { Services } from '../../table/services.ts';
import { Slot } from '../../table/slot.tsx';
import { msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { Accuracy } from './accuracy.tsx';
import { type DecisionStats, resultParts, usualLuck } from './stats/decisions.ts';
import './charts.css';

const HABITS_SHOWN = 5;

function ResultParts({ stats }: { stats: DecisionStats }): VNode {
  const parts = resultParts(stats);
  const reach = Math.max(1, ...Object.values(parts).map(Math.abs), Math.abs(stats.net));
  const row = (name: string, chips: number): VNode => (
    <li key={name}>
      <span>{name}</span>
      <SignedBar value={chips} reach={reach} />
      <b>{formatNumber(chips, 'signed')}</b>
    </li>
  );
  return (
    <section class="card">
      <h2>{t('decisions.partsTitle')}</h2>
      <ul class="parts keeps-size">
        {(['edge', 'mistakes', 'luck'] as const).map((part) => row(t(`decisions.part.${part}`), parts[part]))}
        {row(t('decisions.part.total'), stats.net)}
      </ul>
      <p class="aside">{t('decisions.luck', { spread: usualLuck(stats) })}</p>
      <h2>{t('decisions.habitsTitle')}</h2>
      <Habits stats={stats} />
    </section>
  );
}

function Habits({ stats }: { stats: DecisionStats }): VNode {
  const habits = Object.entries(stats.habits).sort(([, a], [, b]) => b.cost - a.cost);
  if (habits.length === 0) return <p>{t('decisions.noHabits')}</p>;
  return (
    <ol class="habits">
      {habits.slice(0, HABITS_SHOWN).map(([key, { cell, move, best, times, cost }]) => (
        <li key={key}>
          <span>
            <b>{t(cellName(cell))}</b>{' '}
            <small>{t('decisions.habit', { move: moveName(move), best: moveName(best), times })}</small>
          </span>
          <b>{formatNumber(-cost, 'signedAverage')}</b>
        </li>
      ))}
    </ol>
  );
}

function MistakeMap({ services, stats }: { services: Services; stats: DecisionStats }): VNode {
  const { rules } = services.navigation.home.game;
  const chart = useLoaded(() => services.analyst.chart(rules), [rules]).value;
  const renderCell = (cell: Cell): VNode => {
    const { decisions = 0, mistakes = 0 } = stats.cells[cellKey(cell)] ?? {};
    const mark =
      decisions === 0 ? 'unseen' : mistakes === 0 ? 'right' : mistakes * 2 > decisions ? 'mostly' : 'some';
    const tally =
      decisions === 0 ? msg('decisions.map.unseen') : msg('decisions.mapCell', { mistakes, decisions });
    return (
      <td
        class={`mark-${mark}`}
        title={t('decisions.mapCellTitle', { cell: cellName(cellKey(cell)), tally })}
      >
        <span aria-hidden>
          {mistakes > 99
            ? '99+'
            : mistakes > 0
              ? mistakes
              : mark === 'right' && chart
                ? t('chart.letters', { code: codeAt(chart, cell) })
                : ''}
        </span>
        <span class="visually-hidden">{t(tally)}</span>
      </td>
    );
  };
  return (
    <section class="card wide">
      <h2>{t('decisions.mapTitle')}</h2>
      <p class="aside">{t('decisions.mapIntro')}</p>
      <ul class="chart-key">
        {(['unseen', 'right', 'some', 'mostly'] as const).map((mark) => (
          <li key={mark}>
            <b class={`mark-${mark}`}>&nbsp;</b> {t(`decisions.map.${mark}`)}
          </li>
        ))}
      </ul>
      <ChartGrid renderCell={renderCell} />
    </section>
  );
}

export function Decisions({ stats, ...props }: ViewProps & { stats: DecisionStats }): VNode {
  return (
    <>
      {stats.rounds > 0 && <Accuracy stats={stats} />}
      {stats.rounds > 0 && <ResultParts stats={stats} />}
      <Slot name="decisions" {...props} />
      <MistakeMap services={props.app} stats={stats} />
    </>
  );
}
