import { cardBack } from '../backs.ts';
import { around, polar, repeat, withMirror } from '../svg.ts';
import { turned } from './lathe.ts';
import {
  AMBER,
  AMETHYST,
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
  shape,
  SILVER,
  slab,
  TEAL,
  WALNUT,
  wire,
} from './materials.ts';
import { cutStar, figures, onShelf, placed, standing, suit } from './parts.ts';

/** The tables' trophies share a pedestal, each in its own enamel. The emblem is drawn from its top. */
const onPedestal = (enamel: Material, emblem: string): string =>
  onShelf(47) +
  turned(GOLD, '47 2, 48 6 44 8, 39 9 38 12') +
  turned(enamel, '36 12, 36 32') +
  cast(GOLD, 0.6, suit('S', 0, -15.5, 12) + withMirror(suit('D', 16, -16, 7) + suit('D', 29, -18, 5.5))) +
  turned(GOLD, '37 32, 38 35 43 36, 44 39 40 40') +
  placed(0, -40, emblem);

/** A temple front. */
export const classic = (): string =>
  onPedestal(
    JADE,
    cast(JET, 1, slab(0, -52, 92, 70)) +
      cast(BONE, 1, slab(0, -3, 124, 8)) +
      cast(BONE, 1, slab(0, -11, 114, 8)) +
      repeat(4, (index) =>
        placed(
          29 * index - 43.5,
          -15,
          turned(BONE, '10 1, 10 4 8 5, 8.500 30 6.500 62') +
            `<g opacity=".3">${repeat(3, (flute) => engraved(`M${4 * flute - 4}-6L${3.2 * flute - 3.2}-60`, 0.6))}</g>` +
            cast(GOLD, 0.8, slab(0, -65, 18, 6) + withMirror(disc(8.5, -63, 4))),
        ),
      ) +
      cast(
        BONE,
        1,
        slab(0, -89, 114, 11) + repeat(15, (index) => engraved(`M${7.2 * index - 50.4}-91v4`, 1.4)),
      ) +
      cloisonne(JADE, shape('M-57-98L0-127L57-98Z'), 4) +
      cast(GOLD, 0.7, suit('S', 0, -110, 18) + disc(0, -133, 4)),
  );

/** A roulette wheel. */
export function casino(): string {
  const pocket = shape(`M${polar(31, -9)}L${polar(50, -9.3)}Q0-51.500 ${polar(50, 9.3)}L${polar(31, 9)}Z`);
  return onPedestal(
    RUBY,
    cast(GOLD, 1.4, shape('M-26 0Q-10-4-12-18H12Q10-4 26 0Z')) +
      placed(
        0,
        -73,
        cloisonne(WALNUT, disc(0, 0, 62), 2.6) +
          cast(GOLD, 1, disc(0, 0, 53)) +
          cast(RUBY, 0.7, around(9, pocket)) +
          cast(JET, 0.7, placed(0, 0, around(9, pocket), 20)) +
          cast(JADE, 0.7, pocket) +
          cast(WALNUT, 5, disc(0, 0, 28)) +
          cast(
            GOLD,
            1.3,
            placed(0, 0, around(4, slab(0, -12, 4.4, 20) + disc(0, -23, 4.6)), 25) + disc(0, 0, 8),
          ) +
          cast(BONE, 2, placed(0, 0, disc(0, -42, 5.5), 60)),
      ),
  );
}

/** Two palms against the desert sun. */
export function strip(): string {
  const frond = shape('M0 0C10-16 32-17 46 2L38-2L37 3L30-4L28 2L22-5L19 1L14-4L10 1Z');
  const crest = (degrees: number): string => cast(JADE, 1, withMirror(placed(0, 0, frond, degrees)));
  const palm = (trunk: string, x: number, y: number, scale: number, lean: number): string =>
    cast(
      GOLD,
      1.8,
      wire(trunk, 8 * scale) +
        `<path d="${trunk}" fill="none" stroke="#777" stroke-width="${7 * scale}" stroke-dasharray=".7 4.5"/>`,
    ) +
    placed(
      x,
      y,
      cast(
        GOLD,
        0.6,
        `<g stroke="#eee" stroke-width="3" stroke-linejoin="round">${withMirror(repeat(3, (index) => placed(0, 0, frond, 36 - 40 * index)))}</g>`,
      ) +
        crest(36) +
        crest(-4) +
        crest(-44) +
        cast(GOLD, 1.2, withMirror(disc(3.5, 3, 4))),
      lean,
      scale,
    );
  return onPedestal(
    AMBER,
    placed(
      0,
      -48,
      cast(GOLD, 0.7, around(24, shape('M-5-38L0-54L5-38Z'))) +
        cloisonne(RUBY, disc(0, 0, 37), 2.4) +
        engineTurned(37),
    ) +
      palm('M8-4C14-30 24-52 42-70', 43, -72, 0.84, 16) +
      palm('M-6-4C-4-40-10-72-27-98', -28, -100, 1.05, -10) +
      cast(GOLD, 2, shape('M-36 2Q-22-16-2-11Q20-18 36 2Q0 8-36 2Z')),
  );
}

