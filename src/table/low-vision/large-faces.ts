import suits from '../../../assets/suits.json';
import { type Card, rankOf, type Suit, suitOf } from '../../core/engine/index.ts';
import type { FacePainter } from '../../platform/stage/atlas.ts';
import { type Brush, paintPadded, TEXT_FONT } from '../../platform/stage/paint.ts';

const CARD = { width: 160, height: 224, radius: 11 };
/** The index lies inside the left 45% of a card, and is over twice as tall as the usual one. */
const RANK = { left: 8, width: 63, top: 13, height: 76, weight: 4 };
const PANEL = { x: 82, y: 9, width: 69, height: 206 };

/** Darker than the usual inks, to stand out by 7 to 1 on white. */
const TWO_COLOUR = { S: '#000000', H: '#b00016', D: '#b00016', C: '#000000' };
const FOUR_COLOUR = { ...TWO_COLOUR, D: '#0047c2', C: '#006626' };

/** Centred by its ink, and condensed to `width` where it is wider. */
function letter(brush: Brush, character: string, left: number, width: number): void {
  brush.save();
  brush.font = `600 100px ${TEXT_FONT}`;
  const scale = RANK.height / (brush.measureText('K').actualBoundingBoxAscent + RANK.weight);
  const { actualBoundingBoxLeft: before, actualBoundingBoxRight: after } = brush.measureText(character);
  brush.translate(left + width / 2, RANK.top + RANK.height);
  brush.scale(Math.min(scale, width / (before + after + RANK.weight)), scale);
  brush.lineWidth = RANK.weight;
  for (const draw of ['fillText', 'strokeText'] as const)
    brush[draw](character, (before - after) / 2, -RANK.weight / 2);
  brush.restore();
}

function printRank(brush: Brush, card: Card): void {
  if (rankOf(card) !== 'T') return letter(brush, rankOf(card), RANK.left, RANK.width);
  // A plain bar for the 1 leaves the 0 its width.
  brush.fillRect(RANK.left, RANK.top, 13, RANK.height);
  letter(brush, '0', RANK.left + 19, RANK.width - 19);
}

function printSuit(brush: Brush, suit: Suit, x: number, y: number, size: number): void {
  const path = new Path2D();
  path.addPath(
    new Path2D(suits[suit]),
    new DOMMatrix().translate(x - size / 2, y - size / 2).scale(size / 100),
  );
  brush.fill(path);
}

function fillRounded(brush: Brush, colour: string, ...shape: [number, number, number, number, number]): void {
  brush.beginPath();
  brush.roundRect(...shape);
  brush.fillStyle = colour;
  brush.fill();
}

/** A card with a giant index, and no pips or court figure to draw the eye from it. */
export const paintLargeFace: FacePainter = (card, isFourColour, scale) =>
  paintPadded(CARD.width, CARD.height, scale, (brush) => {
    const suit = suitOf(card);
    const ink = (isFourColour ? FOUR_COLOUR : TWO_COLOUR)[suit];
    // A firm edge parts a card from the one under it.
    fillRounded(brush, '#55524a', 0, 0, CARD.width, CARD.height, CARD.radius);
    fillRounded(brush, '#ffffff', 2, 2, CARD.width - 4, CARD.height - 4, CARD.radius - 2);
    fillRounded(brush, `${ink}1a`, PANEL.x, PANEL.y, PANEL.width, PANEL.height, 5);
    Object.assign(brush, { fillStyle: ink, strokeStyle: ink, lineJoin: 'round' });
    printRank(brush, card);
    printSuit(brush, suit, RANK.left + RANK.width / 2, 139, 60);
    printSuit(brush, suit, PANEL.x + PANEL.width / 2, 184, 44);
  });
