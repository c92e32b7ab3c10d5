import { Late } from '../../platform/late.ts';
import type { Feature } from '../../table/feature.ts';
import { RECORDS, STARS } from './stored.ts';

const table = new Late(() => import('./table/start.ts'));

export const TOURNAMENT: Feature = {
  keeps: { values: [STARS], lists: [RECORDS], activities: ['tournament'] },
  pages: {
    tournaments: { scene: new Late(() => import('./rooms/scene.tsx')), above: () => ({ scene: 'lobby' }) },
  },
  slots: new Late(() => import('./slots.tsx')),
  activities: {
    tournament: {
      open: async (services, key) => (await table.load()).startTournament(services, { key }),
      instead: () => 'tournaments',
    },
  },
  fromLink: (services, { challenge }) =>
    challenge && table.load().then(({ startTournament }) => startTournament(services, { challenge })),
};
