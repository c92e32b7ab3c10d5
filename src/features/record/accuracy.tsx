import type { VNode } from 'preact';
import { FigureList } from '../../platform/ui/figure-list.tsx';
import { type ChartPoint, LineChart, ticksAround } from '../../platform/ui/line-chart.tsx';
import { formatNumber, t } from '../../text/translate.ts';
import type { DecisionStats } from './stats/decisions.ts';

const FEWEST_DECISIONS_A_POINT = 10;
const MOST_POINTS = 24;

/** Each point takes in enough decisions to mean something. What is left over joins the last. */
function accuracyPoints({ accuracy, unaided }: DecisionStats): ChartPoint[] {
  const size = Math.max(FEWEST_DECISIONS_A_POINT, unaided.decisions / MOST_POINTS);
  const points: ChartPoint[] = [];
  let [decisions, mistakes, left] = [0, 0, unaided.decisions];
  accuracy.buckets.forEach((bucket, index) => {
    decisions += bucket[0]!;
    mistakes += bucket[1]!;
    left -= bucket[0]!;
    if (decisions < size || (left > 0 && left < size / 2)) return;
    const value = 100 * (1 - mistakes / decisions);
    points.push({ at: (index + 1) / accuracy.buckets.length, value, low: value, high: value });
    [decisions, mistakes] = [0, 0];
  });
  return points;
}

const Tally = ({ decisions, mistakes }: DecisionStats['unaided']): VNode => (
  <>
    {decisions > 0 ? formatNumber(1 - mistakes / decisions, 'rate') : t('record.noneYet')}{' '}
    {decisions > 0 && <small>{t('decisions.right', { right: decisions - mistakes, all: decisions })}</small>}
  </>
);

export function Accuracy({ stats }: { stats: DecisionStats }): VNode {
  const points = accuracyPoints(stats);
  const format = (value: number): string => formatNumber(value / 100, 'percent');
  const figures = (['unaided', 'helped'] as const).map((kind) => ({
    name: t(`decisions.${kind}`),
    value: <Tally {...stats[kind]} />,
  }));
  return (
    <section class={`card ${points.length > 1 ? 'chart-card' : ''}`}>
      <h2>{t('decisions.accuracy')}</h2>
      <FigureList class="columns pair keeps-size" figures={figures} />
      {points.length > 1 ? (
        <LineChart
          points={points}
          ticks={ticksAround(Math.min(80, ...points.map((point) => point.value)), 100)}
          format={format}
          ends={[t('lineChart.start'), t('rounds.number', { number: stats.rounds })]}
          label={t('decisions.accuracyChart', { points: points.map((point) => format(point.value)) })}
        />
      ) : (
        <p>{t('decisions.tooFew')}</p>
      )}
      <p class="aside">{t('decisions.helpMeans')}</p>
    </section>
  );
}
