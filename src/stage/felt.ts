import type { Texture } from 'pixi.js';
import { type Brush, newBrush, paint, scatter, withStops } from './paint.ts';
import type { Screen } from './stage.ts';

const GRAIN_TILE = 192;

function grain(brush: Brush): CanvasPattern {
  const tile = newBrush(GRAIN_TILE, GRAIN_TILE);
  const pixels = tile.createImageData(GRAIN_TILE, GRAIN_TILE);
  for (let index = 0; index < GRAIN_TILE ** 2; index++) {
    const fibre = scatter(index) + scatter(0.37 + (index >> 1)) - 1;
    pixels.data.set(fibre > 0 ? [150, 255, 205, fibre * 15] : [0, 10, 5, fibre * -34], index * 4);
  }
  tile.putImageData(pixels, 0, 0);
  return brush.createPattern(tile.canvas, 'repeat')!;
}

/** Emerald cloth under one lamp. */
export function paintFelt({ width, height, resolution }: Screen): Texture {
  return paint(width, height, Math.min(resolution, 1.5), (brush) => {
    brush.save();
    brush.translate(width / 2, height * 0.42);
    brush.scale(Math.max(width, height * 0.72) * 0.74, height * 0.84);
    const lamp = brush.createRadialGradient(0, 0, 0, 0, 0, 1);
    brush.fillStyle = withStops(lamp, '#1f8560', '#1c7a56', '#16694a', '#115740', '#0a3a2a', '#06261c');
    brush.fillRect(-1, -1, 2, 2);
    brush.restore();
    brush.resetTransform();
    brush.fillStyle = grain(brush);
    brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  });
}
