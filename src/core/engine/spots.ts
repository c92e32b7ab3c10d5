import { sum } from '../sum.ts';
import { type Card, isTwoCard21 } from './cards.ts';
import { PERSON } from './purses.ts';
import type { Rules } from './rules.ts';
import type { Hand, Round, Spot, SpotBet } from './types.ts';

export const newHand = (bet: number, cards: readonly Card[] = [], ids: readonly number[] = []): Hand => ({
  cards,
  ids,
  bet,
  doubled: false,
  wasSplit: false,
  outcome: null,
  net: 0,
});

export const newSpot = ({ player, bet, seat }: SpotBet): Spot => ({
  player,
  bet,
  seat,
  hands: [newHand(bet)],
  insurance: null,
});

/** The two hands that a pair becomes. */
export const splitHand = ({ bet, cards, ids }: Hand): Hand[] =>
  [0, 1].map((index) => ({ ...newHand(bet, [cards[index]!], [ids[index]!]), wasSplit: true }));

export const spotInPlay = (round: Round): Spot => round.spots[round.turn]!;
export const handInPlay = (round: Round): Hand => spotInPlay(round).hands[round.active]!;

/** Of the player whose view it is. A record is the person's. */
export const ownSpots = <Each extends { player: number }>({
  spots,
  player = PERSON,
}: {
  spots: readonly Each[];
  player?: number;
}): Each[] => spots.filter((spot) => spot.player === player);

export const isBlackjack = (hand: Pick<Hand, 'cards' | 'wasSplit'>): boolean =>
  !hand.wasSplit && isTwoCard21(hand.cards);

/** Insuring a blackjack at 3 to 2 wins the bet whatever the dealer holds. */
export const isEvenMoney = (rules: Rules, spot: Spot): boolean =>
  rules.blackjackPays === '3:2' && isBlackjack(spot.hands[0]!);

/** The profit on all of a spot that is settled so far. */
export const spotNet = ({ hands, insurance }: Spot): number =>
  sum(hands, (hand) => hand.net) + (insurance?.net ?? 0);
