import { createTable, MIN_BET, PERSON, type Rules, STARTING_CHIPS } from '../../../core/engine/index.ts';
import { cardList, MIDDLE_SEAT } from '../../../model/records.ts';
import { playThrough, type Step } from '../../../model/replay.ts';
import { type Message, msg } from '../../../text/message.ts';

/** Each move here is basic strategy at every table. `guides` has what is said before each move. */
const HANDS = [
  { name: 'win', own: '6H 2S JD', dealer: 'KC 7D', moves: 'hit stand', guides: ['hit', 'stand'] },
  { name: 'bust', own: 'AS 4D 9C KH', dealer: '8H 9S', moves: 'hit hit', guides: ['soft', 'hard'] },
  { name: 'double', own: '6S 5H 9D', dealer: '6C TD 8S', moves: 'double', guides: ['double'] },
  {
    name: 'split',
    own: '8H 8S KD AC',
    dealer: '7C QH',
    moves: 'split stand stand',
    guides: ['split', 'left', 'right'],
  },
  { name: 'blackjack', own: 'AH KS', dealer: '5D 9H', moves: '', guides: [] },
] as const;

export const HAND_COUNT = HANDS.length;

export interface GuidedStep extends Step {
  /** From 1. */
  hand: number;
  /** What the table says once the step has been shown: the next move, or why the hand ended as it did. */
  title?: Message;
  text: Message;
}

export function guidedSteps(rules: Rules): GuidedStep[] {
  let chips = STARTING_CHIPS;
  return HANDS.flatMap(({ name, own, dealer, moves, guides }, index) => {
    const [first, second, ...drawn] = cardList(own);
    const [upcard, hole, ...dealerDraws] = cardList(dealer);
    const stack = [
      first!,
      upcard!,
      second!,
      ...(rules.holeCard ? [hole!, ...drawn] : [...drawn, hole!]),
      ...dealerDraws,
    ];
    const start = createTable({ rules, seed: name, chips, stack });
    const steps = playThrough(start, [{ player: PERSON, seat: MIDDLE_SEAT, bet: MIN_BET, moves }]);
    chips = steps.at(-1)!.game.chips;
    return steps.map((step, taken) => {
      const guide = guides[taken];
      const words = guide
        ? { title: msg(`first.${guide}.title`), text: msg(`first.${guide}.text`) }
        : { text: msg(`first.after.${name}`, { odds: msg(`option.${rules.blackjackPays}`) }) };
      return { ...step, hand: index + 1, ...words };
    });
  });
}
