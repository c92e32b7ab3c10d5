import { type Card, rankOf, RANKS, SUITS } from '../../../core/engine/index.ts';
import { cardList, FIELDS } from '../../../model/records.ts';
import { prompt } from '../../../table/banners.ts';
import { type Message, msg } from '../../../text/message.ts';
import { anyOf } from '../runner/chance.ts';
import { type Grade, missOf, type Questions, type QuestionSet, questionSet } from '../runner/question-set.ts';
import { CardsSchema, countOfCards, countTitle, dealCards, showing } from './count-questions.ts';

function reasonFor(cards: Card[]): Message {
  const [first = 0, second] = cards.map((card) => countOfCards([card]));
  if (second === undefined) return msg(first > 0 ? 'tags.low' : first < 0 ? 'tags.high' : 'tags.middle');
  if (first !== 0 && first + second === 0) return msg('pairs.cancel');
  return msg('pairs.sum', { first, second, sum: first + second });
}

function grade(cards: Card[], answer: number): Grade {
  const right = countOfCards(cards);
  return { isRight: answer === right, title: countTitle(right, answer), text: [reasonFor(cards)] };
}

/** All of a lesson on what a few cards count but which cards. */
export const cardQuestions = (
  { run, asked, isHelped, isGraded, entry, help }: QuestionSet<Card[]>,
  question: Message,
  picks: number[],
): Omit<Questions<Card[]>, 'intro' | 'draw'> => ({
  schemas: { question: CardsSchema, answer: FIELDS.count },
  shows: showing(() => isHelped.value || isGraded.value),
  pace: () => 1.8,
  rightAnswers: (cards) => [countOfCards(cards)],
  deal: (cards) => dealCards(run.game, cards, (asked.value.length - 1) * cards.length),
  prompt(cards) {
    const text = isHelped.value ? [reasonFor(cards)] : asked.value.length === 1 ? [question] : [];
    return { ...prompt(question), spoken: { text } };
  },
  ask: (_, submit) => ({
    type: 'answer',
    entry: entry(question, { picks }),
    submit,
    extras: [help(msg('tags.show'))],
  }),
  grade,
  describeMiss: (cards, answer) => missOf(grade(cards, answer), cards),
});

/** What one card counts. */
export const createPlan = questionSet<Card[]>((set) => ({
  ...cardQuestions(set, msg('tags.question'), [-1, 0, 1]),
  intro: () => ({
    text: [msg('tags.why'), msg('tags.how'), msg('tags.keys')],
    examples: ['2S 3H 4C 5D 6S', '7H 8C 9D', 'TS JH QC KD AS']
      .map(cardList)
      .map((cards) => ({ cards, caption: msg('tags.each', { tag: countOfCards([cards[0]!]) }) })),
  }),
  /** Every rank comes once before any comes again. */
  draw() {
    const seen = set.asked.value.map(({ question }) => rankOf(question[0]!));
    const fresh = RANKS.filter((rank) => !seen.includes(rank));
    const rank = anyOf(fresh.length > 0 ? fresh : RANKS.filter((each) => each !== seen.at(-1)));
    return [`${rank}${anyOf(SUITS)}`];
  },
}));
