import type { Rules } from '../../engine/index.ts';
import { counted, formatChips, formatEdge } from '../format.ts';
import { rulesText } from './rules.ts';

type Entry = [name: string, text: string];

const DOUBLE_ON = {
  any: 'any first two cards',
  '9-11': 'two cards that make a hard 9, 10 or 11',
  '10-11': 'two cards that make a hard 10 or 11',
};

function moves(rules: Rules): Entry[] {
  const aces = rules.resplitAces
    ? 'Split aces get one card each, and may be split again.'
    : 'Split aces get one card each.';
  const list: Entry[] = [
    ['Hit', 'Take a card. Over 21 is a bust, and the bet is lost at once.'],
    ['Stand', 'Keep your total. Any 21 stands by itself.'],
    [
      'Double',
      `Double your bet for exactly one more card, on ${DOUBLE_ON[rules.doubleOn]}${rules.doubleAfterSplit ? ', after a split too' : ', but not after a split'}.`,
    ],
    [
      'Split',
      `Make two hands from two cards of equal value, for a second bet, up to ${rules.maxHands} hands. ${aces} A 21 after a split is no blackjack.`,
    ],
  ];
  if (rules.surrender)
    list.push(['Surrender', 'As your first move, give up the hand and take back half your bet.']);
  if (rules.insurance) {
    const evenMoney = rules.blackjackPays === '3:2' ? ' On your own blackjack it is called even money.' : '';
    list.push([
      'Insure',
      `When the dealer shows an ace, a side bet of half your bet that pays 2 to 1 on a dealer blackjack.${evenMoney}`,
    ]);
  }
  return list;
}

/** These hold at every table: tests/unit/advice.test.ts checks them against the charts. */
const TIPS = [
  'With a hard 13 to 16, stand against a 2 to 6. The dealer must draw and often busts.',
  'With a hard 12 to 16, don’t stand against a 7, 8, 9 or ace.',
  'Never hit a hard 17 or more, and never stand on a soft 17 or less.',
  'Double a hard 10 or 11 against a 2 to 9.',
  'Always split aces. Never split 5s or 10s.',
];

export const helpText = {
  title: 'How to play',
  goalTitle: 'The goal',
  goal: 'Get nearer to 21 than the dealer without going over. A run starts with 1,000 chips: reach 3,000 to win it. Bets go from 10 to 500.',
  valuesTitle: 'What cards are worth',
  values:
    'Cards 2 to 10 are worth their number, and jacks, queens and kings 10. An ace is 11 while that keeps you at 21 or less, which makes the hand soft. Otherwise it is 1.',
  softExample: 'Soft 17',
  softExampleDetail: 'The ace is 11',
  hardExample: 'Hard 16',
  hardExampleDetail: 'Draw a 9: the ace is 1',
  movesTitle: 'Your moves',
  moves,
  dealerTitle: 'The dealer and the payouts',
  dealer: (rules: Rules): string =>
    `With an ace or a ten-value showing, the dealer checks for blackjack before you play. After your turn the dealer draws to 17 and ${
      rules.dealerHitsSoft17
        ? 'stands there, except that a soft 17 takes another card'
        : 'stands on every 17, soft ones too'
    }. The shoe holds ${counted(rules.decks, 'deck')} and is shuffled once three quarters are dealt.`,
  payouts: (rules: Rules, blackjackOn10: number): Entry[] => [
    ['Win', 'Pays 1 to 1: a bet of 10 wins 10.'],
    [
      'Blackjack',
      `An ace and a ten-value as your first two cards. Pays ${rulesText.odds(rules)}: a bet of 10 wins ${formatChips(blackjackOn10)}.`,
    ],
    ['Tie', 'Your bet is returned.'],
  ],
  tipsTitle: 'Tips',
  tips: (rules: Rules): string[] =>
    rules.insurance ? [...TIPS, 'Decline insurance: it loses on average.'] : TIPS,
  edge: (rules: Rules, edge: number | undefined): string => {
    const throughShoe = rulesText.wholeShoeEdge(rules);
    if (throughShoe)
      return `Hint gives the basic-strategy move for any hand. Following it lowers the house edge to about ${throughShoe} of each bet, averaged over a whole shoe, but does not remove it.`;
    if (edge === undefined) return 'Hint gives the basic-strategy move for any hand.';
    return edge >= 0
      ? `Hint gives the basic-strategy move for any hand. Following it lowers the house edge to about ${formatEdge(edge)} of each bet from a fresh shoe, but does not remove it.`
      : `Hint gives the basic-strategy move for any hand. Unusually, these rules then favour you, by about ${formatEdge(-edge)} of each bet from a fresh shoe.`;
  },
  controlsTitle: 'Controls',
  controls: 'Tap chips to build a bet, then Deal. A tap or key during an animation finishes it.',
  keys: (rules: Rules): Entry[] => [
    ['Enter', 'Deal (or Space)'],
    ['+ −', 'Change the bet'],
    ['H', 'Hit'],
    ['S', 'Stand'],
    ['D', 'Double'],
    ['P', 'Split'],
    ...(rules.surrender ? [['R', 'Surrender'] as Entry] : []),
    ...(rules.insurance ? [['Y N', 'Insure or not'] as Entry] : []),
    ['?', 'Hint'],
    ['C', 'Strategy chart'],
    ['T', 'Read the table aloud'],
    ['M', 'Mute'],
  ],
  chipsTitle: 'Play chips',
  chips:
    'The chips have no value and exist only in this browser. There is nothing to buy and nothing to win. Doing well here says nothing about gambling with money.',
  ageNotice: 'Age notice',
  creditsTitle: 'Credits',
  credits:
    'Court figures by Adrian Kennard (CC0). Fraunces and Source Sans 3 (SIL Open Font Licence), Roboto Slab (Apache 2.0). Icons from Lucide. Made with PixiJS, GSAP and Preact. The odds are checked against the work of Eric Farmer and Hugues Hoppe.',
};
