import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { type Cell, cellKey, CHART_SECTIONS, codeAt, firstChoice } from '../../../core/strategy/chart.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import { fullTableName } from '../../../model/links/rule-list.ts';
import { ChartGrid } from '../../../platform/ui/chart-grid.tsx';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import { PrintButton, PrintedChart } from '../../../table/dialogs/printed-chart.tsx';
import { type Message, msg } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import type { PageProps } from '../course.ts';
import { PROGRESS, type SchoolProgress } from '../stored.ts';
import { countKnown, masteryOf } from '../strategy/mastery.ts';
import './mastery.css';

const ROWS = PRACTISED_CELLS.filter(({ column }) => column === 0).map(({ section, row }) => ({
  section,
  rows: [row],
}));

/** `status` stands in until the chart is there. */
function useChart({ app, rules }: PageProps): { chart?: Chart; status: Message | Message[] } {
  const { value, isCurrent, failure } = useLoaded(() => app.analyst.chart(rules), [rules]);
  return { chart: isCurrent ? value : undefined, status: failure ?? msg('working') };
}

const knownLine = (progress: SchoolProgress, chart: Chart): string =>
  t('mastery.count', { known: countKnown(progress, chart), count: PRACTISED_CELLS.length });

/** A cell takes its move's colour once it is known. */
function lookOf(progress: SchoolProgress, chart: Chart, cell: Cell): string {
  const mastery = masteryOf(progress, chart, cell);
  return mastery === 'known' ? `play-${firstChoice(codeAt(chart, cell))}` : `mastery-${mastery}`;
}

/** The chart in small, as the way to its page. */
export function MasteryTile(props: PageProps): VNode {
  const { chart, status } = useChart(props);
  const { store, navigation } = props.app;
  const progress = store.value(PROGRESS).current.value;
  return (
    <button type="button" class="card mastery-tile" onClick={() => void navigation.open('school', 'chart')}>
      <span class="mastery-words">
        <b>{t('mastery.title')}</b> <span>{chart ? knownLine(progress, chart) : t(status)}</span>
        <ChevronRight aria-hidden />
      </span>
      <span class="mastery-map" aria-hidden>
        {CHART_SECTIONS.map((name) => (
          <span key={name}>
            {PRACTISED_CELLS.filter(({ section }) => section === name).map((cell) => (
              <i
                key={cellKey(cell)}
                class={chart && `play-${firstChoice(codeAt(chart, cell))}`}
                data-mastery={chart && masteryOf(progress, chart, cell)}
              />
            ))}
          </span>
        ))}
      </span>
    </button>
  );
}

export function ChartPage(props: PageProps): VNode {
  const { chart, status } = useChart(props);
  const progress = props.app.store.value(PROGRESS).current.value;
  if (!chart)
    return (
      <p class="card wide" role="status">
        {t(status)}
      </p>
    );
  const renderCell = (cell: Cell): VNode => {
    const code = codeAt(chart, cell);
    const mastery = msg(`mastery.${masteryOf(progress, chart, cell)}`);
    return (
      <td class={lookOf(progress, chart, cell)}>
        <span aria-hidden>{t('chart.letters', { code })}</span>
        <span class="visually-hidden">
          {t('mastery.cell', { play: msg('chart.play', { code }), mastery })}
        </span>
      </td>
    );
  };
  const sample = t('chart.letters', { code: 'S' });
  return (
    <>
      <section class="card wide mastery">
        <div class="card-head">
          <h2>{knownLine(progress, chart)}</h2>
          <ul class="chart-key">
            {(['known', 'weak', 'new'] as const).map((mastery) => (
              <li key={mastery}>
                <b class={mastery === 'known' ? 'play-stand' : `mastery-${mastery}`} aria-hidden>
                  {sample}
                </b>{' '}
                {t(`mastery.${mastery}`)}
              </li>
            ))}
          </ul>
        </div>
        <ChartGrid bands={ROWS} renderCell={renderCell} />
        <p class="aside">{t('mastery.about')}</p>
      </section>
      <section class="card wide">
        <div class="card-head">
          <h2>{t('chart.printTitle', { table: fullTableName(props.rules) })}</h2>
          <PrintButton />
        </div>
        <p class="aside">{t('chart.howToRead')}</p>
        <PrintedChart rules={props.rules} chart={chart} />
      </section>
    </>
  );
}
