import { blackjackWinnings, type Rules } from '../../engine/rules.ts';
import type { HandMove } from '../../engine/types.ts';
import { sum } from '../../sum.ts';
import { codeAt, firstChoice, secondChoice } from '../chart.ts';
import { fullShoe } from '../count.ts';
import { type Chart, UPCARDS, type Work } from '../types.ts';
import { isPair, OPENING_DEALS, ordersOf, pairName, sectionOf } from './chart-rows.ts';
import { STANDING_TOTALS } from './dealer-sets.ts';
import { Dealer } from './dealer.ts';
import { CARDS, handOf, isBlackjack, type Points, totalOf } from './hand.ts';
import { optionsFor } from './options.ts';
import { Unseen } from './unseen.ts';
import { Pacer } from './work.ts';

/** The chance of each net result, in bets. */
export type Results = Map<number, number>;

/** Results that go with each of `DEALER_ENDS`, as chances of both together. */
type ResultsByEnd = Results[];

/** The total to beat: a standing one, then a bust, then a blackjack that shows after the player has moved. */
const DEALER_ENDS = [...STANDING_TOTALS, 0, 22];

interface Held {
  cards: Points[];
  chance: number;
}

const add = (results: Results, net: number, chance: number): void =>
  void results.set(net, (results.get(net) ?? 0) + chance);

/** Plays every hand by the chart against one upcard. */
class Column {
  private readonly rules: Rules;
  private readonly chart: Chart;
  private readonly unseen: Unseen;
  private readonly dealer: Dealer;
  private readonly pacer = new Pacer();

  constructor(rules: Rules, chart: Chart, upcard: Points) {
    this.rules = rules;
    this.chart = chart;
    this.unseen = new Unseen(fullShoe(rules.decks), rules.holeCard);
    this.unseen.draw(upcard);
    this.dealer = new Dealer(this.unseen, upcard, rules, this.pacer);
  }

  *results(): Work<Results> {
    const { unseen, dealer } = this;
    const results: Results = new Map();
    const unsplit: Held[] = [];
    for (const cards of OPENING_DEALS) {
      const chance = ordersOf(cards) * unseen.drawAll(cards);
      const [played, noBlackjack] = [dealer.playChance(), dealer.noBlackjackChance()];
      unseen.putBackAll(cards);
      if (isBlackjack(cards)) {
        add(results, blackjackWinnings(this.rules, 1), chance * noBlackjack);
        add(results, 0, chance * (1 - noBlackjack));
        continue;
      }
      add(results, -1, chance * (1 - played));
      const move = this.moveFor(cards, 1);
      if (move === 'surrender') add(results, -0.5, chance * played);
      else if (move !== 'split') unsplit.push({ cards, chance });
      else for (const [net, share] of yield* this.split(cards[0]!)) add(results, net, chance * share);
    }
    for (const end of yield* this.playOut(unsplit, 1))
      for (const [net, chance] of end) add(results, net, chance);
    return results;
  }

  /** Only a spot's first two cards may split here: `split` counts the resplits. */
  private moveFor(cards: Points[], hands: number): HandMove {
    const [hand, { upcard }] = [handOf(cards), this.dealer];
    const { hit, double, surrender } = optionsFor(this.rules, cards, upcard, hands);
    if (!hit || totalOf(hand) >= 21) return 'stand';
    const row =
      hands === 1 && isPair(cards)
        ? ({ section: 'pairs', row: pairName(cards[0]!) } as const)
        : { section: sectionOf(hand), row: String(totalOf(hand)) };
    const code = codeAt(this.chart, { ...row, column: (upcard + 8) % UPCARDS.length });
    const move = firstChoice(code);
    return (move === 'double' && !double) || (move === 'surrender' && !surrender) ? secondChoice(code) : move;
  }

  /** Follows two-card hands to their ends, a card at a time. The same cards in another order are one hand. */
  private *playOut(starts: Held[], hands: number): Work<ResultsByEnd> {
    const results = DEALER_ENDS.map((): Results => new Map());
    for (let open = starts; open.length > 0;) {
      const drawn = new Map<string, Held>();
      for (const held of open) {
        const move = this.moveFor(held.cards, hands);
        if (move === 'stand') this.settle(held, 1, results);
        for (const next of move === 'stand' ? [] : this.withEachCard(held)) {
          const key = next.cards.toSorted((a, b) => a - b).join();
          if (move === 'double') this.settle(next, 2, results);
          else drawn.set(key, { cards: next.cards, chance: next.chance + (drawn.get(key)?.chance ?? 0) });
        }
        if (this.pacer.shouldPause()) yield;
      }
      open = [...drawn.values()];
    }
    return results;
  }

  private withEachCard({ cards, chance }: Held): Held[] {
    this.unseen.drawAll(cards);
    const hands = CARDS.map((card) => ({
      cards: [...cards, card],
      chance: chance * this.unseen.chanceOf(card),
    }));
    this.unseen.putBackAll(cards);
    return hands.filter((hand) => hand.chance > 0);
  }

  private dealerEnds(cards: Points[]): number[] {
    this.unseen.drawAll(cards);
    const ends = [...this.dealer.totals(), this.dealer.lateBlackjackChance()];
    this.unseen.putBackAll(cards);
    return ends;
  }

  private settle({ cards, chance }: Held, bets: number, results: ResultsByEnd): void {
    const total = totalOf(handOf(cards));
    this.dealerEnds(cards).forEach((share, end) => {
      const net = total > 21 || total < DEALER_ENDS[end]! ? -bets : total > DEALER_ENDS[end]! ? bets : 0;
      add(results[end]!, net, chance * share);
    });
  }

  /** The one part that is not exact: once the dealer's total is known, a split's hands are taken as independent. */
  private *split(pairCard: Points): Work<Results> {
    const { unseen } = this;
    const pair = [pairCard, pairCard];
    const { splitLimit } = optionsFor(this.rules, pair, this.dealer.upcard, 1);
    const ends = this.dealerEnds(pair);
    unseen.draw(pairCard);
    const seconds = this.withEachCard({ cards: [pairCard], chance: 1 });
    const [pairCardsLeft, cardsLeft] = [unseen.counts[pairCard]! - 1, unseen.size - 1];
    const any = yield* this.playOut(seconds, 2);
    const unpaired = yield* this.playOut(
      seconds.filter(({ cards }) => !isPair(cards)),
      2,
    );
    unseen.putBack(pairCard);

    const results: Results = new Map();
    const deal = (end: number, hands: number, finished: number, net: number, chance: number): void => {
      if (chance === 0) return;
      if (finished === hands) return add(results, net, chance);
      const resplits = hands - 2;
      const again = hands < splitLimit ? (pairCardsLeft - resplits) / (cardsLeft - resplits - finished) : 0;
      deal(end, hands + 1, finished, net, chance * again);
      const hand = (hands < splitLimit ? unpaired : any)[end]!;
      const scale = (chance * (1 - again)) / sum([...hand.values()]);
      for (const [result, share] of hand) deal(end, hands, finished + 1, net + result, scale * share);
    };
    ends.forEach((chance, end) => deal(end, 2, 0, 0, chance));
    yield;
    return results;
  }
}

/** How the first round of a shoe ends for one spot that plays by `chart` and never insures. */
export function* roundResults(rules: Rules, chart: Chart): Work<Results> {
  const shoe = new Unseen(fullShoe(rules.decks), false);
  const results: Results = new Map();
  for (const upcard of CARDS) {
    for (const [net, chance] of yield* new Column(rules, chart, upcard).results())
      add(results, net, shoe.chanceOf(upcard) * chance);
  }
  return results;
}
