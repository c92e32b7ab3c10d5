import { repeat } from './svg.ts';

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

/** A fan of five leaves with a scroll on each side, about 50 wide and 20 high, standing on the origin. */
export function palmette(fill: string, line: string): string {
  const scroll = 'M0 0C7 1 10-7 17-7C23-7 24 1 19 1C15.5 1 15.5-3.5 18.5-3';
  return (
    repeat(5, (index) => leaf(0, -1, 19 - 4 * Math.abs(index - 2), (index - 2) * 29, fill)) +
    `<path d="${scroll}" ${line}/><path transform="scale(-1 1)" d="${scroll}" ${line}/><circle r="2" ${fill}/>`
  );
}
