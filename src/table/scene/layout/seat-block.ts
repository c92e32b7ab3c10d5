import { sum } from '../../../core/sum.ts';
import { type Box, CARD_RATIO } from '../../../platform/stage/geometry.ts';
import { type Fan, fanWidth, type HandBlock, type HandStyle, moveBlock } from './hand-block.ts';
import { MOST_BET_GROWTH, type PrintSize } from './print-size.ts';

// The hands of one seat at a full table, where totals and bets are one-line pills.

export interface SizedHand extends Fan {
  style: HandStyle;
  cardWidth: number;
  /** A bare hand of the player's shows its result beside its total. */
  isOwn: boolean;
}

export interface SeatBlock {
  width: number;
  height: number;
  /** Most blocks are only measured. The closed hands of a seat all have the same place. */
  handsAt(left: number, top: number): HandBlock[];
}

const GAP = 2;
const PILL = { height: 22, total: 46, bet: 44, markedBet: 56, totalAndResult: 60 };
/** Small cards close up to their indices, and large ones show a little more. */
const stripFor = (cardWidth: number, { strip }: PrintSize): number => strip + (cardWidth > 60 ? 0.06 : 0);

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
const NOTHING = box(0, 0, 0, 0);

function blockOf(hand: SizedHand, print: PrintSize): HandBlock {
  const { style, cardWidth, isOwn } = hand;
  const scale = Math.max(1, (cardWidth / 58) ** 0.6);
  const [totalScale, betScale] = [scale * print.growth, scale * Math.min(print.growth, MOST_BET_GROWTH)];
  const [totalHeight, pill] = [PILL.height * totalScale, PILL.height * betScale];
  const strip = style === 'closed' ? 0 : stripFor(cardWidth, print);
  const fan = box(
    0,
    0,
    style === 'closed' ? cardWidth : fanWidth(hand, cardWidth, strip),
    cardWidth * CARD_RATIO,
  );
  const chip = Math.max(22, cardWidth * 0.42);

  if (style === 'side') {
    const height = Math.max(fan.height, totalHeight + pill + GAP);
    const room = Math.min(height - totalHeight - pill - 3 * GAP, chip * 1.75);
    const column = Math.max(PILL.total * totalScale, room < chip ? PILL.markedBet * betScale : chip * 1.4);
    const stack =
      room < chip ? NOTHING : box((column - chip) / 2, height - pill - 2 * GAP - room, chip, room);
    fan.x = column + 2 * GAP;
    const [total, bet] = [box(0, 0, column, totalHeight), box(0, height - pill, column, pill)];
    return {
      cardWidth,
      strip,
      style,
      fan,
      width: fan.x + fan.width,
      height,
      total,
      chips: [stack, stack],
      bet,
    };
  }

  const footer =
    style === 'stacked'
      ? chip * 1.36 + PILL.bet * betScale
      : style === 'tagged'
        ? PILL.markedBet * betScale
        : 0;
  const width = Math.max(
    fan.width,
    footer,
    (style === 'bare' && isOwn ? PILL.totalAndResult : PILL.total) * totalScale,
  );
  fan.x = (width - fan.width) / 2;
  fan.y = totalHeight + GAP;
  const [total, below] = [box(0, 0, width, totalHeight), fan.y + fan.height];
  if (style === 'tagged') {
    const bet = box(0, below + GAP, width, pill);
    return {
      cardWidth,
      strip,
      style,
      fan,
      width,
      height: bet.y + pill,
      total,
      chips: [NOTHING, NOTHING],
      bet,
    };
  }
  if (style !== 'stacked')
    return {
      cardWidth,
      strip,
      style,
      fan,
      width,
      height: below,
      total,
      chips: [NOTHING, NOTHING],
      bet: NOTHING,
    };
  const stack = box(
    (width - footer) / 2 + chip * 0.16,
    below + GAP,
    chip,
    chip * (cardWidth > 80 ? 1.6 : 1.3),
  );
  const height = stack.y + Math.max(stack.height + chip * 0.1, pill);
  const bet = box(
    stack.x + chip * 1.2,
    height - Math.max(pill, chip * 0.55 + pill / 2),
    PILL.bet * betScale,
    pill,
  );
  return { cardWidth, strip, style, fan, width, height, total, chips: [stack, stack], bet };
}

/** Side by side, or with `wraps` in two rows. */
export function seatBlock(hands: SizedHand[], wraps: boolean, print: PrintSize): SeatBlock {
  if (hands.length === 0) return { width: 0, height: 0, handsAt: () => [] };
  const pile = hands.find(({ style }) => style === 'closed');
  const shown = hands.filter((hand) => hand.style !== 'closed' || hand === pile);
  const blocks = shown.map((hand) => blockOf(hand, print));
  const between = Math.max(5, Math.min(...hands.map(({ cardWidth }) => cardWidth)) * 0.3 - 8);
  const split = Math.ceil(blocks.length / 2);
  const rows = wraps && blocks.length > 1 ? [blocks.slice(0, split), blocks.slice(split)] : [blocks];
  const widthOf = (row: HandBlock[]): number => sum(row, (block) => block.width + between) - between;
  const heightOf = (row: HandBlock[]): number => Math.max(...row.map((block) => block.height));
  const width = Math.max(...rows.map(widthOf));

  const handsAt = (left: number, top: number): HandBlock[] => {
    let bottom = top - GAP;
    const placed = rows.flatMap((row) => {
      bottom += GAP + heightOf(row);
      let x = left + (width - widthOf(row)) / 2;
      return row.map((block) => {
        const moved = moveBlock(block, x, bottom - block.height);
        x += block.width + between;
        return moved;
      });
    });
    return hands.map((hand) => placed[shown.indexOf(hand.style === 'closed' ? pile! : hand)]!);
  };
  return { width, height: sum(rows, (row) => GAP + heightOf(row)) - GAP, handsAt };
}
