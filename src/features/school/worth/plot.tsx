import type { ComponentChildren, VNode } from 'preact';
import './plot.css';

export interface Scale {
  ticks: number[];
  /** From 0 at the top to 100 at the bottom. */
  y: (value: number) => number;
}

/** Takes in zero and all of `values`, with lines at round numbers. */
export function scaleFor(values: readonly number[]): Scale {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 7));
  const step = power * [1, 2, 5, 10].find((factor) => 7 * factor * power >= high - low)!;
  const first = Math.ceil(low / step);
  const ticks = Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
  return { ticks, y: (value) => (100 * (high - value)) / (high - low) };
}

interface PlotProps {
  scale: Scale;
  format: (value: number) => string;
  /** Drawn in a box of 100 by 100. */
  children: ComponentChildren;
}

/** The labels are HTML, so that they keep their size however the picture is stretched. */
export const Plot = ({ scale, format, children }: PlotProps): VNode => (
  <div class="worth-plot">
    {scale.ticks.map((tick) => (
      <span key={tick} class={tick === 0 ? 'zero' : undefined} style={{ top: `${scale.y(tick)}%` }}>
        <span>{format(tick)}</span>
      </span>
    ))}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {children}
    </svg>
  </div>
);
