import { Late } from '../../platform/late.ts';
import type { Feature } from '../../table/feature.ts';
import { COUNTING } from './stored/counting-progress.ts';
import { DRILLS } from './stored/drill-progress.ts';
import { RAMP } from './stored/ramp.ts';
import { PROGRESS } from './stored/school-progress.ts';

const course = new Late(() => import('./lessons/lessons.ts'));

export const SCHOOL: Feature = {
  keeps: { values: [DRILLS, PROGRESS, COUNTING, RAMP], activities: ['lesson'] },
  pages: {
    school: {
      scene: new Late(() => import('./pages/scene.tsx')),
      above: ({ part }) => ({ scene: part ? 'school' : 'lobby' }),
    },
  },
  slots: new Late(() => import('./slots.tsx')),
  activities: {
    lesson: {
      open: async (services, key) => (await course.load()).resumeLesson(services, key),
      page: 'school',
    },
    drill: {
      async open(services, words, placeAt) {
        const [id = '', table, ...origin] = words.split(' ');
        return (await course.load()).startDrill(services, id, {
          table,
          from: await placeAt(origin.join(' ')),
        });
      },
      page: 'school',
    },
  },
  preload: () => Promise.all([import('./counting/all.ts'), import('./strategy/sets.ts')]),
};
