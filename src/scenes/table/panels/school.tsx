import type { VNode } from 'preact';
import type { SchoolPanel } from '../../../activities/school/panel.ts';
import type { PanelProps } from './felt-card.tsx';

export const SchoolCard = (_props: PanelProps<SchoolPanel>): VNode | null => null;
