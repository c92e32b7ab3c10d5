import type { Texture } from 'pixi.js';
import { type Brush, paint, paintPadded, scatter, withStops } from '../../../stage/paint.ts';

/** Everything here is measured in hundredths of the width of the cards that the prop holds. */
export const SHOE = { width: 124, length: 214, wellTop: -96, faceTop: 4, faceBottom: 100 };
const TRAY = { width: 126, length: 168 };

/** The size takes in the shadow, and the origin is in the middle. */
function paintProp(width: number, height: number, scale: number, draw: (brush: Brush) => void): Texture {
  return paint(width, height, scale, (brush) => {
    brush.translate(width / 2, height / 2);
    draw(brush);
  });
}

function rounded(x: number, y: number, width: number, height: number, radius: number | number[]): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

function walnut(brush: Brush, shape: Path2D, shadow: number): void {
  const { a: scale } = brush.getTransform();
  brush.save();
  Object.assign(brush, {
    shadowColor: 'rgba(0,8,4,0.7)',
    shadowBlur: shadow * scale,
    shadowOffsetY: shadow * 0.45 * scale,
  });
  brush.fillStyle = withStops(
    brush.createLinearGradient(-60, -100, 60, 110),
    '#3b2112',
    '#5d371e',
    '#6d4224',
    '#462816',
  );
  brush.fill(shape);
  brush.restore();
  brush.save();
  brush.clip(shape);
  for (let line = 0; line < 90; line++) {
    const x = scatter(line) * 130 - 65;
    brush.beginPath();
    brush.moveTo(x, -120);
    brush.bezierCurveTo(x + 5, -40, x - 6 * scatter(line + 0.5), 40, x + 2, 120);
    Object.assign(brush, {
      lineWidth: 0.5,
      strokeStyle: line % 3 ? 'rgba(20,8,2,0.2)' : 'rgba(224,160,100,0.12)',
    });
    brush.stroke();
  }
  brush.restore();
  brush.lineWidth = 1.6;
  brush.strokeStyle = withStops(
    brush.createLinearGradient(-60, -100, 60, 100),
    '#8f7238',
    '#f3dc9f',
    '#a98642',
  );
  brush.stroke(shape);
}

function well(brush: Brush, shape: Path2D): void {
  brush.fillStyle = '#130a05';
  brush.fill(shape);
  Object.assign(brush, { lineWidth: 1, strokeStyle: 'rgba(255,220,170,0.16)' });
  brush.stroke(shape);
}

export const paintTray = (scale: number): Texture =>
  paintProp(164, 218, scale, (brush) => {
    walnut(brush, rounded(-TRAY.width / 2, -TRAY.length / 2, TRAY.width, TRAY.length, 12), 14);
    const floor = rounded(-54, -75, 108, 150, 6);
    well(brush, floor);
    brush.fillStyle = withStops(brush.createLinearGradient(0, -75, 0, 75), '#04140e', '#0b3a2a', '#0d4532');
    brush.fill(rounded(-51, -70, 102, 142, 4));
    Object.assign(brush, { lineWidth: 1, strokeStyle: 'rgba(227,194,122,0.35)' });
    brush.stroke(rounded(-40, -56, 80, 114, 5));
  });

export const paintShoeBody = (scale: number): Texture =>
  paintProp(168, 272, scale, (brush) => {
    walnut(brush, rounded(-SHOE.width / 2, -SHOE.length / 2, SHOE.width, SHOE.length, 12), 16);
    well(brush, rounded(-52, SHOE.wellTop, 104, SHOE.faceBottom - SHOE.wellTop + 2, 5));
  });

/** The plate across the front card, with a notch for the dealer's finger. */
export const paintShoePlate = (scale: number): Texture =>
  paintProp(142, 148, scale, (brush) => {
    const plate = new Path2D(
      'M-62 -2 H62 V62 H36 C30 62 28 58 27 53 C22 20 -22 20 -27 53 C-28 58 -30 62 -36 62 H-62 Z',
    );
    walnut(brush, plate, 6);
    brush.fillStyle = '#e3c27a';
    for (const x of [-51, 51]) {
      brush.beginPath();
      brush.arc(x, 10, 2.4, 0, 2 * Math.PI);
      brush.fill();
    }
  });

/** The top edges of the cards that stand in the shoe. */
export const paintCardEdges = (scale: number): Texture =>
  paintPadded(100, 84, scale, (brush) => {
    brush.fillStyle = withStops(
      brush.createLinearGradient(0, 0, 100, 0),
      '#bdb49c',
      '#f3edda',
      '#fbf7ec',
      '#e9e1cb',
      '#b5ab92',
    );
    brush.fillRect(0, 0, 100, 84);
    for (let y = 0; y < 84; y += 2) {
      brush.fillStyle = `rgba(70,50,30,${0.14 + scatter(y) * 0.26})`;
      brush.fillRect(0, y, 100, 0.6);
    }
  });

/** The weight that presses the cards forward. */
export const paintWedge = (scale: number): Texture =>
  paintPadded(100, 13, scale, (brush) => {
    brush.fillStyle = withStops(
      brush.createLinearGradient(0, 0, 0, 13),
      '#6f5526',
      '#f3dc9f',
      '#c9a559',
      '#5f4820',
    );
    brush.fill(rounded(0, 0, 100, 13, [4, 4, 0, 0]));
  });

export const RING = { width: 256, height: 208 };

export const paintRing = (scale: number): Texture =>
  paint(RING.width, RING.height, scale, (brush) => {
    Object.assign(brush, { strokeStyle: '#e3c27a', fillStyle: 'rgba(2,22,15,0.22)' });
    for (const [inset, lineWidth] of [
      [5, 5],
      [15, 1.5],
    ] as const) {
      brush.beginPath();
      brush.ellipse(128, 104, 128 - inset, 104 - inset * 0.85, 0, 0, 2 * Math.PI);
      if (inset === 5) brush.fill();
      brush.lineWidth = lineWidth;
      brush.stroke();
    }
  });
