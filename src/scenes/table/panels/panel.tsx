import type { VNode } from 'preact';
import type { Panel } from '../../../activities/activity.ts';
import { CountingCard } from './counting.tsx';
import type { PanelProps } from './felt-card.tsx';
import { SchoolCard } from './school.tsx';

export function PanelCard({ panel, ...props }: PanelProps<Panel>): VNode | null {
  switch (panel.type) {
    case 'school':
      return <SchoolCard panel={panel} {...props} />;
    case 'counting':
      return <CountingCard panel={panel} {...props} />;
    default:
      return null;
  }
}