/** A horseshoe, with a marshal's star. */
export function downtown(): string {
  const shoe = shape(
    'M0-6C38-6 62-34 60-70C59-92 50-106 46-116L56-119L53-132L24-126C26-108 37-94 37-70C37-46 22-32 0-32S-37-46-37-70C-37-94-26-108-24-126L-53-132L-56-119L-46-116C-50-106-59-92-60-70C-62-34-38-6 0-6Z',
  );
  const groove = engraved('M12-19C36-24 50-46 48-72C47-88 43-98 39-108', 1);
  const nails = repeat(5, (index) =>
    placed(
      [19, 37, 47, 47, 41][index]!,
      [-21, -35, -56, -80, -103][index]!,
      slab(0, 0, 4.4, 7, 1),
      [68, 42, 14, -8, -18][index],
    ),
  );
  return onPedestal(
    JET,
    cast(GOLD, 1.4, shape('M-26 0Q-12-3-14-14H14Q12-3 26 0Z') + slab(0, -44, 4, 30)) +
      cast(SILVER, 3.2, shoe + withMirror(groove)) +
      cast(JET, 0.6, withMirror(nails)) +
      placed(
        0,
        -76,
        cutStar(GOLD, 29) +
          cast(GOLD, 1.2, around(5, disc(0, -29, 3.6))) +
          cloisonne(RUBY, disc(0, 0, 6), 1.6),
      ),
  );
}

/** A lighthouse over the surf. */
export function atlantic(): string {
  const wave = shape(
    'M-4 2C-2-16 10-30 26-30C40-30 46-18 40-12C38-20 28-20 27-12C27-4 38-2 46-6C42 2 30 5-4 2Z',
  );
  return onPedestal(
    COBALT,
    cast(
      GOLD,
      0.7,
      placed(
        0,
        -107,
        withMirror(
          repeat(3, (index) =>
            placed(0, 0, shape(`M16 0L${index === 1 ? 72 : 60}-4.500V4.500Z`), 15 * index - 15),
          ),
        ),
      ),
    ) +
      turned(BONE, '25 2, 21.500 32') +
      turned(COBALT, '21.500 32, 19 52') +
      turned(BONE, '19 52, 16.500 72') +
      turned(COBALT, '16.500 72, 15 88') +
      turned(GOLD, '15 88, 16 92 22 94, 22 97') +
      turned(AMBER, '12 98, 12 116') +
      cast(BONE, 1.6, '<ellipse cy="-106" rx="5" ry="7"/>') +
      cast(GOLD, 0.5, withMirror(slab(12, -106, 2, 19) + slab(6, -105, 1.4, 19))) +
      turned(GOLD, '16 116, 16 118, 12 128 3 130, 5 134 1 138') +
      cast(JET, 0.5, slab(0, -58, 5, 9, 2.5) + slab(0, -19, 6, 10, 3)) +
      cast(
        SILVER,
        2,
        withMirror(placed(17, -1, wave + engraved('M3-2C6-16 14-25 27-26M11-1C12-12 17-20 24-22', 0.6))),
      ) +
      cloisonne(TEAL, withMirror(placed(3, 3, wave, 0, 0.66)), 1.6, SILVER),
  );
}

/** A fleur-de-lis. */
export const european = (): string =>
  onPedestal(
    AMETHYST,
    cast(
      GOLD,
      3,
      withMirror(
        shape(
          'M7-42C9-76 26-100 47-96C68-92 70-62 52-54C42-50 34-56 37-65C42-60 49-66 45-73C38-84 20-70 18-42Z',
        ),
      ),
    ) +
      cast(
        GOLD,
        2,
        withMirror(shape('M7-36C8-18 18-8 30-11C39-14 39-26 31-28C31-20 19-20 18-36Z')) +
          shape('M-6-36C-6-24-12-18-9-8L-16 2H16L9-8C12-18 6-24 6-36Z'),
      ) +
      cloisonne(
        AMETHYST,
        shape('M0-132C10-118 19-104 17-90C15-74 5-62 3-42H-3C-5-62-15-74-17-90C-19-104-10-118 0-132Z'),
        4,
      ) +
      cast(GOLD, 0.6, wire('M0-118V-50', 1.8)) +
      cast(GOLD, 1.8, slab(0, -39, 52, 13, 6)) +
      cast(
        BONE,
        1.4,
        repeat(3, (index) => disc(14 * index - 14, -39, 3.8)),
      ),
  );

/** One pack, in a band with its number. */
export const single = (): string =>
  onPedestal(
    TEAL,
    placed(
      -4,
      -4,
      repeat(7, (index) =>
        placed(
          14 - 2 * index,
          -7 + index,
          `<rect x="-42" y="-118" width="84" height="118" rx="6" fill="${index % 2 ? '#d9cfb4' : '#f4edd8'}" stroke="#8d7d5a" stroke-width=".5"/>`,
        ),
      ) +
        standing(cardBack('lagoon'), 84) +
        cast(
          GOLD,
          1,
          shape('M-43-68H42L57-75V-55L42-48H-43Z') + engraved('M42-68V-48M-42-65H42M-42-51H42', 0.5),
        ) +
        cloisonne(BONE, disc(0, -58, 24), 3.4) +
        cast(JET, 0.8, figures('1', 0, -58, 32)),
      -5,
    ) + cast(GOLD, 1.4, withMirror(wire('M0-2H26C42-2 48-14 41-19C36-22 32-16 36-14', 5))),
  );
