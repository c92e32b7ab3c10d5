import { type Card, rankOf, suitOf } from '../../src/core/engine/cards.ts';
import { lettering } from './lettering.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './stock.ts';
import { filled, pip, transformed } from './svg.ts';

const CENTRE_X = 24;
const FAR_CORNER_SCALE = 0.5;

/** The rank over its suit, inside the left 28% of the card: all that shows in an overlapped hand. */
export function mainIndex(card: Card, colour: string): string {
  const rank = rankOf(card);
  const setting = { centreX: CENTRE_X, baseline: 44, capHeight: 36, maxWidth: 34, colour };
  const rankMarkup = rank === 'T' ? lettering('10', { ...setting, maxWidth: 36 }) : lettering(rank, setting);
  return rankMarkup + pip(suitOf(card), CENTRE_X, 60, 22, filled(colour));
}

/** Nobody reads the bottom corner on a screen, so it gives its room to the pips. */
export const farIndex = (card: Card, colour: string): string =>
  transformed(
    `translate(${CARD_WIDTH - 4} ${CARD_HEIGHT - 5}) scale(${-FAR_CORNER_SCALE})`,
    mainIndex(card, colour),
  );
