import { Container, Sprite } from 'pixi.js';
import type { Atlas } from '../../../platform/stage/atlas.ts';
import { type CardPose, CardSprite } from '../../../platform/stage/card-sprite.ts';
import { type Box, centreOf, type Point } from '../../../platform/stage/geometry.ts';
import { centredSprite, paint, repaint } from '../../../platform/stage/paint.ts';
import { softShapes } from '../../../platform/stage/soft-shapes.ts';
import type { ChipPlace } from '../layout/chips.ts';
import { emblemSize } from '../layout/empty-table.ts';
import type { Frame } from '../layout/frame.ts';
import type { CardPlace, LabelPlace, Layout, RingPlace } from '../layout/places.ts';
import { ChipSprite, RingSprite } from './bet-sprites.ts';
import { labelKey, LabelSprite, type Lettering } from './label-sprite.ts';
import { Pieces } from './pieces.ts';
import { paintEmblem, paintRules, type PrintedRules } from './print.ts';
import { Props } from './props.ts';
import { paintRail, railTop } from './rail.ts';

export const VEIL_ALPHA = 0.42;
/** Cards at rest lie from 0 up, in the order dealt. */
export const DEPTHS = { rings: -200, props: -120, chips: 400, labels: 500, inFlight: 600 };

/** More than a stack has chips. */
const BEHIND = 50;

export const cardPose = ({ x, y, width, rotation, dim }: CardPlace): Partial<CardPose> => ({
  x,
  y,
  width,
  rotation,
  dim: dim ? 1 : 0,
});
export const ringPose = ({ x, y, width, alpha }: RingPlace): Omit<RingPlace, 'key'> => ({
  x,
  y,
  width,
  alpha,
});

export function lightPose(light: Box | null): Partial<Box> & { alpha: number } {
  if (!light) return { alpha: 0 };
  return {
    ...centreOf(light),
    width: light.width + light.height * 1.7,
    height: light.height * 2.3,
    alpha: 0.27,
  };
}

export const emblemPose = (emblem: Box | null): Partial<Point> & { alpha: number } =>
  emblem ? { ...centreOf(emblem), alpha: 0.62 } : { alpha: 0 };

/** Everything on the felt. It can be put to rest in any layout at any moment. */
export class Board extends Container {
  readonly atlas: Atlas;
  private readonly pieces = new Container({ sortableChildren: true });
  readonly cards = new Pieces<CardPlace, CardSprite>(this.pieces, (place) => place.key);
  readonly chips = new Pieces<ChipPlace, ChipSprite>(this.pieces, (place) => place.key);
  readonly rings = new Pieces<RingPlace, RingSprite>(this.pieces, (place) => place.key);
  readonly labels = new Pieces<LabelPlace, LabelSprite>(this.pieces, labelKey);
  readonly props: Props;
  readonly light = centredSprite(softShapes().glow);
  /** Lettering is sharper, and quicker to draw, on whole pixels. */
  readonly print = new Sprite({ anchor: 0.5, roundPixels: true });
  readonly emblem = new Sprite({ anchor: 0.5, roundPixels: true });
  /** Darkens the table when the last chip is lost. */
  readonly veil = new Sprite(paint(4, 4, 1, (brush) => brush.fillRect(0, 0, 4, 4)));
  /** For sprites that last only as long as an animation, under and over the cards. */
  readonly glows = new Container();
  readonly flourishes = new Container();
  private readonly rail = new Sprite();
  private resolution = 1;
  private lettering: Lettering = { fill: 1, least: 0 };
  private printed = '';

  constructor(atlas: Atlas) {
    super();
    this.atlas = atlas;
    this.props = new Props(atlas);
    this.addChild(this.light, this.glows, this.print, this.emblem, this.rail);
    this.pieces.addChild(Object.assign(this.props, { zIndex: DEPTHS.props }));
    this.addChild(this.pieces, this.flourishes, this.veil);
  }

  fit(frame: Frame, resolution: number, title: string): void {
    this.resolution = resolution;
    this.lettering = { fill: frame.print.fill, least: frame.text.least };
    this.light.visible = this.print.visible = !frame.print.isLarge;
    this.printed = '';
    repaint(this.rail, paintRail(frame, resolution));
    this.rail.y = railTop(frame);
    repaint(this.emblem, paintEmblem(title, emblemSize(frame), resolution));
    this.props.fit(frame, resolution);
    this.veil.setSize(frame.viewport.width, frame.viewport.height);
    this.labels.rest([], this.makeLabel, () => {});
  }

  printRules(rules: PrintedRules, band: Box, frame: Frame): void {
    const words = rules.headline + rules.smallPrint;
    // Large print's felt is plain. How to play has the rules.
    if (this.printed === words || frame.print.isLarge) return;
    this.printed = words;
    // It must pass the shoe, and the tray that faces it.
    const room = 2 * (frame.shoe.x - frame.shoe.width - frame.centre);
    repaint(this.print, paintRules(rules, band, frame.viewport.width, room, this.resolution));
  }

  readonly makeCard = (place: CardPlace): CardSprite => new CardSprite(this.atlas, place.face ?? 'back', {});

  readonly makeChip = (place: ChipPlace): ChipSprite =>
    Object.assign(new ChipSprite(this.atlas, place), {
      zIndex: DEPTHS.chips + place.level - (place.isBehind ? BEHIND : 0),
    });
  readonly makeRing = (): RingSprite =>
    Object.assign(new RingSprite(() => this.resolution), { zIndex: DEPTHS.rings });
  readonly makeLabel = (place: LabelPlace): LabelSprite =>
    Object.assign(new LabelSprite(place, this.resolution, this.lettering), { zIndex: DEPTHS.labels });

  rest(layout: Layout): void {
    this.cards.rest(layout.cards, this.makeCard, (card, place) => {
      card.face = place.face ?? 'back';
      card.zIndex = place.order;
      Object.assign(card.pose, cardPose(place), { turn: place.face ? 1 : 0, alpha: 1, lift: 0, peek: 0 });
    });
    this.chips.rest(layout.chips, this.makeChip, (chip, { x, y, width, tint = 0xffffff }) => {
      chip.tint = tint;
      Object.assign(chip.pose, { x, y, width, alpha: 1, lift: 0 });
    });
    this.rings.rest(layout.rings, this.makeRing, (ring, place) => Object.assign(ring.pose, ringPose(place)));
    this.labels.rest(layout.labels, this.makeLabel, (label, place) =>
      Object.assign(label, label.cornerIn(place), { alpha: 1 }).paint(),
    );
    Object.assign(this.light, lightPose(layout.light));
    Object.assign(this.emblem, emblemPose(layout.emblem));
    Object.assign(this.print, centreOf(layout.band));
    Object.assign(this.props.pose, { shoeLeft: layout.shoeLeft, discarded: layout.discarded });
    this.props.setDecks(layout.decks);
    this.veil.alpha = layout.isOver ? VEIL_ALPHA : 0;
    for (const layer of [this.glows, this.flourishes]) {
      for (const sprite of layer.removeChildren()) sprite.destroy({ children: true });
    }
  }
}
