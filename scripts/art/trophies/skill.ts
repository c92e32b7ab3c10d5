import { cardBack } from '../backs.ts';
import { laurelBranch } from '../ornament.ts';
import { INK } from '../palette.ts';
import { around, polar, repeat, stroked, withMirror } from '../svg.ts';
import { turned } from './lathe.ts';
import {
  BONE,
  cast,
  cloisonne,
  COBALT,
  disc,
  engineTurned,
  engraved,
  GOLD,
  JADE,
  JET,
  type Material,
  RUBY,
  shadowed,
  shape,
  SILK,
  SILVER,
  slab,
  tone,
  WALNUT,
  wire,
} from './materials.ts';
import { card, figures, placed, plinth, roundBase, standing, suit, tassel } from './parts.ts';

/** The number in a wreath. */
export function hundred(): string {
  const wreath = repeat(9, (index) =>
    cast(
      GOLD,
      1,
      withMirror(placed(0, 0, laurelBranch(57, 0, 1, 27 - 0.6 * (8 - index), ''), 6 + 17.5 * (8 - index))),
    ),
  );
  return (
    roundBase(46) +
    turned(GOLD, '24 20, 24 23, 7 24 6 34, 12 37 6 41, 8 48') +
    placed(
      0,
      -106,
      cloisonne(RUBY, disc(0, 0, 45), 3.5) +
        engineTurned(45) +
        wreath +
        cast(BONE, 0.7, figures('100', 0, 0, 34)) +
        cast(GOLD, 0.7, suit('S', 0, -30, 13) + suit('D', 0, 30, 12)) +
        cast(GOLD, 1.6, withMirror(shape('M0 57C10 46 24 52 20 61C17 67 8 63 0 57Z')) + disc(0, 57, 5)),
    )
  );
}

/** The strategy chart in enamel, under a scholar's cap. */
export function exam(): string {
  const rows = ['HHDDDHHH', 'HDDDDDHH', 'DDDDDDDH', 'HHSSSHHH', 'SSSSSHHH', 'PPPPPPHH', 'SSSSSSSS'];
  const cells = (move: string): string =>
    repeat(56, (index) => {
      const [row, column] = [Math.floor(index / 8), index % 8];
      return rows[row]![column] === move ? slab(11 * column - 38.5, 11.4 * row - 105.5, 10, 10.4, 0) : '';
    });
  const enamels = Object.entries({ H: JADE, D: RUBY, S: BONE, P: COBALT });
  const board = 'M-76-24L0-42L76-24L0-4Z';
  const cap =
    turned(SILK, '39 0, 37 22') +
    placed(0, 3, cast(GOLD, 0.6, shape(board))) +
    cast(SILK, 0.8, shape(board)) +
    cast(GOLD, 0.8, '<ellipse cy="-24" rx="5" ry="3"/>' + wire('M0-24Q30-24 58-19L61 6', 2.2)) +
    placed(61, 3, tassel(), 8, 1.2);
  return (
    plinth(140) +
    cast(WALNUT, 2.2, slab(0, -74, 118, 104, 4)) +
    cast(GOLD, 0.9, slab(0, -71.3, 96, 88, 1)) +
    enamels.map(([move, enamel]) => `<g fill="${tone(enamel, 0.55)}">${cells(move)}</g>`).join('') +
    '<path d="M-44-111H10L-44-46Z" fill="#fff" opacity=".13"/>' +
    cast(GOLD, 0.9, withMirror(disc(53, -28, 2.2) + disc(53, -119, 2.2))) +
    placed(-3, -128, shadowed(cap), -8)
  );
}

/** A stopwatch with half a minute gone, and the deck that it timed. */
export function quickDeck(): string {
  const dial =
    `<path d="M0 0V-41A41 41 0 0 1 0 41Z" fill="#9a1826"/>` +
    around(60, `<path d="M0-42.500V-46" ${stroked(INK, 0.6)}/>`) +
    around(12, `<path d="M0-37V-46" ${stroked(INK, 1.7)}/>`) +
    figures('30', -19, 0, 15, INK);
  const button = cast(SILVER, 1.2, slab(0, -60, 6, 12) + slab(0, -67, 13, 6, 2));
  return (
    plinth(160) +
    placed(-28, -24, standing(cardBack('emerald'), 58), -24) +
    placed(-27, -23, card('5H', 58), -12) +
    cast(GOLD, 1.4, placed(16, 0, withMirror(wire('M0-25H22C36-25 38-38 30-42', 5)))) +
    placed(
      16,
      -82,
      cast(SILVER, 1.3, wire('M-7-68A15 14 0 1 1 7-68', 4)) +
        placed(0, 0, button, 42) +
        cast(
          GOLD,
          1.3,
          slab(0, -60, 9, 12) +
            slab(0, -70, 19, 11, 3) +
            repeat(5, (index) => engraved(`M${3 * index - 6}-74v8`)),
        ) +
        cast(SILVER, 3.2, disc(0, 0, 57)) +
        cloisonne(BONE, disc(0, 0, 47.5), 1.8) +
        dial +
        cast(JET, 0.6, shape('M-3.500-13H3.500L1 44H-1Z')) +
        cast(GOLD, 1.4, disc(0, 0, 5)) +
        '<path d="M-42-8A43 43 0 0 1 14-41C-14-38-32-26-42-8Z" fill="#fff" opacity=".55"/>',
    )
  );
}

