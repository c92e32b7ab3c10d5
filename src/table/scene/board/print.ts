import type { Texture } from 'pixi.js';
import suits from '../../../../assets/suits.json';
import type { Box } from '../../../platform/stage/geometry.ts';
import {
  type Brush,
  COLOURS,
  DISPLAY_FONT,
  linear,
  paint,
  TEXT_FONT,
  textWidth,
} from '../../../platform/stage/paint.ts';

/** Between the headline's letters, in its size. */
const SPACING = 0.13;

/** Letters along a circle whose centre is above the table, with the middle of the line at (0, y). */
function printOnArc(brush: Brush, line: string, y: number, radius: number, spacing: number): void {
  const length = brush.measureText(line).width + spacing * (line.length - 1);
  line.split('').forEach((letter, index) => {
    const start = brush.measureText(line.slice(0, index + 1)).width - brush.measureText(letter).width;
    const along = start + index * spacing + brush.measureText(letter).width / 2 - length / 2;
    brush.save();
    brush.translate(0, y - radius);
    brush.rotate(-along / radius);
    brush.fillText(letter, 0, radius);
    brush.restore();
  });
}

export interface PrintedRules {
  headline: string;
  smallPrint: string;
}

/** The table's own rules, as printed between the dealer and the player. It is centred on the band, and its headline fits in `room`. */
export function paintRules(
  { headline, smallPrint }: PrintedRules,
  band: Box,
  screenWidth: number,
  room: number,
  resolution: number,
): Texture {
  const width = Math.min(screenWidth, band.width * 1.55);
  const { height } = band;
  const radius = width * 2.8;
  // The lines rise toward their ends by this much.
  const rise = width ** 2 / (8 * radius);
  const reach = Math.ceil(height * 0.5 + rise);

  return paint(width, 2 * reach, Math.min(Math.max(resolution, 2), 4096 / width), (brush) => {
    brush.translate(width / 2, reach);
    const fading = linear(
      brush,
      [-width / 2, 0, width / 2, 0],
      '#e3c27a00',
      '#e3c27a70',
      '#e3c27a99',
      '#e3c27a70',
      '#e3c27a00',
    );
    Object.assign(brush, { strokeStyle: fading, lineWidth: Math.max(1, height / 64), textAlign: 'center' });
    for (const y of [-height * 0.4, height * 0.48]) {
      brush.beginPath();
      brush.arc(0, y - radius, radius, Math.PI / 2 - 0.3, Math.PI / 2 + 0.3);
      brush.stroke();
    }
    const length = textWidth(headline, `600 100px ${DISPLAY_FONT}`) / 100 + headline.length * SPACING;
    const size = Math.min(height * 0.3, band.width / 19, screenWidth / 23, Math.max(12, room / length));
    Object.assign(brush, { font: `600 ${size}px ${DISPLAY_FONT}`, fillStyle: '#ecd08e' });
    printOnArc(brush, headline, height * 0.02, radius, size * SPACING);
    const small = Math.max(12, height * 0.155);
    Object.assign(brush, { font: `600 ${small}px ${TEXT_FONT}`, fillStyle: '#f1f3e4' });
    printOnArc(brush, smallPrint, height * 0.29, radius, band.width < 340 ? 0.1 : small * 0.06);
  });
}

/** The house's mark, which shows on an empty table. */
export function paintEmblem(title: string, size: number, resolution: number): Texture {
  const fontOf = (height: number): string => `600 ${height}px ${DISPLAY_FONT}`;
  // A long name must still pass between the tray and the shoe.
  const font = fontOf(size * Math.min(0.21, (1.6 / textWidth(title, fontOf(100))) * 100));
  const width = Math.max(size * 1.4, textWidth(title, font)) + 4;
  return paint(width, size, resolution, (brush) => {
    brush.translate(width / 2, size * 0.36);
    Object.assign(brush, { fillStyle: COLOURS.brass, strokeStyle: COLOURS.brass, textAlign: 'center' });
    for (const [radius, lineWidth] of [
      [0.235, 0.012],
      [0.208, 0.005],
    ] as const) {
      brush.beginPath();
      brush.arc(0, 0, size * radius, 0, 2 * Math.PI);
      brush.lineWidth = size * lineWidth;
      brush.stroke();
    }
    for (const side of [-1, 1]) brush.fillRect(side * size * 0.3, 0, side * size * 0.4, size * 0.006);
    brush.font = font;
    brush.fillText(title, 0, size * 0.49);
    brush.scale(size * 0.0026, size * 0.0026);
    brush.translate(-50, -52);
    brush.fill(new Path2D(suits.S));
  });
}
