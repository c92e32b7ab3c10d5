import { createGame, type Game, type GameEvent, MIN_BET, play, type Rules } from '../../engine/index.ts';
import { parseTable } from '../../links/table-code.ts';
import type { PastHand } from '../../storage/drill-progress.ts';
import { cardList, unlessDamaged } from '../../storage/format.ts';
import { gameBefore, playThrough, soloDeal } from '../../storage/replay.ts';
import { randomSeed } from '../../storage/seed.ts';
import type { Cell } from '../../strategy/chart.ts';
import { cardsFor, type Choose } from './opening-hands.ts';

/** A game that waits for a decision, and the events that bring it to the table. */
export interface Question {
  before: Game;
  game: Game;
  events: GameEvent[];
}

export function openingQuestion(cell: Cell, rules: Rules, choose: Choose): Question {
  const start = createGame({ rules, seed: randomSeed(), stack: cardsFor(cell, rules, choose) });
  const dealt = play(start, { move: 'deal', bet: MIN_BET });
  if (dealt.game.round!.phase !== 'insurance') return { before: start, ...dealt };
  // Insurance is no part of the chart, so a drill of the chart does not stop to offer it.
  const { game, events } = play(dealt.game, { move: 'decline' });
  return {
    before: start,
    game,
    events: [...dealt.events, ...events].filter(({ type }) => !type.startsWith('insurance')),
  };
}

/** Stored hands may come from a backup, so this checks that one really stops at a decision. */
export function canBeAsked(hand: PastHand): boolean {
  const deal = soloDeal(hand);
  const round = unlessDamaged(() => playThrough(gameBefore(deal), deal.spots))?.at(-1)!.game.round;
  return Boolean(round && round.phase !== 'over' && round.cardsDealt === cardList(deal.cards).length);
}

/** A mistake as it was dealt: the same table, cards, earlier moves and chips. */
export function pastQuestion(hand: PastHand): Question {
  const { table, chips, cards, spots } = soloDeal(hand);
  const before = createGame({ rules: parseTable(table), seed: randomSeed(), chips, stack: cardList(cards) });
  const steps = playThrough(before, spots);
  return { before, game: steps.at(-1)!.game, events: steps.flatMap((step) => step.events) };
}
