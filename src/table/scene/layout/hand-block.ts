import { sum } from '../../../core/sum.ts';
import { type Box, CARD_RATIO, clamp } from '../../../platform/stage/geometry.ts';
import { MOST_BET_GROWTH } from './print-size.ts';

/**
 * `stacked` has the total above the cards and the bet below, and `side` has both in a column beside them. `tagged` is
 * stacked with no picture of chips, and `bare` has only the total. `closed` is a pile of whole hands, for a tap to open.
 */
export type HandStyle = 'stacked' | 'side' | 'tagged' | 'bare' | 'closed';

export interface Fan {
  cards: number;
  /** The last card lies sideways. */
  doubled: boolean;
}

/** One hand with its total, chips and bet, measured from its own top left corner. */
export interface HandBlock {
  width: number;
  height: number;
  cardWidth: number;
  /** How far apart its cards are, in card widths. */
  strip: number;
  /** `full` is for a spot that has the table to itself. */
  style: 'full' | HandStyle;
  fan: Box;
  total: Box;
  /** The bet's stack and the winnings', which may be the same place. Either it or `bet` may have no size. */
  chips: [Box, Box];
  bet: Box;
}

export const fanWidth = ({ cards, doubled }: Fan, width: number, strip: number): number =>
  width * ((Math.max(cards, 2) - 1) * strip + (doubled ? CARD_RATIO : 1));

/** Of a total's text: 1 gives a 12 px caption. */
export const labelScale = (cardWidth: number): number => Math.max(1, (cardWidth / 76) ** 0.62);

/** A stack's room, in chip widths: where there is height to spare, and at the least. */
const TALL_STACK = 1.75;
const LOW_STACK = 1.3;

const sized = (width: number, height: number): Box => ({ x: 0, y: 0, width, height });

/** The pieces of a block at their sizes, for an arrangement to put in their places. */
interface Parts {
  fan: Box;
  total: Box;
  bet: Box;
  stack: Box;
  winnings: Box;
  gap: number;
}

function beside({ fan, total, bet, stack, winnings, gap }: Parts, room = TALL_STACK): void {
  fan.x = total.width + gap;
  total.y = fan.height * 0.1;
  stack.height = winnings.height = stack.width * room;
  stack.x = Math.max(fan.x + (fan.width - stack.width) / 2, stack.width * 1.4);
  winnings.x = stack.x - stack.width * 1.4;
  stack.y = winnings.y = Math.max(fan.height, total.y + total.height) + gap * 0.5;
  bet.x = stack.x + stack.width * 1.42;
  bet.y = Math.max(fan.height + 2, stack.y + stack.height - stack.width * 0.42 - bet.height / 2);
}

function flanked({ fan, total, bet, stack, winnings, gap }: Parts): void {
  fan.x = total.width + gap;
  total.y = Math.max(0, Math.min(fan.height * 0.1, fan.height - total.height));
  stack.height = winnings.height = clamp(
    fan.height - gap - bet.height - 2,
    stack.height,
    stack.width * TALL_STACK,
  );
  stack.x = fan.x + fan.width + gap + stack.width * 0.3;
  winnings.x = stack.x + stack.width * 1.38;
  bet.x = stack.x - stack.width * 0.15;
  bet.y = Math.max(0, fan.height - stack.height - gap - bet.height - 2);
  stack.y = winnings.y = bet.y + bet.height + (stack.height && 2);
}

function lineUpUnder(fan: Box, stack: Box, row: Box[]): void {
  // The ring around the stack is wider than its chips.
  const gap = Math.max(1, stack.width * 0.24);
  const rowWidth = sum(row, (part) => part.width + gap) - gap;
  const bottom = fan.y + fan.height + 3 + Math.max(...row.map((part) => part.height));
  fan.x = Math.max(0, (rowWidth - fan.width) / 2);
  let x = Math.max(0, (fan.width - rowWidth) / 2);
  for (const part of row) {
    part.x = x;
    part.y = bottom - part.height;
    x += part.width + gap;
  }
}

const footer = ({ fan, total, bet, stack, winnings }: Parts): void =>
  lineUpUnder(fan, stack, [total, winnings, stack, bet]);

function column({ fan, total, bet, stack, winnings, gap }: Parts): void {
  fan.y = total.height + gap;
  lineUpUnder(fan, stack, [winnings, stack, bet]);
  total.x = fan.x + (fan.width - total.width) / 2;
}

export interface Arrangement {
  place(parts: Parts): void;
  /** A chip's width over a card's. Where it is 0 the bet shows as a figure only. */
  chipShare: number;
  betWidth: number;
}

/** Where a hand's total and bet go around its cards, best first. */
export const ARRANGEMENTS: Arrangement[] = [
  { place: beside, chipShare: 0.54, betWidth: 66 },
  { place: flanked, chipShare: 0.54, betWidth: 66 },
  { place: footer, chipShare: 0.4, betWidth: 54 },
  { place: column, chipShare: 0.4, betWidth: 54 },
  { place: footer, chipShare: 0, betWidth: 48 },
  { place: flanked, chipShare: 0, betWidth: 48 },
];

/** A tall screen's chips are so large that a full stack's room would keep the cards far from the rail. */
export const TALL_ARRANGEMENTS: Arrangement[] = [
  { place: (parts) => beside(parts, LOW_STACK), chipShare: 0.56, betWidth: 66 },
  { place: column, chipShare: 0.44, betWidth: 54 },
  ...ARRANGEMENTS.slice(1),
];

export function handBlock(
  arrangement: Arrangement,
  hand: Fan,
  cardWidth: number,
  strip: number,
  growth: number,
): HandBlock {
  const scale = labelScale(cardWidth);
  const betScale = Math.max(1, scale * 0.82) * Math.min(growth, MOST_BET_GROWTH);
  const chipWidth = arrangement.chipShare && Math.max(22, cardWidth * arrangement.chipShare);
  const fan = sized(fanWidth(hand, cardWidth, strip), cardWidth * CARD_RATIO);
  const total = sized((chipWidth ? 40 : 36) * scale * growth, 36 * scale * growth);
  const bet = sized(arrangement.betWidth * betScale, 36 * betScale);
  const [stack, winnings] = [
    sized(chipWidth, chipWidth * LOW_STACK),
    sized(chipWidth, chipWidth * LOW_STACK),
  ];
  arrangement.place({ fan, total, bet, stack, winnings, gap: clamp(cardWidth * 0.075, 3, 20) });

  const parts = [fan, total, bet, stack, winnings];
  const width = Math.max(...parts.map((part) => part.x + part.width));
  const height = Math.max(...parts.map((part) => part.y + part.height));
  return { width, height, cardWidth, strip, style: 'full', fan, total, chips: [stack, winnings], bet };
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
