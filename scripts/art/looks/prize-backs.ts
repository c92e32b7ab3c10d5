import type { Back } from '../../../src/model/looks.ts';
import { guilloche, laurelBranch, palmette, petal, star } from '../ornament.ts';
import { BRASS, IVORY, OLD_GOLD, RED } from '../palette.ts';
import { border, centred, onStock } from '../stock.ts';
import {
  around,
  type Drawing,
  filled,
  pip,
  polar,
  repeat,
  stroked,
  transformed,
  withMirror,
} from '../svg.ts';

// The backs that trophies give. Each is the same either way up.

function fanBack(): Drawing {
  const [ground, deep, scale] = ['#0f5a66', '#082f38', '#2f8f96'];
  const shell = (x: number, y: number): string =>
    repeat(3, (ring) => {
      const paint = `fill="${ground}" stroke="${ring ? scale : OLD_GOLD}" stroke-width=".6"`;
      return `<circle cx="${x}" cy="${y}" r="${9 - 2.8 * ring}" ${paint}/>`;
    });
  const shells = repeat(22, (row) => repeat(9, (at) => shell(18 * at - 72 - (row % 2) * 9, 5 * row - 100)));
  const pleat = (index: number): string =>
    transformed(
      `rotate(${(index - 5) * 11.5})`,
      `<path d="M0 0L${polar(68, -5.75)}Q0-78 ${polar(68, 5.75)}Z" fill="${IVORY}" stroke="${OLD_GOLD}" stroke-width=".7"/>` +
        `<path d="M0 0V-72.6Q4-72 ${polar(68, 5.75)}Z" fill="#d9c9a0" opacity=".7"/>` +
        pip(index % 2 ? 'S' : 'H', 0, -61, 8, filled(index % 2 ? deep : RED)) +
        `<path d="M${polar(50, -5.75)}Q0-56 ${polar(50, 5.75)}" ${stroked(OLD_GOLD, 1)}/>` +
        `<path d="M0 0L${polar(42, -5.9)}Q0-48 ${polar(42, 5.9)}Z" ${filled(deep)}/>` +
        transformed('scale(.45 1)', petal(42, 0, filled(BRASS))),
    );
  const corner = transformed(
    'translate(-65 -97)',
    repeat(3, (ring) => {
      const radius = 21 - 6 * ring;
      return `<path d="M0 0H${radius}A${radius} ${radius} 0 0 1 0 ${radius}Z" fill="${ring === 2 ? BRASS : deep}" stroke="${BRASS}" stroke-width=".9"/>`;
    }),
  );
  return onStock(
    border(7, filled(deep)) +
      border(11, stroked(BRASS, 1.4)) +
      '<clipPath id="half"><rect x="-65" y="-97" width="130" height="97.2"/></clipPath>' +
      centred(
        around(2, `<g clip-path="url(#half)">${shells}</g>${withMirror(corner)}`) +
          `<rect x="-65" y="-5" width="130" height="10" fill="${deep}" stroke="${BRASS}" stroke-width=".9"/>` +
          withMirror(repeat(5, (index) => pip('D', 24 + 9 * index, 0, 6, filled(BRASS)))) +
          around(2, transformed('translate(0 -9) scale(.98 1.08)', repeat(11, pleat))) +
          `<circle r="16" fill="${deep}" stroke="${BRASS}" stroke-width="1.8"/>` +
          around(12, petal(13.5, 0, filled(BRASS))) +
          `<circle r="4" fill="${RED}" stroke="${BRASS}"/>`,
      ) +
      border(15, stroked(OLD_GOLD, 0.8)),
  );
}

/** The Plough, and a few stars that belong to nothing: x, y and size. */
const PLOUGH = [
  [-57, -50, 3],
  [-55, -63, 3.4],
  [-47, -71, 3],
  [-41, -79, 2.6],
  [-27, -80, 3.2],
  [-28, -91, 3.6],
  [-42, -89, 3],
] as const;
const LONE_STARS = [
  [30, -86, 4.5],
  [52, -84, 2.6],
  [44, -68, 3.2],
  [57, -52, 4.2],
  [40, -92, 1.8],
  [57, -70, 1.8],
  [27, -68, 1.8],
  [-28, -67, 1.8],
  [-57, -88, 2],
  [59, -36, 1.8],
  [-59, -36, 1.8],
] as const;

