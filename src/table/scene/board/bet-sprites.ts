import { Container } from 'pixi.js';
import { Sprite, type Texture } from 'pixi.js';
import type { Atlas } from '../../../platform/stage/atlas.ts';
import { scatter } from '../../../platform/stage/geometry.ts';
import { centredSprite } from '../../../platform/stage/paint.ts';
import { halvingsFor } from '../../../platform/stage/paint.ts';
import { softShapes } from '../../../platform/stage/soft-shapes.ts';
import { CHIP_RATIO, type ChipPlace } from '../layout/chips.ts';
import { paintRing, RING } from './prop-art.ts';

export class ChipSprite extends Container {
  readonly pose = { x: 0, y: 0, width: 0, alpha: 1, lift: 0 };

  constructor(atlas: Atlas, place: ChipPlace) {
    super();

    // Which way its edge spots point.
    const turn = Math.floor(scatter(place.hand + place.level * 0.7 - place.value) * 3);
    const shadow = this.addChild(centredSprite(softShapes().roundShadow));
    const chip = this.addChild(centredSprite());
    this.onRender = () => {
      const { x, y, width, alpha, lift } = this.pose;
      this.position.set(x, y);
      this.alpha = alpha;
      chip.texture = atlas.texture(`chip-${place.value}-${turn}`, width);
      chip.setSize(width * (1 + 0.12 * lift), width * CHIP_RATIO * (1 + 0.12 * lift));
      chip.y = -width * 0.4 * lift;
      shadow.setSize(width * 1.2, width);
      shadow.y = width * 0.1;
      shadow.alpha = place.level === 0 ? 0.75 - 0.4 * lift : 0.3 * lift;
    };
  }
}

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
