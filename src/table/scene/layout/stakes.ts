import { handAt, type HandPlace, type TableView } from '../../../core/engine/index.ts';
import { sum } from '../../../core/sum.ts';
import { chipsFor } from '../../../model/chips.ts';
import { type Box, centreOf } from '../../../platform/stage/geometry.ts';
import { resultOf } from '../../narration.ts';
import { type ChipPlace, piled, stack } from './chips.ts';
import type { HandBlock } from './hand-block.ts';
import { handKey } from './places.ts';
import type { Seating } from './seating.ts';

/** How far a double's two stacks stand to either side of the ring's middle, in chip widths. */
const DOUBLE_OFFSET = 0.3;

/** A hand's stake and winnings. `pile` is the bet as the player put it down. */
export function handChips(
  view: TableView,
  place: HandPlace,
  { chips: [box, beside], style }: HandBlock,
  pile: readonly number[],
): ChipPlace[] {
  const { outcome, bet, doubled } = handAt(view, place);
  if (outcome === 'loss' || outcome === 'bust') return [];
  const key = handKey(view, place);
  const stake = outcome === 'surrender' || doubled ? bet / 2 : bet;
  const chips = piled(sum(pile) === stake ? pile : chipsFor(stake), 'player');
  const winnings = piled(chipsFor(Math.max(0, resultOf(view, place).net)), 'dealer');
  if (style !== 'full') return stack([...chips, ...(doubled ? chips : []), ...winnings], box, key);
  if (!doubled) return [...stack(chips, box, key), ...stack(winnings, beside, key)];
  // Beside the ring there is room for two stacks only in the roomier arrangements.
  const shift = Math.min(box.width * DOUBLE_OFFSET, Math.abs(beside.x - box.x) - box.width * 1.06);
  return [
    ...stack(chips, { ...box, x: box.x - shift }, key),
    ...stack(chips, { ...box, x: box.x + shift, height: box.height - box.width * 0.16 }, key, true),
    ...stack(winnings, beside, key),
  ];
}

/**
 * Insurance lies on the printed band while the dealer peeks. Where it has longer to wait, it lies on the foot of its
 * spot's first hand. Won, it stays until the round ends.
 */
export function insuranceChips(
  { spots, phase, rules }: TableView,
  { band, spots: placed }: Seating,
): ChipPlace[] {
  const isBrief = spots.length === 1 && rules.holeCard;
  return spots.flatMap(({ insurance }, index) => {
    if (phase === 'over' || !insurance || (insurance.net ?? 0) < 0) return [];
    const { fan, cardWidth } = placed[index]!.hands[0]!;
    const width = isBrief ? band.height * 0.72 : cardWidth * 0.5;
    const height = width * 1.25;
    const { x, y } = isBrief
      ? { x: centreOf(band).x - width / 2, y: band.y }
      : { x: fan.x + fan.width - width, y: fan.y + fan.height - height };
    const at = (side: number): Box => ({ x: x + width * side, y, width, height });
    return [
      ...stack(piled(chipsFor(insurance.bet), 'player'), at(0), -1 - index),
      ...stack(piled(chipsFor(insurance.net ?? 0), 'dealer'), at(-1.1), -1 - index),
    ].map((chip) => ({ ...chip, isWon: insurance.net !== null }));
  });
}
