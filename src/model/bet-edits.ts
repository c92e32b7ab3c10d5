import { BET_STEP, largestBet, MAX_BET, MIN_BET } from '../core/engine/index.ts';
import { sum } from '../core/sum.ts';
import { chipsFor } from './chips.ts';
import { type Seating, seatsFor } from './seats.ts';

export type Pile = readonly number[];

export interface BetState {
  /** By seat, as the player put them down. No pile is empty. */
  piles: ReadonlyMap<number, Pile>;
  /** The seat that the next chip goes to. */
  selected: number;
  /** Seats whose bet the game proposed. The first chip there takes its place. */
  offered: readonly number[];
}

export type BetEdit =
  /** Onto the selected ring, unless it names another. */
  | { type: 'chip'; value: number; seat?: number }
  /** Carries a ring's top chip to another, or off the table. */
  | { type: 'shift'; from: number; to: number | null }
  | { type: 'step'; direction: 1 | -1 }
  | { type: 'set'; amount: number }
  /** Bets on an empty ring, turns to another one, or takes a chip back from the selected one. */
  | { type: 'ring'; seat: number }
  | { type: 'turn'; direction: 1 | -1 }
  | { type: 'spots'; count: number }
  | { type: 'takeBack' | 'double' | 'halve' | 'clear' }
  | { type: 'undo' };

/** A taller pile is changed up into larger chips. */
const TALLEST_PILE = 12;

export const totalOf = (piles: BetState['piles']): number => sum([...piles.values()].flat());

function withPile(state: BetState, seat: number, pile: Pile): BetState {
  const piles = new Map(state.piles).set(seat, pile);
  if (pile.length === 0) piles.delete(seat);
  return { piles, selected: seat, offered: state.offered.filter((each) => each !== seat) };
}

const withEachAmount = (state: BetState, change: (amount: number) => number): BetState => ({
  ...state,
  piles: new Map([...state.piles].map(([seat, pile]) => [seat, chipsFor(change(sum(pile)))])),
  offered: [],
});

/** The chips that the player has put on the selected ring. A bet that is only on offer gives way to the first. */
const ownPile = ({ piles, selected, offered }: BetState): Pile =>
  offered.includes(selected) ? [] : (piles.get(selected) ?? []);

/** The largest chip is the whole limit, so it raises a bet to that: otherwise it could hardly ever be used. */
export function raisesToLimit(state: BetState, value: number): boolean {
  const bet = sum(ownPile(state));
  return value === MAX_BET && bet > 0 && bet < MAX_BET;
}

const changedUp = (pile: Pile): Pile => (pile.length > TALLEST_PILE ? chipsFor(sum(pile)) : pile);

function withChip(state: BetState, value: number): BetState {
  const pile = [...(raisesToLimit(state, value) ? [] : ownPile(state)), ...chipsFor(value)];
  return withPile(state, state.selected, changedUp(pile));
}

function withChipTakenBack(state: BetState): BetState {
  const next = withPile(state, state.selected, state.piles.get(state.selected)?.slice(0, -1) ?? []);
  // An emptied ring is given up, unless it is the last.
  return next.piles.has(next.selected)
    ? next
    : { ...next, selected: [...next.piles.keys()][0] ?? next.selected };
}

function withChipShifted(state: BetState, from: number, to: number | null): BetState {
  const chip = state.piles.get(from)?.slice(-1) ?? [];
  const next = withChipTakenBack({ ...state, selected: from });
  return to === null ? next : withPile(next, to, changedUp([...(next.piles.get(to) ?? []), ...chip]));
}

/** Each of `seats` that is empty is offered the selected bet, or as much as the chips left allow. */
function withSpots(state: BetState, seats: number[], chips: number): BetState {
  const like = Math.max(MIN_BET, sum(state.piles.get(state.selected) ?? []));
  const piles = new Map([...state.piles].filter(([seat]) => seats.includes(seat)));
  const added = seats.filter((seat) => !piles.has(seat));
  const amount = Math.max(
    MIN_BET,
    Math.min(like, largestBet((chips - totalOf(piles)) / Math.max(1, added.length))),
  );
  for (const seat of added) piles.set(seat, chipsFor(amount));
  const selected = seats.includes(state.selected) ? state.selected : seats[0]!;
  return { piles, selected, offered: [...state.offered, ...added] };
}

/** The bets after an edit, whether or not the limits allow them. */
export function edited(
  state: BetState,
  edit: Exclude<BetEdit, { type: 'undo' }>,
  chips: number,
  seating: Seating,
): BetState {
  const { piles, selected } = state;
  switch (edit.type) {
    case 'chip':
      return withChip({ ...state, selected: edit.seat ?? selected }, edit.value);
    case 'shift':
      return withChipShifted(state, edit.from, edit.to);
    case 'step': {
      const amount = sum(piles.get(selected) ?? []) + edit.direction * BET_STEP;
      return withPile(state, selected, chipsFor(Math.max(amount, edit.direction > 0 ? MIN_BET : BET_STEP)));
    }
    case 'set':
      return withPile(state, selected, chipsFor(edit.amount));
    case 'ring':
      if (!piles.has(edit.seat))
        return { ...withSpots(state, [...piles.keys(), edit.seat], chips), selected: edit.seat };
      return edit.seat === selected ? withChipTakenBack(state) : { ...state, selected: edit.seat };
    case 'turn': {
      const seats = [...new Set([...piles.keys(), selected])].sort((a, b) => a - b);
      return { ...state, selected: seats.at((seats.indexOf(selected) + edit.direction) % seats.length)! };
    }
    case 'spots':
      return withSpots(state, seatsFor(edit.count, seating), chips);
    case 'takeBack':
      return withChipTakenBack(state);
    case 'double': {
      const most = piles.size === 1 ? largestBet(chips) : MAX_BET;
      return withEachAmount(state, (amount) => Math.min(2 * amount, most));
    }
    case 'halve':
      return withEachAmount(state, (amount) => Math.min(amount, Math.max(MIN_BET, largestBet(amount / 2))));
    case 'clear':
      return { piles: new Map(), selected, offered: [] };
  }
}
