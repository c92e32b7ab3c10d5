import { lettering } from './lettering.ts';
import { BRASS, INK, IVORY, NAVY } from './palette.ts';
import { type Drawing, filled, repeat, stroked, transformed } from './svg.ts';

export interface Chip {
  value: number;
  clay: string;
  spots: string;
  numeral: string;
}

export const CHIPS: readonly Chip[] = [
  { value: 1, clay: '#e9e4d6', spots: '#3563ab', numeral: NAVY },
  { value: 2.5, clay: '#e583a6', spots: IVORY, numeral: '#a52a5a' },
  { value: 5, clay: '#c22634', spots: IVORY, numeral: '#a81a28' },
  { value: 10, clay: '#2760b8', spots: IVORY, numeral: '#1c4a94' },
  { value: 25, clay: '#1f9a5a', spots: IVORY, numeral: '#0f6538' },
  { value: 100, clay: '#2b2b34', spots: BRASS, numeral: INK },
  { value: 500, clay: '#6d3fae', spots: IVORY, numeral: '#562d92' },
];

export const CHIP_VARIANTS = 3;
const RADIUS = 42;
const RADIUS_Y = 33;
export const FORESHORTENING = RADIUS_Y / RADIUS;
const THICKNESS = 9;
const SPOT_COUNT = 6;
const SPOT_PITCH = 360 / SPOT_COUNT;
const SPOT_DEGREES = 22;
const INLAY_RADIUS = 25;

/** A point on the foreshortened top, `degrees` clockwise from the right. */
function point(radius: number, degrees: number, drop = 0): string {
  const angle = (degrees * Math.PI) / 180;
  return `${radius * Math.cos(angle)} ${((radius * RADIUS_Y) / RADIUS) * Math.sin(angle) + drop}`;
}

const arcTo = (radius: number, degrees: number, clockwise: boolean, drop = 0): string =>
  `A${radius} ${(radius * RADIUS_Y) / RADIUS} 0 0 ${Number(clockwise)} ${point(radius, degrees, drop)}`;

const arc = (radius: number, from: number, to: number, paint: string, drop = 0): string =>
  `<path d="M${point(radius, from, drop)}${arcTo(radius, to, true, drop)}" ${paint}/>`;

const disc = (radius: number, paint: string, drop = 0): string =>
  `<ellipse cy="${drop}" rx="${radius}" ry="${(radius * RADIUS_Y) / RADIUS}" ${paint}/>`;

/** The part of the edge between two angles that faces the player. It tucks under the top to leave no seam. */
export function edgeBand(from: number, to: number, paint: string, top = -1): string {
  const [start, end] = [Math.max(from, 0), Math.min(to, 180)];
  if (start >= end) return '';
  const upper = `M${point(RADIUS, start, top)}${arcTo(RADIUS, end, true, top)}`;
  const lower = `L${point(RADIUS, end, THICKNESS)}${arcTo(RADIUS, start, false, THICKNESS)}`;
  return `<path d="${upper}${lower}Z" ${paint}/>`;
}

function topBand(inner: number, outer: number, from: number, to: number, paint: string): string {
  const outline = `M${point(outer, from)}${arcTo(outer, to, true)}L${point(inner, to)}${arcTo(inner, from, false)}`;
  return `<path d="${outline}Z" ${paint}/>`;
}

const EDGE_SHADE =
  '<linearGradient id="shade"><stop stop-opacity=".58"/><stop offset=".18" stop-opacity=".3"/>' +
  '<stop offset=".45" stop-opacity=".16"/><stop offset=".8" stop-opacity=".32"/>' +
  '<stop offset="1" stop-opacity=".62"/></linearGradient>';

const shadowLine = (width: number, opacity: number): string =>
  `${stroked('#000', width)} opacity="${opacity}"`;
const lightLine = (width: number, opacity: number): string =>
  `${stroked('#fff', width)} opacity="${opacity}"`;

/** Rounds an edge's flat colours. The dark seam is what separates two chips of one colour in a stack. */
export const shadedEdge = (colours: string): string =>
  EDGE_SHADE +
  colours +
  edgeBand(0, 180, 'fill="url(#shade)"') +
  edgeBand(0, 180, 'opacity=".55"', THICKNESS - 1.5);

function edge({ clay, spots }: Chip, turn: number): string {
  const spot = (index: number): string => {
    const from = turn + (index - 1) * SPOT_PITCH;
    return edgeBand(from, from + SPOT_DEGREES, filled(spots));
  };
  return shadedEdge(edgeBand(0, 180, filled(clay)) + repeat(SPOT_COUNT, spot));
}

function top({ clay, spots }: Chip, turn: number): string {
  const spot = (index: number): string => {
    const from = turn + index * SPOT_PITCH;
    const between = from + (SPOT_PITCH + SPOT_DEGREES) / 2;
    const lozenge = [
      point(38.5, between),
      point(36, between + 4.5),
      point(33.5, between),
      point(36, between - 4.5),
    ];
    return (
      topBand(32.5, RADIUS, from, from + SPOT_DEGREES, filled(spots)) +
      `<path d="M${lozenge.join('L')}Z" ${filled(spots)}/>`
    );
  };
  return (
    disc(RADIUS, filled(clay)) +
    repeat(SPOT_COUNT, spot) +
    disc(RADIUS - 0.4, shadowLine(0.8, 0.2)) +
    arc(RADIUS - 0.7, 12, 168, lightLine(1.1, 0.38)) +
    disc(30, 'opacity=".16"') +
    arc(30, 185, 355, shadowLine(0.9, 0.3)) +
    arc(30.3, 10, 170, lightLine(0.8, 0.3))
  );
}

export function numeralOf({ value }: Chip, colour: string): string {
  // At chip size a decimal point vanishes, and 2.5 would pass for 25.
  const text = String(value).replace('.5', '½');
  const capHeight = [23, 21, 17.5][text.length - 1]!;
  return lettering(text, { centreX: 0, baseline: capHeight / 2, capHeight, maxWidth: 39, colour });
}

const inlay = (chip: Chip): string =>
  disc(INLAY_RADIUS + 1.8, filled(BRASS)) +
  disc(INLAY_RADIUS + 0.4, filled('#b9a57a')) +
  disc(INLAY_RADIUS, filled(IVORY), 0.3) +
  numeralOf(chip, chip.numeral);

/** `markup` is drawn around the middle of the chip's top. */
export const onChip = (markup: string): Drawing => ({
  width: 88,
  height: 80,
  markup: transformed('translate(44 35)', markup),
});

/** One chip seen from the player's seat. Variants turn the spots, so that a stack doesn't look machined. */
export function chipDrawing(chip: Chip, variant: number): Drawing {
  const turn = 19 + (variant * SPOT_PITCH) / CHIP_VARIANTS;
  return onChip(edge(chip, turn) + top(chip, turn) + inlay(chip));
}

/** A whole set, by its pictures' names. */
export function everyChip(draw: typeof chipDrawing): Map<string, Drawing> {
  const set = new Map<string, Drawing>();
  for (const chip of CHIPS)
    for (let variant = 0; variant < CHIP_VARIANTS; variant++)
      set.set(`chip-${chip.value}-${variant}`, draw(chip, variant));
  return set;
}
