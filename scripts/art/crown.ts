import sharp from 'sharp';
import type { Suit } from '../../src/core/engine/cards.ts';
import { INK } from './palette.ts';
import { type Drawing, filled, pip, render, repeat, stroked, transformed } from './svg.ts';

// A crown of eight half-arches, ornamented with the four suits. It is laid out in the round, and seen from a little above.

const SIZE = { width: 600, height: 600 };
const SCALE = 1.4;
const TILT = 0.17;
const WHOLE = 'filterUnits="userSpaceOnUse" x="-300" y="-525" width="600" height="600"';
const OUTLINE = '#3b2607';

type Point = [x: number, y: number];

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const steps = (count: number, from: number, to: number): number[] =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
const each = <Item>(items: readonly Item[], draw: (item: Item, index: number) => string): string =>
  items.map(draw).join('');

/** `angle` is in degrees from the front, and `aside` is along the circle's tangent there. */
function project(angle: number, radius: number, height: number, aside = 0): Point {
  const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
  return [radius * sin + aside * cos, TILT * (radius * cos - aside * sin) - height];
}

const line = (points: Point[]): string =>
  `M${points.map((point) => point.map((n) => n.toFixed(1))).join('L')}`;
const rim = (radius: number, height: number): Point[] =>
  steps(61, -90, 90).map((angle) => project(angle, radius, height));

/** Lays a flat ornament on the outside of the circle. Seen edge on, it keeps its thickness. */
function facing(angle: number, radius: number, height: number, markup: string): string {
  const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
  const [x, y] = project(angle, radius, height);
  return transformed(`matrix(${Math.max(cos, 0.3)} ${-TILT * sin} 0 1 ${x} ${y})`, markup);
}

const stops = (colours: Record<number, string>): string =>
  each(Object.entries(colours), ([at, colour]) => `<stop offset="${at}%" stop-color="${colour}"/>`);
const across = (id: string, colours: Record<number, string>): string =>
  `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="-215" x2="215">${stops(colours)}</linearGradient>`;
const down = (id: string, colours: Record<number, string>): string =>
  `<linearGradient id="${id}" x1="0.35" x2="0.65" y2="1">${stops(colours)}</linearGradient>`;
const ball = (id: string, colours: Record<number, string>): string =>
  `<radialGradient id="${id}" cx="0.4" cy="0.3" r="0.75">${stops(colours)}</radialGradient>`;
const paint = (id: string): string => filled(`url(#${id})`);

/** Rounds a shape's edges under the lamp, and lets it shade what is behind. */
const relief = (id: string, depth: number): string => `
  <filter id="${id}" ${WHOLE} color-interpolation-filters="sRGB">
    <feGaussianBlur in="SourceAlpha" stdDeviation="${depth}" result="height"/>
    <feOffset in="height" dx="${0.3 * depth}" dy="${depth}" result="lower"/>
    <feOffset in="height" dx="${-0.3 * depth}" dy="${-depth}" result="higher"/>
    <feFlood flood-color="#fff8dc"/><feComposite in2="lower" operator="out" result="lit"/>
    <feFlood flood-color="#3d2404"/><feComposite in2="higher" operator="out"/>
    <feComposite in2="SourceGraphic" operator="atop" result="shaded"/>
    <feComposite in="lit" in2="shaded" operator="atop"/>
    <feDropShadow dx="1" dy="${1.5 * depth}" stdDeviation="${1.2 * depth}" flood-color="#120600" flood-opacity="0.7"/>
  </filter>`;
const raised = (markup: string, id = 'raised'): string => `<g filter="url(#${id})">${markup}</g>`;

