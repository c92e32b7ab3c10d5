import { ImageSource, Sprite, Texture } from 'pixi.js';
import { clamp } from './geometry.ts';

export type Brush = CanvasRenderingContext2D;

export const COLOURS = { brass: '#e3c27a', ivory: '#fbf7ec', ink: '#1a1a22' };
export const DISPLAY_FONT = 'Fraunces, Georgia, serif';
export const TEXT_FONT = '"Source Sans 3", system-ui, sans-serif';

export function newBrush(width: number, height: number): Brush {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Keeps the canvas in main memory, where it outlives a lost GPU context.
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

/** Shadows, glows and text are baked into plain textures, which the WebGL and Canvas renderers draw alike. */
export function paint(
  width: number,
  height: number,
  resolution: number,
  draw: (brush: Brush) => void,
): Texture {
  const brush = newBrush(
    Math.ceil(Math.max(1, width * resolution)),
    Math.ceil(Math.max(1, height * resolution)),
  );
  brush.scale(resolution, resolution);
  draw(brush);
  return new Texture({ source: sourceFrom(brush.canvas, resolution) });
}

/** Frees a canvas's pixels now. The garbage collector sees a small object, and is in no hurry. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}

/** The source owns the canvas from here on. */
export function sourceFrom(canvas: HTMLCanvasElement, resolution = 1): ImageSource {
  // A `CanvasSource` would resize the canvas, and so wipe it, whenever a fractional resolution rounds badly.
  return new ImageSource({ resource: canvas, resolution }).once('destroy', () => release(canvas));
}

/** How many times to halve a picture that is drawn at `scale`. Below about half its size it would shimmer. */
export const halvingsFor = (scale: number): number => clamp(Math.ceil(Math.log2(0.48 / scale)), 0, 3);

/** Gives a sprite a newly painted texture and frees the one before. */
export function repaint(sprite: Sprite, texture: Texture): void {
  const old = sprite.texture;
  sprite.texture = texture;
  if (old !== Texture.EMPTY) old.destroy(true);
}

export const centredSprite = (texture: Texture = Texture.EMPTY): Sprite =>
  new Sprite({ texture, anchor: 0.5 });

/** Spreads colours evenly along a gradient. */
export function withStops(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A repeatable number from 0 to 1, so that grain and scatter look the same every time they are drawn. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43_758.5453;
  return wave - Math.floor(wave);
}
