import { type HandFacts, whyNotOnHand } from '../../engine/hand-rules.ts';
import { blackjackWinnings, dealerDraws, type HandMove, type Rules } from '../../engine/index.ts';
import { CHART_SECTIONS, type Choices, codeAt, MOVES_BY_CODE } from '../../strategy/chart.ts';
import { houseChart } from '../../strategy/house-charts.ts';
import { type Chart, type ChartSection, UPCARDS } from '../../strategy/types.ts';
import { sum } from '../../sum.ts';
import { ROOMS } from '../rooms.ts';
import { ROOM_CHARTS } from './room-charts.generated.ts';

// Blackjack from an endless deck, in small whole numbers. It knows nothing of the real shoe, and is far quicker than
// the engine. Cards are points, with an ace as 1. Results are in bets. Hands are not split twice.

/** How the dealer's hand ends, beside 17 to 21. */
export const BUST = 22;
export const BLACKJACK = 23;
export const DEALER_ENDS: readonly number[] = [17, 18, 19, 20, 21, BUST, BLACKJACK];

/** One of each rank. */
export const RANK_POINTS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];

export interface ModelHand extends HandFacts {
  points: number;
  hasAce: boolean;
}

export const chartOf = (room: number): Chart =>
  houseChart(ROOMS[room]!.rules) ?? ROOM_CHARTS[ROOMS[room]!.name]!;

export const totalOf = (points: number, hasAce: boolean): number =>
  hasAce && points <= 11 ? points + 10 : points;

export const twoCards = (
  first: number,
  second: number,
  upcard: number,
  canMatchBet: boolean,
  handCount = 1,
): ModelHand => ({
  first,
  second,
  upcard,
  cardCount: 2,
  handCount,
  canMatchBet,
  points: first + second,
  hasAce: first === 1 || second === 1,
});

export const isNatural = ({ cardCount, handCount, points, hasAce }: ModelHand): boolean =>
  cardCount === 2 && handCount === 1 && points === 11 && hasAce;

/** Of a hand that takes no more cards, and is no blackjack. */
export function resultOf(total: number, end: number): number {
  if (total > 21) return -1;
  return end === BUST ? 1 : Math.sign(total - end);
}

const isDone = (rules: Rules, points: number, hasAce: boolean): boolean => {
  const total = totalOf(points, hasAce);
  return !dealerDraws(rules, total, total !== points);
};

const endOf = (points: number, hasAce: boolean, cardCount: number): number =>
  cardCount === 2 && points === 11 && hasAce ? BLACKJACK : Math.min(BUST, totalOf(points, hasAce));

/** The chance of each of `DEALER_ENDS`. */
export function dealerChances(rules: Rules, upcard: number, hasPeeked: boolean): number[] {
  const known = new Map<number, number[]>();
  function from(points: number, hasAce: boolean, cardCount: number): number[] {
    if (isDone(rules, points, hasAce))
      return DEALER_ENDS.map((end) => +(end === endOf(points, hasAce, cardCount)));
    const key = hasAce ? -points : points;
    if (!known.has(key)) {
      const next = RANK_POINTS.map((card) => from(points + card, hasAce || card === 1, cardCount + 1));
      known.set(
        key,
        DEALER_ENDS.map((_, end) => sum(next, (each) => each[end]!) / next.length),
      );
    }
    return known.get(key)!;
  }
  const chances = from(upcard, upcard === 1, 1);
  return hasPeeked ? chances.with(-1, 0).map((chance) => chance / (1 - chances.at(-1)!)) : chances;
}

export class EndlessTable {
  readonly rules: Rules;
  /** By the total, or a pair's card, then by the upcard. */
  private readonly cells: Record<ChartSection, Choices[][]> = { hard: [], soft: [], pairs: [] };
  private state = 0;

  constructor(room: number) {
    this.rules = ROOMS[room]!.rules;
    const chart = chartOf(room);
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

  /** The same number gives the same cards, so that two choices can be tried on them. */
  shuffle(number: number): void {
    this.state = Math.imul(number, 0x9e3779b9) << 6;
    this.state ^= number;
  }

  /** From 0 up to 1: a counter, scrambled by two rounds of multiplying and folding. */
  random(): number {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  draw(): number {
    return RANK_POINTS[Math.floor(this.random() * RANK_POINTS.length)]!;
  }

  dealerEnd(upcard: number): number {
    let [points, hasAce, cardCount] = [upcard, upcard === 1, 1];
    for (; !isDone(this.rules, points, hasAce); cardCount++) {
      const card = this.draw();
      points += card;
      hasAce ||= card === 1;
    }
    return endOf(points, hasAce, cardCount);
  }

  allows(hand: ModelHand, move: HandMove): boolean {
    return whyNotOnHand(this.rules, hand, move) === null;
  }

  /** For one who needs to win two bets: a split, or a double on anything short of a made hand. */
  secondBet(hand: ModelHand): HandMove | undefined {
    if (hand.first !== 5 && this.allows(hand, 'split')) return 'split';
    return hand.points < 17 && this.allows(hand, 'double') ? 'double' : undefined;
  }

  /** Plays the hand by the chart, after any `firstMove`, against a dealer who ends on `end`. */
  play(hand: ModelHand, end: number, firstMove?: HandMove): number {
    if (isNatural(hand)) return end === BLACKJACK ? 0 : blackjackWinnings(this.rules, 1);
    if (end === BLACKJACK && this.rules.holeCard) return -1;
    const total = totalOf(hand.points, hand.hasAce);
    const move = total >= 21 ? 'stand' : (firstMove ?? this.chartMove(hand, total));
    if (move === 'stand') return resultOf(total, end);
    if (move === 'surrender') return -0.5;
    if (move === 'split') return this.playSplitHand(hand, end) + this.playSplitHand(hand, end);
    const card = this.draw();
    const [points, hasAce] = [hand.points + card, hand.hasAce || card === 1];
    if (move === 'double') return 2 * resultOf(totalOf(points, hasAce), end);
    const { first, second, upcard, cardCount, handCount, canMatchBet } = hand;
    return this.play(
      { first, second, upcard, cardCount: cardCount + 1, handCount, canMatchBet, points, hasAce },
      end,
    );
  }

  private playSplitHand({ first, upcard }: ModelHand, end: number): number {
    return this.play(twoCards(first, this.draw(), upcard, false, this.rules.maxHands), end);
  }

  private chartMove(hand: ModelHand, total: number): HandMove {
    const row = this.allows(hand, 'split')
      ? this.cells.pairs[hand.first]
      : this.cells[total === hand.points ? 'hard' : 'soft'][total];
    const [move, otherwise] = row![hand.upcard]!;
    if (this.allows(hand, move)) return move;
    return this.allows(hand, otherwise) ? otherwise : 'stand';
  }
}
