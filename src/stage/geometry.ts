export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** In CSS pixels. The insets are the screen's unsafe edges: a notch, a home bar. */
export interface Viewport {
  width: number;
  height: number;
  insets: { top: number; right: number; bottom: number; left: number };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** A card's height over its width. */
export const CARD_RATIO = 1.4;
