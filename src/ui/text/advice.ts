import { type Game, handValue, isEvenMoney, type Move, pointsOf, whyNot } from '../../engine/index.ts';
import { formatAverage, formatPercent } from '../format.ts';
import { cardsText } from './cards.ts';
import { commonText } from './common.ts';

const { moves } = commonText;

/** Why basic strategy makes this move, in a line. tests/unit/advice.test.ts holds each claim to the exact odds. */
export function reasonFor(game: Game, move: Move): string {
  const { round, rules } = game;
  const { hands, active, dealer } = round!;
  const { cards } = hands[active]!;
  const { total, soft } = handValue(cards);
  const hand = cardsText.total(cards);
  const upcard = cardsText.upcard(dealer[0]!);
  const dealerIsWeak = pointsOf(dealer[0]!) >= 2 && pointsOf(dealer[0]!) <= 6;

  const twoHands = `two hands that start with ${cardsText.upcard(cards[0]!)}`;
  if (move !== 'split' && move !== 'surrender' && whyNot(game, 'split') === null)
    return `Against ${upcard}, one ${hand} does better than ${twoHands}.`;

  switch (move) {
    case 'hit':
      if (soft && total >= 18)
        return `No card can bust ${hand}, and against ${upcard} it does better by drawing.`;
      if (soft || total <= 11) return `No card can bust ${hand}, and standing wins only if the dealer busts.`;
      if (total === 12)
        return `Only a ten-value busts 12, and with ${upcard} the dealer usually makes 17 to 21.`;
      return `With ${upcard} the dealer usually makes 17 to 21, all of which beat ${hand}.`;
    case 'stand':
      if (!soft && total >= 17) return `Most cards would bust ${hand}.`;
      if (!soft && dealerIsWeak)
        return `A card could bust ${hand}, and with ${upcard} the dealer busts over one time in three.`;
      return `Against ${upcard}, ${hand} does better as it is than by drawing.`;
    case 'double':
      return `With one more card, ${hand} wins more often than it loses against ${upcard}.`;
    case 'split':
      return `Against ${upcard}, ${twoHands} do better than one ${hand}.`;
    case 'surrender':
      return `On average, playing ${hand} against ${upcard} loses more than the half you give up.`;
    default:
      return isEvenMoney(rules, hands)
        ? 'On average a blackjack earns more uninsured than even money pays.'
        : 'Insurance needs a ten one time in three to break even, and gets fewer on average.';
  }
}

type Coaching = Record<'title' | 'text' | 'brief', string>;

/** `hand` is null unless the round was split. */
const coachSays = (hand: number | null, words: string): string =>
  `Coach${hand === null ? '' : `, hand ${hand + 1}`}:\u00A0${words}`;

export const adviceText = {
  insteadOf: (move: Move, unavailable: Move): string =>
    `${moves[move]}, as you can’t ${moves[unavailable].toLowerCase()}`,
  chartOnly: (best: Move): string =>
    `That is the chart’s move. For the cards really left, ${moves[best]} is better.`,
  // The past tense keeps it from being taken as advice on the next decision.
  coach(hand: number | null, situation: string, best: Move, move: Move, cost: number): Coaching {
    const chips = `${cost < 0.005 ? 'under 0.01' : formatAverage(cost)} chips on average`;
    const title = coachSays(hand, `${best === 'decline' ? 'Declining' : moves[best]} was better`);
    return { title, text: `${situation}: ${moves[move]} costs ${chips}.`, brief: `${title}, by ${chips}.` };
  },
  coachExcuse(hand: number | null, best: Move, move: Move): Coaching {
    const title = coachSays(hand, `the chart said ${moves[best]}`);
    return {
      title,
      text: `For the cards really left, though, ${moves[move]} was at least as good.`,
      brief: `${title}, but for these cards ${moves[move]} was at least as good.`,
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