/** A dealing shoe under an abacus, whose rows are the count's three tags. */
export function countedShoe(): string {
  const beads = (y: number, places: number[]): string =>
    places.map((x) => `<ellipse cx="${x}" cy="${y}" rx="6" ry="8.500"/>`).join('');
  const cards = repeat(36, (index) => engraved(`M${-4 + 2.2 * index}-93l-8 38`, 0.4));
  return (
    plinth(180) +
    cast(
      GOLD,
      0.6,
      repeat(3, (row) => slab(0, -156 + 19 * row, 116, 2.4)),
    ) +
    cast(JADE, 2.4, beads(-156, [-48, -35, -22, -9, 47])) +
    cast(BONE, 2.4, beads(-137, [-48, -35, 21, 34, 47])) +
    cast(RUBY, 2.4, beads(-118, [-48, 8, 21, 34, 47])) +
    cast(GOLD, 1.3, slab(0, -170, 120, 5) + slab(0, -104, 120, 4)) +
    withMirror(placed(60, -40, turned(GOLD, '3.500 0, 3.500 124, 7 129 3 134, 1 140'))) +
    cast(WALNUT, 0.8, shape('M-62-89L-48-99H66L80-89Z')) +
    cast(BONE, 0.5, shape('M-58-89L-49-96H62L75-92V-50H-58Z') + cards) +
    cast(WALNUT, 1.4, shape('M-24-22L-8-89H2C4-52 60-52 64-89H80V-22Z')) +
    cast(GOLD, 0.5, wire('M-15-28L-4-74C8-46 62-48 70-83H74V-28Z', 1.3) + suit('S', 32, -42, 17)) +
    `<g transform="translate(-53 -22) skewX(-13)">${
      cast(WALNUT, 1.2, slab(0, -34, 60, 68, 3)) +
      placed(0, 4, standing(cardBack('emerald'), 48)) +
      cast(GOLD, 1, shape('M-29-68H29V-14H22V-46C22-63-22-63-22-46V-14H-29Z'))
    }</g>`
  );
}

/** Scales that the count has tipped. */
export function indexPlay(): string {
  const pan = (load: string): string =>
    cast(GOLD, 0.4, wire('M-28 64L0 0L28 64', 1.7)) +
    placed(0, 76, turned(GOLD, '8 0, 26 2 29 10, 30 11')) +
    load;
  const weight = (material: Material, sign: string): string =>
    placed(0, 64, turned(material, '17 0, 19 4 17 8, 15 24, 14 28 5 29, 4 32, 10 37 3 41')) +
    cast(JET, 0.4, sign);
  const [left, right] = [polar(62, -76), polar(62, 104)];
  return (
    roundBase(44) +
    turned(
      GOLD,
      '27 20, 27 23, 9 25 7 36, 14 42 7 50, 4 60 4.500 120, 9 124 4.500 128, 4 156, 9 162 4 167, 1 176',
    ) +
    placed(
      0,
      -142,
      `<g transform="translate(${left})">${pan(weight(SILVER, slab(0, 50, 19, 4.6, 0.5)))}</g>` +
        `<g transform="translate(${right})">${pan(weight(GOLD, slab(0, 50, 19, 4.6, 0.5) + slab(0, 50, 4.6, 19, 0.5)))}</g>` +
        cast(
          GOLD,
          1.3,
          placed(
            0,
            0,
            withMirror(shape('M0-7C20-9 36 0 62-2.500V2.500C36 5 20 2 0 7Z') + disc(62, 0, 4.6)),
            14,
          ),
        ) +
        cloisonne(RUBY, disc(0, 0, 6), 3),
    )
  );
}
