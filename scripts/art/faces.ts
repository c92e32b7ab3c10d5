import { type Card, pointsOf, rankOf, suitOf } from '../../src/core/engine/cards.ts';
import { aceEmblem } from './aces.ts';
import { courtFigure, courtFrame } from './courts.ts';
import { farIndex, mainIndex } from './indices.ts';
import { INK, type Inks, IVORY, NAVY, ROBE_GOLD } from './palette.ts';
import { pipField } from './pips.ts';
import { onStock } from './stock.ts';
import type { Drawing } from './svg.ts';

const isCourt = (card: Card): boolean => 'JQK'.includes(rankOf(card));

function body(card: Card, inks: Inks): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === 'A') return aceEmblem(suit, inks[suit].suit);
  if (isCourt(card)) return courtFigure(card, inks) + courtFrame();
  return pipField(suit, pointsOf(card), inks[suit].suit);
}

export function cardFace(card: Card, inks: Inks): Drawing {
  const { suit: colour, robe } = inks[suitOf(card)];
  const face = onStock(body(card, inks) + mainIndex(card, colour) + farIndex(card, colour));
  if (!isCourt(card)) return face;
  return { ...face, inks: [IVORY, INK, NAVY, ROBE_GOLD, robe, colour], repeatsHalf: true };
}
