import type { Suit } from '../../src/engine/cards.ts';
import { lettering } from './lettering.ts';
import { leaf, palmette } from './ornament.ts';
import { BRASS, INK, IVORY, OLD_GOLD } from './palette.ts';
import { centred } from './stock.ts';
import { filled, pip, repeat, stroked, transformed, withMirror } from './svg.ts';

const goldPalmette = palmette(filled(OLD_GOLD), stroked(OLD_GOLD, 1.2));

function plainAce(suit: Suit, colour: string): string {
  const size = suit === 'D' ? 80 : 73;
  const emblem =
    pip(suit, 0, 0, size, filled(colour)) +
    `<mask id="ace">${pip(suit, 0, 0, size, filled('#fff'))}</mask>` +
    // Two strokes cut off at the outline leave a brass line that follows it at an even distance.
    `<g mask="url(#ace)">${pip(suit, 0, 0, size, stroked(BRASS, 12.5)) + pip(suit, 0, 0, size, stroked(colour, 9.5))}</g>`;
  return (
    emblem +
    transformed('translate(0 -48)', goldPalmette) +
    transformed('translate(0 48) scale(1 -1)', goldPalmette)
  );
}

const laurelBranch =
  `<path d="M3 62A54 54 0 0 0 54 10" ${stroked(OLD_GOLD, 1)}/>` +
  repeat(7, (index) => {
    const degrees = 14 + index * 11.5;
    const [x, y] = [54 * Math.sin((degrees * Math.PI) / 180), 8 + 54 * Math.cos((degrees * Math.PI) / 180)];
    const paint = filled(OLD_GOLD);
    return leaf(x, y, 11, 120 - degrees, paint) + leaf(x, y, 10, 50 - degrees, paint);
  });

const spadeFiligree = withMirror(
  `<path d="M0 20C6 13 11 13 14 18C17 24 27 24 29 16C30 9 22 7 20 12C19 15 23 17 24 14" ${stroked(BRASS, 1.1)}/>` +
    leaf(15, 4, 12, 62, filled(BRASS)) +
    leaf(14, -2, 8, 40, filled(BRASS)) +
    leaf(0, -14, 11, 42, filled(BRASS)),
);

/** The maker's card: a laurelled spade that carries the game's number. */
function aceOfSpades(): string {
  const size = 100;
  const medal =
    `<circle cy="1" r="13" ${filled(INK)}/><circle cy="1" r="13" ${stroked(BRASS, 1.3)}/>` +
    lettering('17', { centreX: 0, baseline: 7, capHeight: 12, maxWidth: 16, colour: IVORY });
  return (
    pip('S', 0, 0, size, filled(INK)) +
    `<mask id="ace">${pip('S', 0, 0, size, filled('#fff'))}</mask>` +
    `<g mask="url(#ace)">${pip('S', 0, 0, size, stroked(BRASS, 9)) + pip('S', 0, 0, size, stroked(INK, 6.5))}</g>` +
    spadeFiligree +
    leaf(0, -14, 19, 0, filled(BRASS)) +
    medal +
    withMirror(laurelBranch) +
    transformed('translate(0 -56)', goldPalmette) +
    pip('D', 0, 64, 10, filled(OLD_GOLD))
  );
}

export const aceEmblem = (suit: Suit, colour: string): string =>
  centred(suit === 'S' ? aceOfSpades() : plainAce(suit, colour));
