import { type HandFacts, whyNotOnHand } from '../../engine/hand-rules.ts';
import { blackjackWinnings, dealerDraws, type HandMove, type Rules, sameRules } from '../../engine/index.ts';
import { CHART_SECTIONS, type Choices, codeAt, MOVES_BY_CODE } from '../../strategy/chart.ts';
import { type Chart, type ChartSection, UPCARDS } from '../../strategy/types.ts';
import { sum } from '../../sum.ts';
import { chartOf } from './charts.ts';

// Blackjack from an endless deck, which knows nothing of the real shoe. Cards are points, with an ace as 1.

/** How the dealer's hand ends, beside 17 to 21. */
export const BUST = 22;
export const BLACKJACK = 23;
export const DEALER_ENDS: readonly number[] = [17, 18, 19, 20, 21, BUST, BLACKJACK];

export const CARDS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const chanceOfCard = (card: number): number => (card === 10 ? 4 : 1) / 13;

/** Profits are in tenths of a bet, so that they are whole at 6 to 5 too. */
export const ONE_BET = 10;

export interface ModelHand extends HandFacts {
  points: number;
  hasAce: boolean;
}

export const totalOf = (points: number, hasAce: boolean): number =>
  hasAce && points <= 11 ? points + 10 : points;

/** The chance of each of `DEALER_ENDS`. */
export function dealerChances(rules: Rules, upcard: number, hasPeeked: boolean): number[] {
  const known = new Map<number, number[]>();
  function from(points: number, hasAce: boolean, cardCount: number): number[] {
    const total = totalOf(points, hasAce);
    if (!dealerDraws(rules, total, total !== points)) {
      const reached = cardCount === 2 && total === 21 ? BLACKJACK : Math.min(BUST, total);
      return DEALER_ENDS.map((end) => +(end === reached));
    }
    const key = hasAce ? -points : points;
    if (!known.has(key)) {
      const next = CARDS.map((card) => from(points + card, hasAce || card === 1, cardCount + 1));
      known.set(
        key,
        DEALER_ENDS.map((_, end) => sum(CARDS, (card) => chanceOfCard(card) * next[card - 1]![end]!)),
      );
    }
    return known.get(key)!;
  }
  const chances = from(upcard, upcard === 1, 1);
  return hasPeeked ? chances.with(-1, 0).map((chance) => chance / (1 - chances.at(-1)!)) : chances;
}

export class EndlessTable {
  readonly rules: Rules;
  /** What a blackjack wins. */
  readonly blackjack: number;
  /** By the total, or a pair's card, then by the upcard. */
  private readonly cells: Record<ChartSection, Choices[][]> = { hard: [], soft: [], pairs: [] };

  constructor(rules: Rules, chart: Chart) {
    this.rules = rules;
    this.blackjack = blackjackWinnings(rules, ONE_BET);
    const pointsOf = (name: string): number => ({ A: 1, T: 10 })[name] ?? Number(name);
    for (const section of CHART_SECTIONS) {
      for (const row of Object.keys(chart[section])) {
        const cells: Choices[] = (this.cells[section][pointsOf(row)] = []);
        UPCARDS.forEach(
          (name, column) => (cells[pointsOf(name)] = MOVES_BY_CODE[codeAt(chart, { section, row, column })]),
        );
      }
    }
  }

  allows(hand: ModelHand, move: HandMove): boolean {
    return whyNotOnHand(this.rules, hand, move) === null;
  }

  chartMove(hand: ModelHand): HandMove {
    const total = totalOf(hand.points, hand.hasAce);
    const row = this.allows(hand, 'split')
      ? this.cells.pairs[hand.first]
      : this.cells[total === hand.points ? 'hard' : 'soft'][total];
    const [move, otherwise] = row![hand.upcard]!;
    if (this.allows(hand, move)) return move;
    return this.allows(hand, otherwise) ? otherwise : 'stand';
  }
}

const tables: EndlessTable[] = [];

export function tableOf(rules: Rules): EndlessTable {
  const known = tables.find((table) => sameRules(table.rules, rules));
  return known ?? tables[tables.push(new EndlessTable(rules, chartOf(rules))) - 1]!;
}

/** Makes something of a table's when it is first wanted, and keeps it. */
export function keptByTable<Value>(
  make: (table: EndlessTable, key: number) => Value,
): (table: EndlessTable, key?: number) => Value {
  const kept = new WeakMap<EndlessTable, Value[]>();
  return (table, key = 0) => {
    let values = kept.get(table);
    if (!values) kept.set(table, (values = []));
    return (values[key] ??= make(table, key));
  };
}