const DEFINITIONS = [
  across('band', {
    0: '#5c3d10',
    6: '#a67c2e',
    13: '#7d5719',
    26: '#d8b25d',
    39: '#fbeab4',
    47: '#e9c873',
    62: '#c39a40',
    76: '#85601c',
    88: '#c09844',
    95: '#6e4b14',
    100: '#46300c',
  }),
  across('fur', { 0: '#8f846b', 12: '#ddd3ba', 38: '#fffcf3', 64: '#f3ecd9', 88: '#bfb398', 100: '#786d56' }),
  down('brass', { 0: '#fdf0c2', 30: '#e6c36c', 62: '#b88d35', 82: '#d6b05a', 100: '#8a631e' }),
  down('arch', { 0: '#fff4cd', 22: '#ecce7e', 48: '#b48933', 70: '#d3ac55', 100: '#6e4b14' }),
  down('far', { 0: '#b8934a', 50: '#6e4d18', 100: '#3d2909' }),
  ball('orb', { 0: '#fffbe6', 25: '#efd184', 68: '#a2772a', 90: '#5e3f0f', 100: '#8a6524' }),
  ball('pearl', { 0: '#ffffff', 35: '#fbf5e4', 72: '#c9bc9c', 90: '#8d8064', 100: '#bfae86' }),
  ball('ruby', { 0: '#f0616a', 35: '#b8202e', 80: '#5c0b16', 100: '#8c1422' }),
  ball('jet', { 0: '#666a7c', 35: '#23232e', 100: '#08080c' }),
  `<radialGradient id="velvet" cx="0.44" cy="0.2" r="0.8">${stops({ 0: '#b5303f', 35: '#831926', 70: '#4c0b16', 100: '#22040a' })}</radialGradient>`,
  `<filter id="soft" ${WHOLE}><feGaussianBlur stdDeviation="7"/></filter>`,
  `<filter id="furry" ${WHOLE}>
    <feTurbulence type="fractalNoise" baseFrequency="0.5 0.12" numOctaves="2" seed="17"/>
    <feDisplacementMap in="SourceGraphic" scale="5" xChannelSelector="R" yChannelSelector="G"/>
    <feGaussianBlur stdDeviation="0.5"/>
  </filter>`,
  relief('raised', 2),
  relief('fine', 1),
].join('');

const pearl = ([x, y]: Point, radius: number): string =>
  `<circle cx="${x + 0.1 * radius}" cy="${y + 0.3 * radius}" r="${radius}" fill="#2a1703" opacity="0.5"/>` +
  `<circle cx="${x}" cy="${y}" r="${radius}" ${paint('pearl')} stroke="#5b4a28" stroke-width="0.5"/>`;

/** A stone cut to a suit's shape, with the lamp in it. */
const stone = (suit: Suit, y: number, size: number): string =>
  pip(
    suit,
    0,
    y,
    size,
    `${paint('HD'.includes(suit) ? 'ruby' : 'jet')} stroke="${OUTLINE}" stroke-width="3"`,
  ) +
  transformed(
    `translate(${size * { S: -0.14, H: -0.25, D: -0.08, C: -0.06 }[suit]} ${y + size * { S: -0.1, H: -0.29, D: -0.16, C: -0.33 }[suit]}) rotate(35)`,
    `<ellipse rx="${0.035 * size}" ry="${0.09 * size}" fill="#fff" opacity="0.8"/>`,
  );

const setting = (suit: Suit, y: number, size: number): string =>
  pip(suit, 0, y, size, `${paint('brass')} stroke="url(#brass)" stroke-width="9" stroke-linejoin="round"`);

/** The radius and height along a half-arch, from the band to the orb. */
function archAt(along: number): [radius: number, height: number] {
  const [a, b, c, d] = [
    (1 - along) ** 3,
    3 * along * (1 - along) ** 2,
    3 * along ** 2 * (1 - along),
    along ** 3,
  ];
  return [196 * a + 318 * b + 205 * c + 10 * d, 120 * a + 330 * b + 420 * c + 338 * d];
}

function arch(angle: number): string {
  const edge = (side: number, share = 1): Point[] =>
    steps(40, 0, 1).map((along) => project(angle, ...archAt(along), side * share * (25 - 14 * along)));
  const outline = `${line([...edge(-1), ...edge(1).toReversed()])}Z`;
  const isFar = Math.abs(angle) > 90;
  const brass = `url(#${isFar ? 'far' : 'arch'})`;
  const strap = `<path d="${outline}" fill="${brass}" stroke="${brass}" stroke-width="${Math.abs(angle) === 90 ? 15 : 9}" stroke-linejoin="round"/>`;
  if (isFar) return raised(strap, 'fine');
  const grooves = each([-1, 1], (side) => `<path d="${line(edge(side, 0.82))}" ${stroked('#6e4b14', 1.3)}/>`);
  // From the front, the pearls beyond an arch's crest are hidden.
  const places = [0.17, 0.235, 0.305, 0.38, 0.46, 0.54, 0.62, 0.695, 0.765, 0.83, 0.89];
  const pearls = each(places.slice(0, angle === 0 ? 6 : undefined).toReversed(), (along) => {
    const [radius, height] = archAt(along);
    return pearl(project(angle, radius + 9 * (1 - along), height + 12 * along), 14 - 6 * along);
  });
  return raised(strap) + grooves + pearls;
}

function cap(): string {
  const shape =
    'M-192-110C-236-200-218-306-120-322C-70-330-30-318 0-312C30-318 70-330 120-322C218-306 236-200 192-110Q0-40-192-110Z';
  const fold = (angle: number, colour: string, width: number): string =>
    `<path d="${line(steps(12, 0.05, 0.9).map((along) => project(angle, 0.9 * archAt(along)[0], 0.96 * archAt(along)[1])))}" ${stroked(colour, width)}/>`;
  const folds =
    each([-47, 2, 48], (angle) => fold(angle, '#1c0308bb', 66)) +
    each([-68, -24, 22], (angle) => fold(angle, '#e0596655', 16));
  return `<clipPath id="cap"><path d="${shape}"/></clipPath><path d="${shape}" ${paint('velvet')}/><g clip-path="url(#cap)"><g filter="url(#soft)">${folds}</g></g>`;
}

