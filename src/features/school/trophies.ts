import { QUICK_DECK_SECONDS, type TrophyId } from '../../model/trophies.ts';
import type { TrophySource } from '../../table/trophy-source.ts';
import { isPassed } from './progress.ts';
import { COUNTING, PROGRESS } from './stored.ts';

const LESSON_OF = { exam: 'exam', quickDeck: 'count-deck', countedShoe: 'count-test' };

export const trophies: TrophySource = {
  name: 'school',
  held(store) {
    const progress = store.value(PROGRESS).current.value;
    // As the time is shown.
    const seconds = Math.round((store.value(COUNTING).current.value.fastestDeck ?? Infinity) / 1000);
    const held = [
      isPassed(progress, LESSON_OF.exam) && 'exam',
      seconds <= QUICK_DECK_SECONDS && 'quickDeck',
      isPassed(progress, LESSON_OF.countedShoe) && 'countedShoe',
    ] satisfies (TrophyId | false)[];
    return held.filter((trophy) => trophy !== false);
  },
  open: ({ navigation }, { trophy }) =>
    navigation.openDialog('lessonResult', LESSON_OF[trophy as keyof typeof LESSON_OF]),
};
