import { type Card, countByPoints } from './cards.ts';
import type { Rules } from './rules.ts';
import { newSpot, splitHand } from './spots.ts';
import type { Game, GameEvent, Hand, HandPlace, Round, Spot } from './types.ts';

/** Everything a player may see, and nothing else. */
export interface TableView {
  rules: Rules;
  /** Player 0's purse, and the hands of all their spots. */
  chips: number;
  hands: Hand[];
  /** By player. */
  purses: number[];
  runWon: boolean;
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
  /** Player 0's, so far. */
  net: number;
  shoe: { number: number; size: number; dealt: number };
}

/** Brings `chips` and `hands` into line with the purses and the spots. */
const withOwn = (view: Omit<TableView, 'chips' | 'hands'>): TableView => ({
  ...view,
  chips: view.purses[0]!,
  hands: view.spots.flatMap((spot) => (spot.player === 0 ? spot.hands : [])),
});

export function tableView({ rules, chips, others, runWon, shoe, round }: Game): TableView {
  const copy = (hand: Hand): Hand => ({ ...hand, cards: [...hand.cards], ids: [...hand.ids] });
  return withOwn({
    rules,
    purses: [chips, ...others],
    runWon,
    phase: round?.phase ?? 'empty',
    dealer: round?.dealer.slice() ?? [],
    dealerIds: round?.dealerIds.slice() ?? [],
    spots: round?.spots.map((spot) => ({ ...spot, hands: spot.hands.map(copy) })) ?? [],
    turn: round && round.phase !== 'over' ? round.turn : null,
    active: round?.phase === 'playing' ? round.active : null,
    net: round?.net ?? 0,
    shoe: { number: shoe.number, size: shoe.cards.length, dealt: shoe.dealt },
  });
}

const NO_TURN = { turn: null, active: null };

export const clearedView = (view: TableView): TableView =>
  withOwn({ ...view, ...NO_TURN, phase: 'empty', dealer: [], dealerIds: [], spots: [], net: 0 });

export const handAt = (view: TableView, { spot, hand }: HandPlace): Hand => view.spots[spot]!.hands[hand]!;

const withSpot = (view: TableView, index: number, changes: Partial<Spot>): TableView =>
  withOwn({ ...view, spots: view.spots.with(index, { ...view.spots[index]!, ...changes }) });

const withHands = (view: TableView, { spot, hand }: HandPlace, ...hands: Hand[]): TableView =>
  withSpot(view, spot, { hands: view.spots[spot]!.hands.toSpliced(hand, 1, ...hands) });

/** Gives `chips` to a spot's player. `net` is the part of them that is profit. */
function paid(view: TableView, spot: number, chips: number, net = 0): TableView {
  const { player } = view.spots[spot]!;
  const purses = view.purses.with(player, view.purses[player]! + chips);
  return withOwn({ ...view, purses, net: view.net + (player === 0 ? net : 0) });
}

const drawn = (view: TableView): TableView => ({
  ...view,
  shoe: { ...view.shoe, dealt: view.shoe.dealt + 1 },
});

/** The view one event later. After all of a command's events it equals `tableView` of the new game. */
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
      return paid(
        withSpot(view, event.spot, { insurance }),
        event.spot,
        insurance.bet + event.net,
        event.net,
      );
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
        net,
      );
    }
    case 'roundEnded':
      return { ...view, phase: 'over' };
    case 'shoeShuffled':
      return { ...view, shoe: { number: event.number, size: event.size, dealt: 0 } };
    case 'runWon':
      return { ...view, runWon: true };
    case 'runStarted':
      return clearedView({ ...view, purses: view.purses.with(0, event.chips), runWon: false });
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
