import { ImageSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { Emitter } from '../emitter.ts';
import { clamp } from './geometry.ts';

export type Brush = CanvasRenderingContext2D;

export const COLOURS = { brass: '#e3c27a', ivory: '#fbf7ec', ink: '#1a1a22' };
/** As in base.css. */
const JAPANESE = '"Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP", "Game Japanese"';
export const DISPLAY_FONT = `Fraunces, Georgia, ${JAPANESE}, serif`;
export const TEXT_FONT = `"Source Sans 3", ${JAPANESE}, system-ui, sans-serif`;

/** In a texture's own pixels. */
const PADDING = 3;

/** A canvas that the browser had wiped can be used again. All are wiped when its graphics process restarts. */
export const canvasRestored = new Emitter<void>();

export function newBrush(width: number, height: number): Brush {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Keeps the canvas in main memory, where it outlives a lost WebGL context.
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

let ruler: Brush | undefined;

export function textWidth(text: string, font: string): number {
  ruler ??= newBrush(1, 1);
  ruler.font = font;
  return ruler.measureText(text).width;
}

/**
 * Shadows, glows and text are baked into plain textures, which the WebGL and Canvas renderers draw alike. `draw` is
 * called again if the browser wipes the picture.
 */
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
  const fill = (): void => {
    brush.scale(resolution, resolution);
    draw(brush);
  };
  fill();
  const source = sourceFrom(brush.canvas, resolution);
  brush.canvas.addEventListener('contextrestored', () => {
    if (isReleased(brush.canvas)) return;
    fill();
    source.update();
    canvasRestored.emit();
  });
  return new Texture({ source });
}

/**
 * As `paint`, for a picture that is solid to its edge and gets rotated. Clear pixels around it make that edge smooth
 * in WebGL, and the same on a canvas whichever part of it is redrawn.
 */
export function paintPadded(
  width: number,
  height: number,
  resolution: number,
  draw: (brush: Brush) => void,
): Texture {
  const padding = PADDING / resolution;
  const { source } = paint(width + 2 * padding, height + 2 * padding, resolution, (brush) => {
    brush.translate(padding, padding);
    draw(brush);
  });
  const trim = new Rectangle(-padding, -padding, source.width, source.height);
  return new Texture({ source, orig: new Rectangle(0, 0, width, height), trim });
}

/** Frees a canvas's pixels now. The garbage collector sees a small object, and is in no hurry. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}

export const isReleased = (picture: HTMLCanvasElement | ImageBitmap): boolean => picture.width === 0;

/** The source owns the canvas from here on. */
function sourceFrom(canvas: HTMLCanvasElement, resolution: number): ImageSource {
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

/** Evenly spaced colours, from one point to another. */
export const linear = (
  brush: Brush,
  line: [number, number, number, number],
  ...colours: string[]
): CanvasGradient => withStops(brush.createLinearGradient(...line), ...colours);
