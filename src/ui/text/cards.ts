import { type Card, handValue, pointsOf, rankOf, suitOf } from '../../engine/index.ts';

const RANK_NAMES: Partial<Record<string, string>> = { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' };
const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

const name = (card: Card): string =>
  `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;

const withArticle = (value: string): string =>
  `${value === 'A' || value === '8' ? 'an' : 'a'} ${RANK_NAMES[value] ?? value}`;

export const cardsText = {
  name,
  index: (rank: string): string => (rank === 'T' ? '10' : rank),
  list: (cards: readonly Card[]): string => cards.map(name).join(', '),
  total(cards: readonly Card[]): string {
    const { total, soft } = handValue(cards);
    return soft && total < 21 ? `soft ${total}` : String(total);
  },
  /** Of a chart column, as in "against an 8". */
  withArticle,
  upcard: (card: Card): string => withArticle(pointsOf(card) === 10 ? 'T' : rankOf(card)),
};

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