function orb(): string {
  const girdle = `<path d="M-33-378Q0-364 33-378M0-371V-412" ${stroked('url(#brass)', 8)}/>`;
  return (
    raised(`<ellipse cy="-346" rx="30" ry="11" ${paint('brass')}/>`) +
    `<circle cy="-380" r="34" ${paint('orb')} stroke="${OUTLINE}" stroke-width="0.8"/>` +
    raised(girdle, 'fine') +
    raised(setting('S', -457, 88)) +
    stone('S', -461, 56)
  );
}

/** A suit stands before each arch, and a pearl on a point between each two. */
function cresting(): string {
  const point = `<path d="M-52 6Q-8 0 0-50Q8 0 52 6Z" ${paint('brass')}/>`;
  const points = [-67.5, 67.5, -22.5, 22.5];
  const suits: [number, Suit, number][] = [
    [-86, 'S', 78],
    [86, 'S', 78],
    [-45, 'C', 84],
    [45, 'C', 84],
    [0, 'S', 98],
  ];
  return (
    raised(each(points, (angle) => facing(angle, 203, 124, point))) +
    each(points, (angle) => pearl(project(angle, 204, 180), 12)) +
    each(
      suits,
      ([angle, suit, size]) =>
        raised(facing(angle, 206, 122, setting(suit, -size / 2, size))) +
        facing(angle, 207, 122, stone(suit, -0.54 * size, 0.62 * size)),
    )
  );
}

function band(): string {
  const moulding = (radius: number, height: number): string =>
    `<path d="${line(rim(radius, height))}" ${stroked('url(#band)', 11)}/>`;
  const beads = (radius: number, height: number): string =>
    each(steps(67, -88, 88), (angle) =>
      facing(angle, radius, height, `<circle r="3" ${paint('orb')} stroke="#6e4b14" stroke-width="0.6"/>`),
    );
  const stones: [number, Suit][] = [
    [-68, 'H'],
    [68, 'H'],
    [-34, 'D'],
    [34, 'D'],
    [0, 'H'],
  ];
  return (
    `<path d="${line([...rim(203, 122), ...rim(194, 40).toReversed()])}Z" ${paint('band')}/>` +
    beads(202, 111) +
    beads(196, 53) +
    raised(moulding(202, 123) + moulding(195, 42)) +
    raised(
      each(stones, ([angle, suit]) => facing(angle, 200, 82, setting(suit, 0, 46))),
      'fine',
    ) +
    each(stones, ([angle, suit]) => facing(angle, 201, 82, stone(suit, 0, 38))) +
    each([-51, -17, 17, 51], (angle) => repeat(2, (row) => pearl(project(angle, 200, 92 - 19 * row), 7.5)))
  );
}

function ermine(): string {
  const roll = (height: number): string => line(rim(190, height));
  const tail = `<path d="M0-7C2 1 5 7 8 12L3 10L0 16L-3 10L-8 12C-5 7-2 1 0-7Z"/><circle cy="-12" r="2.2"/><circle cx="-4" cy="-8" r="2.2"/><circle cx="4" cy="-8" r="2.2"/>`;
  return `<mask id="roll" maskUnits="userSpaceOnUse" x="-300" y="-80" width="600" height="160"><path d="${roll(12)}" ${stroked('#fff', 50)}/></mask>
    <g filter="url(#furry)">
      <path d="${roll(12)}" ${stroked('url(#fur)', 50)}/>
      <g mask="url(#roll)"><g filter="url(#soft)"><path d="${line(rim(215, -16))}" ${stroked('#4a3d25cc', 18)}/></g></g>
    </g>
    <g ${filled(INK)}>${each(steps(7, -69, 69), (angle) => facing(angle, 206, 13, tail))}</g>`;
}

export const crown = (): Drawing => ({
  ...SIZE,
  markup: transformed(
    'translate(300 525)',
    `<defs>${DEFINITIONS}</defs>` +
      each([-135, 135], arch) +
      cap() +
      each([-90, 90], arch) +
      orb() +
      each([-45, 45, 0], arch) +
      cresting() +
      ermine() +
      band(),
  ),
});

export async function writeCrown(): Promise<void> {
  await sharp(render(crown(), SCALE).asPng())
    .webp({ quality: 80, alphaQuality: 70, effort: 6 })
    .toFile('assets/crown.webp');
}
