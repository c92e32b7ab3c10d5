import { COURSE } from '../../../src/features/school/course.ts';
import { openLesson } from '../../../src/features/school/start.ts';

/** The random walk's steps in the school. Each is [weight, what the player does]. */
export const schoolSteps = (pick) => ({
  school: [0.4, ({ navigation }) => void navigation.open('school', pick([undefined, 'chart']))],
  lesson: [1.2, ({ services }) => openLesson(services, pick([...COURSE.strategy, ...COURSE.practice]))],
  drill: [0.8, (tab) => tab.start('drill', pick(['hard', 'soft', 'mixed', 'mistakes', 'mistakes']))],
  schoolOption: [
    0.5,
    ({ store }) => {
      const change = pick([
        { table: pick([null, 'casino', 'european']) },
        { [pick(['hidesTotals', 'isTimed', 'movesOn'])]: pick([true, false]) },
      ]);
      void store.values.school.update((progress) => ({ ...progress, ...change }));
    },
  ],
});
