import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Cell, cellInPlay, cellKey, codeAt, firstChoice } from '../../../strategy/chart.ts';
import type { Chart, ChartCode } from '../../../strategy/types.ts';
import { ChartGrid } from '../../../ui/chart-grid.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { chartText as text } from '../../../ui/text/chart.ts';
import { commonText } from '../../../ui/text/common.ts';
import { rulesText } from '../../../ui/text/rules.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { TableDialogProps } from './props.ts';

function StrategyChart({ chart, marked }: { chart: Chart; marked: Cell | null }): VNode {
  const markedCell = useRef<HTMLTableCellElement>(null);
  useEffect(() => {
    // `scrollIntoView` would also scroll a page that embeds the game.
    const body = markedCell.current?.closest('.dialog-body');
    if (!body) return;
    const overshoot =
      markedCell.current!.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom;
    if (overshoot > 0) body.scrollTop += overshoot + body.clientHeight / 3;
  }, []);

  const used = new Set(
    Object.values(chart).flatMap((rows) => Object.values(rows).flatMap((row) => row.split(' '))),
  );
  const renderCell = (cell: Cell): VNode => {
    const code = codeAt(chart, cell);
    const isMarked = marked !== null && cellKey(cell) === cellKey(marked);
    return (
      <td
        ref={isMarked ? markedCell : undefined}
        class={`play-${firstChoice(code)}`}
        aria-current={isMarked || undefined}
      >
        <span aria-hidden>{code}</span>
        <span class="visually-hidden">
          {isMarked ? `${text.codes[code]}, ${text.yourHand}` : text.codes[code]}
        </span>
      </td>
    );
  };
  return (
    <>
      {marked && <p class="highlight">{text.marked(text.cell(marked), text.codes[codeAt(chart, marked)])}</p>}
      <ul class="chart-key">
        {(Object.keys(text.codes) as ChartCode[])
          .filter((code) => used.has(code))
          .map((code) => (
            <li key={code}>
              <b class={`play-${firstChoice(code)}`}>{code}</b> {text.codes[code]}
            </li>
          ))}
      </ul>
      <ChartGrid renderCell={renderCell} />
      <p class="aside">{text.footnote}</p>
    </>
  );
}

export function ChartDialog({ table, onClosed }: TableDialogProps): VNode {
  const game = table.presenter.game.value;
  const { value: chart, failed } = useLoaded(() => table.app.analyst.chart(game.rules), [game.rules]);
  const marked = game.round?.phase === 'playing' ? cellInPlay(game) : null;
  return (
    <Dialog title={text.title} size="large" onClosed={onClosed}>
      {!marked && <p>{text.intro(rulesText.tableName(game.rules))}</p>}
      {chart ? (
        <StrategyChart chart={chart} marked={marked} />
      ) : (
        <p role="status">{failed ? commonText.partMissing : commonText.working}</p>
      )}
    </Dialog>
  );
}
