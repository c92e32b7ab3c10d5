import type { Box } from '../../../platform/stage/geometry.ts';
import { bottomOf, type Edges, rightOf, TOTAL_ABOVE } from './edges.ts';
import type { Measures } from './measures.ts';

export interface Lanes {
  odds: Box | null;
  /** Where the dealer's cards may lie, down to the rail. */
  dealerLane: Box;
  /** Where the player's cards may lie, across. */
  handLane: { left: number; right: number; bottom: number };
  /** What the cards and the band are centred on. */
  centre: number;
}

const ODDS = { widestStrip: 520, tallestColumn: 264, belowHands: 3, besideHands: 6 };
/** Between the dealer's lane and the corners. */
const CORNER_GAP = 4;
/** The room that the hands would like between the odds and their centre. */
const HALF_OF_HANDS = 200;

/** The dealer is below the corners, and the odds are a strip below the hands. */
export function uprightLanes(
  { viewport, unit, inner, corners, totalAbove, rail }: Edges,
  measures: Measures,
  showsOdds: boolean,
): Lanes {
  const { gap, stripHeight, stripRise } = measures.odds;
  const [width, height] = [
    Math.min(inner.width, ODDS.widestStrip * unit * measures.text.growth),
    stripHeight * unit,
  ];
  const floor = rail.y - gap * unit - rail.rise * stripRise;
  const odds = showsOdds
    ? { x: inner.x + (inner.width - width) / 2, y: floor - height, width, height }
    : null;
  const top = bottomOf(corners[0]) + Math.max(0, totalAbove - TOTAL_ABOVE);
  const bottom = odds ? odds.y - ODDS.belowHands : rail.y - measures.handGap * unit;
  return {
    odds,
    dealerLane: { ...inner, y: top, height: bottom - top },
    handLane: { left: inner.x, right: rightOf(inner), bottom },
    centre: viewport.width / 2,
  };
}

/** The dealer is between the corners, and the odds are a column beside the hands. */
export function sidewaysLanes(
  { viewport, unit, inner, corners, rail }: Edges,
  measures: Measures,
  showsOdds: boolean,
): Lanes {
  const { gap, columnWidth, columnRise } = measures.odds;
  const floor = rail.y - gap * unit - rail.rise * columnRise;
  const height = Math.min(floor - bottomOf(corners[0]), ODDS.tallestColumn * unit * measures.text.growth);
  const odds = showsOdds ? { x: inner.x, y: floor - height, width: columnWidth * unit, height } : null;
  const left = odds ? rightOf(odds) + ODDS.besideHands : inner.x;
  const right = rightOf(inner);
  const bottom = rail.y - measures.handGap * unit;
  const x = Math.max(left, rightOf(corners[0]) + CORNER_GAP);
  return {
    odds,
    dealerLane: { x, y: inner.y, width: corners[1].x - CORNER_GAP - x, height: bottom - inner.y },
    handLane: { left, right, bottom },
    centre: Math.max(viewport.width / 2, odds ? Math.min(left + HALF_OF_HANDS, (left + right) / 2) : 0),
  };
}
