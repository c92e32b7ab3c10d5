import type { RuleName, Rules } from '../../engine/index.ts';
import { type TableKind, tableKind } from '../../record/table-code.ts';
import { counted, formatEdge } from '../format.ts';

const KINDS: Record<TableKind, string> = { classic: 'Classic', casino: 'Casino', custom: 'Custom' };

const odds = (rules: Rules): string => rules.blackjackPays.replace(':', ' to ');
const dealerRule = (rules: Rules): string =>
  rules.dealerHitsSoft17 ? 'Dealer hits soft 17' : 'Dealer stands on all 17s';

/** A little above the fresh-shoe edge, because of the cut card. `npm run simulate` reproduces them. */
const wholeShoeEdge = (rules: Rules): string | null =>
  ({ classic: '0.43%', casino: '0.36%', custom: null })[tableKind(rules)];

const OPTION_NAMES: Partial<Record<string, string>> = {
  any: 'Any two',
  '9-11': '9 to 11',
  '10-11': '10 or 11',
  '3:2': '3 to 2',
  '6:5': '6 to 5',
};

export const rulesText = {
  kinds: KINDS,
  tableName: (rules: Rules): string => KINDS[tableKind(rules)],
  odds,
  pays: (rules: Rules): string => `Blackjack pays ${odds(rules)}`,
  smallPrint: (rules: Rules): string =>
    dealerRule(rules) + (rules.insurance ? ' · Insurance pays 2 to 1' : ''),
  inBrief: (rules: Rules): string =>
    [
      counted(rules.decks, 'deck'),
      `blackjack pays ${odds(rules)}`,
      dealerRule(rules).toLowerCase(),
      rules.insurance ? 'insurance' : 'no insurance',
      rules.surrender ? 'late surrender' : 'no surrender',
    ].join(', ') + '.',
  names: {
    decks: 'Decks',
    dealerHitsSoft17: 'Dealer hits soft 17',
    blackjackPays: 'Blackjack pays',
    doubleOn: 'Double on',
    doubleAfterSplit: 'Double after a split',
    maxHands: 'Most hands after splits',
    resplitAces: 'Resplit aces',
    insurance: 'Insurance',
    surrender: 'Late surrender',
  } satisfies Record<RuleName, string>,
  option: (value: unknown): string => OPTION_NAMES[String(value)] ?? String(value),
  edge: (edge: number): string =>
    `${edge >= 0 ? 'House edge' : 'Player’s edge'} ${formatEdge(Math.abs(edge))}`,
  wholeShoeEdge,
  edgeDetail(rules: Rules, edge: number): string {
    if (edge < 0) return 'These rules favour you, if you keep to basic strategy from a fresh shoe.';
    const whole = wholeShoeEdge(rules);
    const base = 'The share of each bet that basic strategy loses on average, in the first round of a shoe.';
    return whole ? `${base} Over a whole shoe it is about ${whole}.` : base;
  },
};
