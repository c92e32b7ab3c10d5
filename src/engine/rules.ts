import { InvalidSetupError } from './errors.ts';

/** Every rule of a table, with the values it may take. */
export const RULE_OPTIONS = {
  decks: [1, 2, 4, 6, 8],
  dealerHitsSoft17: [false, true],
  blackjackPays: ['3:2', '6:5'],
  doubleOn: ['any', '9-11', '10-11'],
  doubleAfterSplit: [true, false],
  maxHands: [2, 3, 4],
  resplitAces: [false, true],
  insurance: [false, true],
  surrender: [false, true],
} as const;

export type RuleName = keyof typeof RULE_OPTIONS;
export type Rules = { readonly [Name in RuleName]: (typeof RULE_OPTIONS)[Name][number] };

export const RULE_NAMES = Object.keys(RULE_OPTIONS) as RuleName[];

const classic: Rules = {
  decks: 6,
  dealerHitsSoft17: false,
  blackjackPays: '3:2',
  doubleOn: 'any',
  doubleAfterSplit: true,
  maxHands: 4,
  resplitAces: false,
  insurance: false,
  surrender: false,
};

export const TABLES: { readonly classic: Rules; readonly casino: Rules } = {
  classic,
  casino: { ...classic, insurance: true, surrender: true },
};

export const STARTING_CHIPS = 1000;
export const GOAL_CHIPS = 3000;
export const MIN_BET = 10;
export const MAX_BET = 500;
export const BET_STEP = 5;

export const sameRules = (a: Rules, b: Rules): boolean =>
  a === b || RULE_NAMES.every((name) => a[name] === b[name]);

export function checkRules(rules: Rules): void {
  for (const name of RULE_NAMES) {
    const options: readonly unknown[] = RULE_OPTIONS[name];
    if (!options.includes(rules[name])) {
      throw new InvalidSetupError(`${name} must be one of ${options.join(', ')}, not ${rules[name]}.`);
    }
  }
}

/** Multiplies before it divides, so that 6:5 stays exact in floating point. */
export const blackjackWinnings = (rules: Rules, bet: number): number =>
  rules.blackjackPays === '3:2' ? (bet * 3) / 2 : (bet * 6) / 5;

export function mayDoubleOn(rules: Pick<Rules, 'doubleOn'>, total: number, soft: boolean): boolean {
  if (rules.doubleOn === 'any') return true;
  return !soft && total <= 11 && total >= (rules.doubleOn === '9-11' ? 9 : 10);
}

export const dealerDraws = (rules: Pick<Rules, 'dealerHitsSoft17'>, total: number, soft: boolean): boolean =>
  total < 17 || (total === 17 && soft && rules.dealerHitsSoft17);
