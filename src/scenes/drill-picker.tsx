import type { VNode } from 'preact';
import type { Card } from '../engine/index.ts';
import { canBeDealt, cellsOf } from '../play/drill-hands.ts';
import { Drill } from '../play/drill.ts';
import { type Cell, cellFromKey, CHART_SECTIONS } from '../strategy/chart.ts';
import { MiniCard } from '../ui/mini-card.tsx';
import { commonText } from '../ui/text/common.ts';
import { rulesText } from '../ui/text/rules.ts';
import { drillText as text } from '../ui/text/settings.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import type { App } from './app.ts';
import './drill-picker.css';
import { currentSummary } from './summary.ts';

type Kind = keyof typeof text.kinds;

const PICTURES: Record<Kind, Card[]> = {
  hard: ['TC', '6D'],
  soft: ['AS', '7H'],
  pairs: ['8H', '8S'],
  mistakes: ['9D', '3C'],
};

/** Cells misplayed at the table, and those missed in a drill and not yet learned. */
async function mistakenCells(app: App): Promise<Cell[]> {
  const { cells } = await currentSummary(app);
  const slipped = Object.keys(cells).filter((key) => cells[key]!.slips > 0);
  return [...new Set([...slipped, ...Object.keys(app.settings.values.peek().drillDebts)])]
    .map(cellFromKey)
    .filter(canBeDealt);
}

export function DrillPicker({ app }: { app: App }): VNode {
  const { rules } = app.session.game;
  const mistakes = useLoaded(() => mistakenCells(app), []).value;

  const start = async (kind: Kind, cells: Cell[]): Promise<void> => {
    const chart = await app.analyst.chart(rules);
    const { drillDebts } = app.settings.values.peek();
    app.showTable(
      new Drill({
        title: text.kinds[kind],
        rules,
        chart,
        cells,
        debts: drillDebts,
        onDebts: (debts) => app.settings.set({ drillDebts: debts }),
      }),
    );
  };
  const option = (kind: Kind, detail: string, cells: Cell[] = []): VNode => (
    <button
      key={kind}
      type="button"
      class="button drill"
      disabled={cells.length === 0}
      onClick={() => void start(kind, cells)}
    >
      <span class="mini-cards" aria-hidden>
        {PICTURES[kind].map((card) => (
          <MiniCard key={card} card={card} />
        ))}
      </span>
      <span>
        {text.kinds[kind]} <small>{detail}</small>
      </span>
    </button>
  );
  return (
    <>
      <p>{text.intro(rulesText.tableName(rules))}</p>
      <div class="drills">
        {CHART_SECTIONS.map((section) => option(section, text.details[section], cellsOf(section)))}
        {option('mistakes', mistakes ? text.mistakes(mistakes.length) : commonText.working, mistakes)}
      </div>
    </>
  );
}
