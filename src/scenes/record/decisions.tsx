import type { VNode } from 'preact';
import type { Move } from '../../engine/index.ts';
import { RESULT_DEVIATION } from '../../record/chance.ts';
import { resultParts, type Summary } from '../../record/summary.ts';
import { type Cell, cellFromKey, cellKey, codeAt } from '../../strategy/chart.ts';
import { ChartGrid } from '../../ui/chart-grid.tsx';
import { formatExpected, formatNet } from '../../ui/format.ts';
import { SignedBar } from '../../ui/signed-bar.tsx';
import { chartText } from '../../ui/text/chart.ts';
import { commonText } from '../../ui/text/common.ts';
import { decisionsText as text } from '../../ui/text/record.ts';
import { drillText } from '../../ui/text/settings.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { App } from '../app.ts';
import { DrillPicker } from '../drill-picker.tsx';
import { Accuracy } from './accuracy.tsx';

const HABITS_SHOWN = 5;

function ResultParts({ summary }: { summary: Summary }): VNode {
  const parts = resultParts(summary);
  const reach = Math.max(1, ...Object.values(parts).map(Math.abs), Math.abs(summary.net));
  const row = (name: string, chips: number): VNode => (
    <li key={name}>
      <span>{name}</span>
      <SignedBar value={chips} reach={reach} />
      <b>{formatNet(chips)}</b>
    </li>
  );
  return (
    <section class="card">
      <h2>{text.partsTitle}</h2>
      <ul class="parts">
        {(['edge', 'mistakes', 'luck'] as const).map((part) => row(text.parts[part], parts[part]))}
        {row(text.total, summary.net)}
      </ul>
      <p class="aside">{text.luck(Math.round(1.96 * RESULT_DEVIATION * Math.sqrt(summary.squaredBets)))}</p>
      <h2>{text.habitsTitle}</h2>
      <Habits summary={summary} />
    </section>
  );
}

function Habits({ summary }: { summary: Summary }): VNode {
  const habits = Object.entries(summary.habits).sort(([, a], [, b]) => b.cost - a.cost);
  if (habits.length === 0) return <p>{text.noHabits}</p>;
  return (
    <ol class="habits">
      {habits.slice(0, HABITS_SHOWN).map(([key, { cell, move, best, times, cost }]) => (
        <li key={key}>
          <span>
            <b>{cell ? chartText.cell(cellFromKey(cell)) : text.insuranceHabit}</b>{' '}
            <small>{text.habit(commonText.moves[move as Move], commonText.moves[best as Move], times)}</small>
          </span>
          <b>{formatExpected(-cost)}</b>
        </li>
      ))}
    </ol>
  );
}

function MistakeMap({ app, summary }: { app: App; summary: Summary }): VNode {
  const { rules } = app.session.game;
  const chart = useLoaded(() => app.analyst.chart(rules), [rules]).value;
  const renderCell = (cell: Cell): VNode => {
    const { decisions = 0, slips = 0 } = summary.cells[cellKey(cell)] ?? {};
    const mark =
      decisions === 0 ? 'unseen' : slips === 0 ? 'right' : slips * 2 > decisions ? 'mostly' : 'some';
    const words = decisions === 0 ? text.mapKey.unseen : text.mapCell(slips, decisions);
    return (
      <td class={`mark-${mark}`} title={`${chartText.cell(cell)}: ${words}`}>
        <span aria-hidden>
          {slips > 99 ? '99+' : slips > 0 ? slips : mark === 'right' && chart ? codeAt(chart, cell) : ''}
        </span>
        <span class="visually-hidden">{words}</span>
      </td>
    );
  };
  return (
    <section class="card wide">
      <h2>{text.mapTitle}</h2>
      <p class="aside">{text.mapIntro}</p>
      <ul class="chart-key">
        {Object.entries(text.mapKey).map(([mark, meaning]) => (
          <li key={mark}>
            <b class={`mark-${mark}`}>&nbsp;</b> {meaning}
          </li>
        ))}
      </ul>
      <ChartGrid renderCell={renderCell} />
    </section>
  );
}

export function Decisions({ app, summary }: { app: App; summary: Summary }): VNode {
  return (
    <>
      {summary.rounds > 0 && <Accuracy summary={summary} />}
      {summary.rounds > 0 && <ResultParts summary={summary} />}
      <section class="card wide">
        <h2>{drillText.title}</h2>
        <DrillPicker app={app} />
      </section>
      <MistakeMap app={app} summary={summary} />
    </>
  );
}
