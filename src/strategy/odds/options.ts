import { checkRules, mayDoubleOn, type Rules } from '../../engine/rules.ts';
import { ACE, handOf, isSoft, totalOf, type Hand, type Points } from './hand.ts';

/** Insurance is a side bet and changes no move's value. */
export type OddsRules = Omit<Rules, 'insurance'> & Partial<Pick<Rules, 'insurance'>>;

/** The moves on offer besides hit and stand. */
export interface Options {
  double: boolean;
  surrender: boolean;
  /** The most hands that splitting can make of this one: 1 if it can't be split. */
  splitLimit: number;
  /** How many more bets the player can afford. */
  spareBets: number;
}

/** A checked copy, which the caller can't change under a paused calculation. */
export function checkedRules(rules: OddsRules): Rules {
  const copy = { ...rules, insurance: false };
  checkRules(copy);
  return copy;
}

export const mayDouble = (rules: OddsRules, hand: Hand, afterSplit: boolean): boolean =>
  (!afterSplit || rules.doubleAfterSplit) && mayDoubleOn(rules, totalOf(hand), isSoft(hand));

/** `hands` is how many hands the player has now. */
export function optionsFor(
  rules: OddsRules,
  cards: readonly Points[],
  hands: number,
  spareBets = Infinity,
): Options {
  if (cards.length > 2) return { double: false, surrender: false, splitLimit: 1, spareBets };
  const afterSplit = hands > 1;
  const startsWithAce = cards[0] === ACE;
  const maxHands = startsWithAce && !rules.resplitAces ? 2 : rules.maxHands;
  return {
    double: spareBets > 0 && !(afterSplit && startsWithAce) && mayDouble(rules, handOf(cards), afterSplit),
    surrender: rules.surrender && !afterSplit,
    splitLimit: spareBets > 0 && cards[0] === cards[1] ? Math.max(1, maxHands - hands + 1) : 1,
    spareBets,
  };
}
