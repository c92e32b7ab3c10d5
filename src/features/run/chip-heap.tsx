import type { VNode } from 'preact';
import { scatter } from '../../platform/stage/geometry.ts';

/** From the back: each stack's value, its height in chips, and the middle of its foot. */
const STACKS = [
  { value: 100, height: 10, x: 122, y: 84 },
  { value: 500, height: 8, x: 178, y: 84 },
  { value: 25, height: 7, x: 68, y: 90 },
  { value: 100, height: 6, x: 232, y: 90 },
  { value: 5, height: 3, x: 30, y: 106 },
  { value: 10, height: 3, x: 270, y: 106 },
  { value: 500, height: 3, x: 96, y: 110 },
  { value: 25, height: 2, x: 204, y: 110 },
  { value: 100, height: 4, x: 150, y: 113 },
];
const [RADIUS, DEPTH, THICKNESS] = [25, 11, 6];
const EDGE = `M${-RADIUS} ${THICKNESS / 2}a${RADIUS} ${DEPTH} 0 0 0 ${2 * RADIUS} 0`;

function Chip({ x, y, seed }: { x: number; y: number; seed: number }): VNode {
  const turn = scatter(seed) * 20;
  return (
    <g transform={`translate(${x + scatter(seed + 0.5) * 3 - 1.5} ${y})`}>
      <path d={EDGE} class="rim" />
      <path d={EDGE} class="rim rim-spots" stroke-dashoffset={turn} />
      <path d={`M${-RADIUS} 0v${THICKNESS}a${RADIUS} ${DEPTH} 0 0 0 ${2 * RADIUS} 0V0`} class="shade" />
      <ellipse rx={RADIUS} ry={DEPTH} class="clay" />
      <ellipse rx={RADIUS * 0.87} ry={DEPTH * 0.87} class="top-spots" stroke-dashoffset={turn} />
      <ellipse rx={RADIUS * 0.55} ry={DEPTH * 0.55} class="inlay" />
    </g>
  );
}

/** Stacks of the rack's chips, set down one after another. */
export const ChipHeap = (): VNode => (
  <div class="chip-heap">
    {STACKS.map(({ value, height, x, y }, index) => (
      <svg key={index} viewBox="0 15 300 120" class={`chip-${value}`} style={{ '--index': index }}>
        <ellipse cx={x} cy={y + 8} rx={RADIUS + 4} ry={DEPTH + 2} opacity={0.4} />
        {Array.from({ length: height }, (_, level) => (
          <Chip key={level} x={x} y={y - level * THICKNESS} seed={index * 16 + level} />
        ))}
      </svg>
    ))}
  </div>
);
