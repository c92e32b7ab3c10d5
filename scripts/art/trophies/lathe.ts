import { repeat } from '../svg.ts';
import { grained, type Material, newId, tone } from './materials.ts';

/** A circle is seen this flat, from a little above. */
export const TILT = 0.17;
const STEP = 0.3;
const STOPS = 28;

type Point = [radius: number, height: number];

/** A profile is "radius height" pairs from the foot up, between commas. Two pairs together are a curve's handle and end. */
function trace(profile: string): Point[] {
  const parts = profile.split(',').map((part) => part.trim().split(' ').map(Number));
  const points = [parts[0] as Point];
  for (const part of parts.slice(1)) {
    const [from, to] = [points.at(-1)!, part.slice(-2) as Point];
    const handle = part.length > 2 ? part : [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const count = Math.ceil(Math.hypot((to[0] - from[0]) / 2, to[1] - from[1]) / STEP);
    for (let step = 1; step <= count; step++) {
      const along = step / count;
      const on = (axis: 0 | 1): number =>
        (1 - along) ** 2 * from[axis] + 2 * along * (1 - along) * handle[axis]! + along ** 2 * to[axis];
      points.push([on(0), on(1)]);
    }
  }
  return points;
}

const near = (value: number, to: number, within: number): number => Math.exp(-(((value - to) / within) ** 2));

/** On a surface that faces `across` (-1 is left) and `up` (1 is straight up). */
function lightOn({ mirror }: Material, across: number, up: number): number {
  const level = Math.sqrt(1 - up ** 2);
  const [x, z] = [across * level, Math.sqrt(1 - across ** 2) * level];
  const lamp = Math.max(0, -0.42 * x + 0.56 * up + 0.71 * z);
  const gleam = near(across, -0.36, 0.13) * near(up, 0.2, 0.7);
  const room =
    0.2 * near(across, -0.36, 0.3) -
    0.26 * near(across, 0.42, 0.2) +
    0.26 * near(across, 0.8, 0.11) -
    0.24 * near(across, -0.8, 0.1) -
    0.16 * near(up, -0.35, 0.18) +
    0.2 * near(up, -0.8, 0.2);
  return 0.2 + 0.5 * lamp + (0.12 + 0.14 * mirror) * gleam + mirror * room;
}

/** A solid turned on a lathe, about the vertical through the origin. It is a pile of thin discs, each lit by its slope. */
export function turned(material: Material, profile: string): string {
  const points = trace(profile);
  const layer = ([radius, height]: Point, up: number): string => {
    const id = newId();
    const stops = repeat(STOPS + 1, (index) => {
      const light = lightOn(material, (2 * index) / STOPS - 1, up);
      return `<stop offset="${index / STOPS}" stop-color="${tone(material, light)}"/>`;
    });
    return `<linearGradient id="${id}">${stops}</linearGradient><ellipse cy="${-height}" rx="${radius}" ry="${radius * TILT}" fill="url(#${id})"/>`;
  };
  const solid =
    repeat(points.length - 1, (index) => {
      const [[fromRadius, fromHeight], [radius, height]] = [points[index]!, points[index + 1]!];
      return layer(
        points[index]!,
        (fromRadius - radius) / Math.hypot(fromRadius - radius, height - fromHeight),
      );
    }) + layer(points.at(-1)!, 1);
  return material.hasGrain ? grained(solid) : solid;
}

/** The dark inside of a cup or a hat. */
export function hollow(material: Material, radius: number, height: number): string {
  const id = newId();
  const stops = repeat(
    6,
    (index) =>
      `<stop offset="${index / 5}" stop-color="${tone(material, [0.08, 0.2, 0.3, 0.62, 0.45, 0.2][index]!)}"/>`,
  );
  return `<linearGradient id="${id}">${stops}</linearGradient><ellipse cy="${-height}" rx="${radius}" ry="${radius * TILT * 0.92}" fill="url(#${id})"/>`;
}
