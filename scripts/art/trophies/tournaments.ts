import { crown as theCrown } from '../crown.ts';
import { laurelBranch } from '../ornament.ts';
import { repeat, withMirror } from '../svg.ts';
import { hollow, turned } from './lathe.ts';
import {
  AMBER,
  AMETHYST,
  cast,
  cloisonne,
  COBALT,
  disc,
  engraved,
  GOLD,
  JADE,
  JET,
  type Material,
  RUBY,
  shape,
  SILVER,
  slab,
  TEAL,
  WALNUT,
  wire,
} from './materials.ts';
import { borrowed, cutStar, onShelf, placed, plinth, roundBase, suit, tassel } from './parts.ts';

/** A silver cup, gilt inside. */
export const firstWin = (): string =>
  roundBase(48) +
  cast(
    SILVER,
    1.7,
    withMirror(
      wire('M44-146C58-172 86-160 80-132C76-112 48-108 36-90C32-82 42-76 46-84', 6.5) + disc(46, -85, 4.5),
    ),
  ) +
  turned(SILVER, '31 20, 33 23 29 26, 9 29 7 46, 16 52 7 58, 6 66 15 70, 46 80 47 122, 46 148 53 160') +
  turned(GOLD, '53 159, 56 161 54 163') +
  hollow(GOLD, 51, 163) +
  cast(GOLD, 0.6, placed(0, -113, withMirror(placed(0, 0, laurelBranch(25, 135, 6, 12, ''), 6)))) +
  cloisonne(JADE, suit('S', 0, -116, 34), 4);

export const threeStars = (): string =>
  roundBase(52) +
  cast(
    GOLD,
    1,
    wire('M0-30V-120', 5) +
      withMirror(wire('M3-30C6-58 44-44 52-80', 4.5) + wire('M4-44C10-72 30-72 26-60', 2.4)),
  ) +
  turned(GOLD, '26 20, 27 23 23 25, 8 27 7 34, 13 38 7 43') +
  placed(-55, -88, cutStar(GOLD, 36), -16) +
  placed(55, -88, cutStar(GOLD, 36), 16) +
  placed(0, -132, cutStar(GOLD, 45));

/** A phoenix, rising before the duel's crossed swords. */
export function comeback(): string {
  const sword = (degrees: number): string =>
    placed(
      0,
      -62,
      cast(SILVER, 1, shape('M-4 48V-92L0-106L4-92V48Z') + engraved('M0 44V-88', 0.6)) +
        cast(GOLD, 1, wire('M-13 46Q0 52 13 46', 4) + slab(0, 57, 5.5, 16) + disc(0, 67, 4.6)),
      degrees,
    );
  const feather = (length: number): string =>
    shape(
      `M0 0C-9 ${-0.4 * length} -7 ${-0.8 * length} -3 ${-length}C7 ${-0.8 * length} 9 ${-0.4 * length} 0 0Z`,
    ) + engraved(`M0-8Q1 ${-0.5 * length} -2 ${-0.86 * length}`, 0.5);
  const wings = repeat(7, (index) =>
    cast(
      GOLD,
      1.2,
      withMirror(placed(8 + 2.4 * index, -92 - 4 * index, feather(42 + 3.6 * index), 112 - 15 * index)),
    ),
  );
  const flame = (x: number, degrees: number, scale: number): string =>
    placed(
      x,
      -24,
      shape('M0 0C-12-6-11-18-4-28C1-36-4-44 6-58C4-46 13-38 10-26C8-18 13-6 0 0Z'),
      degrees,
      scale,
    );
  const coverts = repeat(6, (index) =>
    cast(
      GOLD,
      0.8,
      withMirror(placed(6 + 2 * index, -94 - 3.4 * index, feather(22 + 2.6 * index), 100 - 15 * index, 1)),
    ),
  );
  return (
    roundBase(46) +
    sword(-60) +
    sword(60) +
    [
      [20, 42, 0.62],
      [14, 22, 0.85],
      [7, 6, 0.7],
    ]
      .map(([x, degrees, scale], index) =>
        cloisonne(index === 1 ? RUBY : AMBER, withMirror(flame(x!, degrees!, scale!)), 1.4),
      )
      .join('') +
    wings +
    coverts +
    cast(GOLD, 1, withMirror(placed(0, -82, feather(40), 162))) +
    cast(GOLD, 1, placed(0, -82, feather(52), 180)) +
    cast(GOLD, 0.7, wire('M4-148C12-150 16-156 24-154M5-144C12-144 16-148 22-146', 2.6)) +
    cast(
      GOLD,
      3,
      shape(
        'M0-66C-6-78-13-90-12-104C-11-118 0-124-2-137C-4-141-9-142-13-143C-16-144-19-143-21-141C-22-148-17-152-11-152C-4-157 7-153 8-141C9-126 12-118 12-104C12-90 6-78 0-66Z',
      ) +
        repeat(4, (row) =>
          engraved(
            `M${1.2 * row - 8} ${7 * row - 108}q${2.6 - 0.4 * row} 5 ${5.3 - 0.8 * row} 0q${2.6 - 0.4 * row} 5 ${5.3 - 0.8 * row} 0q${2.6 - 0.4 * row} 5 ${5.3 - 0.8 * row} 0`,
            0.6,
          ),
        ) +
        engraved('M-19-145L-9-146M-9-150.500L-1-148', 0.8),
    ) +
    cast(RUBY, 0.4, disc(-5, -147.5, 1.4))
  );
}

