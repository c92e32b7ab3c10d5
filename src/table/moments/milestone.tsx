import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GOAL_CHIPS, STARTING_CHIPS } from '../../core/engine/index.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { onStage } from '../scene/controls/place.ts';
import type { Frame } from '../scene/layout/frame.ts';
import './milestone.css';

const ON_SHOW_MS = 4000;
const QUARTERS = [1, 2, 3, 4];

/** A casino's plaque, laid under the balance for a moment. Each quarter of the way to the goal has its own. */
export function Milestone({ chips, frame }: { chips: number; frame: Frame }): VNode | null {
  const [isOnShow, setOnShow] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setOnShow(false), ON_SHOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isOnShow) return null;
  const quarter = Math.round((4 * (chips - STARTING_CHIPS)) / (GOAL_CHIPS - STARTING_CHIPS));
  const { x, y, height } = frame.corners[0];
  return (
    <div
      class={`milestone quarter-${quarter}`}
      style={{ left: onStage(x), top: onStage(y + height) }}
      aria-hidden="true"
    >
      <b>{formatNumber(chips)}</b>
      <i>
        {QUARTERS.map((each) => (
          <u key={each} class={each <= quarter ? 'passed' : undefined} />
        ))}
      </i>
      <span>{t('milestone.name', { quarter: String(quarter) })}</span>
    </div>
  );
}
