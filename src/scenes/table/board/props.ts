import { Container, Sprite, type Texture } from 'pixi.js';
import type { Atlas } from '../../../stage/atlas.ts';
import type { CardPose } from '../../../stage/card-sprite.ts';
import { centredSprite, repaint, scatter } from '../../../stage/paint.ts';
import type { Frame, Prop } from '../layout/frame.ts';
import { paintCardEdges, paintShoeBody, paintShoePlate, paintTray, paintWedge, SHOE } from './prop-art.ts';

const TRAY_LAYERS = 14;
const FULL_SHOE_LENGTH = 84;

function standAt(container: Container, { x, y, width, rotation }: Prop): void {
  container.position.set(x, y);
  container.scale.set(width / 100);
  container.rotation = rotation;
}

/** The shoe, which empties, and the discard tray, which fills. */
export class Props extends Container {
  readonly pose = { shoeLeft: 1, discarded: 0 };
  private readonly shoe = new Container();
  private readonly tray = new Container();
  private readonly body = centredSprite();
  private readonly edges = new Sprite({ anchor: { x: 0.5, y: 1 } });
  private readonly wedge = new Sprite({ anchor: { x: 0.5, y: 1 } });
  private readonly frontCard = new Sprite({ anchor: { x: 0.5, y: 1 }, y: SHOE.faceBottom });
  private readonly plate = centredSprite();
  private readonly trayBody = centredSprite();
  private readonly discards = Array.from({ length: TRAY_LAYERS }, () => centredSprite());

  constructor(atlas: Atlas) {
    super();
    this.shoe.addChild(this.body, this.edges, this.wedge, this.frontCard, this.plate);
    this.tray.addChild(this.trayBody, ...this.discards);
    this.addChild(this.shoe, this.tray);
    this.onRender = () => this.applyPose(atlas);
  }

  fit(frame: Frame, resolution: number): void {
    const scale = (frame.shoe.width / 100) * resolution * 1.3;
    repaint(this.body, paintShoeBody(scale));
    repaint(this.plate, paintShoePlate(scale));
    repaint(this.edges, paintCardEdges(scale));
    repaint(this.wedge, paintWedge(scale));
    repaint(this.trayBody, paintTray(scale));
    standAt(this.shoe, frame.shoe);
    standAt(this.tray, frame.tray);
    this.tray.visible = frame.odds === null || frame.odds.y > frame.tray.y + frame.tray.width * 0.6;
  }

  private applyPose(atlas: Atlas): void {
    const back = atlas.texture('back', this.shoe.scale.x * 100);
    if (back !== this.frontCard.texture) this.showBacks(back);
    this.edges.scale.y = this.pose.shoeLeft;
    this.wedge.y = -FULL_SHOE_LENGTH * this.pose.shoeLeft;
    // Three quarters of a shoe is as much as the tray ever holds.
    const layers = Math.ceil((this.pose.discarded / 0.75) * TRAY_LAYERS);
    this.discards.forEach((card, layer) => (card.alpha = layer < layers ? 1 : 0));
  }

  private showBacks(back: Texture): void {
    this.frontCard.texture = back;
    this.frontCard.setSize(100, SHOE.faceBottom - SHOE.faceTop);
    this.discards.forEach((card, layer) => {
      card.texture = back;
      card.setSize(96, 134);
      card.position.set(scatter(layer) * 2 - 1, 4 - layer * 1.5);
      card.rotation = (scatter(layer + 0.5) - 0.5) * 0.04;
    });
  }
}

/** Where a card is as it slides out of the shoe. */
export function shoeMouth({ shoe }: Frame): Pick<CardPose, 'x' | 'y' | 'width' | 'rotation'> {
  const reach = shoe.width * 0.62;
  return {
    ...shoe,
    x: shoe.x - Math.sin(shoe.rotation) * reach,
    y: shoe.y + Math.cos(shoe.rotation) * reach,
  };
}
