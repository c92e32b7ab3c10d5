import { Late } from '../../platform/late.ts';
import type { Feature } from '../../table/feature.ts';

export const RUN: Feature = {
  pages: { tables: { scene: new Late(() => import('./tables-scene.tsx')), isVisit: true } },
  slots: new Late(() => import('./slots.tsx')),
};
