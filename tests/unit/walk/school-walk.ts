import { openLesson } from '../../../src/features/school/lessons/lessons.ts';
import { PRACTICE_LESSONS, STRATEGY_LESSONS } from '../../../src/features/school/strategy/lessons.ts';

/** The random walk's steps in the school. Each is [weight, what the player does]. */
export const schoolSteps = (pick) => ({
  school: [0.4, ({ navigation }) => void navigation.open('school', pick([undefined, 'chart']))],
  lesson: [1.2, ({ services }) => openLesson(services, pick([...STRATEGY_LESSONS, ...PRACTICE_LESSONS]))],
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
