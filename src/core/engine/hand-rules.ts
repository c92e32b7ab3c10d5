import type { MoveRefusal } from './errors.ts';
import { mayDoubleOn, type Rules } from './rules.ts';
import type { HandMove } from './types.ts';

/** All that decides which moves a hand may make. The game and the odds both ask in these terms. */
export interface HandFacts {
  /** The points of the first two cards, with an ace as 1. */
  first: number;
  second: number;
  upcard: number;
  cardCount: number;
  /** In its spot. Above 1, this hand came from a split. */
  handCount: number;
  /** The player has the chips for another bet of this hand's size. */
  canMatchBet: boolean;
}

/** Why the hand in play can't make the move, or null if it can. */
export function whyNotOnHand(rules: Rules, hand: HandFacts, move: HandMove): MoveRefusal | null {
  const { first, second, upcard, cardCount, handCount, canMatchBet } = hand;
  const wasSplit = handCount > 1;
  const isSplitAce = wasSplit && first === 1;
  switch (move) {
    case 'stand':
      return null;
    case 'hit':
      return isSplitAce ? 'split-aces' : null;
    case 'double': {
      if (isSplitAce) return 'split-aces';
      if (cardCount !== 2) return 'needs-two-cards';
      if (wasSplit && !rules.doubleAfterSplit) return 'no-double-after-split';
      const soft = first === 1 || second === 1;
      if (!mayDoubleOn(rules, first + second + (soft ? 10 : 0), soft)) return 'double-total';
      return canMatchBet ? null : 'not-enough-chips';
    }
    case 'split':
      if (cardCount !== 2 || first !== second) return 'not-a-pair';
      if (isSplitAce && !rules.resplitAces) return 'split-aces';
      if (handCount >= rules.maxHands) return 'hand-limit';
      return canMatchBet ? null : 'not-enough-chips';
    case 'surrender':
      if (!rules.surrender) return 'no-surrender';
      if (wasSplit || cardCount > 2) return 'surrender-too-late';
      return upcard === 1 && !rules.holeCard ? 'surrender-against-ace' : null;
  }
}
