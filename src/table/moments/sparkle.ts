import type { Texture } from 'pixi.js';
import { type Box, centreOf, scatter } from '../../platform/stage/geometry.ts';
import { centredSprite, paint, withStops } from '../../platform/stage/paint.ts';
import { softShapes } from '../../platform/stage/soft-shapes.ts';
import type { Transition } from '../scene/board/movement.ts';

/** A blackjack has its rays for light, and a huge win the lamp. */
const CELEBRATIONS = {
  twentyOne: { glow: 0.3, sparks: 8, length: 0.55 },
  blackjack: { glow: 0, sparks: 18, length: 0.9 },
  small: { glow: 0.2, sparks: 0, length: 0.5 },
  good: { glow: 0.45, sparks: 16, length: 0.9 },
  huge: { glow: 0, sparks: 12, length: 0.8 },
  victory: { glow: 0.7, sparks: 90, length: 2.2 },
};

const RAYS = 18;

let burst: Texture | undefined;

const paintBurst = (): Texture =>
  paint(256, 256, 1.5, (brush) => {
    const gold = [1, 0.95, 0.6, 0.22, 0].map((alpha) => `rgba(255,222,135,${alpha})`);
    brush.translate(128, 128);
    brush.fillStyle = withStops(brush.createRadialGradient(0, 0, 0, 0, 0, 128), ...gold);
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (2 * Math.PI * ray) / RAYS;
      brush.moveTo(0, 0);
      brush.arc(0, 0, 128, angle, angle + (ray % 2 === 0 ? 0.17 : 0.07));
    }
    brush.fill();
  });

/** Rays open behind a blackjack. A computer player's are smaller. */
export function sunburst({ board, timeline, at }: Transition, fan: Box, isPersons: boolean): void {
  const rays = board.glows.addChild(centredSprite((burst ??= paintBurst())));
  const [size, length] = isPersons ? [fan.height * 2.7, 0.9] : [fan.height * 2.1, 0.75];
  Object.assign(rays, centreOf(fan), { width: fan.height, height: fan.height, alpha: 0 });
  timeline.to(rays, { width: size, height: size, rotation: 0.3, duration: length, ease: 'power3.out' }, at);
  timeline.to(rays, { alpha: isPersons ? 1 : 0.6, duration: 0.1 }, at);
  timeline.to(rays, { alpha: 0, duration: length * 0.45, ease: 'sine.in' }, at + length * 0.55);
}

/** The lamp swells, and for the larger wins motes of light drift up through it. */
export function celebrate(
  { board, timeline, at, frame }: Transition,
  kind: keyof typeof CELEBRATIONS,
  around: Box,
): void {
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
