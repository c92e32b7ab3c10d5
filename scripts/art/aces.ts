import type { Suit } from '../../src/core/engine/cards.ts';
import { leaf, palmette, petal } from './ornament.ts';
import { BRASS, INK, RED, OLD_GOLD } from './palette.ts';
import { centred } from './stock.ts';
import { around, filled, pip, repeat, stroked, transformed, withMirror } from './svg.ts';

const goldPalmette = palmette(filled(OLD_GOLD), stroked(OLD_GOLD, 1.2));

/** A large pip with a brass line inside its outline: the difference of two strokes, cut off at the edge. */
function inlaidPip(suit: Suit, size: number, colour: string): string {
  const shape = (paint: string): string => pip(suit, 0, 0, size, paint);
  const stroke = (ink: string, depth: number): string => shape(stroked(ink, (200 * depth) / size));
  return (
    `${shape(filled(colour))}<mask id="ace">${shape(filled('#fff'))}</mask>` +
    `<g mask="url(#ace)">${stroke(BRASS, 4.5)}${stroke(colour, 3.3)}</g>`
  );
}

const plainAce = (suit: Suit, colour: string): string =>
  inlaidPip(suit, suit === 'D' ? 82 : 74, colour) + around(2, transformed('translate(0 -50)', goldPalmette));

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
    leaf(14, -2, 8, 40, filled(BRASS)),
);

const rosette =
  `<circle r="13" ${stroked(BRASS, 1.2)}/>` +
  around(12, petal(11, 0, filled(BRASS))) +
  `<circle r="3.4" fill="${RED}" stroke="${BRASS}"/>`;

const aceOfSpades =
  inlaidPip('S', 100, INK) +
  spadeFiligree +
  transformed(
    'translate(0 -12)',
    repeat(3, (index) => petal(index === 1 ? 21 : 15, (index - 1) * 25, filled(BRASS))),
  ) +
  transformed('translate(0 1)', rosette) +
  withMirror(laurelBranch) +
  transformed('translate(0 -56)', goldPalmette) +
  pip('D', 0, 62, 10, filled(OLD_GOLD));

export const aceEmblem = (suit: Suit, colour: string): string =>
  centred(suit === 'S' ? aceOfSpades : plainAce(suit, colour));
