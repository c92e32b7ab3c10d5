import { withOwn } from '../../core/engine/index.ts';
import { centreOf } from '../../platform/stage/geometry.ts';
import type { Transition } from '../scene/board/movement.ts';
import { handBlocks, isWon, type LayoutOptions } from '../scene/layout/layout.ts';
import { around, type Layout } from '../scene/layout/places.ts';
import type { Beat } from '../script.ts';
import { glowOnDealer, holdCard } from './long-draw.ts';
import { celebrate, sunburst } from './sparkle.ts';

/** Adds a beat's flourishes, once the board has been given its layout. */
export function adorn(transition: Transition, beat: Beat, layout: Layout, options: LayoutOptions): void {
  const { view, event, reaction, tension, wins = [] } = beat;
  if (tension) holdCard(transition, beat, tension);
  // In large print nothing glows.
  if (transition.frame.print.isLarge) return;
  if (tension && !event) glowOnDealer(transition, beat, layout, tension);
  if (reaction && reaction.kind !== 'bust') {
    const landing = { ...transition, at: beat.shown };
    const { fan } = handBlocks(view, options)[reaction.spot]![reaction.hand]!;
    if (reaction.kind === 'blackjack') sunburst(landing, fan, reaction.isPersons);
    if (reaction.isPersons) celebrate(landing, reaction.kind, fan);
  }
  // Only a person's net is celebrated: a won hand in a losing round gets nothing.
  for (const { player, size } of event ? wins : []) {
    const own = withOwn({ ...view, player });
    const won = handBlocks(view, options).flatMap((blocks, spot) =>
      blocks.filter((_, hand) => isWon(own, { spot, hand })),
    );
    const box = around(won.map(({ fan }) => fan));
    if (box) celebrate(transition, size, box);
  }
  if (beat.ending === 'victory') {
    const { x, y } = centreOf(layout.band);
    const size = Math.min(transition.frame.viewport.width, transition.frame.viewport.height) * 0.7;
    celebrate(transition, 'victory', { x: x - size / 2, y: y - size / 2, width: size, height: size });
  }
}
