import { type Box, CARD_RATIO, clamp } from '../../../stage/geometry.ts';

/** A card's index takes its left 28%. The rest is room for landing askew. */
export const TIGHT_STRIP = 0.32;
export const LOOSE_STRIP = 0.44;

/** Best first: where a hand's total and bet go around its cards. */
export const ARRANGEMENTS = ['beside', 'flanked', 'footer'] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

export interface Fan {
  cards: number;
  /** The last card lies sideways. */
  doubled: boolean;
}

/** One hand with its total, chips and bet, measured from its own top left corner. */
export interface HandBlock {
  width: number;
  height: number;
  fan: Box;
  total: Box;
  /** The bet's stack, and beside it the winnings'. */
  chips: [Box, Box];
  bet: Box;
}

export const fanWidth = ({ cards, doubled }: Fan, width: number, strip: number): number =>
  width * ((Math.max(cards, 2) - 1) * strip + (doubled ? CARD_RATIO : 1));

/** Of a total's text: 1 gives a 12 px caption. */
export const labelScale = (cardWidth: number): number => Math.max(1, (cardWidth / 76) ** 0.62);

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export function handBlock(arrangement: Arrangement, hand: Fan, cardWidth: number, strip: number): HandBlock {
  const scale = labelScale(cardWidth);
  const betScale = Math.max(1, scale * 0.82);
  const gap = clamp(cardWidth * 0.075, 3, 20);
  const fan = box(0, 0, fanWidth(hand, cardWidth, strip), cardWidth * CARD_RATIO);
  const total = box(0, 0, 40 * scale, 36 * scale);
  const bet = box(0, 0, (arrangement === 'footer' ? 54 : 66) * betScale, 36 * betScale);
  const chipWidth = Math.max(22, cardWidth * (arrangement === 'footer' ? 0.4 : 0.54));
  const stack = box(0, 0, chipWidth, Math.max(chipWidth * 1.3, arrangement === 'flanked' ? 0 : bet.height));
  const winnings = { ...stack };

  if (arrangement === 'footer') {
    const row = [total, winnings, stack, bet];
    let x = 0;
    for (const part of row) {
      part.x = x;
      // The ring around the stack is wider than its chips.
      x += part.width + (part === total ? 1 : chipWidth * 0.2);
    }
    const rowWidth = bet.x + bet.width;
    const width = Math.max(rowWidth, fan.width);
    const height = fan.height + 3 + Math.max(total.height, stack.height);
    fan.x = (width - fan.width) / 2;
    for (const part of row)
      Object.assign(part, { x: part.x + (width - rowWidth) / 2, y: height - part.height });
    return { width, height, fan, total, chips: [stack, winnings], bet };
  }

  fan.x = total.width + gap;
  total.y = fan.height * 0.1;
  if (arrangement === 'flanked') {
    stack.x = fan.x + fan.width + gap * 2.2;
    winnings.x = stack.x + chipWidth * 1.22;
    stack.y = winnings.y = fan.height - stack.height - gap;
    Object.assign(bet, { x: stack.x - gap * 0.6, y: Math.max(0, stack.y - bet.height - 2) });
    stack.y = winnings.y = Math.max(stack.y, bet.y + bet.height);
    const width = Math.max(winnings.x + chipWidth, bet.x + bet.width);
    return {
      width,
      height: Math.max(fan.height, stack.y + stack.height),
      fan,
      total,
      chips: [stack, winnings],
      bet,
    };
  }

  const height = fan.height + gap * 0.5 + stack.height + chipWidth * 0.1;
  Object.assign(stack, { x: fan.x + (fan.width - chipWidth) / 2, y: fan.height + gap * 0.5 });
  Object.assign(winnings, { x: stack.x - chipWidth * 1.24, y: stack.y });
  Object.assign(bet, {
    x: stack.x + chipWidth * 1.3,
    y: Math.max(fan.height + 2, stack.y + stack.height - chipWidth * 0.42 - bet.height / 2),
  });
  const width = Math.max(fan.x + fan.width, bet.x + bet.width);
  return { width, height: Math.max(height, bet.y + bet.height), fan, total, chips: [stack, winnings], bet };
}

export function moveBlock(block: HandBlock, x: number, y: number): HandBlock {
  const moved = (part: Box): Box => ({ ...part, x: part.x + x, y: part.y + y });
  const { fan, total, chips, bet } = block;
  return {
    ...block,
    fan: moved(fan),
    total: moved(total),
    chips: [moved(chips[0]), moved(chips[1])],
    bet: moved(bet),
  };
}
