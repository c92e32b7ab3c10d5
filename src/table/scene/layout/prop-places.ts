import { CARD_RATIO, type Point } from '../../../platform/stage/geometry.ts';
import { bottomOf, type Edges } from './edges.ts';
import type { Lanes } from './lanes.ts';
import type { Measures } from './measures.ts';

/** The shoe, or the discard tray. */
export interface Prop extends Point {
  /** Of the cards in it. */
  width: number;
  rotation: number;
}

/** `depth` and the insets are in the prop's own widths, apart from `insetShare`, which is of the screen's. */
const PROP = { leastWidth: 20, depth: 2.3, inset: 1.05, insetShare: 0.11 };
const SHOE = { rotation: 0.36, edgeInset: 0.18 };
const TRAY = { rotation: -0.24, edgeInset: 0.1, raise: 0.1 };

export function placeProps(
  frame: Edges & Lanes & { dealerWidth: number; bandHeight: number },
  { props, margin }: Measures,
): { shoe: Prop; tray: Prop } {
  const { viewport, unit, corners, dealerLane, dealerWidth: cardWidth, bandHeight } = frame;
  const { left, right } = viewport.insets;
  const top = bottomOf(corners[0]) - props.lift * unit;
  const aboveTheHands = dealerLane.y + cardWidth * CARD_RATIO + bandHeight - top;
  const width = Math.max(
    PROP.leastWidth,
    Math.min(cardWidth * props.cardShare, viewport.width * props.widthShare, aboveTheHands / PROP.depth),
  );
  const inset = Math.max(
    width * PROP.inset + margin * unit + Math.max(left, right),
    viewport.width * PROP.insetShare,
  );
  const [trayInset, shoeInset] = props.areAtEdges
    ? [left + width * TRAY.edgeInset, right + width * SHOE.edgeInset]
    : [inset, inset];
  const y = top + width * props.drop;
  return {
    shoe: { x: viewport.width - shoeInset, y, width, rotation: SHOE.rotation },
    tray: { x: trayInset, y: y - width * TRAY.raise, width, rotation: TRAY.rotation },
  };
}
