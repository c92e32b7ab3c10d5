import type { Texture } from 'pixi.js';
import { type Point, scatter } from '../../../platform/stage/geometry.ts';
import { type Brush, linear, paint, paintPadded, TEXT_FONT } from '../../../platform/stage/paint.ts';

/** Everything here is measured in hundredths of the width of the cards that the prop holds. */
export const SHOE = { width: 124, length: 214, wellTop: -100, faceTop: 26, faceBottom: 100 };
export const TRAY = { width: 132, length: 174, cardsLeft: -51, cardWidth: 94, cardsTop: -75 };

/** The deck marks beside a stack of cards, on the side that faces the middle of the table and so is never off the screen. */
export interface Gauge {
  /** Where the marks meet the cards, and the foot of the stack. */
  x: number;
  y: number;
  /** Of a whole shoe. */
  length: number;
  /** Which way the marks run from the cards. */
  side: -1 | 1;
}

export const SHOE_GAUGE: Gauge = { x: -37, y: 24, length: 114, side: -1 };
export const TRAY_GAUGE: Gauge = { x: 44, y: 76, length: 130, side: 1 };
const NUMERAL_SIZE = 18;
const WELL_COLOUR = '#130a05';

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
  brush.fillStyle = linear(brush, [-60, -100, 60, 110], '#3b2112', '#5d371e', '#6d4224', '#462816');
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
  brush.strokeStyle = linear(brush, [-60, -100, 60, 100], '#8f7238', '#f3dc9f', '#a98642');
  brush.stroke(shape);
}

function well(brush: Brush, shape: Path2D): void {
  brush.fillStyle = WELL_COLOUR;
  brush.fill(shape);
  Object.assign(brush, { lineWidth: 1, strokeStyle: 'rgba(255,220,170,0.16)' });
  brush.stroke(shape);
}

export const paintTray = (scale: number): Texture =>
  paintProp(180, 224, scale, (brush) => {
    walnut(brush, rounded(-62, -TRAY.length / 2, TRAY.width, TRAY.length, 12), 14);
    well(brush, rounded(-54, -79, 99, 158, 4));
    brush.fillStyle = linear(brush, [0, -75, 0, 75], '#04140e', '#0b3a2a', '#0d4532');
    brush.fill(rounded(TRAY.cardsLeft, -74, TRAY.cardWidth, 150, 4));
    Object.assign(brush, { lineWidth: 1, strokeStyle: 'rgba(227,194,122,0.35)' });
    brush.stroke(rounded(-41, -60, 74, 122, 5));
  });

export const paintShoeBody = (scale: number): Texture =>
  paintProp(168, 272, scale, (brush) => {
    walnut(brush, rounded(-SHOE.width / 2, -SHOE.length / 2, SHOE.width, SHOE.length, 12), 16);
    well(brush, rounded(-52, SHOE.wellTop, 104, SHOE.faceBottom - SHOE.wellTop + 2, 5));
  });

/** The plate across the front card, with a notch for the dealer's finger and an arm that carries the gauge. */
export const paintShoePlate = (scale: number): Texture =>
  paintProp(142, 232, scale, (brush) => {
    const plate = new Path2D(
      `M-62 -95 Q-62 -107 -50 -107 H${SHOE_GAUGE.x} V${SHOE_GAUGE.y} H62 V72 H36 C30 72 28 68 27 64 ` +
        'C22 35 -22 35 -27 64 C-28 68 -30 72 -36 72 H-62 Z',
    );
    walnut(brush, plate, 6);
    brush.fillStyle = '#e3c27a';
    for (const x of [-51, 51]) {
      brush.beginPath();
      brush.arc(x, 36, 2.4, 0, 2 * Math.PI);
      brush.fill();
    }
  });

/** The edges of a whole shoe of cards. */
export const paintCardEdges = ({ length }: Gauge, scale: number): Texture =>
  paintPadded(100, length, scale, (brush) => {
    brush.fillStyle = linear(brush, [0, 0, 100, 0], '#bdb49c', '#f3edda', '#fbf7ec', '#e9e1cb', '#b5ab92');
    brush.fillRect(0, 0, 100, length);
    for (let y = 0; y < length; y += 2) {
      brush.fillStyle = `rgba(70,50,30,${0.14 + scatter(y) * 0.26})`;
      brush.fillRect(0, y, 100, 0.6);
    }
  });

/** The weight that presses the cards forward. Its face is dark, so that the end of the cards is plain to see. */
export const paintWedge = (scale: number): Texture =>
  paintPadded(100, 10, scale, (brush) => {
    brush.fillStyle = linear(brush, [0, 0, 0, 10], '#5f4820', '#d9b970', '#7c6029', WELL_COLOUR, WELL_COLOUR);
    brush.fill(rounded(0, 0, 100, 10, [4, 4, 0, 0]));
  });

/** Hides the edges of the cards that are not there. Squeezing the edges to fit would make their fine lines shimmer. */
export const paintCover = (scale: number): Texture =>
  paintPadded(100, 100, scale, (brush) => {
    brush.fillStyle = WELL_COLOUR;
    brush.fillRect(0, 0, 100, 100);
  });

/** Dims an end of the top discard, whose ivory border would otherwise pass for more cards. */
export const paintDiscardShade = (scale: number): Texture =>
  paintPadded(TRAY.cardWidth + 2, 9, scale, (brush) => {
    brush.fillStyle = linear(brush, [0, 0, 0, 7], `${WELL_COLOUR}00`, `${WELL_COLOUR}66`, WELL_COLOUR);
    brush.fillRect(0, 0, TRAY.cardWidth + 2, 9);
  });

export const gaugeCentre = ({ x, y, length, side }: Gauge): Point => ({
  x: x + side * 12,
  y: y - length / 2,
});

/** Brass marks let into an ebony strip: long at each deck, short at each half, and a quarter's where there is room. */
export const paintGauge = ({ length, side }: Gauge, decks: number, scale: number): Texture =>
  paintProp(30, length + 24, scale, (brush) => {
    brush.translate(-side * 12, length / 2);
    brush.fillStyle = 'rgba(16,7,3,0.72)';
    brush.fill(rounded(side, -length - 10, side * 22, length + 12, 4));
    Object.assign(brush, {
      fillStyle: '#f3dc9f',
      font: `600 ${NUMERAL_SIZE}px ${TEXT_FONT}`,
      textAlign: 'center',
    });
    const perDeck = decks > 2 ? 2 : 4;
    const numberEvery = length / decks < NUMERAL_SIZE ? 2 : 1;
    for (let mark = 0; mark <= decks * perDeck; mark++) {
      const count = mark / perDeck;
      const level = (-length * count) / decks;
      const [reach, weight] = count % 1 === 0 ? [11, 2.4] : count % 0.5 === 0 ? [6.5, 1.6] : [4, 1.2];
      brush.fillRect(0, level - weight / 2, side * reach, weight);
      if (count > 0 && count % numberEvery === 0)
        brush.fillText(String(count), side * 17, level + NUMERAL_SIZE * 0.32);
    }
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
