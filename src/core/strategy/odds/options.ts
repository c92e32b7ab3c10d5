import { whyNotOnHand, type HandFacts } from '../../engine/hand-rules.ts';
import { checkRules, type GivenRules, type Rules } from '../../engine/rules.ts';
import type { HandMove } from '../../engine/types.ts';
import type { Points } from './hand.ts';

/** Insurance is a side bet and changes no move's value. */
export type OddsRules = Omit<GivenRules, 'insurance'> & Partial<Pick<Rules, 'insurance'>>;

/** The moves on offer besides stand. */
export interface Options {
  hit: boolean;
  double: boolean;
  surrender: boolean;
  /** The most hands that the rules let splitting make of this one: 1 if it can't be split. */
  splitLimit: number;
  /** How many more bets the player can afford. */
  spareBets: number;
}

/**
 * A checked copy, which the caller can't change under a paused calculation. The rules that change no value are
 * made alike, so that tables which differ only in them share their results.
 */
export const checkedRules = (rules: OddsRules): Rules => ({
  ...checkRules({ ...rules, insurance: false }),
  penetration: 75,
});

/** `hands` is how many hands the spot has now. */
export function optionsFor(
  rules: Rules,
  cards: readonly Points[],
  upcard: Points,
  hands: number,
  spareBets = Infinity,
): Options {
  function allows(move: HandMove, handCount = hands): boolean {
    const facts: HandFacts = {
      first: cards[0]!,
      second: cards[1]!,
      upcard,
      cardCount: cards.length,
      handCount,
      canMatchBet: spareBets > 0,
    };
    return whyNotOnHand(rules, facts, move) === null;
  }

  let splits = 0;
  while (allows('split', hands + splits)) splits++;
  return {
    hit: allows('hit'),
    double: allows('double'),
    surrender: allows('surrender'),
    splitLimit: 1 + splits,
    spareBets,
  };
}
