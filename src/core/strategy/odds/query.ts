import { RANKS, isCard, rankOf } from '../../engine/cards.ts';
import type { Rules } from '../../engine/rules.ts';
import { sum } from '../../sum.ts';
import { RANK_LETTERS, TEN, isBlackjack, type Points } from './hand.ts';
import { checkedRules, type OddsRules } from './options.ts';

export interface DecisionQuery {
  rules: OddsRules;
  /** Counts of A, 2, ... 9, T among the undealt cards, and the hole card if the table has one. */
  unseen: ArrayLike<number>;
  /** The hand in the order dealt: `'73'`, `['7', '3']` or `['7H', '3S']`. */
  cards: string | readonly string[];
  /** A rank or a card. */
  upcard: string;
  /** How many hands the spot has now. Above 1, this one came from a split. */
  hands?: number;
  /** How many more bets of this hand's size the player can afford. Unlimited if left out. */
  spareBets?: number;
}

export interface Decision {
  rules: Rules;
  unseen: number[];
  cards: Points[];
  upcard: Points;
  hands: number;
  spareBets: number;
}

/** A question about a position that no game can reach. */
export class InvalidQueryError extends Error {
  override readonly name = 'InvalidQueryError';
}

export function readCard(text: string, field: string): Points {
  const rank = isCard(text) ? rankOf(text) : text;
  const index = RANKS.findIndex((known) => known === rank);
  if (index < 0) throw new InvalidQueryError(`Unknown rank or card in ${field}: ${JSON.stringify(text)}.`);
  return Math.min(index + 1, TEN);
}

export function readHand(texts: DecisionQuery['cards']): Points[] {
  const cards = Array.from(texts ?? [], (text) => readCard(text, 'cards'));
  if (cards.length < 2) throw new InvalidQueryError(`A hand needs at least two cards, not ${cards.length}.`);
  const hardTotal = sum(cards);
  if (hardTotal > 21) throw new InvalidQueryError(`The hand is bust, with ${hardTotal}.`);
  return cards;
}

function readUnseen(counts: ArrayLike<number>): number[] {
  const unseen = Array.from(counts ?? []);
  if (unseen.length !== RANK_LETTERS.length) {
    throw new InvalidQueryError(`unseen must be ten counts, from ace to ten, not ${unseen.length}.`);
  }
  unseen.forEach((count, index) => {
    if (Number.isSafeInteger(count) && count >= 0) return;
    const fault = count < 0 ? 'negative' : 'not a whole number';
    throw new InvalidQueryError(`The unseen count of ${RANK_LETTERS[index]} is ${fault}: ${count}.`);
  });
  return unseen;
}

function checkHoleCard(unseen: readonly number[], upcard: Points): void {
  if (unseen.every((count) => count === 0)) {
    throw new InvalidQueryError('unseen is empty, but it must include the hole card.');
  }
  if (unseen.every((count, index) => count === 0 || isBlackjack([upcard, index + 1]))) {
    throw new InvalidQueryError('Every unseen card gives the dealer a blackjack, which the peek ruled out.');
  }
}

/** Checks a query and copies it into the calculator's own terms. */
export function readQuery(query: DecisionQuery): Decision {
  const rules = checkedRules(query.rules);
  const upcard = readCard(query.upcard, 'upcard');
  const { hands = 1, spareBets = Infinity } = query;
  if (!Number.isInteger(hands) || hands < 1 || hands > rules.maxHands) {
    throw new InvalidQueryError(`hands must be a whole number from 1 to ${rules.maxHands}, not ${hands}.`);
  }
  if (spareBets !== Infinity && !(Number.isInteger(spareBets) && spareBets >= 0)) {
    throw new InvalidQueryError(`spareBets must be a whole number from 0, not ${spareBets}.`);
  }
  const unseen = readUnseen(query.unseen);
  if (rules.holeCard) checkHoleCard(unseen, upcard);
  return { rules, unseen, cards: readHand(query.cards), upcard, hands, spareBets };
}
