import { createGame, type Game, type GameEvent, MIN_BET, play, type Rules } from '../../engine/index.ts';
import { parseTable } from '../../links/table-code.ts';
import { cardList, moveList, unlessDamaged } from '../../storage/format.ts';
import { type Deal, gameBefore, playThrough } from '../../storage/replay.ts';
import { randomSeed } from '../../storage/seed.ts';
import type { Cell } from '../../strategy/chart.ts';
import { cardsFor, type Choose } from './opening-hands.ts';

/** A game that waits for a decision, and the events that bring it to the table. */
export interface Question {
  game: Game;
  events: GameEvent[];
}

export function openingQuestion(cell: Cell, rules: Rules, choose: Choose): Question {
  const start = createGame({ rules, seed: randomSeed(), stack: cardsFor(cell, rules, choose) });
  const dealt = play(start, { move: 'deal', bet: MIN_BET });
  if (dealt.game.round!.phase !== 'insurance') return dealt;
  // Insurance is no part of the chart, so a drill of the chart does not stop to offer it.
  const { game, events } = play(dealt.game, { move: 'decline' });
  return { game, events: [...dealt.events, ...events].filter(({ type }) => !type.startsWith('insurance')) };
}

/** Stored hands may come from a backup, so this checks that one really stops at a decision. */
export function canBeAsked(deal: Deal): boolean {
  const round = unlessDamaged(() => playThrough(gameBefore(deal), deal.bet, deal.moves))?.at(-1)!.round;
  return Boolean(round && round.phase !== 'over' && round.cardsDealt === cardList(deal.cards).length);
}

/** A mistake as it was dealt: the same table, cards, earlier moves and chips. */
export function pastQuestion({ table, chips, bet, cards, moves }: Deal): Question {
  const rules = parseTable(table);
  const start = createGame({ rules, seed: randomSeed(), chips, stack: cardList(cards) });
  return moveList(moves).reduce<Question>(
    (before, move) => {
      const { game, events } = play(before.game, { move });
      return { game, events: [...before.events, ...events] };
    },
    play(start, { move: 'deal', bet }),
  );
}
