import { Late } from '../../platform/late.ts';
import type { Feature } from '../../table/feature.ts';
import { OWN_PLAN, RECORDS, STARS } from './stored.ts';

const table = new Late(() => import('./table/start.ts'));

export const TOURNAMENT: Feature = {
  keeps: { values: [OWN_PLAN, STARS], lists: [RECORDS], activities: ['tournament'] },
  pages: {
    ownGame: { scene: new Late(() => import('./own/scene.tsx')), above: () => ({ scene: 'tournaments' }) },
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
