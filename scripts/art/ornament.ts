import { around, polar, repeat, transformed } from './svg.ts';

/** An engine-turned band: `strands` waves that weave between two radii around the origin. */
export function guilloche(
  inner: number,
  outer: number,
  lobes: number,
  strands: number,
  paint: string,
): string {
  const steps = lobes * 24;
  return repeat(strands, (strand) => {
    const points = repeat(steps, (step) => {
      const angle = (2 * Math.PI * step) / steps;
      const wave = Math.cos(lobes * angle + (2 * Math.PI * strand) / strands);
      const radius = inner + ((outer - inner) * (1 + wave)) / 2;
      return `${(radius * Math.sin(angle)).toFixed(2)},${(radius * Math.cos(angle)).toFixed(2)} `;
    });
    return `<polygon points="${points}" ${paint}/>`;
  });
}

/** A pointed leaf that grows upwards from (x, y), leaning `degrees` clockwise. */
export function leaf(x: number, y: number, length: number, degrees: number, paint: string): string {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${length / 10})`;
  return `<path transform="${transform}" d="M0 0C-3-3.5-2.2-7 0-10C2.2-7 3-3.5 0 0Z" ${paint}/>`;
}

/** A slender drop, narrow enough at its foot that several can fan out without merging. */
export function petal(length: number, degrees: number, paint: string): string {
  const outline =
    'M0-1.5C-.4-4.5-1.3-6.5-1.3-8.2C-1.3-9.2-.6-9.7 0-10C.6-9.7 1.3-9.2 1.3-8.2C1.3-6.5 .4-4.5 0-1.5Z';
  return `<path transform="rotate(${degrees}) scale(${length / 10})" d="${outline}" ${paint}/>`;
}

/** A fan of five petals with a scroll on each side, about 50 wide and 20 high, standing on the origin. */
export function palmette(fill: string, line: string): string {
  const scroll = 'M0 0C7 1 10-7 17-7C23-7 24 1 19 1C15.5 1 15.5-3.5 18.5-3';
  return (
    repeat(5, (index) => petal(20 - 3.2 * Math.abs(index - 2), (index - 2) * 24, fill)) +
    `<path d="${scroll}" ${line}/><path transform="scale(-1 1)" d="${scroll}" ${line}/><circle r="2" ${fill}/>`
  );
}

/** A star around the origin, each of whose points has a lit side and a shaded one. */
export function star(points: number, outer: number, inner: number, lit: string, shaded: string): string {
  const side = (way: number, colour: string): string =>
    `<path d="M0 0V${-outer}L${polar(inner, (way * 180) / points)}Z" fill="${colour}"/>`;
  return around(points, side(-1, lit) + side(1, shaded));
}

/** Pairs of leaves that climb `degrees` up the left of a circle around the origin, from its foot. */
export const laurelBranch = (
  radius: number,
  degrees: number,
  pairs: number,
  length: number,
  paint: string,
): string =>
  repeat(pairs, (index) =>
    transformed(
      `rotate(${(degrees * index) / pairs}) translate(0 ${radius})`,
      leaf(0, 0, length, -118, paint) + leaf(0, 0, length * 0.9, -48, paint),
    ),
  );
