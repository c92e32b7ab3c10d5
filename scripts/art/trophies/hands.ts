import type { Card } from '../../../src/core/engine/cards.ts';
import { palmette, petal } from '../ornament.ts';
import { RED } from '../palette.ts';
import { filled, pip, repeat, stroked, withMirror } from '../svg.ts';
import { turned } from './lathe.ts';
import {
  blurred,
  BONE,
  cast,
  cloisonne,
  COBALT,
  disc,
  GOLD,
  JET,
  RUBY,
  shape,
  SILK,
  SILVER,
  slab,
  wire,
} from './materials.ts';
import { block, card, figures, onShelf, placed, plinth, roundBase, suit } from './parts.ts';

/** The ace and jack of spades, under glass. */
export function blackJack(): string {
  const dome = 'M-64-22V-108C-64-146-36-163 0-163S64-146 64-108V-22A64 10 0 0 1-64-22Z';
  return (
    roundBase(76) +
    `<path d="${dome}" fill="#cfe6e2" opacity=".14"/>` +
    placed(-10, -30, card('AS', 66), -10) +
    placed(14, -27, card('JS', 66), 8) +
    cast(GOLD, 1, placed(0, -24, palmette('', stroked('#eee', 2.6)), 0, 1.05)) +
    `<path d="${dome}" ${stroked('#e6f5f2', 1.5)} opacity=".7"/>` +
    blurred(
      0.7,
      `<path d="M-57-40V-108C-57-134-42-150-20-155C-38-144-49-130-49-106V-38Z" fill="#fff" opacity=".6"/><path d="M58-36V-108Q58-128 46-141" ${stroked('#fff', 2)} opacity=".35"/>`,
    ) +
    turned(GOLD, '11 161, 4 164 3 167, 10 172 1 178')
  );
}

/** Two aces, each with its king, in a hinged silver frame. */
export function twinAces(): string {
  const leaf = (side: number, ace: Card, king: Card): string =>
    `<g transform="translate(${44 * side} -27.5) skewY(${3 * side})">${
      placed(2 * side, -62, card(king, 56), 7 * side) +
      cast(SILVER, 1.8, slab(0, -52, 82, 108, 7)) +
      cast(COBALT, 0.8, slab(0, -52, 72, 98, 4)) +
      placed(0, -7, card(ace, 64))
    }</g>`;
  return (
    plinth(176) +
    leaf(-1, 'AH', 'KC') +
    leaf(1, 'AC', 'KH') +
    cast(
      GOLD,
      1.2,
      repeat(2, (index) => slab(0, -54 - 56 * index, 8, 20, 4)),
    )
  );
}

/** Six, seven and eight of hearts in ivory, up three steps. */
export const suitedRun = (): string =>
  onShelf(86) +
  repeat(3, (index) => {
    const [x, rise] = [56 * index - 56, 18 + 30 * index];
    return (
      block(x, 5, 56, rise) +
      cast(
        GOLD,
        0.5,
        slab(x, 8 - rise, 56, 2.4, 0) +
          slab(x, 3, 56, 3, 0) +
          repeat(index, (step) => suit('D', x, -13 - 28 * step - 6, 17)),
      ) +
      placed(
        x,
        -41 - rise,
        cloisonne(BONE, slab(0, 0, 46, 80, 5), 2.4) +
          figures(String(6 + index), 0, -16, 33, RED) +
          cast(RUBY, 1.4, suit('H', 0, 21, 27)),
      )
    );
  });

export function threeSevens(): string {
  const seven = shape('M-28-44H29V-33C12-12 6 10 7 42H-17C-16 14-6-8 9-26H-14Q-19-26-20-16H-28Z');
  return (
    plinth(164) +
    placed(-54, -68, cloisonne(RUBY, seven, 4), -8, 0.92) +
    placed(60, -68, cloisonne(RUBY, seven, 4), 6, 0.92) +
    placed(-3, -22, turned(GOLD, '19 0, 20 3 16 5, 5 6 5 15, 11 19 5 23, 5 30 15 34')) +
    placed(3, -112, cloisonne(RUBY, seven, 4), 0, 1.3)
  );
}

/** Ace to six, which make 21, spread in a brass shell. */
export function sixCards(): string {
  const hand: Card[] = ['AS', '2H', '3C', '4D', '5S', '6H'];
  return (
    roundBase(46) +
    turned(GOLD, '26 20, 27 23 23 25, 7 27 6 38, 12 42 6 47, 7 58') +
    repeat(6, (index) => placed(0, -62, placed(0, -22, card(hand[index]!, 58)), 16.5 * index - 41.25)) +
    placed(
      0,
      -56,
      repeat(9, (index) =>
        cast(GOLD, 1.4, petal(46, 19 * (index % 2 ? 4 - (index - 1) / 2 : index / 2 - 4), '')),
      ) +
        cloisonne(JET, disc(0, -4, 17), 2.4) +
        cast(BONE, 0.4, figures('21', 0, -4, 17)),
    )
  );
}

/** One stem that branches into four eights. */
export function fourHands(): string {
  const lights: [Card, number, number][] = [
    ['8C', -70, -88],
    ['8D', 70, -88],
    ['8H', -24, -116],
    ['8S', 24, -116],
  ];
  return (
    roundBase(46) +
    cast(
      SILVER,
      1.5,
      withMirror(
        wire('M0-56C14-66 24-46 46-48C62-50 70-62 70-78', 6) +
          wire('M0-62C2-88 24-78 24-106', 6) +
          wire('M46-49C30-52 32-72 43-70C49-68 47-61 43-62', 3),
      ),
    ) +
    turned(SILVER, '29 20, 30 23 26 25, 8 27 6 38, 15 47 6 56, 10 60 5 65, 1 76') +
    lights
      .map(([face, x, y]) =>
        placed(x, y, placed(0, 1, card(face, 43)) + placed(0, 14, turned(GOLD, '4 0, 9 3 4 6, 13 7 16 13'))),
      )
      .join('')
  );
}

/** Three aces in a top hat's band. */
export function hatTrick(): string {
  const aces: Card[] = ['AD', 'AS', 'AH'];
  return (
    onShelf(66) +
    turned(JET, '44 2, 46 8') +
    cast(JET, 3, shape('M-88-36C-80-46-60-34-44-34H44C60-34 80-46 88-36C90-14 50 6 0 6S-90-14-88-36Z')) +
    cast(GOLD, 0.6, wire('M88-36C90-14 50 5 0 5S-90-14-88-36', 2)) +
    turned(SILK, '48 22, 44 90 57 156, 58 159 55 160') +
    repeat(3, (index) =>
      placed(14 * index - 14, -36, placed(0, -6, card(aces[index]!, 52)), 19 * index - 19),
    ) +
    `<clipPath id="hatband"><path d="M-49-48A49 8.300 0 0 0 49-48V0H-49Z"/></clipPath><g clip-path="url(#hatband)">${turned(RUBY, '49 21, 48 48')}</g>` +
    cast(GOLD, 0.9, pip('S', 0, -26, 19, filled('#eee')))
  );
}
