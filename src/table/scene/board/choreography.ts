import { handAt } from '../../../core/engine/index.ts';
import { centreOf } from '../../../platform/stage/geometry.ts';
import type { Timeline } from '../../../platform/stage/motion.ts';
import { t } from '../../../text/translate.ts';
import { winSize } from '../../banners.ts';
import type { Beat } from '../../script.ts';
import { handBlocks, isWon, layOut, type LayoutOptions } from '../layout/layout.ts';
import { around, type Layout } from '../layout/places.ts';
import type { Board } from './board.ts';
import { celebrate, dimTheLamp, exclaim, jolt, peek, riffle } from './flourishes.ts';
import { type Transition, transitionTo } from './transition.ts';

/** A computer player's hand is answered too, but more quietly. */
function react(transition: Transition, { reaction, view, shown }: Beat, options: LayoutOptions): void {
  if (!reaction) return;
  const landing = { ...transition, at: shown };
  const { fan } = handBlocks(view, options)[reaction.spot]![reaction.hand]!;
  if (reaction.kind === 'bust') jolt(landing, handAt(view, reaction).ids.map(String));
  else if (reaction.isPersons) celebrate(landing, reaction.kind, fan);
  if (reaction.isPersons || reaction.kind !== 'twentyOne')
    exclaim(landing, t(`reaction.${reaction.kind}`), reaction.kind === 'bust' ? 'loss' : 'active', fan);
}

function addFlourish(
  transition: Transition,
  { event, view, ending, results }: Beat,
  layout: Layout,
  options: LayoutOptions,
): void {
  switch (ending ?? event?.type) {
    case 'dealerPeeked':
      return peek(transition, String(view.dealerIds[1]));
    case 'shoeShuffled':
      return riffle(transition, layout.band);
    case 'defeat':
      return layout.isOver ? dimTheLamp(transition) : undefined;
    case 'victory': {
      const { x, y } = centreOf(layout.band);
      const size = Math.min(transition.frame.viewport.width, transition.frame.viewport.height) * 0.7;
      return celebrate(transition, 'victory', {
        x: x - size / 2,
        y: y - size / 2,
        width: size,
        height: size,
      });
    }
    case 'roundEnded':
      for (const own of results!) {
        // Only a person's net is celebrated: a won hand in a losing round gets nothing.
        const won = handBlocks(view, options).flatMap((blocks, spot) =>
          blocks.filter((_, hand) => isWon(own, { spot, hand })),
        );
        const [size, box] = [winSize(own), around(won.map(({ fan }) => fan))];
        if (size && box) celebrate(transition, size, box);
      }
  }
}

const MOVES_NOTHING = new Set(['dealerPeeked', 'cutCardReached']);

/** Adds the board's part of one beat to the timeline. `optionsFor` gives the options for a view. */
export function choreograph(
  board: Board,
  timeline: Timeline,
  beat: Beat,
  optionsFor: (view: Beat['view']) => LayoutOptions,
): void {
  const { kind, event, view, start, shown } = beat;
  // While the cards are swept away, the chips are already those of what follows.
  const laidOut = kind === 'sweep' ? beat.chips.view : view;
  const options = optionsFor(laidOut);
  const layout = layOut(laidOut, options, beat);
  const isLost = (event?.type === 'handSettled' || event?.type === 'insuranceSettled') && event.net < 0;
  const losing = kind === 'pay' || isLost;
  const transition = { board, timeline, frame: options.frame, at: start, labelDelay: shown - start, losing };
  addFlourish(transition, beat, layout, options);
  if (kind === 'sweep') transitionTo(transition, { ...layout, labels: [], emblem: null, light: null });
  else if (event?.type === 'shoeShuffled') transitionTo({ ...transition, at: shown, labelDelay: 0 }, layout);
  else if (!event || !(beat.ending || MOVES_NOTHING.has(event.type))) transitionTo(transition, layout);
  react(transition, beat, options);
}
