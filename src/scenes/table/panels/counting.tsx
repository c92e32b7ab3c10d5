import type { VNode } from 'preact';
import type { CountingPanel } from '../../../activities/counting/panel.ts';
import type { PanelProps } from './felt-card.tsx';

export const CountingCard = (_props: PanelProps<CountingPanel>): VNode | null => null;
