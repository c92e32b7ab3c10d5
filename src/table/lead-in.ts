import {
  type Command,
  type GameEvent,
  type HandPlace,
  STARTING_CHIPS,
  type TableView,
  withOwn,
} from '../core/engine/index.ts';
import { type Beat, writeScript } from './script.ts';

// What the felt does between a press and its save. It is made from the command and the view on show, and never sees
// the game, so it can't give a result away.

/** The events that `command` is sure to begin with, and the hand that the next card then goes to. */
function foresee(
  { turn, active, spots: dealt }: TableView,
  { move, spots }: Command,
): [GameEvent[], HandPlace?] {
  const place = { spot: turn ?? 0, hand: active ?? 0 };
  switch (move) {
    case 'deal':
      return spots ? [[{ type: 'roundStarted', bet: 0, spots: [...spots] }], place] : [[]];
    case 'hit':
      return [[], place];
    case 'double':
      return [[{ type: 'handDoubled', ...place }], place];
    case 'split':
      return [[{ type: 'handSplit', ...place }], place];
    case 'insure':
      return [[{ type: 'insuranceAnswered', spot: place.spot, bet: dealt[place.spot]!.bet / 2 }]];
    default:
      return [[]];
  }
}

/** A card with a place in the dealing order and no name lies face down. */
function withCardDown(view: TableView, { spot, hand }: HandPlace): TableView {
  const { spots, dealerIds } = view;
  const id = dealerIds.length + spots.flatMap(({ hands }) => hands.flatMap(({ ids }) => ids)).length;
  const { hands } = spots[spot]!;
  const taken = { ...hands[hand]!, ids: [...hands[hand]!.ids, id] };
  return withOwn({ ...view, spots: spots.with(spot, { ...spots[spot]!, hands: hands.with(hand, taken) }) });
}

/** The retelling's own first beats, as far as one face-down card. Some commands have none. */
export function writeLeadIn(view: TableView, command: Command): Beat[] {
  const [events, drawing] = foresee(view, command);
  // Company that is about to sit down has no purse yet.
  const length = Math.max(view.purses.length, ...(command.spots ?? []).map(({ player }) => player + 1));
  const seated = {
    ...view,
    purses: Array.from({ length }, (_, player) => view.purses[player] ?? STARTING_CHIPS),
  };
  // An event that takes no time marks when the card is due.
  const beats = writeScript(seated, [...events, { type: 'cutCardReached' }], { people: view.player + 1 });
  const due = beats.pop()!;
  if (!drawing || view.shoe.dealt === view.shoe.size) return beats;
  const drawn = withCardDown(due.view, drawing);
  return [...beats, { ...due, event: null, view: drawn, chips: { view: drawn, areCollected: false } }];
}

const nameOf = ({ kind, event }: Beat): string => (kind === 'event' ? (event?.type ?? 'cardDealt') : kind);

/** Which of a retelling's beats takes over from a lead-in that has `reached` one of its own. */
export const takesOver = (beats: Beat[], reached: Beat | undefined): number =>
  reached ? Math.max(0, beats.map(nameOf).indexOf(nameOf(reached))) : 0;
