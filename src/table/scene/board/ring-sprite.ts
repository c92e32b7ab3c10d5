import { Sprite, type Texture } from 'pixi.js';
import { halvingsFor } from '../../../platform/stage/paint.ts';
import { paintRing, RING } from './prop-art.ts';

/** By how many times the picture is halved. Every ring shares them. */
const textures: Texture[] = [];

/** The circle printed under a bet. */
export class RingSprite extends Sprite {
  readonly pose = { x: 0, y: 0, width: RING.width, alpha: 1 };

  constructor(resolution: () => number) {
    super({ anchor: 0.5 });
    this.onRender = () => {
      const { x, y, width, alpha } = this.pose;
      const halvings = halvingsFor((width * resolution()) / RING.width);
      this.texture = textures[halvings] ??= paintRing(0.5 ** halvings);
      this.setSize(width, (width * RING.height) / RING.width);
      this.position.set(x, y);
      this.alpha = alpha;
    };
  }
}
