import type { Texture } from 'pixi.js';
import { scatter } from '../../../platform/stage/geometry.ts';
import { linear, paint } from '../../../platform/stage/paint.ts';
import type { Frame } from '../layout/frame.ts';

const SHADOW_ON_FELT = 36;

export const railTop = ({ rail }: Frame): number => Math.floor(rail.y - rail.rise - SHADOW_ON_FELT);

/** The walnut rail with its brass inlay, and the dark leather below it on which the buttons sit. */
export function paintRail(frame: Frame, resolution: number): Texture {
  const { width, height } = frame.viewport;
  const { y, rise, thickness } = frame.rail;
  const top = railTop(frame);

  return paint(width, height - top, resolution, (brush) => {
    brush.translate(0, -top);
    const curve = (drop: number): void => {
      brush.beginPath();
      brush.moveTo(-2, y - rise + drop);
      brush.quadraticCurveTo(width / 2, y + rise + drop, width + 2, y - rise + drop);
    };
    const stroke = (drop: number, lineWidth: number, style: string | CanvasGradient): void => {
      curve(drop);
      Object.assign(brush, { lineWidth, strokeStyle: style });
      brush.stroke();
    };
    const fillBelow = (drop: number, style: CanvasGradient): void => {
      curve(drop);
      brush.lineTo(width + 2, height + 2);
      brush.lineTo(-2, height + 2);
      brush.fillStyle = style;
      brush.fill();
    };
    const across = (...colours: string[]): CanvasGradient =>
      linear(brush, [0, 0, width, 0], ...colours, ...colours.slice(0, -1).reverse());

    for (let spread = 1; spread <= 12; spread++)
      stroke(0, (spread * Math.min(thickness, 26)) / 5, 'rgba(0,10,6,0.055)');
    fillBelow(0, across('#2b180d', '#4e2d19', '#6b3f22'));
    for (let line = 0; line < 70; line++) {
      brush.setLineDash([width * (0.05 + scatter(line) * 0.3), width * scatter(line + 0.3) * 0.25]);
      brush.lineDashOffset = scatter(line + 0.6) * width;
      stroke(
        1 + scatter(line + 0.9) * thickness,
        0.7,
        line % 3 ? 'rgba(24,10,3,0.24)' : 'rgba(214,150,90,0.14)',
      );
    }
    brush.setLineDash([]);
    for (const share of [0.5, 0.3, 0.14])
      stroke(thickness * 0.36, thickness * share, across('#ffd9a800', '#ffd9a80a', '#ffd9a818'));
    for (const share of [0.7, 0.4, 0.2]) stroke(thickness, thickness * share, 'rgba(10,4,0,0.2)');

    fillBelow(thickness, linear(brush, [0, y - rise, 0, height], '#261913', '#1b110c', '#100a07'));
    for (const share of [0.7, 0.4, 0.15])
      stroke(thickness * (1 + share / 2), thickness * share, 'rgba(0,0,0,0.22)');
    stroke(0, Math.max(1.5, thickness * 0.1), across('#7d6230', '#c9a559', '#fbe7b2'));
  });
}
