import { type Card, handValue, type Move, pointsOf, rankOf, suitOf } from '../engine/index.ts';
import { type Message, msg } from './message.ts';

export const moveName = (move: Move): Message => msg(`move.${move}`);

export const cardName = (card: Card): Message => msg('card.name', { rank: rankOf(card), suit: suitOf(card) });

/** Of a rank, as in "against an 8". */
export const rankValue = (rank: string): Message => msg('card.value', { rank, points: Number(rank) || 0 });

export const cardValue = (card: Card): Message => rankValue(pointsOf(card) === 10 ? 'T' : rankOf(card));

export function totalName(cards: readonly Card[]): Message | number {
  const { total, soft } = handValue(cards);
  return soft && total < 21 ? msg('card.softTotal', { total }) : total;
}

/** What messages take as `hand`: its number from 1, or 0 if it is the only one. */
export const handNumber = (index: number, hands: readonly unknown[]): number =>
  hands.length > 1 ? index + 1 : 0;
