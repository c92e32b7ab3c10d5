import { type Container, Sprite, type Texture } from 'pixi.js';
import { type Box, mergeBoxes, overlaps } from './geometry.ts';

/** Device pixels around a sprite that smoothing and rounding can touch. */
const MARGIN = 2;

/** All that decides the pixels of one sprite. */
interface Drawn {
  texture: Texture;
  /** Its colour, and its corner and edges on the canvas. */
  values: number[];
  /** How many sprites were drawn before it. */
  order: number;
  box: Box;
}

function describe(sprite: Sprite, resolution: number, order: number): Drawn {
  const { a, b, c, d, tx, ty } = sprite.groupTransform;
  const { minX, minY, maxX, maxY } = sprite.visualBounds;
  const [x, y] = [(a * minX + c * minY + tx) * resolution, (b * minX + d * minY + ty) * resolution];
  const [across, down] = [(maxX - minX) * resolution, (maxY - minY) * resolution];
  const [topX, topY, sideX, sideY] = [a * across, b * across, c * down, d * down];
  // Pixi rounds a corner to the sprite's own units as well as to device pixels.
  const margin = MARGIN + (sprite.roundPixels ? Math.ceil(Math.hypot(a, b, c, d) * resolution) : 0);
  const left = Math.floor(x + Math.min(topX, 0) + Math.min(sideX, 0)) - margin;
  const top = Math.floor(y + Math.min(topY, 0) + Math.min(sideY, 0)) - margin;
  const width = Math.ceil(Math.abs(topX) + Math.abs(sideX)) + 2 * margin + 1;
  const height = Math.ceil(Math.abs(topY) + Math.abs(sideY)) + 2 * margin + 1;
  return {
    texture: sprite.texture,
    values: [sprite.groupColorAlpha, x, y, topX, topY, sideX, sideY],
    order,
    box: { x: left, y: top, width, height },
  };
}

const looksSame = (a: Drawn, b: Drawn): boolean =>
  a.texture === b.texture && a.values.every((value, index) => value === b.values[index]);

/** Of sprites in their new order, the boxes of those that have come above one that they lay under. */
function restacked(sprites: readonly Drawn[]): Box[] {
  let highest = -1;
  return sprites
    .filter(({ order, box }, index) => {
      highest = Math.max(highest, order);
      return (
        order < highest &&
        sprites.slice(0, index).some((under) => under.order > order && overlaps(under.box, box))
      );
    })
    .map(({ box }) => box);
}

/** Compares a scene graph of sprites with its last frame, so nothing that moves has to say so. */
export class ChangedAreas {
  private last = new Map<Sprite, Drawn>();
  private isAllChanged = true;

  markAll(): void {
    this.isAllChanged = true;
  }

  /** The parts of the canvas to redraw, in whole device pixels. Pixi must have updated the transforms. */
  take(root: Container, resolution: number, { width, height }: Pick<Box, 'width' | 'height'>): Box[] {
    const [before, now] = [this.last, new Map<Sprite, Drawn>()];
    const changed: Box[] = [];
    const unchanged: Drawn[] = [];
    const visit = (node: Container): void => {
      if (!node.visible || !node.renderable || node.groupAlpha <= 0) return;
      if (node instanceof Sprite) {
        const [was, is] = [before.get(node), describe(node, resolution, now.size)];
        now.set(node, is);
        before.delete(node);
        if (!was) changed.push(is.box);
        else if (!looksSame(was, is)) changed.push(was.box, is.box);
        else unchanged.push(was);
      }
      node.children.forEach(visit);
    };
    visit(root);
    for (const { box } of before.values()) changed.push(box);
    this.last = now;

    const areas = this.isAllChanged
      ? [{ x: 0, y: 0, width, height }]
      : mergeBoxes([...changed, ...restacked(unchanged)]);
    this.isAllChanged = false;
    return areas;
  }
}
