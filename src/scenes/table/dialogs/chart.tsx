import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { cellName } from '../../../coach/coaching.ts';
import { adviseMove } from '../../../coach/hint.ts';
import type { Game, RoundMove } from '../../../engine/index.ts';
import { tableName } from '../../../links/table-code.ts';
import {
  type Cell,
  cellInPlay,
  cellKey,
  CHART_CODES,
  chartMove,
  codeAt,
  firstChoice,
} from '../../../strategy/chart.ts';
import type { Chart } from '../../../strategy/types.ts';
import { msg, sentences } from '../../../text/message.ts';
import { moveName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { ChartGrid } from '../../../ui/chart-grid.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { TableDialogProps } from './props.ts';

function Grid({ chart, marked }: { chart: Chart; marked: Cell | null }): VNode {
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
    const play = msg('chart.play', { code });
    return (
      <td
        ref={isMarked ? markedCell : undefined}
        class={`play-${firstChoice(code)}`}
        aria-current={isMarked || undefined}
      >
        <span aria-hidden>{t('chart.letters', { code })}</span>
        <span class="visually-hidden">{isMarked ? t('chart.yourHand', { play }) : t(play)}</span>
      </td>
    );
  };
  return (
    <>
      <ul class="chart-key">
        {CHART_CODES.filter((code) => used.has(code)).map((code) => (
          <li key={code}>
            <b class={`play-${firstChoice(code)}`}>{t('chart.letters', { code })}</b>{' '}
            {t('chart.play', { code })}
          </li>
        ))}
      </ul>
      <ChartGrid renderCell={renderCell} />
      <p class="aside">{t('chart.footnote')}</p>
    </>
  );
}

function StrategyChart({ game, chart, best }: { game: Game; chart: Chart; best: RoundMove | null }): VNode {
  const marked = best && cellInPlay(chart, game);
  const lead = marked
    ? sentences(
        msg('chart.marked', {
          cell: cellName(cellKey(marked)),
          play: msg('chart.play', { code: codeAt(chart, marked) }),
        }),
        best !== chartMove(chart, game) && msg('chart.shortOfChips', { best: moveName(best) }),
      )
    : msg('chart.intro', { table: tableName(game.rules) });
  return (
    <>
      <p class={marked ? 'highlight' : undefined}>{t(lead)}</p>
      <Grid chart={chart} marked={marked} />
    </>
  );
}

export function ChartDialog({ app: { analyst }, table, onClosed }: TableDialogProps): VNode {
  const game = table.presenter.game.value;
  const { value, failure } = useLoaded(async () => {
    const [chart, best] = await Promise.all([
      analyst.chart(game.rules),
      game.round?.phase === 'playing' ? adviseMove(analyst, game) : null,
      table.noteHelp(),
    ]);
    return { game, chart, best };
  }, [game]);
  return (
    <Dialog title={t('chart.title')} size="large" onClosed={onClosed}>
      {value ? <StrategyChart {...value} /> : <p role="status">{t(failure ?? msg('working'))}</p>}
    </Dialog>
  );
}
