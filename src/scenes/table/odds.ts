import { type Game, legalMoves, type Move, pointsOf, unseenCards, whyNot } from '../../engine/index.ts';
import type { Analyst } from '../../play/analyst.ts';
import { sum } from '../../stage/geometry.ts';
import { chartMove, type HandMove } from '../../strategy/chart.ts';
import { fullShoe } from '../../strategy/count.ts';
import { adviceText } from '../../ui/text/advice.ts';

export interface Odds {
  /** Each legal move's average result. For insurance, the side bet's. */
  values: { move: Move; chips: number }[];
  best: Move;
  /** Of busting on a hit, or at an insurance offer of a dealer blackjack. A split ace runs neither. */
  risk: { of: 'bust' | 'dealerBlackjack'; chance: number } | null;
  dealerTotals: number[] | null;
}

const FRESH_TENS = 4 / 13;

const tensShare = (unseen: number[]): number => unseen[9]! / sum(unseen);
const bestOf = (values: Odds['values']): Move =>
  values.reduce((best, each) => (each.chips > best.chips ? each : best)).move;

export const valueOf = ({ values }: Odds, move: Move): number =>
  values.find((each) => each.move === move)!.chips;

export async function oddsFor(
  analyst: Pick<Analyst, 'decision'>,
  game: Game,
  unseen = unseenCards(game),
): Promise<Odds> {
  const { phase, bet } = game.round!;
  if (phase === 'insurance') {
    const chance = tensShare(unseen);
    const values: Odds['values'] = [
      { move: 'decline', chips: 0 },
      { move: 'insure', chips: (bet / 2) * (3 * chance - 1) },
    ];
    return { values, best: bestOf(values), risk: { of: 'dealerBlackjack', chance }, dealerTotals: null };
  }
  const analysis = await analyst.decision(game, unseen);
  const values = legalMoves(game).map((move) => ({ move, chips: analysis.values[move as HandMove]! * bet }));
  return {
    values,
    best: bestOf(values),
    risk: whyNot(game, 'hit') ? null : { of: 'bust', chance: analysis.bustChance },
    dealerTotals: analysis.dealerTotals,
  };
}

/** A full shoe less only the hand in play and the upcard. */
function freshUnseen({ rules, round }: Game): number[] {
  const counts = fullShoe(rules.decks);
  for (const card of [round!.dealer[0]!, ...round!.hands[round!.active]!.cards])
    counts[pointsOf(card) - 1]!--;
  return counts;
}

/** Why the best move for the cards really left is not the chart's, or null if it is. */
export async function explainDifference(
  analyst: Pick<Analyst, 'decision' | 'chart'>,
  game: Game,
  odds: Odds,
): Promise<{ title: string; text: string } | null> {
  const byChart = chartMove(await analyst.chart(game.rules), game);

  if (valueOf(odds, odds.best) - valueOf(odds, byChart) < 1e-9) return null;

  const title = adviceText.differs(odds.best, byChart);
  if ((await oddsFor(analyst, game, freshUnseen(game))).best === odds.best)
    return { title, text: adviceText.becauseOfHand };
  // Tens get the blame only if the move changes back once their share is made ordinary again.
  const unseen = unseenCards(game);
  const others = unseen.slice(0, 9);
  const ordinaryTens = Math.max(1, Math.round((sum(others) * FRESH_TENS) / (1 - FRESH_TENS)));
  const isDownToTens =
    others.some(Boolean) && (await oddsFor(analyst, game, [...others, ordinaryTens])).best !== odds.best;
  return {
    title,
    text: isDownToTens ? adviceText.becauseOfTens(tensShare(unseen), FRESH_TENS) : adviceText.becauseOfMix,
  };
}
