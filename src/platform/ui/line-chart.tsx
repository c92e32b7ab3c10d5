import type { VNode } from 'preact';
import './charts.css';

export interface ChartPoint {
  /** From 0 at the left to 1 at the right. */
  at: number;
  value: number;
  /** The spread of the values that the point stands for. */
  low: number;
  high: number;
}

interface LineChartProps {
  points: ChartPoint[];
  /** Thinner lines behind it. */
  others?: ChartPoint[][];
  /** The `data-colour` of the main line, and then of the others. */
  colours?: string[];
  /** Lowest first. They set the scale. */
  ticks: number[];
  format: (value: number) => string;
  ends: [string, string];
  /** The chart in words. */
  label: string;
}

/** Round numbers, about four steps, that take in `low` and `high`. */
export function ticksAround(low: number, high: number): number[] {
  const rough = Math.max(high - low, 20) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

export function LineChart({
  points,
  others = [],
  colours = [],
  ticks,
  format,
  ends,
  label,
}: LineChartProps): VNode {
  const [bottom, top] = [ticks[0]!, ticks.at(-1)!];
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const trace = (along: ChartPoint[], pick: 'value' | 'low' | 'high'): string =>
    along.map((point) => `${(point.at * 100).toFixed(2)},${y(point[pick]).toFixed(2)}`).join(' ');
  const last = points.at(-1)!;
  return (
    <div class="line-chart keeps-size" role="img" aria-label={label}>
      <div class="plot">
        {ticks.map((tick) => (
          <span key={tick} class="tick" style={{ top: `${y(tick)}%` }}>
            <span>{format(tick)}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon
            class="area"
            points={`${points[0]!.at * 100},100 ${trace(points, 'value')} ${last.at * 100},100`}
          />
          <polygon class="spread" points={`${trace(points, 'high')} ${trace(points.toReversed(), 'low')}`} />
          {others.map((line, index) => (
            <polyline
              key={index}
              class={`other-${index}`}
              data-colour={colours[index + 1]}
              points={trace(line, 'value')}
            />
          ))}
          <polyline data-colour={colours[0]} points={trace(points, 'value')} />
        </svg>
        <i style={{ left: `${last.at * 100}%`, top: `${y(last.value)}%` }} />
      </div>
      <div class="ends">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
    </div>
  );
}
