import { blackjackWinnings, RULE_NAMES } from '../../engine/rules.ts';
import type { Chart, DecisionAnalysis, MoveValues, TableAnalysis, Work } from '../types.ts';
import { handOf, isBlackjack } from './hand.ts';
import { valueMoves } from './move-values.ts';
import { checkedRules, type OddsRules, optionsFor } from './options.ts';
import { type Decision, type DecisionQuery, readQuery } from './query.ts';
import { Solver } from './solver.ts';
import { tableWork } from './table.ts';
import { finish } from './work.ts';

export type { OddsRules } from './options.ts';
export { InvalidQueryError, type DecisionQuery } from './query.ts';
export { finish } from './work.ts';

/** The odds of one decision. A bad query throws at once, not at the first step. */
export const analyseDecision = (query: DecisionQuery): Work<DecisionAnalysis> =>
  decisionWork(readQuery(query));

export const moveValues = (query: DecisionQuery): MoveValues => finish(analyseDecision(query)).values;

/** A table's chart, the values behind it and its house edge, worked out afresh. */
export const analyseTable = (rules: OddsRules): Work<TableAnalysis> => tableWork(checkedRules(rules));

const analysedTables = new Map<string, TableAnalysis>();

/** As `analyseTable`, but each table is worked out only once. */
export function* knownTable(rules: OddsRules): Work<TableAnalysis> {
  const checked = checkedRules(rules);
  const key = RULE_NAMES.map((name) => checked[name]).join();
  if (!analysedTables.has(key)) analysedTables.set(key, yield* tableWork(checked));
  return analysedTables.get(key)!;
}

export function basicStrategy(rules: OddsRules): Chart {
  const { hard, soft, pairs } = finish(knownTable(rules)).chart;
  return { hard: { ...hard }, soft: { ...soft }, pairs: { ...pairs } };
}

/** For a fresh shoe played by the chart. 0.004 is 0.4% to the house. */
export const houseEdge = (rules: OddsRules): number => finish(knownTable(rules)).houseEdge;

export function* decisionWork(decision: Decision): Work<DecisionAnalysis> {
  const { rules, unseen, cards, upcard, hands, spareBets } = decision;
  const solver = new Solver(rules, unseen, upcard);
  const values = yield* valueMoves(solver, cards, optionsFor(rules, cards, upcard, hands, spareBets));
  const dealerBlackjack = solver.dealer.lateBlackjackChance();
  if (hands === 1 && isBlackjack(cards)) values.stand = (1 - dealerBlackjack) * blackjackWinnings(rules, 1);

  const played = solver.dealer.playChance();
  // Rounding can take a certainty a hair past 1.
  const givenPeek = (chance: number): number => Math.min(1, chance / played);
  return {
    values,
    bustChance: givenPeek(solver.bustChance(handOf(cards))),
    dealerTotals: solver.dealer.totals().map(givenPeek),
    dealerBlackjack,
  };
}
