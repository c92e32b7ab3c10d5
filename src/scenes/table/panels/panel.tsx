import type { VNode } from 'preact';
import type { Panel } from '../../../activities/activity.ts';
import { CountingCard } from './counting.tsx';
import type { PanelProps } from './felt-card.tsx';
import { RunEnd } from './run-end.tsx';
import { SchoolCard } from './school.tsx';
import { TournamentEnd } from './tournament-end.tsx';

export function PanelCard({ panel, ...props }: PanelProps<Panel>): VNode | null {
  switch (panel.type) {
    case 'school':
      return <SchoolCard panel={panel} {...props} />;
    case 'counting':
      return <CountingCard panel={panel} {...props} />;
    case 'runEnd':
      return <RunEnd panel={panel} {...props} />;
    case 'tournamentEnd':
      return <TournamentEnd record={panel.record} />;
  }
}
