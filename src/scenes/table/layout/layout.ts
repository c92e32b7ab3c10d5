import type { Activity } from '../../../activities/activity.ts';
import { chipsFor } from '../../../activities/run/chips.ts';
import {
  type Card,
  cutPosition,
  type Hand,
  handValue,
  MIN_BET,
  type TableView,
} from '../../../engine/index.ts';
import { type Box, CARD_RATIO, centreOf, type Point, sum } from '../../../stage/geometry.ts';
import { resultOf } from '../../../table/narration.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { CHIP_RATIO, type ChipPlace, stack } from './chips.ts';
import type { Frame } from './frame.ts';
import { type HandBlock, labelScale } from './hand-block.ts';
import { seat, type Seating } from './seating.ts';

export interface CardPlace extends Point {
  key: string;
  /** Null while it lies face down. */
  face: Card | 'cut' | null;
  width: number;
  rotation: number;
  dim: boolean;
  order: number;
}

export interface LabelPlace {
  key: string;
  caption: string;
  value: string;
  tone: 'plain' | 'active' | 'win' | 'loss';
  box: Box;
  /** The side of its box that it keeps to. */
  align: 'left' | 'centre' | 'right';
}

export interface RingPlace extends Point {
  key: string;
  width: number;
}

/** Where everything rests. */
export interface Layout {
  cards: CardPlace[];
  chips: ChipPlace[];
  labels: LabelPlace[];
  rings: RingPlace[];
  band: Box;
  /** Room for advice beside the player's cards, if there is any. */
  aside: Box | null;
  /** What the lamp picks out: the hand in play, or the winners. */
  light: Box | null;
  /** On an empty table, where the dealer's cards will go. */
  emblem: Box | null;
  /** The shares of the shoe that are still in it, and in the discard tray. */
  shoeLeft: number;
  discarded: number;
  decks: number;
  /** The run is lost. */
  isOver: boolean;
}

const INSURANCE_KEY = -1;
/** It lies tucked under the shoe. */
const CUT_CARD_ORDER = -150;

const askew = (id: number): number => Math.sin(id * 5.7 + 4.1) * 0.017;
const handKey = (hand: Hand): number => hand.ids[0] ?? 0;

function fanOut(
  held: { ids: readonly number[]; cards: readonly Card[]; doubled?: boolean },
  fan: Box,
  width: number,
  strip: number,
): CardPlace[] {
  return held.ids.map((id, index) => {
    const isSideways = held.doubled === true && index === 2;
    return {
      key: String(id),
      face: held.cards[index] ?? null,
      x: fan.x + width * (index * strip + (isSideways ? CARD_RATIO : 1) / 2),
      y: fan.y + fan.height / 2 + (isSideways ? width * 0.1 : 0),
      width,
      rotation: askew(id) + (isSideways ? Math.PI / 2 : 0),
      dim: false,
      order: id,
    };
  });
}

const ringUnder = (key: number, chips: Box): RingPlace => ({
  key: String(key),
  x: chips.x + chips.width / 2,
  y: chips.y + chips.height - chips.width * CHIP_RATIO * 0.47,
  width: chips.width * 1.34,
});

function handLabels(view: TableView, index: number, block: HandBlock): LabelPlace[] {
  const hand = view.hands[index]!;
  const key = handKey(hand);
  const { total, soft } = handValue(hand.cards);
  const { outcome, net } = resultOf(view, hand);
  const bet: LabelPlace = {
    key: `bet ${key}`,
    caption: outcome ? t('label.outcome', { outcome }) : t('label.bet'),
    value: outcome ? formatNumber(net, 'signed') : formatNumber(hand.bet),
    tone: net > 0 ? 'win' : net < 0 ? 'loss' : 'plain',
    box: block.bet,
    align: 'left',
  };
  if (hand.cards.length === 0) return [bet];
  const tone = total > 21 ? 'loss' : view.active === index ? 'active' : 'plain';
  const caption = soft && total < 21 && hand.cards.length > 1 ? t('label.soft') : '';
  return [
    bet,
    { key: `total ${key}`, caption, value: String(total), tone, box: block.total, align: 'right' },
  ];
}

function dealerTotal(cards: readonly Card[]): string {
  const { total, soft } = handValue(cards);
  if (soft && cards.length === 1) return t('label.ace');
  if (total > 21) return t('label.bustTotal', { total });
  return soft && total < 21 ? t('label.softTotal', { total }) : String(total);
}

function dealerLabel(view: TableView, { label }: Seating['dealer'], frame: Frame): LabelPlace[] {
  if (view.dealer.length === 0) return [];
  const value = dealerTotal(view.dealer);
  const isAbove = frame.shape === 'narrow';
  const words = isAbove
    ? { caption: '', value: t('label.dealerWith', { total: value }) }
    : { caption: t('label.dealer'), value };
  return [{ key: 'dealer', ...words, tone: 'plain', box: label, align: isAbove ? 'centre' : 'right' }];
}

function handChips(view: TableView, hand: Hand, block: HandBlock, pile: readonly number[]): ChipPlace[] {
  if (hand.outcome === 'loss' || hand.outcome === 'bust') return [];
  const stake = hand.outcome === 'surrender' || hand.doubled ? hand.bet / 2 : hand.bet;
  const values = sum(pile) === stake ? [...pile] : chipsFor(stake);
  return [
    ...stack(hand.doubled ? [...values, ...values] : values, block.chips[0], handKey(hand), 'player'),
    ...stack(chipsFor(Math.max(0, resultOf(view, hand).net)), block.chips[1], handKey(hand), 'dealer'),
  ];
}

