import { type Card, pointsOf, rankOf, suitOf } from '../../src/engine/cards.ts';
import { aceEmblem } from './aces.ts';
import { courtFigure, courtFrame } from './courts.ts';
import { farIndex, mainIndex } from './indices.ts';
import type { Inks } from './palette.ts';
import { pipField } from './pips.ts';
import { onStock } from './stock.ts';
import type { Drawing } from './svg.ts';

function body(card: Card, inks: Inks): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === 'A') return aceEmblem(suit, inks[suit].suit);
  if ('JQK'.includes(rank)) return courtFigure(card, inks) + courtFrame();
  return pipField(suit, pointsOf(card), inks[suit].suit);
}

export function cardFace(card: Card, inks: Inks): Drawing {
  const colour = inks[suitOf(card)].suit;
  return onStock(body(card, inks) + mainIndex(card, colour) + farIndex(card, colour));
}
