import { CardSprite } from '../../../platform/stage/card-sprite.ts';
import { type Box, centreOf, clamp } from '../../../platform/stage/geometry.ts';
import { centredSprite, scatter } from '../../../platform/stage/paint.ts';
import { softShapes } from '../../../platform/stage/soft-shapes.ts';
import { type LabelPlace, pillLabel } from '../layout/places.ts';
import { VEIL_ALPHA } from './board.ts';
import type { Transition } from './transition.ts';

const PEEK_LENGTH = 0.7;
const SHUFFLE_LENGTH = 2.1;
const RIFFLE_STARTS = 0.35;

const CELEBRATIONS = {
  twentyOne: { glow: 0.3, sparks: 8, length: 0.55 },
  blackjack: { glow: 0.5, sparks: 26, length: 0.9 },
  small: { glow: 0.26, sparks: 0, length: 0.5 },
  good: { glow: 0.4, sparks: 12, length: 0.8 },
  big: { glow: 0.55, sparks: 36, length: 1.3 },
  huge: { glow: 0.7, sparks: 70, length: 1.8 },
  victory: { glow: 0.7, sparks: 90, length: 2.2 },
};

/** The dealer tips up a corner of the hole card. */
export function peek({ board, timeline, at }: Transition, holeKey: string): void {
  const card = board.cards.get(holeKey)!;
  timeline.to(card.pose, { peek: 1, duration: 0.24, ease: 'power2.out' }, at);
  timeline.to(card.pose, { peek: 0, duration: 0.16, ease: 'power2.in' }, at + PEEK_LENGTH - 0.2);
}

/** The lamp swells, and for the larger wins motes of light drift up through it. */
export function celebrate(
  { board, timeline, at, frame }: Transition,
  kind: keyof typeof CELEBRATIONS,
  around: Box,
): void {
  if (frame.print.isLarge) return;
  const { glow, sparks, length } = CELEBRATIONS[kind];
  const centre = centreOf(around);
  const reach = Math.max(around.width, around.height);
  const halo = board.glows.addChild(centredSprite(softShapes().glow));
  Object.assign(halo, centre, { width: reach, height: reach * 0.8, alpha: 0 });
  timeline.to(halo, { width: reach * 3, height: reach * 2.2, duration: length, ease: 'power2.out' }, at);
  timeline.to(halo, { alpha: glow, duration: length * 0.3 }, at);
  timeline.to(halo, { alpha: 0, duration: length * 0.7, ease: 'sine.in' }, at + length * 0.3);

  for (let index = 0; index < sparks; index++) {
    const spark = board.flourishes.addChild(centredSprite(softShapes().spark));
    const size = frame.cardWidth * (0.08 + scatter(index) * 0.16);
    const [angle, distance] = [index * 2.4, reach * (0.55 + scatter(index + 0.3) * 0.6)];
    const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance * 0.7];
    const start = at + scatter(index + 0.6) * length * 0.3;
    Object.assign(spark, {
      x: centre.x + dx * 0.45,
      y: centre.y + dy * 0.45,
      width: size,
      height: size,
      alpha: 0,
    });
    timeline.to(
      spark,
      { x: centre.x + dx, y: centre.y + dy - reach * 0.2, duration: length * 0.7, ease: 'power2.out' },
      start,
    );
    timeline.to(
      spark,
      { alpha: 1, duration: length * 0.35, yoyo: true, repeat: 1, ease: 'power3.out' },
      start,
    );
  }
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
