import {
  type Card,
  type HandPlace,
  handValue,
  type Move,
  pointsOf,
  rankOf,
  suitOf,
} from '../core/engine/index.ts';
import { sum } from '../core/sum.ts';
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

type Spots = readonly { player: number; hands: readonly unknown[] }[];

/** What messages take as `hand`: its number from 1 among all its player's hands, or 0 if it is the only one. */
export function handNumber(spots: Spots, { spot, hand }: HandPlace): number {
  const count = (some: Spots): number =>
    sum(some, ({ player, hands }) => (player === spots[spot]!.player ? hands.length : 0));
  return count(spots) > 1 ? count(spots.slice(0, spot)) + hand + 1 : 0;
}

/** A computer player goes by the name that French cards give its figure, as in "David". */
export const figureName = (figure: Card): Message => msg('company.name', { figure });

/** As in "King of Spades". */
export const courtName = (figure: Card): Message =>
  msg('company.court', { rank: rankOf(figure), suit: suitOf(figure) });
