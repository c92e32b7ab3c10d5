type Rgb = readonly [number, number, number];

/** The share of the width, on every side, that is left alone: it holds the edge line and the soft corners. */
const RIM = 0.035;

function toRgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function blends(inks: readonly Rgb[], steps: number): Rgb[] {
  const shades = [...inks];
  inks.forEach((from, index) => {
    for (const to of inks.slice(index + 1)) {
      // An edge against the stock (the first ink) shows far more than one between two dark inks.
      const count = index === 0 ? steps : steps / 2;
      for (let step = 1; step < count; step++) {
        const mix = (channel: 0 | 1 | 2): number =>
          Math.round(from[channel] + ((to[channel] - from[channel]) * step) / count);
        shades.push([mix(0), mix(1), mix(2)]);
      }
    }
  });
  return shades;
}

function nearest(shades: readonly Rgb[], pixel: Uint8Array): Rgb {
  const distance = ([red, green, blue]: Rgb): number =>
    3 * (red - pixel[0]!) ** 2 + 6 * (green - pixel[1]!) ** 2 + (blue - pixel[2]!) ** 2;
  return shades.reduce((best, shade) => (distance(shade) < distance(best) ? shade : best));
}

/**
 * Moves each RGBA pixel to the nearest ink or blend of two inks. The court figures' fine lines otherwise make
 * hundreds of shades that nobody can tell apart, and those are most of an atlas's bytes.
 */
export function snapToInks(pixels: Buffer, width: number, inks: readonly string[], steps: number): void {
  const shades = blends([...new Set(inks)].map(toRgb), steps);
  const snapped = new Map<number, Rgb>();
  const height = pixels.length / 4 / width;
  const rim = Math.ceil(width * RIM);
  for (let y = rim; y < height - rim; y++) {
    for (let x = rim; x < width - rim; x++) {
      const offset = 4 * (y * width + x);
      const colour = pixels.readUInt32BE(offset);
      if (!snapped.has(colour)) snapped.set(colour, nearest(shades, pixels.subarray(offset)));
      pixels.set(snapped.get(colour)!, offset);
    }
  }
}
