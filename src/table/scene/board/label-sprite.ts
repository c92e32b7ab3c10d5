import { Sprite, Texture } from 'pixi.js';
import { clamp, type Point } from '../../../platform/stage/geometry.ts';
import { COLOURS, DISPLAY_FONT, linear, paint, TEXT_FONT, textWidth } from '../../../platform/stage/paint.ts';
import type { LabelPlace } from '../layout/places.ts';

const TONES = {
  plain: { fill: ['#0b2b20f2', '#061c15f2'], edge: '#e3c27a77', caption: '#c5d8cd', value: COLOURS.ivory },
  active: { fill: ['#f6e0a4', '#d6ab52'], edge: '#fff1c6', caption: '#33260b', value: COLOURS.ink },
  win: { fill: ['#1f3a1cf2', '#12260ff2'], edge: COLOURS.brass, caption: '#f1dca6', value: '#ffe6a3' },
  loss: { fill: ['#4a1218f2', '#320b10f2'], edge: '#e8908a88', caption: '#f5c9c4', value: '#ffe9e6' },
  blackjack: { fill: ['#33291a', '#0f0c08'], edge: '#f6d888', caption: '#f6d888', value: '#ffdf8e' },
};

const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };
const font = (size: number, tone?: LabelPlace['tone']): string =>
  `600 ${size}px ${tone === 'blackjack' ? DISPLAY_FONT : TEXT_FONT}`;

/** A value takes up to `fill` times its usual share of the height, and no text is under `least` if its label is tall enough. */
export interface Lettering {
  fill: number;
  least: number;
}

/** The room for the chip on a bet, in the label's heights. */
const CHIP_ROOM = 0.75;

interface Measures {
  width: number;
  height: number;
  captionSize: number;
  valueSize: number;
  /** The baselines, where there is a caption. */
  captionAt: number;
  valueAt: number;
}

function measure(
  { caption, value, tone, hasChip, box }: LabelPlace,
  { fill: mostFill, least }: Lettering,
): Measures {
  const height = Math.round(box.height);
  const chip = hasChip ? height * CHIP_ROOM : 0;
  const isPhrase = !caption && !hasChip && value.length > 2;
  const usualSize = height * (caption ? 0.46 : 0.56);
  const fill = clamp(
    (box.width - chip - height * 0.3) / textWidth(value, font(usualSize, tone)),
    1,
    mostFill,
  );
  const captionSize = Math.max(12, (height / 3.1) * mostFill ** 0.25, Math.min(least, height * 0.4));
  const valueSize = Math.max(usualSize * fill, Math.min(least, height * (caption ? 0.5 : 0.8)));
  const [captionAt, valueAt] = [height * (0.4 - (fill - 1) * 0.1), height * (0.83 + (fill - 1) * 0.17)];
  const words = Math.max(textWidth(caption, font(captionSize)), textWidth(value, font(valueSize, tone)));
  const width = Math.round(
    Math.min(box.width, Math.max(height, chip + words + height * (isPhrase ? 0.8 : 0.42))),
  );
  return { width, height, captionSize, valueSize, captionAt, valueAt };
}

function paintChip(brush: CanvasRenderingContext2D, centre: number): void {
  const radius = centre * 0.56;
  brush.beginPath();
  brush.arc(centre, centre, radius, 0, 2 * Math.PI);
  Object.assign(brush, { fillStyle: '#c92a38', strokeStyle: '#c92a38', lineWidth: radius * 0.45 });
  brush.fill();
  brush.stroke();
  brush.strokeStyle = COLOURS.ivory;
  brush.setLineDash([(radius * Math.PI) / 6]);
  brush.stroke();
}

function paintLabel(
  { caption, value, tone, isBet, hasChip }: LabelPlace,
  measures: Measures,
  resolution: number,
): Texture {
  const { width, height, captionSize, valueSize, captionAt, valueAt } = measures;
  const colours = TONES[tone];
  const chip = hasChip ? height * CHIP_ROOM : 0;
  return paint(width, height, resolution, (brush) => {
    brush.roundRect(0.5, 0.5, width - 1, height - 1, caption || isBet ? height * 0.28 : height / 2);
    brush.fillStyle = linear(brush, [0, 0, 0, height], ...colours.fill);
    brush.strokeStyle = colours.edge;
    brush.fill();
    brush.stroke();
    if (hasChip) paintChip(brush, height / 2);
    brush.textAlign = 'center';
    Object.assign(brush, { font: font(captionSize), fillStyle: colours.caption });
    brush.fillText(caption, width / 2, captionAt, width - 6);
    Object.assign(brush, { font: font(valueSize, tone), fillStyle: colours.value });
    brush.fillText(
      value,
      (width + chip) / 2,
      caption ? valueAt : height / 2 + valueSize * 0.33,
      width - chip - 6,
    );
  });
}

/** Labels that look alike share a texture, for as long as any of them lasts. A full table has many. */
const painted = new Map<string, { texture: Texture; users: number }>();

/** A total, a bet or a result. Other words need another label. */
export class LabelSprite extends Sprite {
  private readonly place: LabelPlace;
  private readonly measures: Measures;
  private readonly resolution: number;
  private readonly look: string;

  constructor(place: LabelPlace, resolution: number, lettering: Lettering) {
    super({ roundPixels: true });
    this.place = place;
    this.measures = measure(place, lettering);
    this.resolution = resolution;
    this.look = JSON.stringify([{ ...place, key: 0, box: 0, align: 0 }, this.measures, resolution]);
  }

  get needsPainting(): boolean {
    return !painted.has(this.look);
  }

  /** It is blank until then. Painting all of a deal's labels at once would hold up its first frame. */
  paint(): void {
    if (this.texture !== Texture.EMPTY) return;
    if (this.needsPainting)
      painted.set(this.look, { texture: paintLabel(this.place, this.measures, this.resolution), users: 0 });
    const shared = painted.get(this.look)!;
    shared.users++;
    this.texture = shared.texture;
  }

  cornerIn({ box, align }: LabelPlace): Point {
    return {
      x: Math.round(box.x + (box.width - this.measures.width) * ALIGNMENTS[align]),
      y: Math.round(box.y),
    };
  }

  override destroy(): void {
    const { texture, look } = this;
    const isLast = !this.destroyed && texture !== Texture.EMPTY && --painted.get(look)!.users === 0;
    super.destroy();
    if (!isLast) return;
    painted.delete(look);
    // A round leaves many, and the frame in which it ends has enough to do.
    setTimeout(() => texture.destroy(true));
  }
}

export const labelKey = ({ key, caption, value, tone, hasChip, box }: LabelPlace): string =>
  [key, caption, value, tone, hasChip, Math.round(box.height)].join('|');
