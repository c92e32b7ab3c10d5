import { type Card, DECK, isCard } from './cards.ts';
import { InvalidSetupError } from './errors.ts';
import { RandomStream, sha256Hex } from './random.ts';
import type { Rules } from './rules.ts';

/** All that may be shown of a shoe once it is retired. */
export interface RevealedShoe {
  /** Counts from 1 through the life of a game. */
  readonly number: number;
  /** Keeps the order from being guessed from the fingerprint. */
  readonly salt: string;
  readonly cards: readonly Card[];
  readonly dealt: number;
}

export interface Shoe extends RevealedShoe {
  /** Shuffles the next shoe. Never revealed. */
  readonly nextKey: string;
}

export const allCards = (decks: number): Card[] => ([] as Card[]).concat(...Array(decks).fill(DECK));

export function shuffleShoe(cards: readonly Card[], key: string, number: number): Shoe {
  const random = new RandomStream(key);
  const nextKey = random.hex(32);
  const salt = random.hex(16);
  return { number, salt, cards: random.shuffled(cards), dealt: 0, nextKey };
}

export function withoutCards(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const rest = cards.slice();
  for (const card of taken) {
    if (!isCard(card)) throw new InvalidSetupError(`${String(card)} is not a card.`);
    const index = rest.indexOf(card);
    if (index < 0) throw new InvalidSetupError(`The shoe does not hold that many of ${card}.`);
    rest.splice(index, 1);
  }
  return rest;
}

export const stackShoe = (shoe: Shoe, stack: readonly Card[]): Shoe => ({
  ...shoe,
  cards: [...stack, ...withoutCards(shoe.cards, stack)],
});

/** How many cards lie in front of the cut card. */
export const cutPosition = ({ decks, penetration }: Rules): number =>
  Math.floor((decks * DECK.length * penetration) / 100);

/** A shoe of discards, made when the last one ran out, serves only to finish its round. */
export const isSpent = (shoe: RevealedShoe, rules: Rules): boolean =>
  shoe.dealt >= cutPosition(rules) || shoe.cards.length < rules.decks * DECK.length;

export const reveal = ({ number, salt, cards, dealt }: RevealedShoe): RevealedShoe => ({
  number,
  salt,
  cards,
  dealt,
});

/** The text whose SHA-256 is the shoe's fingerprint. */
export const shoeText = (shoe: RevealedShoe): string => `${shoe.salt}:${shoe.cards.join(',')}`;

export const shoeFingerprint = (shoe: RevealedShoe): string => sha256Hex(shoeText(shoe));
