import { chipsFor } from '../../../activities/run/chips.ts';
import { handAt, type HandPlace, type TableView } from '../../../engine/index.ts';
import { type Box, centreOf, sum } from '../../../stage/geometry.ts';
import { resultOf } from '../../../table/narration.ts';
import { type ChipPlace, piled, stack } from './chips.ts';
import type { HandBlock } from './hand-block.ts';
import { handKey } from './places.ts';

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
  const shift = Math.min(box.width * DOUBLE_OFFSET, Math.abs(beside.x - box.x) - box.width * 1.04);
  return [
    ...stack(chips, { ...box, x: box.x - shift }, key),
    ...stack(chips, { ...box, x: box.x + shift, height: box.height - box.width * 0.16 }, key, true),
    ...stack(winnings, beside, key),
  ];
}

/** Insurance lies on the printed band until it is settled. Won, it stays there until the round ends. */
export function insuranceChips({ spots, phase }: TableView, band: Box): ChipPlace[] {
  const width = band.height * 0.72;
  const insured =
    phase === 'over' ? [] : spots.filter(({ insurance }) => insurance && (insurance.net ?? 0) >= 0);
  return insured.flatMap(({ insurance }, index) => {
    const key = -1 - index;
    const at = (side: number): Box => ({
      x: centreOf(band).x + width * (side - 0.5 + 2.3 * (index - (insured.length - 1) / 2)),
      y: band.y,
      width,
      height: band.height * 0.9,
    });
    return [
      ...stack(piled(chipsFor(insurance!.bet), 'player'), at(0), key),
      ...stack(piled(chipsFor(insurance!.net ?? 0), 'dealer'), at(-1.1), key),
    ].map((chip) => ({ ...chip, isWon: insurance!.net !== null }));
  });
}
