import { type Hand, handAt } from '../../core/engine/index.ts';
import { isEmbedded } from '../../platform/embed/frame.ts';
import {
  type Box,
  boxAround,
  CARD_RATIO,
  centreOf,
  contains,
  type Point,
  scaled,
} from '../../platform/stage/geometry.ts';
import type { FeltProps } from '../feature.ts';
import type { Board } from '../scene/board/board.ts';
import { CHIP_RATIO } from '../scene/layout/chips.ts';
import { around, type CardPlace, handKey } from '../scene/layout/places.ts';

// Where things lie on the felt, in the page's pixels, as a pointer has them.

export interface TouchProps extends FeltProps {
  board: Board;
}

/** The player's own chips, off the felt: the balance, and their plate at a tournament. */
export const PURSE = '.hud .balance, .companion.own';

export const zoomOf = ({ app }: TouchProps): number => app.stage.screen.peek().zoom;

/** A finger's drag may be meant for the host's page, or to look around a zoomed one. */
export const mayScroll = (): boolean =>
  (isEmbedded() && !document.fullscreenElement) || (visualViewport?.scale ?? 1) > 1.01;

/** Whether to tell the player to hold first. A mouse never has to. */
export const needsHold = (): boolean => mayScroll() && matchMedia('(any-pointer: coarse)').matches;

export interface HandOnFelt {
  hand: Hand;
  cards: { place: CardPlace; box: Box }[];
  box: Box;
  /** Its bet, where the felt has room for the chips. */
  stack: { chips: number[]; box: Box; foot: Point; width: number } | null;
}

/** The hand whose turn it is. */
export function handOnFelt(props: TouchProps): HandOnFelt | null {
  const [view, layout, zoom] = [props.table.presenter.view.peek(), props.layout.peek(), zoomOf(props)];
  if (view.turn === null) return null;
  const at = { spot: view.turn, hand: view.active ?? 0 };
  const hand = handAt(view, at);
  const cards = layout.cards
    .filter(({ key }) => hand.ids.includes(Number(key)))
    .map((place) => ({ place, box: scaled(boxAround(place, place.width, place.width * CARD_RATIO), zoom) }));
  const chips = layout.chips.filter((chip) => chip.hand === handKey(view, at));
  const boxes = chips.map((chip) => scaled(boxAround(chip, chip.width, chip.width * CHIP_RATIO), zoom));
  const stack = boxes[0] && {
    chips: chips.map(({ value }) => value),
    box: around(boxes)!,
    foot: centreOf(boxes[0]),
    width: boxes[0].width,
  };
  return { hand, cards, box: around(cards.map(({ box }) => box))!, stack: stack ?? null };
}

/** The player's rings, each with the circle printed on the felt. */
export function ringsOnFelt(
  props: TouchProps,
): { seat: number; box: Box; circle: Point & { width: number } }[] {
  const [{ ringTargets, rings }, zoom] = [props.layout.peek(), zoomOf(props)];
  return ringTargets.map(({ seat, box }) => {
    const { x, y, width } = rings.find((ring) => contains(box, ring)) ?? { ...box, ...centreOf(box) };
    return { seat, box: scaled(box, zoom), circle: { x: x * zoom, y: y * zoom, width: width * zoom } };
  });
}
