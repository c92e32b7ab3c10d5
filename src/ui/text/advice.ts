import { type Game, handValue, hasBlackjack, type Move, pointsOf } from '../../engine/index.ts';
import { formatAverage, formatPercent } from '../format.ts';
import { cardsText } from './cards.ts';
import { commonText } from './common.ts';

const { moves } = commonText;

/** Why basic strategy makes this move, in a line. tests/unit/advice.test.ts holds each claim to the exact odds. */
export function reasonFor({ round, rules }: Game, move: Move): string {
  const { hands, active, dealer } = round!;
  const { cards } = hands[active]!;
  const { total, soft } = handValue(cards);
  const hand = cardsText.total(cards);
  const upcard = cardsText.upcard(dealer[0]!);
  const dealerIsWeak = pointsOf(dealer[0]!) >= 2 && pointsOf(dealer[0]!) <= 6;

  switch (move) {
    case 'hit':
      if (soft && total >= 18)
        return `No card can bust ${hand}, and against ${upcard} it does better by drawing.`;
      if (soft || total <= 11) return `No card can bust ${hand}, and standing wins only if the dealer busts.`;
      if (total === 12)
        return `Only a ten-value busts 12, and with ${upcard} the dealer usually makes 17 to 21.`;
      return `With ${upcard} the dealer usually makes 17 to 21, so ${hand} does better to risk a card.`;
    case 'stand':
      if (!soft && total >= 17) return `Most cards would bust ${hand}.`;
      if (!soft && dealerIsWeak)
        return `A card could bust ${hand}, and with ${upcard} the dealer busts over one time in three.`;
      return `Against ${upcard}, ${hand} does better as it is than by drawing.`;
    case 'double':
      return `With one more card, ${hand} wins more often than it loses against ${upcard}.`;
    case 'split':
      return `Against ${upcard}, two hands that start with ${cardsText.upcard(cards[0]!)} do better than one ${hand}.`;
    case 'surrender':
      return `On average, playing ${hand} against ${upcard} loses more than the half you give up.`;
    default:
      return hasBlackjack(hands) && rules.blackjackPays === '3:2'
        ? 'On average a blackjack earns more uninsured than even money pays.'
        : 'Insurance needs a ten one time in three to break even, and gets fewer on average.';
  }
}

const verb = (move: Move): string => (move === 'decline' ? 'decline insurance' : move);

type Coaching = Record<'title' | 'text' | 'brief', string>;

export const adviceText = {
  insteadOf: (move: Move, unavailable: Move): string =>
    `${moves[move]}, as you can’t ${moves[unavailable].toLowerCase()}`,
  coach(situation: string, best: Move, move: Move, cost: number): Coaching {
    const chips = `${cost < 0.005 ? 'under 0.01' : formatAverage(cost)} chips on average`;
    return {
      title: `Coach: better to ${verb(best)}`,
      text: `${situation}: ${moves[move]} costs ${chips}.`,
      brief: `Coach: better to ${verb(best)}, by ${chips}.`,
    };
  },
  coachExcuse(best: Move, move: Move): Coaching {
    const title = `Coach: the chart says ${verb(best)}`;
    return {
      title,
      text: `For the cards really left, though, ${moves[move]} was as good.`,
      brief: `${title}, but for these cards ${moves[move]} was as good.`,
    };
  },
  insuranceCell: 'Against an ace',

  differs: (best: Move, chart: Move): string => `${moves[best]} beats the chart’s ${moves[chart]} here`,
  becauseOfHand: 'The chart goes by totals alone, and these exact cards tip it.',
  becauseOfTens: (share: number, fresh: number): string =>
    `Ten-values are ${formatPercent(share)} of the unseen cards, against ${formatPercent(fresh)} in a full shoe.`,
  becauseOfMix: 'The cards already dealt have changed the mix that is left.',

  odds: 'Odds',
  expected: 'Average result, in chips',
  bust: 'A hit busts',
  dealerBlackjack: 'Dealer blackjack',
  dealerEnds: 'Dealer ends on, %',
  dealerTotals: ['17', '18', '19', '20', '21', 'Bust'],
};
