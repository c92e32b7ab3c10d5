import { PERSON } from '../../../core/engine/index.ts';
import type { Card, Game, GameEvent } from '../../../core/engine/index.ts';
import type { Update } from '../../../table/activity.ts';

// Cards that are only to be counted lie where the player's hand would, for no bet.

const SPOT = { player: PERSON, bet: 0 };

/** `game` with `cards` on the table. Their ids start at `firstId`, so that the next cards are not taken for these. */
export function withCards(game: Game, cards: readonly Card[], firstId = 0): Game {
  const ids = cards.map((_, index) => firstId + index);
  const hand = { cards, ids, bet: 0, doubled: false, wasSplit: false, outcome: null, net: 0 };
  const spots = [{ ...SPOT, hands: [hand], insurance: null }];
  const noDealer = { dealer: [], hole: null, dealerIds: [] };
  return {
    ...game,
    shoe: { ...game.shoe, dealt: firstId + cards.length },
    round: { phase: 'over', spots, turn: 0, active: 0, ...noDealer, cardsDealt: cards.length, net: 0 },
  };
}

export function dealCards(before: Game, cards: readonly Card[], firstId = 0): Update {
  const events: GameEvent[] = [
    { type: 'roundStarted', bet: 0, spots: [SPOT] },
    ...cards.map(
      (card, index) => ({ type: 'cardDealt', id: firstId + index, card, spot: 0, hand: 0 }) as const,
    ),
  ];
  return { type: 'played', before, game: withCards(before, cards, firstId), events };
}
