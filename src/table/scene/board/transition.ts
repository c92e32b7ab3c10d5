import type { CardSprite } from '../../../platform/stage/card-sprite.ts';
import { centreOf, type Point } from '../../../platform/stage/geometry.ts';
import type { Timeline } from '../../../platform/stage/motion.ts';
import type { ChipPlace } from '../layout/chips.ts';
import type { Frame } from '../layout/frame.ts';
import type { CardPlace, Layout } from '../layout/places.ts';
import { type Board, cardPose, DEPTHS, emblemPose, lightPose, ringPose } from './board.ts';
import { shoeMouth } from './props.ts';

/** Seconds at normal speed. */
const CARD_FLIGHT = 0.34;
const CARD_FLIP = 0.32;
const CHIP_FLIGHT = 0.3;
const SLIDE = { duration: 0.28, ease: 'power2.inOut' };
/** A label is painted this early, since the frame in which it shows has the page to update too. */
const LABEL_LEAD = 0.1;

export interface Transition {
  board: Board;
  frame: Frame;
  timeline: Timeline;
  at: number;
  /** Totals wait this long, so that none tells of a card before it shows. */
  labelDelay?: number;
  /** Chips that leave go to the dealer. */
  losing?: boolean;
  /** Where the player's chips come from and go to, if not the middle of the rail. */
  rack?: Point;
}

const differs = <Place>(a: Place, b: Place, ...keys: (keyof Place)[]): boolean =>
  keys.some((key) => a[key] !== b[key]);

/** Up and down again, in the course of a flight. */
const arc = (flight: number): object => ({
  lift: 1,
  duration: flight / 2,
  yoyo: true,
  repeat: 1,
  ease: 'sine.out',
});

function dealCard({ timeline, at, frame }: Transition, card: CardSprite, place: CardPlace): void {
  const { pose } = card;
  Object.assign(pose, shoeMouth(frame), { alpha: 0, turn: place.face === 'cut' ? 1 : 0 });
  card.zIndex = DEPTHS.inFlight + place.order;
  timeline.set(card, { zIndex: place.order }, at + CARD_FLIGHT);
  timeline.to(pose, { alpha: 1, duration: 0.04 }, at);
  timeline.to(pose, { ...cardPose(place), duration: CARD_FLIGHT, ease: 'power2.out' }, at);
  timeline.to(pose, arc(CARD_FLIGHT), at);
  if (place.face)
    timeline.to(pose, { turn: 1, duration: CARD_FLIGHT * 0.66, ease: 'sine.inOut' }, at + CARD_FLIGHT * 0.3);
}

function moveCards(transition: Transition, places: CardPlace[]): void {
  const { board, timeline, at, frame } = transition;
  board.cards.change(places, {
    make: board.makeCard,
    enter: (card, place) => dealCard(transition, card, place),
    move(card, place, from) {
      if (differs(place, from, 'x', 'y', 'width', 'dim')) {
        timeline.to(card.pose, { ...cardPose(place), ...SLIDE }, at);
      }
      if (place.face && !from.face) {
        card.face = place.face;
        timeline.to(card.pose, { turn: 1, duration: CARD_FLIP, ease: 'sine.inOut' }, at);
      }
    },
    leave(card, { face }, count) {
      const start = at + Math.min(count * 0.015, 0.1);
      card.zIndex -= 100;
      const home = face === 'cut' ? frame.shoe : frame.tray;
      timeline.to(card.pose, { ...home, dim: 0, duration: 0.3, ease: 'power2.inOut' }, start);
      timeline.to(card.pose, { turn: 0, duration: 0.2, ease: 'none' }, start + 0.04);
      timeline.to(card.pose, { alpha: 0, duration: 0.08 }, start + 0.3);
    },
  });
}

