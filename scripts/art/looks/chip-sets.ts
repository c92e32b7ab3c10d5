import type { ChipSet } from '../../../src/model/looks.ts';
import {
  type Chip,
  CHIP_VARIANTS,
  edgeBand,
  FORESHORTENING,
  numeralOf,
  onChip,
  shadedEdge,
} from '../chips.ts';
import { guilloche } from '../ornament.ts';
import { BRASS, IVORY, OLD_GOLD } from '../palette.ts';
import { around, type Drawing, filled, polar, repeat, stroked, transformed } from '../svg.ts';

// The sets that trophies give keep the house's colours. Each value also has its own count of marks, which shows
// on the edge of a stack, and its own shape of inlay.

interface Marks {
  /** Marks come in `groups` round the rim, with `each` in a group. */
  groups: number;
  each: number;
  /** Of the inlay. */
  corners: number;
}

const MARKS: Record<number, Marks> = {
  1: { groups: 4, each: 1, corners: 24 },
  2.5: { groups: 3, each: 2, corners: 7 },
  5: { groups: 8, each: 1, corners: 5 },
  10: { groups: 6, each: 2, corners: 10 },
  25: { groups: 4, each: 3, corners: 6 },
  100: { groups: 4, each: 4, corners: 8 },
  500: { groups: 18, each: 1, corners: 16 },
};

interface Design {
  /** Degrees between the marks of a group. */
  pitch: number;
  /** From above, 84 across. The rim turns with the marks, and the inlay stays upright. */
  rim(chip: Chip, marks: number[]): string;
  inlay(chip: Chip, corners: number): string;
  edge(chip: Chip, marks: number[]): string;
  numeral(chip: Chip): string;
}

const at = (marks: number[], markup: string): string =>
  marks.map((degrees) => transformed(`rotate(${degrees})`, markup)).join('');
/** The edge's angles start from the right, and the top's from the far side. */
const bars = (marks: number[], width: number, colour: string): string =>
  marks
    .map((degrees) => ((degrees + 360) % 360) - 90)
    .map((middle) => edgeBand(middle - width / 2, middle + width / 2, filled(colour)))
    .join('');

const GRADIENTS =
  '<linearGradient id="nacre" x2="1" y2="1"><stop stop-color="#f6e3ea"/><stop offset=".25" stop-color="#fffdf6"/><stop offset=".45" stop-color="#dff1ec"/><stop offset=".62" stop-color="#fffdf6"/><stop offset=".8" stop-color="#e6e0f4"/><stop offset="1" stop-color="#f5e8d2"/></linearGradient>' +
  `<linearGradient id="gilt" x2=".6" y2="1"><stop stop-color="#fdf0c2"/><stop offset=".4" stop-color="${BRASS}"/><stop offset=".7" stop-color="${OLD_GOLD}"/><stop offset="1" stop-color="#ecd18a"/></linearGradient>` +
  '<radialGradient id="bead"><stop offset=".35" stop-color="#fff"/><stop offset="1" stop-color="#cfc3a6"/></radialGradient>';

const scallops = (lobes: number): string => {
  const radius = lobes < 8 ? 24 : 26;
  const bow = 1.25 * radius * Math.sin(Math.PI / lobes) + (lobes < 8 ? 2 : 0);
  const corner = (index: number): string => polar(radius, (360 * (index + 0.5)) / lobes);
  return `M${corner(0)}${repeat(lobes, (index) => `A${bow} ${bow} 0 0 1 ${corner(index + 1)}`)}Z`;
};

const polygon = (corners: number, inner: number): string => {
  const radius = inner / Math.cos(Math.PI / corners) ** 0.7;
  return `M${Array.from({ length: corners }, (_, index) => polar(radius, 180 + (360 * (index + 0.5)) / corners)).join('L')}Z`;
};

const DESIGNS: Record<ChipSet, Design> = {
  pearl: {
    pitch: 14,
    rim: ({ clay }, marks) =>
      `<circle r="42" ${filled(clay)}/>` +
      guilloche(28, 41, 18, 3, `${stroked('#fff', 0.45)} opacity=".35"`) +
      `<circle r="41.200" ${stroked('url(#gilt)', 1.6)}/>` +
      at(marks, `<circle cy="-35.500" r="4" fill="url(#bead)" stroke="#6e4b14" stroke-width=".7"/>`),
    inlay: (_, lobes) =>
      `<path d="${scallops(lobes)}" ${stroked('#0006', 3.2)}/>` +
      `<path d="${scallops(lobes)}" fill="url(#nacre)" stroke="url(#gilt)" stroke-width="1.8" stroke-linejoin="round"/>`,
    edge: ({ clay, value }, marks) =>
      edgeBand(0, 180, filled(clay)) + bars(marks, 8, value === 1 ? OLD_GOLD : IVORY),
    numeral: ({ numeral }) => numeral,
  },
  deco: {
    pitch: 11,
    rim: ({ clay }, marks) =>
      `<circle r="42" ${filled(clay)}/>` +
      around(24, `<path d="M0 0L${polar(42, 0)}L${polar(42, 7.5)}Z" opacity=".13"/>`) +
      at(
        marks,
        `<path d="M${polar(41.8, -3.4)}L${polar(41.8, 3.4)}L${polar(22, 1.6)}L${polar(22, -1.6)}Z" fill="${BRASS}" stroke="#4a320b" stroke-width=".4"/>`,
      ) +
      `<circle r="40.800" ${stroked('url(#gilt)', 2.4)}/><circle r="39.400" ${stroked('#0006', 0.5)}/>`,
    inlay: (_, corners) =>
      `<path d="${polygon(corners, 26)}" fill="url(#gilt)" stroke="#4a320b" stroke-width=".6" stroke-linejoin="round"/>` +
      `<path d="${polygon(corners, 23.8)}" fill="#15151b"/>`,
    edge: ({ clay }, marks) => edgeBand(0, 180, filled(clay)) + bars(marks, 6.5, '#f6d98c'),
    numeral: () => '#fdf0c2',
  },
};

function marksOf(set: ChipSet, { value }: Chip, variant: number): number[] {
  const { groups, each } = MARKS[value]!;
  return Array.from({ length: groups * each }, (_, index) => {
    const group = Math.floor(index / each) + variant / CHIP_VARIANTS;
    return (360 * group) / groups + ((index % each) - (each - 1) / 2) * DESIGNS[set].pitch;
  });
}

/** From straight above and without its numeral, as the rack shows it: 84 across, around the origin. */
export const chipFace = (set: ChipSet, chip: Chip, variant = 0): string =>
  GRADIENTS +
  DESIGNS[set].rim(chip, marksOf(set, chip, variant)) +
  DESIGNS[set].inlay(chip, MARKS[chip.value]!.corners);

export const prizeChip = (set: ChipSet, chip: Chip, variant: number): Drawing =>
  onChip(
    shadedEdge(DESIGNS[set].edge(chip, marksOf(set, chip, variant))) +
      transformed(`scale(1 ${FORESHORTENING})`, chipFace(set, chip, variant)) +
      numeralOf(chip, DESIGNS[set].numeral(chip)),
  );
