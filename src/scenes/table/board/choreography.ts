import { centreOf } from '../../../stage/geometry.ts';
import type { Timeline } from '../../../stage/motion.ts';
import { type Beat, resultSound } from '../../../table/script.ts';
import { type Layout, layOut, type LayoutOptions } from '../layout/layout.ts';
import type { Board } from './board.ts';
import { celebrate, dimTheLamp, peek, riffle } from './flourishes.ts';
import { type Transition, transitionTo } from './transition.ts';

function addFlourish(transition: Transition, { event, view }: Beat, layout: Layout): void {
  switch (event?.type) {
    case 'dealerPeeked':
      return peek(transition, String(view.dealerIds[1]));
    case 'shoeShuffled':
      return riffle(transition, layout.band);
    case 'runLost':
      return dimTheLamp(transition);
    case 'runWon': {
      const { x, y } = centreOf(layout.band);
      const size = Math.min(transition.frame.viewport.width, transition.frame.viewport.height) * 0.7;
      return celebrate(transition, 'runWon', { x: x - size / 2, y: y - size / 2, width: size, height: size });
    }
    case 'roundEnded': {
      // Only the round's net is celebrated: a won hand in a losing round gets nothing.
      const result = resultSound(view);
      if (layout.light && (result === 'win' || result === 'blackjack'))
        celebrate(transition, result, layout.light);
    }
  }
}

const MOVES_NOTHING = new Set(['dealerPeeked', 'cutCardReached', 'insuranceOffered', 'runWon', 'runLost']);

/** Adds the board's part of one beat to the timeline. */
export function choreograph(board: Board, timeline: Timeline, beat: Beat, options: LayoutOptions): void {
  const { event, view, start, shown } = beat;
  const layout = layOut(view, options);
  const losing = (event?.type === 'handSettled' || event?.type === 'insuranceSettled') && event.net < 0;
  const transition = { board, timeline, frame: options.frame, at: start, labelDelay: shown - start, losing };
  addFlourish(transition, beat, layout);
  if (event === null) {
    // The next bet follows at once, so the ring and the house's mark need not come back in between.
    transitionTo(transition, { ...layout, chips: [], labels: [], rings: [], emblem: null, light: null });
  } else if (event.type === 'shoeShuffled') {
    transitionTo({ ...transition, at: shown, labelDelay: 0 }, layout);
  } else if (!MOVES_NOTHING.has(event.type)) transitionTo(transition, layout);
}
