import type { VNode } from 'preact';
import type { TableView } from '../../../../core/engine/index.ts';
import { CARD_RATIO } from '../../../../platform/stage/geometry.ts';
import { placedAt } from '../../../../table/scene/controls/place.ts';
import { handKey, type Layout, seatOf } from '../../../../table/scene/layout/places.ts';
import './split-brackets.css';

const MARGIN = 2;

/** Split hands reach beyond their seat's plate, so a line from the plate gathers them. */
export function SplitBrackets({ view, layout }: { view: TableView; layout: Layout }): VNode {
  const brackets = view.spots.map((spot, index) => {
    const seat = seatOf(spot);
    const plate = layout.plates.find((each) => each.seat === seat)?.box;
    const cards = layout.cards.filter(({ order }) => spot.hands.some(({ ids }) => ids.includes(order)));
    if (spot.hands.length < 2 || !plate || cards.length === 0) return null;
    const edges = cards.flatMap(({ x, width, rotation }) => {
      const half = (width * (rotation > 1 ? CARD_RATIO : 1)) / 2 + MARGIN;
      return [x - half, x + half];
    });
    const bets = spot.hands.map((_, hand) => `bet ${handKey(view, { spot: index, hand })}`);
    for (const { key, box } of layout.labels) if (bets.includes(key)) edges.push(box.x + box.width + MARGIN);
    const [left, right] = [Math.min(...edges), Math.max(...edges)];
    // A finalist's plate at the side has nothing to be confused with.
    if (right < plate.x || left > plate.x + plate.width) return null;
    const y = Math.max(...cards.map((card) => card.y + (card.width * CARD_RATIO) / 2));
    const box = { x: left, y, width: right - left, height: plate.y + plate.height / 2 - y };
    return <i key={seat} class="split-bracket" style={placedAt(box)} />;
  });
  return <div aria-hidden="true">{brackets}</div>;
}
