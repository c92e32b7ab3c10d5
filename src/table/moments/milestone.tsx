import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber, t } from '../../text/translate.ts';
import { onStage } from '../scene/controls/place.ts';
import type { Frame } from '../scene/layout/frame.ts';
import './milestone.css';

const ON_SHOW_MS = 4000;

interface MilestoneProps {
  chips: number;
  /** All of the run's, as they are marked on the balance's bar. */
  milestones: readonly number[];
  frame: Frame;
}

/** A casino's plaque, hung under the balance for a moment. Each milestone has its own. */
export function Milestone({ chips, milestones, frame }: MilestoneProps): VNode | null {
  const [isOnShow, setOnShow] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setOnShow(false), ON_SHOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isOnShow) return null;
  const number = milestones.indexOf(chips) + 1;
  const { x, y, height } = frame.corners[0];
  return (
    <div
      class={`milestone number-${number}`}
      style={{ left: onStage(x), top: onStage(y + height) }}
      aria-hidden="true"
    >
      <b>{formatNumber(chips)}</b>
      <i>
        {milestones.map((each) => (
          <u key={each} class={each <= chips ? 'passed' : undefined} />
        ))}
      </i>
      <span>{t('milestone.name', { number: String(number) })}</span>
    </div>
  );
}