function starsBack(): Drawing {
  const [ground, deep, line] = ['#141c46', '#0a0e28', '#3b4a8c'];
  const sky =
    `<path d="M${[...PLOUGH, PLOUGH[3]].map(([x, y]) => `${x} ${y}`).join('L')}" ${stroked(OLD_GOLD, 0.6)}/>` +
    [...PLOUGH, ...LONE_STARS]
      .map(([x, y, size]) =>
        transformed(`translate(${x} ${y})`, star(4, size * 1.2, size * 0.36, IVORY, IVORY)),
      )
      .join('') +
    `<circle cy="-77" r="14.5" fill="${deep}" stroke="${BRASS}" stroke-width=".9"/>` +
    `<path d="M-9.500-82A10.800 10.800 0 1 0 9.500-82A9.600 9.600 0 0 1-9.500-82Z" ${filled(IVORY)}/>` +
    transformed('translate(0 -83)', star(4, 5, 1.5, BRASS, BRASS));
  const chart =
    around(24, `<path d="M0-56V-120" ${stroked(line, 0.5)}/>`) +
    repeat(4, (ring) => `<circle r="${68 + 13 * ring}" ${stroked(line, 0.5)}/>`);
  const dial =
    `<circle r="58" fill="${deep}" stroke="${BRASS}" stroke-width="1.6"/><circle r="53" ${stroked(BRASS, 0.6)}/>` +
    around(72, `<path d="M0-53V-57" ${stroked(BRASS, 0.6)}/>`) +
    around(12, transformed('rotate(15)', pip('D', 0, -47, 6, filled(BRASS)))) +
    `<circle r="41" fill="${ground}" stroke="${BRASS}"/>` +
    guilloche(22, 39, 16, 3, stroked('#6576bd', 0.5)) +
    transformed('rotate(22.5)', star(8, 31, 12, BRASS, '#8a631e')) +
    transformed('rotate(45)', star(4, 41, 11, BRASS, OLD_GOLD)) +
    star(4, 56, 12, IVORY, OLD_GOLD) +
    `<circle r="5" fill="${deep}" stroke="${BRASS}" stroke-width="1.4"/>`;
  return onStock(
    border(7, filled(deep)) +
      border(11, stroked(BRASS, 1.4)) +
      border(15, `fill="${ground}" stroke="${OLD_GOLD}" stroke-width=".8"`) +
      `<clipPath id="field">${border(15, '')}</clipPath><g clip-path="url(#field)">${centred(chart)}</g>` +
      centred(around(2, sky) + dial),
  );
}

function laurelBack(): Drawing {
  const [ground, deep, line] = ['#5480b0', '#27497a', '#86a9d0'];
  const key = (count: number, inset: number): string =>
    repeat(
      count,
      (index) =>
        `<path d="M${10 * index - 5 * count} ${-inset}h1.200v-7.500h7.500v5h-2.500v-2.500h-2.500v5h6.300" ${stroked(IVORY, 1.05)}/>`,
    );
  const boss = transformed('translate(65.5 -97.500)', around(8, petal(5.6, 0, filled(BRASS))));
  const lattice =
    '<pattern id="lattice" width="10" height="10" patternUnits="userSpaceOnUse" x="80" y="112">' +
    `<path d="M0 0L10 10M10 0L0 10" ${stroked(line, 0.5)}/><circle cx="5" cy="5" r=".9" ${filled(IVORY)}/></pattern>`;
  const wreath = around(2, transformed('rotate(4)', laurelBranch(37, 172, 10, 14, filled(IVORY))));
  return onStock(
    lattice +
      border(7, filled(deep)) +
      border(22, filled(ground)) +
      border(22, `fill="url(#lattice)" stroke="${BRASS}" stroke-width="1.2"`) +
      centred(
        around(2, key(12, 93.75) + transformed('rotate(90)', key(18, 61.75)) + withMirror(boss)) +
          `<path d="M0-87C22-87 30-70 30-58C44-50 53-28 53 0S44 50 30 58C30 70 22 87 0 87S-30 70-30 58C-44 50-53 28-53 0S-44-50-30-58C-30-70-22-87 0-87Z" fill="${deep}" stroke="${IVORY}" stroke-width="1.4"/>` +
          around(
            2,
            transformed('translate(0 -56) scale(1 1.25)', palmette(filled(IVORY), stroked(IVORY, 1.2))),
          ) +
          wreath +
          `<circle r="23" fill="${ground}" stroke="${BRASS}" stroke-width="1.6"/>` +
          around(
            4,
            pip('C', 0, -11.5, 15, filled(IVORY)) +
              transformed('rotate(45)', pip('D', 0, -16.5, 6, filled(BRASS))),
          ),
      ),
  );
}

export const PRIZE_BACKS: Record<Back, () => Drawing> = {
  fan: fanBack,
  stars: starsBack,
  laurel: laurelBack,
};
