import { type Card, DECK } from '../../../core/engine/index.ts';
import { cardList } from '../../../model/records.ts';
import { msg } from '../../../text/message.ts';
import { anyOf } from '../runner/chance.ts';
import { questionSet } from '../runner/question-set.ts';
import { countOfCards } from './count-questions.ts';
import { cardQuestions } from './tags.ts';

/** What two cards count together. */
export const createPlan = questionSet<Card[]>((set) => ({
  ...cardQuestions(set, msg('pairs.question'), [-2, -1, 0, 1, 2]),
  intro: () => ({
    text: [msg('pairs.why'), msg('pairs.how')],
    examples: ['KS 5H', '3D 6C', 'AH TC', '8S 4D']
      .map(cardList)
      .map((cards) => ({ cards, caption: msg('count.signed', { count: countOfCards(cards) }) })),
  }),
  draw() {
    const first = anyOf(DECK);
    return [first, anyOf(DECK.filter((card) => card !== first))];
  },
}));