function moveChips({ board, timeline, at, frame, losing, rack }: Transition, places: ChipPlace[]): void {
  const player = rack ?? centreOf(frame.dock);
  const dealer = { x: frame.viewport.width * 0.5 - frame.cardWidth * 1.4, y: -frame.cardWidth * 0.4 };
  const stagger = (count: number): number => at + Math.min(count * 0.035, 0.2);
  const restingPose = ({ x, y, width }: ChipPlace): object => ({ x, y, width });
  board.chips.change(places, {
    make: board.makeChip,
    enter({ pose }, place, count) {
      Object.assign(pose, place.source === 'dealer' ? dealer : (place.home ?? player), {
        width: place.width,
        alpha: 0,
      });
      timeline.to(pose, { alpha: place.alpha ?? 1, duration: 0.05 }, stagger(count));
      timeline.to(pose, { ...restingPose(place), duration: CHIP_FLIGHT, ease: 'power2.out' }, stagger(count));
      timeline.to(pose, arc(CHIP_FLIGHT), stagger(count));
    },
    move({ pose }, place, from) {
      if (differs(place, from, 'x', 'y', 'width')) timeline.to(pose, { ...restingPose(place), ...SLIDE }, at);
      if (place.alpha !== from.alpha) timeline.to(pose, { alpha: place.alpha ?? 1, duration: 0.12 }, at);
    },
    leave({ pose }, { home, isWon }, count) {
      const goal = losing && !isWon ? dealer : (home ?? player);
      timeline.to(pose, { ...goal, lift: 0.6, duration: CHIP_FLIGHT, ease: 'power2.in' }, stagger(count));
      timeline.to(pose, { alpha: 0, duration: 0.08 }, stagger(count) + CHIP_FLIGHT - 0.08);
    },
  });
}

function moveMarkings({ board, timeline, at, labelDelay = 0 }: Transition, layout: Layout): void {
  board.rings.change(layout.rings, {
    make: board.makeRing,
    enter(ring, place) {
      Object.assign(ring.pose, ringPose(place), { alpha: 0 });
      timeline.to(ring.pose, { alpha: place.alpha, ...SLIDE }, at);
    },
    move: (ring, place, from) =>
      differs(place, from, 'x', 'y', 'width', 'alpha') &&
      timeline.to(ring.pose, { ...ringPose(place), ...SLIDE }, at),
    leave: (ring) => timeline.to(ring.pose, { alpha: 0, ...SLIDE }, at),
  });

  const successors = new Map(layout.labels.map((place) => [place.key, place]));
  board.labels.change(layout.labels, {
    make: board.makeLabel,
    enter(label, place) {
      Object.assign(label, label.cornerIn(place), { alpha: 0 });
      timeline.call(() => label.paint(), [], Math.max(0, at + labelDelay - LABEL_LEAD));
      timeline.to(label, { alpha: 1, duration: 0.08 }, at + labelDelay);
    },
    move: (label, place, from) =>
      differs(place.box, from.box, 'x', 'y') &&
      timeline.to(label, { ...label.cornerIn(place), ...SLIDE }, at),
    leave(label, from) {
      const successor = successors.get(from.key);
      if (successor) timeline.to(label, { ...label.cornerIn(successor), ...SLIDE }, at);
      timeline.to(label, { alpha: 0, duration: 0.08 }, at + (successor ? labelDelay : 0));
    },
  });
}

/** Adds to the timeline whatever takes the board from the layout it was last given to this one. */
export function transitionTo(transition: Transition, layout: Layout): void {
  const { board, timeline, at } = transition;
  moveCards(transition, layout.cards);
  moveChips(transition, layout.chips);
  moveMarkings(transition, layout);
  const ease = { ...SLIDE, ease: 'sine.inOut' };
  if (!layout.isOver && board.veil.alpha > 0) timeline.to(board.veil, { alpha: 0, ...ease }, at);
  timeline.to(board.light, { ...lightPose(layout.light), ...ease }, at);
  timeline.to(board.emblem, { ...emblemPose(layout.emblem), ...ease }, at);
  timeline.to(board.print, { ...centreOf(layout.band), ...ease }, at);
  timeline.to(board.props.pose, { shoeLeft: layout.shoeLeft, ...ease }, at);
  // The tray fills as the swept cards reach it.
  timeline.to(board.props.pose, { discarded: layout.discarded, duration: 0.12 }, at + 0.26);
}
