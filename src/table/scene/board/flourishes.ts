import { CardSprite } from '../../../platform/stage/card-sprite.ts';
import { type Box, centreOf, clamp } from '../../../platform/stage/geometry.ts';
import { type LabelPlace, pillLabel } from '../layout/places.ts';
import { VEIL_ALPHA } from './board.ts';
import type { Transition } from './movement.ts';

const PEEK_LENGTH = 0.7;
const SHUFFLE_LENGTH = 2.1;
const RIFFLE_STARTS = 0.35;

/** The dealer tips up a corner of the hole card. */
export function peek({ board, timeline, at }: Transition, holeKey: string): void {
  const card = board.cards.get(holeKey)!;
  timeline.to(card.pose, { peek: 1, duration: 0.24, ease: 'power2.out' }, at);
  timeline.to(card.pose, { peek: 0, duration: 0.16, ease: 'power2.in' }, at + PEEK_LENGTH - 0.2);
}

/** A word springs up over a hand, and fades. */
export function exclaim(
  { board, timeline, at, frame }: Transition,
  value: string,
  tone: LabelPlace['tone'],
  over: Box,
): void {
  const height = clamp(over.height * 0.3, 22, 46 * frame.unit);
  const box = { x: 0, y: 0, width: height * 5, height };
  const label = board.flourishes.addChild(board.makeLabel(pillLabel(value, value, box, tone)));
  const x = clamp(centreOf(over).x, label.width / 2, frame.viewport.width - label.width / 2);
  label.anchor.set(0.5);
  Object.assign(label, { x, y: over.y + over.height * 0.68, alpha: 0 });
  label.scale.set(0.5);
  timeline.to(label, { alpha: 1, duration: 0.07 }, at);
  timeline.to(label.scale, { x: 1, y: 1, duration: 0.24, ease: 'back.out(2.4)' }, at);
  timeline.to(label, { alpha: 0, y: label.y - height * 0.3, duration: 0.18 }, at + 0.62);
}

/** The cards of a bust hand flinch. */
export function jolt({ board, timeline, at }: Transition, keys: string[]): void {
  for (const [index, key] of keys.entries()) {
    const swing = index % 2 === 0 ? '+=0.05' : '-=0.05';
    timeline.to(
      board.cards.get(key)!.pose,
      { rotation: swing, duration: 0.05, yoyo: true, repeat: 3 },
      at + 0.08,
    );
  }
}

export function dimTheLamp({ board, timeline, at }: Transition): void {
  timeline.to(board.veil, { alpha: VEIL_ALPHA, duration: 0.9, ease: 'sine.inOut' }, at);
}

/** The discards come to the middle in two packets, are riffled together and go into the shoe. */
export function riffle({ board, timeline, at, frame }: Transition, band: Box): void {
  const count = 20;
  const centre = centreOf(band);
  const width = Math.min(frame.cardWidth * 0.75, band.height * 0.72);
  timeline.to(board.props.pose, { discarded: 0, shoeLeft: 0, duration: 0.25 }, at);
  for (let index = 0; index < count; index++) {
    const side = index % 2 === 0 ? -1 : 1;
    const { pose } = board.flourishes.addChild(
      new CardSprite(board.atlas, 'back', { ...frame.tray, alpha: 0 }),
    );
    const y = centre.y + width * (0.06 - index * 0.006);
    const flat = -Math.PI / 2;
    timeline.to(pose, { alpha: 1, duration: 0.05 }, at);
    timeline.to(
      pose,
      {
        x: centre.x + side * width * 0.95,
        y,
        width,
        rotation: flat + side * 0.2,
        duration: 0.3,
        ease: 'power2.out',
      },
      at + index * 0.003,
    );
    const falls = at + RIFFLE_STARTS + index * 0.042;
    timeline.to(pose, { lift: 0.7, duration: 0.06, yoyo: true, repeat: 1 }, falls);
    timeline.to(
      pose,
      { x: centre.x + side * width * 0.26, rotation: flat + side * 0.05, duration: 0.13, ease: 'power1.in' },
      falls,
    );
    timeline.to(pose, { x: centre.x, rotation: flat, duration: 0.2, ease: 'power2.inOut' }, at + 1.36);
    timeline.to(pose, { ...frame.shoe, duration: 0.34, ease: 'power2.inOut' }, at + 1.62 + index * 0.003);
    timeline.to(pose, { alpha: 0, duration: 0.1 }, at + SHUFFLE_LENGTH - 0.14);
  }
}
