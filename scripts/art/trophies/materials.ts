import { guilloche } from '../ornament.ts';
import { repeat, stroked } from '../svg.ts';

// Everything is lit by one lamp, above and a little to the left.

/** A material's colours, from its deepest shade to the lamp's reflection. */
export interface Material {
  tones: readonly string[];
  /** From 0 to 1: how much of the room shows in it. */
  mirror: number;
  hasGrain?: boolean;
}

const metal = (tones: string): Material => ({ tones: tones.split(' '), mirror: 1 });
const glazed = (tones: string): Material => ({ tones: tones.split(' '), mirror: 0.35 });

export const GOLD = metal('#241402 #5a3a0c #94691f #c79c42 #e8c873 #f9e7ad #fffdf0');
export const SILVER = metal('#14161b #3c414b #6f7682 #a3aab4 #ced3d8 #eef0ee #ffffff');
export const SILK = metal('#08080b #15151b #24252e #363844 #535666 #83879a #d0d4e0');
export const BONE = glazed('#4a3d25 #9d8d68 #d3c6a2 #eee5cb #f8f2e0 #fbf7ec #ffffff');
export const WALNUT = {
  ...glazed('#120803 #2a1509 #452411 #61361a #7d4a25 #9d6638 #d8a878'),
  hasGrain: true,
};
export const JET = glazed('#030305 #0a0a0e #14141a #1f1f28 #2e2f3a #4c4f5e #c8ccd8');
export const RUBY = glazed('#1e0307 #470911 #71101c #9a1826 #bb2432 #dc4a52 #ffd9d2');
export const JADE = glazed('#02140d #06301f #0b4d32 #126c46 #1c8a5a #3fb07c #d8ffe9');
export const COBALT = glazed('#040a1e #0b1a45 #132c6c #1d4194 #2a59b6 #5585d8 #dfeaff');
export const AMETHYST = glazed('#10061e #261045 #3c1c68 #542b8c #6d3fae #9468d0 #f0e2ff');
export const TEAL = glazed('#021416 #063236 #0b4f54 #126d70 #1c8c8c #45b4ae #dcfffa');
export const AMBER = glazed('#260d02 #5c2306 #8f3d0c #bb5a16 #dc7c26 #f2a84c #fff0cc');

/** The sheet is drawn at this scale and then reduced. Lighting works in pixels, so it has to know. */
export const DRAWN_AT = 3.6;

let lastId = 0;
export const newId = (): string => `part${++lastId}`;

const channel = (colour: string, index: number): number =>
  Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);

function channelsOf({ tones }: Material, light: number): number[] {
  const place = Math.min(Math.max(light, 0), 0.999) * (tones.length - 1);
  const [below, share] = [Math.floor(place), place % 1];
  return [0, 1, 2].map((index) =>
    Math.round(channel(tones[below]!, index) * (1 - share) + channel(tones[below + 1]!, index) * share),
  );
}

/** The colour where `light`, from 0 to 1, falls on it. */
export const tone = (material: Material, light: number): string =>
  `rgb(${channelsOf(material, light).join()})`;

const REGION = 'x="-40%" y="-40%" width="180%" height="180%" color-interpolation-filters="sRGB"';
const SHADOW = '<feDropShadow dx=".5" dy="1.1" stdDeviation=".9" flood-color="#0c0500" flood-opacity=".65"/>';

function filtered(primitives: string, markup: string): string {
  const id = newId();
  return `<filter id="${id}" ${REGION}>${primitives}</filter><g filter="url(#${id})">${markup}</g>`;
}

export const shadowed = (markup: string): string => filtered(SHADOW, markup);
export const blurred = (by: number, markup: string): string =>
  filtered(`<feGaussianBlur stdDeviation="${by}"/>`, markup);

export const grained = (markup: string): string =>
  filtered(
    `<feTurbulence type="fractalNoise" baseFrequency=".018 .5" numOctaves="3" seed="17"/>
    <feColorMatrix values="0 0 0 0 .07 0 0 0 0 .03 0 0 0 0 0 1.7 0 0 0 -.68"/>
    <feComposite in2="SourceGraphic" operator="atop"/>`,
    markup,
  );

/** How bright a polished surface looks, as it turns from the shade to the lamp: it mirrors the room on the way. */
const POLISHED = [0.06, 0.3, 0.42, 0.2, 0.24, 0.4, 0.56, 0.74, 0.66, 0.92, 1];
const GLAZED = [0.04, 0.1, 0.17, 0.25, 0.33, 0.42, 0.52, 0.62, 0.7, 0.82, 1];

/** Casts plain shapes in a material, with their edges rounded over `depth`. Darker paint in them is engraving. */
export function cast(material: Material, depth: number, shapes: string): string {
  const isMetal = material.mirror === 1;
  const colours = (isMetal ? POLISHED : GLAZED).map((light) => channelsOf(material, light));
  const table = (index: number): string =>
    `<feFunc${'RGB'[index]} type="table" tableValues="${colours.map((colour) => colour[index]! / 255).join(' ')}"/>`;
  const sheen = newId();
  const greys = isMetal ? [92, 100, 100, 78, 66, 94, 72] : [100, 100, 94, 86, 78, 70, 64];
  const solid = filtered(
    `<feGaussianBlur in="SourceAlpha" stdDeviation="${depth}"/>
    <feDiffuseLighting surfaceScale="${2.1 * depth * DRAWN_AT}"><feDistantLight azimuth="245" elevation="48"/></feDiffuseLighting>
    <feGaussianBlur stdDeviation="${Math.min(0.2 * depth, 0.7)}"/>
    <feComposite in2="SourceGraphic" operator="arithmetic" k1="1" k2="0" k3="0" k4="0"/>
    <feComponentTransfer>${repeat(3, table)}</feComponentTransfer>`,
    `<linearGradient id="${sheen}" x1=".2" x2=".8" y2="1">${repeat(7, (index) => `<stop offset="${index / 6}" stop-color="hsl(0,0%,${greys[index]}%)"/>`)}</linearGradient>` +
      `<g fill="url(#${sheen})">${shapes}</g>`,
  );
  return shadowed(material.hasGrain ? grained(solid) : solid);
}

export const shape = (outline: string): string => `<path d="${outline}"/>`;
export const disc = (x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}"/>`;
export const slab = (x: number, y: number, width: number, height: number, round = 1.5): string =>
  `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${round}"/>`;
const line = (outline: string, width: number, grey: string): string =>
  `<path d="${outline}" fill="none" stroke="${grey}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const wire = (outline: string, width: number): string => line(outline, width, '#eee');
export const engraved = (outline: string, width = 0.8): string => line(outline, width, '#555');

/** Enamel in a rim of metal. */
export const cloisonne = (enamel: Material, shapes: string, rim = 2.5, setting = GOLD): string =>
  cast(
    setting,
    0.4 * rim,
    `<g stroke="#f2f2f2" stroke-width="${2 * rim}" stroke-linejoin="round">${shapes}</g>`,
  ) + cast(enamel, 1.6, shapes);

const TRACERY = `${stroked('#ffe2b8', 0.35)} opacity=".4"`;

/** Engine-turned rays and rings, as they show through a disc of enamel. */
export const engineTurned = (radius: number): string =>
  guilloche(0.25 * radius, 0.62 * radius, 14, 3, TRACERY) +
  guilloche(0.62 * radius, 0.97 * radius, 22, 3, TRACERY);
