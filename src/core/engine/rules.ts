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
  holeCard: [true, false],
  /** The percentage of the shoe that is dealt before a shuffle. */
  penetration: [50, 65, 75, 85],
} as const;

export type RuleName = keyof typeof RULE_OPTIONS;
export type Rules = { readonly [Name in RuleName]: (typeof RULE_OPTIONS)[Name][number] };

type LaterRule = 'holeCard' | 'penetration';

/** A rule that may be left out is as at Classic. */
export type GivenRules = Omit<Rules, LaterRule> & Partial<Pick<Rules, LaterRule>>;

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
  holeCard: true,
  penetration: 75,
};

const insured: Rules = { ...classic, insurance: true };

export type TableName = 'classic' | 'casino' | 'strip' | 'downtown' | 'atlantic' | 'european' | 'single';

export const TABLES: Readonly<Record<TableName, Rules>> = {
  classic,
  casino: { ...insured, surrender: true },
  strip: { ...insured, dealerHitsSoft17: true, resplitAces: true, surrender: true },
  downtown: { ...insured, decks: 2, dealerHitsSoft17: true, penetration: 65 },
  atlantic: { ...insured, decks: 8, surrender: true },
  european: { ...insured, holeCard: false, doubleOn: '9-11', maxHands: 2 },
  single: { ...insured, decks: 1, dealerHitsSoft17: true, blackjackPays: '6:5', penetration: 50 },
};

export const STARTING_CHIPS = 1000;
export const GOAL_CHIPS = 3000;
export const MIN_BET = 10;
export const MAX_BET = 500;
export const BET_STEP = 5;

/** Within this, the cards can never all be on the table at once. */
export const mostSpots = ({ decks, maxHands }: Rules): number => (decks === 1 ? Math.floor(8 / maxHands) : 5);

export const sameRules = (a: Rules, b: Rules): boolean =>
  a === b || RULE_NAMES.every((name) => a[name] === b[name]);

/** A checked copy, with every rule filled in. */
export function checkRules(given: GivenRules): Rules {
  const { holeCard = classic.holeCard, penetration = classic.penetration } = given;
  const rules = { ...given, holeCard, penetration };
  for (const name of RULE_NAMES) {
    const options: readonly unknown[] = RULE_OPTIONS[name];
    if (!options.includes(rules[name])) {
      throw new InvalidSetupError(`${name} must be one of ${options.join(', ')}, not ${rules[name]}.`);
    }
  }
  return rules;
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
