import type { CardSprite } from '../../../platform/stage/card-sprite.ts';
import { scatter } from '../../../platform/stage/geometry.ts';
import type { CardPlace } from '../layout/places.ts';
import { cardPose, DEPTHS } from './board.ts';
import { arc, differs, SLIDE, type Transition } from './movement.ts';
import { shoeMouth } from './props.ts';

/** A card is in the air, and then on the felt until it has slid to a stop. */
const CARD_FLIGHT = 0.27;
const CARD_AT_REST = 0.38;
const CARD_FLIP = 0.32;

/** No two are pitched alike: how a card will lie decides its height, its curve and its spin. */
function dealCard({ timeline, at, frame }: Transition, card: CardSprite, place: CardPlace): void {
  const { pose } = card;
  const { x, y, rotation, ...rest } = cardPose(place);
  const [height, spin] = [scatter(place.rotation), scatter(place.rotation + 1) - 0.5];
  Object.assign(pose, shoeMouth(frame), { alpha: 0, turn: place.face === 'cut' ? 1 : 0 });
  card.zIndex = DEPTHS.inFlight + place.order;
  timeline.set(card, { zIndex: place.order }, at + CARD_AT_REST);
  timeline.to(pose, { alpha: 1, duration: 0.04 }, at);
  timeline.to(pose, { ...rest, x, duration: CARD_AT_REST, ease: 'power2.out' }, at);
  timeline.to(pose, { y, duration: CARD_AT_REST - height * 0.08, ease: 'power2.out' }, at);
  timeline.to(pose, arc(CARD_FLIGHT, 0.55 + height * 0.45), at);
  timeline.to(pose, { rotation: rotation! + spin * 0.3, duration: 0.2, ease: 'sine.out' }, at);
  timeline.to(pose, { rotation, duration: CARD_AT_REST - 0.2, ease: 'sine.inOut' }, at + 0.2);
  if (place.face) timeline.to(pose, { turn: 1, duration: 0.21, ease: 'sine.inOut' }, at + 0.08);
}

export function moveCards(transition: Transition, places: CardPlace[]): void {
  const { board, timeline, at, frame } = transition;
  board.cards.change(places, {
    make: board.makeCard,
    enter: (card, place) => dealCard(transition, card, place),
    move(card, place, from) {
      if (differs(place, from, 'x', 'y', 'width', 'rotation', 'dim')) {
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
