import type { VNode } from 'preact';
import type { Summary } from '../../record/summary.ts';
import { formatPercent, formatRate } from '../../ui/format.ts';
import { decisionsText as text, recordText } from '../../ui/text/record.ts';
import { type ChartPoint, LineChart, ticksAround } from './line-chart.tsx';

const FEWEST_DECISIONS_A_POINT = 10;
const MOST_POINTS = 24;

/** Each point takes in enough decisions to mean something. What is left over joins the last. */
function accuracyPoints({ accuracy, unaided }: Summary): ChartPoint[] {
  const size = Math.max(FEWEST_DECISIONS_A_POINT, unaided.decisions / MOST_POINTS);
  const points: ChartPoint[] = [];
  let [decisions, slips, left] = [0, 0, unaided.decisions];
  accuracy.buckets.forEach((bucket, index) => {
    decisions += bucket[0]!;
    slips += bucket[1]!;
    left -= bucket[0]!;
    if (decisions < size || (left > 0 && left < size / 2)) return;
    const value = 100 * (1 - slips / decisions);
    points.push({ at: (index + 1) / accuracy.buckets.length, value, low: value, high: value });
    [decisions, slips] = [0, 0];
  });
  return points;
}

function Tally({ name, tally: { decisions, slips } }: { name: string; tally: Summary['unaided'] }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {decisions > 0 ? formatRate(1 - slips / decisions) : text.none}{' '}
        {decisions > 0 && <small>{text.ofDecisions(decisions - slips, decisions)}</small>}
      </dd>
    </div>
  );
}

export function Accuracy({ summary }: { summary: Summary }): VNode {
  const points = accuracyPoints(summary);
  const format = (value: number): string => formatPercent(value / 100);
  return (
    <section class="card chart-card">
      <h2>{text.accuracyTitle}</h2>
      <dl class="figures pair">
        <Tally name={text.unaided} tally={summary.unaided} />
        <Tally name={text.hinted} tally={summary.hinted} />
      </dl>
      {points.length > 1 ? (
        <LineChart
          points={points}
          ticks={ticksAround(Math.min(80, ...points.map((point) => point.value)), 100)}
          format={format}
          ends={[recordText.start, recordText.round(summary.rounds)]}
          label={text.accuracyChart(points.map((point) => format(point.value)))}
        />
      ) : (
        <p>{text.tooFewForChart}</p>
      )}
      <p class="aside">{text.helpMeans}</p>
    </section>
  );
}
