import { sum } from '../sum.ts';
import { type Card, countByPoints } from './cards.ts';
import { PERSON, pursesOf } from './purses.ts';
import type { Rules } from './rules.ts';
import { newSpot, ownSpots, splitHand, spotNet } from './spots.ts';
import type { Game, GameEvent, Hand, HandPlace, Round, Spot } from './types.ts';

/** Everything a player may see, and nothing else. */
export interface TableView {
  rules: Rules;
  /** Whose view it is: their purse, the hands of all their spots, and their profit so far. */
  player: number;
  chips: number;
  hands: Hand[];
  net: number;
  /** By player. */
  purses: number[];
  runWon: Game['runWon'];
  /** `dealing` is met only between the events of one command. */
  phase: 'empty' | 'dealing' | Round['phase'];
  /** Face-up cards only. */
  dealer: Card[];
  /** One more than `dealer` while a hole card is down. */
  dealerIds: number[];
  spots: Spot[];
  /** The spot whose turn it is, and the hand of it in play. At an offer of insurance no hand is. */
  turn: number | null;
  active: number | null;
  shoe: { number: number; size: number; dealt: number };
}

/** Brings `chips`, `hands` and `net` into line with the player, the purses and the spots. */
export function withOwn(view: Omit<TableView, 'chips' | 'hands' | 'net'>): TableView {
  const own = ownSpots(view);
  return {
    ...view,
    chips: view.purses[view.player]!,
    hands: own.flatMap((spot) => spot.hands),
    net: sum(own, spotNet),
  };
}

export const isOwnSpot = ({ spots, player }: TableView, spot: number): boolean =>
  spots[spot]!.player === player;

export const tableView = (game: Game): TableView => viewFor(game, PERSON);

export function viewFor(game: Game, player: number): TableView {
  const { rules, runWon, shoe, round } = game;
  const copy = (hand: Hand): Hand => ({ ...hand, cards: [...hand.cards], ids: [...hand.ids] });
  return withOwn({
    rules,
    player,
    purses: pursesOf(game),
    runWon,
    phase: round?.phase ?? 'empty',
    dealer: round?.dealer.slice() ?? [],
    dealerIds: round?.dealerIds.slice() ?? [],
    spots: round?.spots.map((spot) => ({ ...spot, hands: spot.hands.map(copy) })) ?? [],
    turn: round && round.phase !== 'over' ? round.turn : null,
    active: round?.phase === 'playing' ? round.active : null,
    shoe: { number: shoe.number, size: shoe.cards.length, dealt: shoe.dealt },
  });
}

const NO_TURN = { turn: null, active: null };

export const clearedView = (view: TableView): TableView =>
  withOwn({ ...view, ...NO_TURN, phase: 'empty', dealer: [], dealerIds: [], spots: [] });

export const handAt = (view: TableView, { spot, hand }: HandPlace): Hand => view.spots[spot]!.hands[hand]!;

const withSpot = (view: TableView, index: number, changes: Partial<Spot>): TableView =>
  withOwn({ ...view, spots: view.spots.with(index, { ...view.spots[index]!, ...changes }) });

const withHands = (view: TableView, { spot, hand }: HandPlace, ...hands: Hand[]): TableView =>
  withSpot(view, spot, { hands: view.spots[spot]!.hands.toSpliced(hand, 1, ...hands) });

/** Gives `chips` to a spot's player. */
function paid(view: TableView, spot: number, chips: number): TableView {
  const { player } = view.spots[spot]!;
  const purses = view.purses.with(player, view.purses[player]! + chips);
  return withOwn({ ...view, purses });
}

const drawn = (view: TableView): TableView => ({
  ...view,
  shoe: { ...view.shoe, dealt: view.shoe.dealt + 1 },
});

/** The view one event later. After all of a command's events it equals the view of the new game. */
export function viewAfter(view: TableView, event: GameEvent): TableView {
  switch (event.type) {
    case 'roundStarted': {
      const start: TableView = { ...clearedView(view), phase: 'dealing', spots: event.spots.map(newSpot) };
      return event.spots.reduce((each, { bet }, spot) => paid(each, spot, -bet), start);
    }
    case 'cardDealt': {
      const hand = handAt(view, event);
      return withHands(drawn(view), event, {
        ...hand,
        cards: [...hand.cards, event.card],
        ids: [...hand.ids, event.id],
      });
    }
    case 'dealerCardDealt':
      return {
        ...drawn(view),
        dealer: [...view.dealer, event.card],
        dealerIds: [...view.dealerIds, event.id],
      };
    case 'holeCardDealt':
      return { ...drawn(view), dealerIds: [...view.dealerIds, event.id] };
    case 'insuranceOffered':
      return { ...view, phase: 'insurance', turn: event.spot };
    case 'insuranceAnswered': {
      const insurance = event.bet > 0 ? { bet: event.bet, net: null } : null;
      return paid(
        withSpot({ ...view, ...NO_TURN, phase: 'dealing' }, event.spot, { insurance }),
        event.spot,
        -event.bet,
      );
    }
    case 'insuranceSettled': {
      const insurance = { bet: view.spots[event.spot]!.insurance!.bet, net: event.net };
      return paid(withSpot(view, event.spot, { insurance }), event.spot, insurance.bet + event.net);
    }
    case 'turnStarted':
      return { ...view, phase: 'playing', turn: event.spot, active: event.hand };
    case 'handStood':
      return { ...view, ...NO_TURN };
    case 'handDoubled': {
      const hand = handAt(view, event);
      return paid(
        withHands(view, event, { ...hand, bet: hand.bet * 2, doubled: true }),
        event.spot,
        -hand.bet,
      );
    }
    case 'handSplit': {
      const hand = handAt(view, event);
      return paid(withHands(view, event, ...splitHand(hand)), event.spot, -hand.bet);
    }
    case 'holeCardRevealed':
      return { ...view, dealer: [...view.dealer, event.card] };
    case 'handSettled': {
      const { outcome, net } = event;
      const hand = handAt(view, event);
      return paid(
        withHands({ ...view, ...NO_TURN }, event, { ...hand, outcome, net }),
        event.spot,
        hand.bet + net,
      );
    }
    case 'roundEnded':
      return { ...view, phase: 'over' };
    case 'shoeShuffled':
      return { ...view, shoe: { number: event.number, size: event.size, dealt: 0 } };
    case 'runWon':
      return { ...view, runWon: true };
    case 'runStarted':
      return clearedView({ ...view, purses: view.purses.with(PERSON, event.chips), runWon: false });
    case 'tableChanged':
      return { ...clearedView(view), rules: event.rules };
    case 'dealerPeeked':
    case 'cutCardReached':
    case 'runLost':
      return view;
  }
}

/**
 * How many aces, twos, ... ten-values the player has not seen: the undealt cards and a face-down hole card.
 * It tells nothing of their order, so anyone who watched the shoe could count the same.
 */
export const unseenCards = ({ shoe, round }: Game): number[] =>
  countByPoints([...shoe.cards.slice(shoe.dealt), ...(round?.hole ? [round.hole] : [])]);
