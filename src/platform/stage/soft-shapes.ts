import type { Texture } from 'pixi.js';
import { paint, paintPadded, withStops } from './paint.ts';

export interface SoftShapes {
  /** A card's shadow, with the card filling the middle 100 by 140 of 124 by 164. */
  cardShadow: Texture;
  /** A dark card, laid over a real one to take it out of the light. */
  cardShade: Texture;
  roundShadow: Texture;
  glow: Texture;
  spark: Texture;
}

function blob(rgb: string, strengths: number[], resolution: number): Texture {
  return paint(256, 256, resolution, (brush) => {
    const stops = strengths.map((alpha) => `rgba(${rgb},${alpha})`);
    brush.fillStyle = withStops(brush.createRadialGradient(128, 128, 0, 128, 128, 128), ...stops);
    brush.fillRect(0, 0, 256, 256);
  });
}

let shapes: SoftShapes | undefined;

export const softShapes = (): SoftShapes =>
  (shapes ??= {
    cardShadow: paint(124, 164, 1, (brush) => {
      // The shape is drawn off the canvas, so that only its shadow lands on it.
      Object.assign(brush, { shadowColor: '#010c08', shadowBlur: 7, shadowOffsetX: 200 });
      brush.roundRect(-188, 12, 100, 140, 7);
      brush.fill();
    }),
    cardShade: paintPadded(100, 140, 2, (brush) => {
      brush.fillStyle = '#33290c';
      brush.roundRect(0, 0, 100, 140, 6);
      brush.fill();
    }),
    roundShadow: blob('1,12,8', [0.8, 0.8, 0.75, 0.6, 0.2, 0], 0.5),
    glow: blob('255,226,150', [1, 0.9, 0.68, 0.42, 0.2, 0.06, 0], 1),
    spark: blob('255,236,180', [1, 0.85, 0.3, 0.1, 0.03, 0], 0.5),
  });
