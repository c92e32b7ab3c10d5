import { CircleX } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import './figure-list.css';

interface FigureListProps {
  /** By default they stand in one row. The class `tiles` gives each a ground, and `columns` sets them in a grid. */
  class: string;
  figures: { name: ComponentChildren; value: ComponentChildren; isFailed?: boolean }[];
}

/** Figures, each under its name. */
export function FigureList({ class: look, figures }: FigureListProps): VNode | null {
  if (figures.length === 0) return null;
  return (
    <dl class={`figures ${look}`}>
      {figures.map(({ name, value, isFailed }, index) => (
        <div key={index} class={isFailed ? 'failed' : undefined}>
          <dt>{name}</dt>
          <dd>
            {isFailed && <CircleX aria-hidden />}
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