/** Insurance lies on the printed band until it is settled. Won, it stays there until the round ends. */
function insuranceChips({ insurance, phase }: TableView, band: Box): ChipPlace[] {
  if (!insurance || phase === 'over' || (insurance.net ?? 0) < 0) return [];
  const width = band.height * 0.72;
  const spot = (side: number): Box => ({
    x: centreOf(band).x + width * (side - 0.5),
    y: band.y,
    width,
    height: band.height * 0.9,
  });
  return [
    ...stack(chipsFor(insurance.bet), spot(0), INSURANCE_KEY, 'player'),
    ...stack(chipsFor(insurance.net ?? 0), spot(-1.1), INSURANCE_KEY, 'dealer'),
  ];
}

function around(boxes: Box[]): Box | null {
  if (boxes.length === 0) return null;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  return { x, y, width: right - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

function bettingSpot(
  seating: Seating,
  frame: Frame,
  pile: readonly number[],
): Pick<Layout, 'chips' | 'labels' | 'rings' | 'light'> {
  const top = seating.band.y + seating.band.height;
  const width = Math.max(48, frame.cardWidth * 0.72);
  const height = width * 1.5;
  const y = top + (frame.handLane.bottom - top - height) * 0.6;
  const chips = { x: frame.centre - width / 2, y, width, height };
  const ring = ringUnder(0, chips);
  const scale = labelScale(frame.cardWidth);
  const box = { x: chips.x + width * 1.36, y: ring.y - 18 * scale, width: 60 * scale, height: 36 * scale };
  return {
    chips: stack([...pile], chips, 0, 'player'),
    rings: [ring],
    labels: [
      {
        key: 'bet 0',
        caption: t('label.bet'),
        value: formatNumber(sum(pile)),
        tone: 'plain',
        box,
        align: 'left',
      },
    ],
    light: { x: chips.x, y: ring.y - width / 2, width, height: width },
  };
}

function cutCard({ shoe, rules }: TableView, frame: Frame): CardPlace[] {
  if (shoe.dealt < cutPosition(rules.decks)) return [];
  const { x, y, width } = frame.shoe;
  return [
    {
      key: 'cut',
      face: 'cut',
      x: x - width * 0.66,
      y: y + width * 0.1,
      width: width * 0.86,
      rotation: -0.1,
      dim: false,
      order: CUT_CARD_ORDER,
    },
  ];
}

export interface LayoutOptions {
  frame: Frame;
  /** The bet being built, as the chips that the player put down. */
  pile: readonly number[];
  shows: Activity['shows'];
}

export function layOut(view: TableView, { frame, pile, shows }: LayoutOptions): Layout {
  const fans = view.hands.map((hand) => ({
    cards: Math.max(hand.cards.length, hand.doubled ? 3 : 0),
    doubled: hand.doubled,
  }));
  const seating = seat(frame, view.dealerIds.length, fans.length > 0 ? fans : [{ cards: 2, doubled: false }]);
  const { dealer, band, cardWidth, strip } = seating;
  const onTable = view.dealerIds.length + sum(view.hands.map((hand) => hand.cards.length));
  const { size, dealt } = view.shoe;
  const isOver = (view.phase === 'over' || view.phase === 'empty') && view.chips < MIN_BET && shows.livePlay;
  const shared = {
    band,
    aside: seating.aside,
    isOver,
    shoeLeft: 1 - dealt / size,
    discarded: Math.max(0, dealt - onTable) / size,
    decks: view.rules.decks,
  };
  if (view.phase === 'empty') {
    const spot = shows.livePlay
      ? bettingSpot(seating, frame, pile)
      : { chips: [], rings: [], labels: [], light: null };
    return { ...shared, ...spot, cards: [], emblem: dealer.fan };
  }

  const isLit = (hand: Hand, index: number): boolean =>
    view.phase === 'over' ? view.net > 0 && resultOf(view, hand).net > 0 : index === view.active;
  const hands = view.hands.map((hand, index) => ({ hand, index, block: seating.hands[index]! }));
  const bettors = hands.filter(({ block }) => shows.bets && block.chips[0].width > 0);
  return {
    ...shared,
    emblem: null,
    cards: [
      ...cutCard(view, frame),
      ...fanOut({ ids: view.dealerIds, cards: view.dealer }, dealer.fan, dealer.cardWidth, dealer.strip),
      ...hands.flatMap(({ hand, index, block }) =>
        fanOut(hand, block.fan, cardWidth, strip).map((card) => ({
          ...card,
          dim: view.active !== null && view.active !== index,
        })),
      ),
    ],
    chips: [
      ...bettors.flatMap(({ hand, block }) => handChips(view, hand, block, pile)),
      ...insuranceChips(view, band),
    ],
    rings: bettors.map(({ hand, block }) => ringUnder(handKey(hand), block.chips[0])),
    labels: [
      ...dealerLabel(view, dealer, frame),
      ...hands.flatMap(({ index, block }) => handLabels(view, index, block).slice(shows.bets ? 0 : 1)),
    ],
    light: around(hands.filter(({ hand, index }) => isLit(hand, index)).map(({ block }) => block.fan)),
  };
}
