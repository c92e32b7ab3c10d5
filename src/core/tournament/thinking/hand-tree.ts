import type { HandMove } from '../../engine/index.ts';
import { CARDS, chanceOfCard, type EndlessTable, type ModelHand, totalOf } from './endless-table.ts';
import { type Profits, stood, surrendered } from './profits.ts';

/**
 * How far splits are followed: one move by move and another by the chart without doubles, only the first, only the
 * second, or none.
 */
export type Splits = (typeof SPLITS)[number];
const SPLITS = ['both', 'moves', 'chart', 'none'] as const;

/** All of a spot but the hand in play. */
export interface SpotState {
  finished: Profits;
  /** So many hands of one `splitCard` wait for their turn. */
  waiting: number;
  splitCard: number;
  handCount: number;
  /** How many more bets the player can pay for. */
  spareBets: number;
  splits: Splits;
}

export interface Cards {
  first: number;
  second: number;
  cardCount: number;
  points: number;
  hasAce: boolean;
}

/** A card to draw, with each child's chance, or a choice, with each child's move and the chart's first. */
export interface Branch {
  node: number;
  children: number[];
  chances: number[] | null;
  moves: HandMove[] | null;
}

const HAND_MOVES: readonly HandMove[] = ['stand', 'hit', 'double', 'split', 'surrender'];

export const twoCards = (first: number, second: number): Cards => ({
  first,
  second,
  cardCount: 2,
  points: first + second,
  hasAce: first === 1 || second === 1,
});

export const unplayedSpot = (finished: Profits, spareBets: number, splits: Splits): SpotState => ({
  finished,
  waiting: 0,
  splitCard: 0,
  handCount: 1,
  spareBets,
  splits,
});

/** The same for two states just when they play alike from here. */
function keyOf(spot: SpotState, { first, second, cardCount, points, hasAce }: Cards): number {
  const rest = (spot.finished.id * 5 + spot.waiting) * 11 + (spot.waiting > 0 ? spot.splitCard : 0);
  if (cardCount > 2 && spot.waiting === 0) return -(rest * 44 + points * 2 + +hasAce);
  const kind = cardCount > 2 ? 0 : first === second ? 1 : first === 1 && spot.handCount > 1 ? 2 : 3;
  const spareBets = Math.min(spot.spareBets, kind === 1 || spot.waiting > 0 ? 4 + spot.waiting : 1);
  return (
    ((((rest * 5 + spot.handCount) * 12 + spareBets) * 4 + SPLITS.indexOf(spot.splits)) * 4 + kind) * 44 +
    points * 2 +
    +hasAce
  );
}

/** Every way in which one spot can be played against one upcard. Nodes are numbers, and children come before parents. */
export class HandTree {
  readonly leaves: { node: number; profits: Profits }[] = [];
  readonly branches: Branch[] = [];
  private readonly table: EndlessTable;
  private readonly upcard: number;
  private readonly isByChart: boolean;
  private readonly leafNodes = new Map<Profits, number>();
  private readonly handNodes = new Map<number, number>();

  constructor(table: EndlessTable, upcard: number, play: 'chart' | 'anyMove') {
    this.table = table;
    this.upcard = upcard;
    this.isByChart = play === 'chart';
  }

  get size(): number {
    return this.leaves.length + this.branches.length;
  }

  leaf(profits: Profits): number {
    if (!this.leafNodes.has(profits)) {
      this.leafNodes.set(profits, this.size);
      this.leaves.push({ node: this.size, profits });
    }
    return this.leafNodes.get(profits)!;
  }

  hand(spot: SpotState, cards: Cards): number {
    const total = totalOf(cards.points, cards.hasAce);
    if (total >= 21) return this.stand(spot, total, 1);
    const key = keyOf(spot, cards);
    let node = this.handNodes.get(key);
    if (node === undefined) this.handNodes.set(key, (node = this.choice(spot, cards)));
    return node;
  }

  /** By a chart's tree, how often play from `root` ends at each leaf that it can reach. */
  reach(root: number): { profits: Profits; chance: number }[] {
    const reached = new Float64Array(this.size);
    reached[root] = 1;
    for (const { node, children, chances } of this.branches.toReversed())
      if (reached[node]! > 0)
        children.forEach((child, index) => (reached[child]! += reached[node]! * chances![index]!));
    return this.leaves
      .filter(({ node }) => reached[node]! > 0)
      .map(({ node, profits }) => ({ profits, chance: reached[node]! }));
  }

  private branch(children: number[], chances: number[] | null, moves: HandMove[] | null = null): number {
    this.branches.push({ node: this.size, children, chances, moves });
    return this.size - 1;
  }

  private draw(withCard: (card: number) => number): number {
    const chances = new Map<number, number>();
    for (const card of CARDS) {
      const child = withCard(card);
      chances.set(child, (chances.get(child) ?? 0) + chanceOfCard(card));
    }
    return this.branch([...chances.keys()], [...chances.values()]);
  }

  private choice(spot: SpotState, cards: Cards): number {
    const { table, upcard } = this;
    const { first, second, cardCount, points, hasAce } = cards;
    const handCount = spot.splits === 'none' ? table.rules.maxHands : spot.handCount;
    const canMatchBet = spot.spareBets > 0;
    const hand: ModelHand = { first, second, cardCount, points, hasAce, upcard, handCount, canMatchBet };
    const byChart = table.chartMove(hand);
    if (this.isByChart) return this.move(spot, cards, byChart);
    const moves = [byChart, ...HAND_MOVES.filter((move) => move !== byChart && table.allows(hand, move))];
    const children = moves.map((move) => this.move(spot, cards, move));
    return this.branch(children, null, moves);
  }

  private move(spot: SpotState, { first, second, points, hasAce }: Cards, move: HandMove): number {
    switch (move) {
      case 'stand':
        return this.stand(spot, totalOf(points, hasAce), 1);
      case 'surrender':
        return this.leaf(spot.finished.plus(surrendered(this.table.rules)));
      case 'hit':
        return this.draw((card) =>
          this.hand(spot, {
            first,
            second,
            cardCount: 3,
            points: points + card,
            hasAce: hasAce || card === 1,
          }),
        );
      case 'double': {
        const paid = { ...spot, spareBets: spot.spareBets - 1 };
        return this.draw((card) => this.stand(paid, totalOf(points + card, hasAce || card === 1), 2));
      }
      case 'split': {
        const split = { ...spot, waiting: spot.waiting + 2, splitCard: first, handCount: spot.handCount + 1 };
        if (spot.splits !== 'chart') {
          const splits = spot.splits === 'both' ? 'chart' : 'none';
          return this.nextHand({ ...split, spareBets: spot.spareBets - 1, splits });
        }
        const byChart = new HandTree(this.table, this.upcard, 'chart');
        const ends = byChart.reach(byChart.nextHand({ ...split, spareBets: 0 }));
        return this.branch(
          ends.map(({ profits }) => this.leaf(profits)),
          ends.map(({ chance }) => chance),
        );
      }
    }
  }

  private stand(spot: SpotState, total: number, bets: number): number {
    const finished = spot.finished.plus(stood(this.table.rules, total, bets));
    return spot.waiting === 0 ? this.leaf(finished) : this.nextHand({ ...spot, finished });
  }

  private nextHand(spot: SpotState): number {
    const key = keyOf(spot, twoCards(0, 0));
    let node = this.handNodes.get(key);
    if (node === undefined) {
      const rest = { ...spot, waiting: spot.waiting - 1 };
      this.handNodes.set(key, (node = this.draw((card) => this.hand(rest, twoCards(spot.splitCard, card)))));
    }
    return node;
  }
}
