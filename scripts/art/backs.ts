import type { Suit } from '../../src/core/engine/cards.ts';
import type { Felt } from '../../src/model/felts.ts';
import { guilloche, palmette, petal } from './ornament.ts';
import { BRASS, BURGUNDY, DEEP_BURGUNDY, OLD_GOLD } from './palette.ts';
import { border, centred, onStock } from './stock.ts';
import { around, type Drawing, filled, pip, repeat, stroked, transformed, withMirror } from './svg.ts';

interface Design {
  ground: string;
  deep: string;
  /** The repeat's size, and its lines and ornaments as paths. */
  tile: { width: number; height: number; colour: string; lines: string; ornaments: string };
  outline: string;
  suit: Suit;
}

const diamond = (x: number, y: number): string => `M${x} ${y - 2.4}l1.8 2.4l-1.8 2.4l-1.8-2.4z`;
const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Each stands out from its own felt. */
const DESIGNS: Record<Felt, Design> = {
  emerald: {
    ground: BURGUNDY,
    deep: DEEP_BURGUNDY,
    tile: {
      width: 12,
      height: 16,
      colour: '#a5473f',
      lines: 'M0 0L12 16M12 0L0 16',
      ornaments: diamond(6, 0) + diamond(6, 16),
    },
    outline: 'M0-84C10-66 50-52 50 0C50 52 10 66 0 84C-10 66-50 52-50 0C-50-52-10-66 0-84Z',
    suit: 'S',
  },
  harbour: {
    ground: '#a2481c',
    deep: '#6e2c10',
    tile: {
      width: 16,
      height: 10,
      colour: '#dd8a4c',
      lines: 'M-4 5Q0 1 4 5T12 5T20 5',
      ornaments: circle(8, 0, 1) + circle(8, 10, 1),
    },
    outline: circle(0, 0, 52) + 'M-13-52L0-86L13-52M-13 52L0 86L13 52',
    suit: 'D',
  },
  claret: {
    ground: '#23232b',
    deep: '#111116',
    tile: {
      width: 14,
      height: 14,
      colour: '#62596a',
      lines: 'M0 7L7 0L14 7L7 14Z',
      ornaments: diamond(7, 7),
    },
    outline: 'M0-88L58 0L0 88L-58 0Z',
    suit: 'H',
  },
  lagoon: {
    ground: '#1f3470',
    deep: '#12204a',
    tile: {
      width: 16,
      height: 16,
      colour: '#5570bd',
      lines: 'M0 8A8 8 0 0 0 16 8M-8 0A8 8 0 0 0 8 0A8 8 0 0 0 24 0',
      ornaments: circle(8, 11.5, 1.1) + circle(0, 3.5, 1.1) + circle(16, 3.5, 1.1),
    },
    outline: 'M0-80C30-80 51-44 51 0C51 44 30 80 0 80C-30 80-51 44-51 0C-51-44-30-80 0-80Z',
    suit: 'C',
  },
  royal: {
    ground: '#8a6a22',
    deep: '#2c1744',
    tile: {
      width: 14,
      height: 14,
      colour: '#d2ae5a',
      lines: circle(7, 7, 7) + circle(0, 0, 7) + circle(14, 0, 7) + circle(0, 14, 7) + circle(14, 14, 7),
      ornaments: '',
    },
    outline: 'M0-84L50-46V46L0 84L-50 46V-46Z',
    suit: 'S',
  },
  onyx: {
    ground: '#12724c',
    deep: '#083826',
    tile: {
      width: 12,
      height: 12,
      colour: '#45ab7f',
      lines: 'M3 0L0 3V9L3 12H9L12 9V3L9 0Z',
      ornaments: diamond(6, 6),
    },
    // An emerald's cut, for the room where it is won.
    outline: 'M-26-82H26L50-56V56L26 82H-26L-50 56V-56Z',
    suit: 'D',
  },
};

const pattern = ({ width, height, colour, lines, ornaments }: Design['tile']): string =>
  `<pattern id="tile" width="${width}" height="${height}" patternUnits="userSpaceOnUse" x="80" y="112">` +
  `<path d="${lines}" ${stroked(colour, 0.8)}/><path d="${ornaments}" ${filled(OLD_GOLD)}/></pattern>`;

const cornerFan = ({ deep }: Design): string =>
  transformed(
    'translate(-65 -97)',
    `<path d="M0 0H25A25 25 0 0 1 0 25Z" fill="${deep}" stroke="${BRASS}" stroke-width="1"/>` +
      repeat(4, (index) => petal(22, 103.5 + index * 21, filled(BRASS))),
  );

const medallion = ({ ground, deep, outline, suit }: Design): string =>
  `<path d="${outline}" fill="${deep}" stroke="${BRASS}" stroke-width="1.6"/>` +
  guilloche(26, 41, 12, 4, stroked(OLD_GOLD, 0.7)) +
  `<circle r="43" ${stroked(BRASS, 1)}/>` +
  around(2, transformed('translate(0 -47) scale(0.85 1.1)', palmette(filled(BRASS), stroked(BRASS, 1.1)))) +
  `<circle r="24.5" fill="${ground}" stroke="${BRASS}" stroke-width="1.8"/>` +
  around(
    4,
    pip(suit, 0, -12.5, 16, filled(BRASS)) +
      transformed('rotate(45)', pip('D', 0, -17.5, 6, filled(OLD_GOLD))),
  ) +
  `<circle r="2" ${filled(BRASS)}/>`;

/** The same either way up, as a real back is. */
export function cardBack(felt: Felt): Drawing {
  const design = DESIGNS[felt];
  return onStock(
    pattern(design.tile) +
      border(7, filled(design.deep)) +
      border(11, stroked(BRASS, 1.4)) +
      border(15, filled(design.ground)) +
      border(15, `fill="url(#tile)" stroke="${OLD_GOLD}" stroke-width="0.8"`) +
      centred(around(2, withMirror(cornerFan(design))) + medallion(design)),
  );
}

const cutMarks = centred(
  `<circle r="40" ${stroked('#96712a', 2)}/>` +
    pip('S', 0, 0, 46, filled('#96712a')) +
    around(2, pip('S', -50, -80, 24, filled('#96712a'))),
);

export const cutCard = (): Drawing =>
  onStock(
    border(5, stroked('#96712a', 1.6)) + border(9, stroked('#f7e09a', 1.2)) + cutMarks,
    '#e3b850',
    '#96712a',
  );
