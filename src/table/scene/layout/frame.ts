import { MIDDLE_SEAT, SEATS } from '../../../model/records.ts';
import { type Box, CARD_RATIO, clamp, type Viewport } from '../../../platform/stage/geometry.ts';
import { type Edges, placeEdges } from './edges.ts';
import { type Lanes, sidewaysLanes, uprightLanes } from './lanes.ts';
import { USUAL_PRINT } from './print-size.ts';
import { placeProps, type Prop } from './prop-places.ts';
import { measuresFor } from './screens.ts';

/** The parts of the screen that stay put whatever is dealt. */
export interface Frame extends Edges, Lanes {
  bandHeight: number;
  widestBand: number;
  /** A computer player's. */
  plate: { width: number; height: number };
  /** The players compete, and each has a plate. */
  hasStandings: boolean;
  /** Those that share the table's width, from the left. */
  seats: readonly number[];
  /** The one that an upright screen has in the middle, below the others. */
  ownSeat: number;
  /** Where people share the table, no seat ever moves. So many of the first are in a row `above`, which ends at `floor` and limits the dealer's cards. */
  fixed?: { above: number; floor: number; dealerWidth: number };
  /** By seat, where the plates stand clear of the hands' lane. */
  sidePlates?: Record<number, Box>;
  /** Of the largest card that this screen has room for. */
  cardWidth: number;
  dealerWidth: number;
  shoe: Prop;
  tray: Prop;
}

const LEAST_CARD = 30;

export function frameFor(
  viewport: Viewport,
  showsOdds: boolean,
  competitors?: number,
  print = USUAL_PRINT,
): Frame {
  const hasStandings = competitors !== undefined;
  const { top, right, bottom, left } = viewport.insets;
  const safe = {
    x: left,
    y: top,
    width: viewport.width - left - right,
    height: viewport.height - top - bottom,
  };
  const measures = print.remeasure(measuresFor(safe), safe);
  const edges = placeEdges(viewport, safe, measures, print);
  const isUpright = measures.shape === 'narrow' || safe.height > safe.width;
  const lanes = (isUpright ? uprightLanes : sidewaysLanes)(edges, measures, showsOdds);

  const bandHeight = measures.bandHeight * edges.unit;
  const { spare, widthShare, most, dealerShare } = measures.card;
  // The dealer's cards and the player's, with the band between them.
  const cardWidth = clamp(
    (lanes.dealerLane.height - bandHeight) / ((1 + dealerShare) * CARD_RATIO + spare),
    LEAST_CARD,
    Math.min(edges.inner.width * widthShare, most * edges.unit),
  );
  const [width, height] = measures.plates[hasStandings ? 'standings' : 'company'];
  const frame = {
    ...edges,
    ...lanes,
    bandHeight,
    widestBand: measures.widestBand * edges.unit,
    plate: { width: width * edges.unit, height: height * edges.unit },
    hasStandings,
    seats: [...Array(competitors ?? SEATS).keys()],
    ownSeat: MIDDLE_SEAT,
    cardWidth,
    dealerWidth: cardWidth * dealerShare,
  };
  return { ...frame, ...placeProps(frame, measures) };
}
