import { Late } from '../../platform/late.ts';
import type { Feature } from '../../table/feature.ts';
import { TOLD } from './stored.ts';

export const TROPHIES: Feature = {
  keeps: { values: [TOLD] },
  pages: { trophies: { scene: new Late(() => import('./shelf.tsx')), above: () => ({ scene: 'lobby' }) } },
  slots: new Late(() => import('./slots.tsx')),
};
