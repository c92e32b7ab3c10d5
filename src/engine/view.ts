import { type Card, countByPoints, isTwoCard21 } from './cards.ts';
import { newHand, splitHand } from './round.ts';
import type { Rules } from './rules.ts';
import type { Game, GameEvent, Hand, Round } from './types.ts';

/** Everything a player may see, and nothing else. */
export interface TableView {
  rules: Rules;
  chips: number;
  runWon: boolean;
  /** `dealing` is met only between the events of one command. */
  phase: 'empty' | 'dealing' | Round['phase'];
  /** Face-up cards only. */
  dealer: Card[];
  /** One more than `dealer` while the hole card is down. */
  dealerIds: number[];
  hands: Hand[];
  /** The hand whose turn it is. */
  active: number | null;
  /** `net` is null until the side bet is settled. */
  insurance: { bet: number; net: number | null } | null;
  net: number;
  shoe: { number: number; size: number; dealt: number };
}

export function tableView({ rules, chips, runWon, shoe, round }: Game): TableView {
  const insured = round?.insurance ?? 0;
  return {
    rules,
    chips,
    runWon,
    phase: round?.phase ?? 'empty',
    dealer: round?.dealer.slice(0, round.phase === 'over' ? undefined : 1) ?? [],
    dealerIds: round?.dealerIds.slice() ?? [],
    hands: round?.hands.map((hand) => ({ ...hand, cards: [...hand.cards], ids: [...hand.ids] })) ?? [],
    active: round?.phase === 'playing' ? round.active : null,
    insurance:
      round && insured ? { bet: insured, net: insured * (isTwoCard21(round.dealer) ? 2 : -1) } : null,
    net: round?.net ?? 0,
    shoe: { number: shoe.number, size: shoe.cards.length, dealt: shoe.dealt },
  };
}

export const clearedView = (view: TableView): TableView => ({
  ...view,
  phase: 'empty',
  dealer: [],
  dealerIds: [],
  hands: [],
  active: null,
  insurance: null,
  net: 0,
});

/** The view one event later. After all of a command's events it equals `tableView` of the new game. */
export function viewAfter(view: TableView, event: GameEvent): TableView {
  const hand = 'hand' in event ? view.hands[event.hand]! : newHand(0);
  const replaceHand = (...hands: Hand[]): Hand[] => view.hands.flatMap((old) => (old === hand ? hands : old));
  const shoe = { ...view.shoe, dealt: view.shoe.dealt + 1 };

  switch (event.type) {
    case 'roundStarted':
      return {
        ...clearedView(view),
        phase: 'dealing',
        chips: view.chips - event.bet,
        hands: [newHand(event.bet)],
      };
    case 'cardDealt': {
      const hands = replaceHand({
        ...hand,
        cards: [...hand.cards, event.card],
        ids: [...hand.ids, event.id],
      });
      return { ...view, shoe, hands };
    }
    case 'dealerCardDealt':
      return {
        ...view,
        shoe,
        dealer: [...view.dealer, event.card],
        dealerIds: [...view.dealerIds, event.id],
      };
    case 'holeCardDealt':
      return { ...view, shoe, dealerIds: [...view.dealerIds, event.id] };
    case 'insuranceOffered':
      return { ...view, phase: 'insurance' };
    case 'insuranceAnswered': {
      const insurance = event.bet > 0 ? { bet: event.bet, net: null } : null;
      return { ...view, phase: 'dealing', chips: view.chips - event.bet, insurance };
    }
    case 'insuranceSettled': {
      const insurance = { bet: view.insurance!.bet, net: event.net };
      return { ...view, insurance, chips: view.chips + insurance.bet + event.net, net: view.net + event.net };
    }
    case 'turnStarted':
      return { ...view, phase: 'playing', active: event.hand };
    case 'handStood':
      return { ...view, active: null };
    case 'handDoubled': {
      const hands = replaceHand({ ...hand, bet: hand.bet * 2, doubled: true });
      return { ...view, chips: view.chips - hand.bet, hands };
    }
    case 'handSplit':
      return { ...view, chips: view.chips - hand.bet, hands: replaceHand(...splitHand(hand)) };
    case 'holeCardRevealed':
      return { ...view, active: null, dealer: [...view.dealer, event.card] };
    case 'handSettled': {
      const hands = replaceHand({ ...hand, outcome: event.outcome, net: event.net });
      return {
        ...view,
        active: null,
        hands,
        chips: view.chips + hand.bet + event.net,
        net: view.net + event.net,
      };
    }
    case 'roundEnded':
      return { ...view, phase: 'over' };
    case 'shoeShuffled':
      return { ...view, shoe: { number: event.number, size: event.size, dealt: 0 } };
    case 'runWon':
      return { ...view, runWon: true };
    case 'runStarted':
      return { ...clearedView(view), chips: event.chips, runWon: false };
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
export function unseenCards({ shoe, round }: Game): number[] {
  const hole = round && round.phase !== 'over' ? [round.dealer[1]!] : [];
  return countByPoints([...shoe.cards.slice(shoe.dealt), ...hole]);
}
