import { handAt } from '../../../core/engine/index.ts';
import type { Timeline } from '../../../platform/stage/motion.ts';
import { t } from '../../../text/translate.ts';
import { moments } from '../../moments/loading.ts';
import type { Beat } from '../../script.ts';
import { handBlocks, layOut, type LayoutOptions } from '../layout/layout.ts';
import type { Layout } from '../layout/places.ts';
import type { Board } from './board.ts';
import { dimTheLamp, exclaim, jolt, peek, riffle } from './flourishes.ts';
import type { Transition } from './movement.ts';
import { transitionTo } from './transition.ts';

/** A computer player's hand is answered too, but more quietly. */
function react(transition: Transition, { reaction, view, shown }: Beat, options: LayoutOptions): void {
  if (!reaction) return;
  const landing = { ...transition, at: shown };
  const { fan } = handBlocks(view, options)[reaction.spot]![reaction.hand]!;
  if (reaction.kind === 'bust') jolt(landing, handAt(view, reaction).ids.map(String));
  // A blackjack has a label that stays.
  if (reaction.kind === 'bust' || (reaction.isPersons && reaction.kind === 'twentyOne'))
    exclaim(landing, t(`reaction.${reaction.kind}`), reaction.kind === 'bust' ? 'loss' : 'active', fan);
}

function addFlourish(transition: Transition, { event, view, ending }: Beat, layout: Layout): void {
  switch (ending ?? event?.type) {
    case 'dealerPeeked':
      return peek(transition, String(view.dealerIds[1]));
    case 'shoeShuffled':
      return riffle(transition, layout.band);
    case 'defeat':
      return layout.isOver ? dimTheLamp(transition) : undefined;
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
  addFlourish(transition, beat, layout);
  moments.peek()?.carryWinnings(transition, beat, options);
  if (kind === 'sweep') transitionTo(transition, { ...layout, labels: [], emblem: null, light: null });
  else if (event?.type === 'shoeShuffled') transitionTo({ ...transition, at: shown, labelDelay: 0 }, layout);
  else if (!event || !(beat.ending || MOVES_NOTHING.has(event.type))) transitionTo(transition, layout);
  react(transition, beat, options);
  moments.peek()?.adorn(transition, beat, layout, options);
}
