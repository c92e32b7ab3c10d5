import { centreOf } from '../../../platform/stage/geometry.ts';
import type { Layout } from '../layout/places.ts';
import { emblemPose, lightPose, ringPose } from './board.ts';
import { moveCards } from './card-motion.ts';
import { moveChips } from './chip-motion.ts';
import { differs, SLIDE, type Transition } from './movement.ts';

/** A label is painted this early, since the frame in which it shows has the page to update too. */
const LABEL_LEAD = 0.1;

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