/** The five rooms' keys on a walnut board, each set with its felt's colour. */
export function everyRoom(): string {
  const key = (enamel: Material, index: number): string => {
    const fromMiddle = Math.abs(index - 2);
    const [top, length] = [-140 + 10 * fromMiddle ** 1.5, 104 - 10 * fromMiddle ** 1.5];
    const wards = ['h13v5h-5v4h5v6h-4v4h4v5', 'h13v9h-7v5h7v10', 'h9v5h4v5h-6v4h6v5h-4v5'][index % 3]!;
    return placed(
      28 * index - 57,
      top,
      cast(GOLD, 0.9, shape(`M1 ${length - 28}${wards}H1Z`)) +
        placed(
          0,
          length,
          turned(
            GOLD,
            `1 0, 4 2 2.800 5, 2.800 ${length - 34}, 7 ${length - 31} 2.800 ${length - 28}, 2.800 ${length - 22}, 8 ${length - 18} 3 ${length - 13}`,
          ),
        ) +
        cast(GOLD, 1.3, disc(0, 0, 13) + disc(0, -14, 3.6)) +
        cast(enamel, 2.6, disc(0, 0, 9.5)),
    );
  };
  const board = 'M-80-22V-132Q-62-134-52-150Q-24-152 0-174Q24-152 52-150Q62-134 80-132V-22Z';
  return (
    plinth(182) +
    cast(WALNUT, 2, `<g stroke="#eee" stroke-width="6" stroke-linejoin="round">${shape(board)}</g>`) +
    placed(0, -5, cloisonne(JET, shape(board), 1.2), 0, 0.935) +
    [JADE, COBALT, RUBY, TEAL, AMETHYST].map(key).join('')
  );
}

/** The Crown on a tasselled cushion. */
export function crown(): string {
  return (
    onShelf(74) +
    cast(COBALT, 7, shape('M-84-23Q-74-6-56 2Q0 12 56 2Q74-6 84-23Z')) +
    cast(COBALT, 7, shape('M-86-22Q-70-30-64-46Q0-54 64-46Q70-30 86-22Q0-4-86-22Z')) +
    cast(GOLD, 0.8, wire('M-85-22Q0-4 85-22', 3.2)) +
    placed(-85, -22, tassel()) +
    placed(85, -22, tassel()) +
    placed(0, -30, onShelf(54)) +
    placed(-84, -181, borrowed(theCrown()), 0, 0.28)
  );
}
