/** Hints and the coach. tests/unit/coach/advice.test.ts holds each reason to the exact odds. */
export default {
  'reason.keepPair': 'Against {upcard}, one {total} does better than two hands that start with {card}.',
  'reason.noHoleCard':
    'With no hole card, {upcard} may still make a blackjack, which would take a second bet too.',
  'reason.shortOfChips':
    'A split would leave too few chips to double or split again, and without those it does worse.',
  'reason.hitHighSoft': 'No card can bust {total}, and against {upcard} it does better by drawing.',
  'reason.hitSafe': 'No card can bust {total}, and standing wins only if the dealer busts.',
  'reason.hit12': 'Only a ten-value busts 12, and with {upcard} the dealer usually makes 17 to 21.',
  'reason.hit': 'With {upcard} the dealer usually makes 17 to 21, all of which beat {total}.',
  'reason.standHigh': 'Most cards would bust {total}.',
  'reason.standWeakDealer':
    'A card could bust {total}, and with {upcard} the dealer busts more than one time in three.',
  'reason.stand': 'Against {upcard}, {total} does better as it is than by drawing.',
  'reason.double': 'With one more card, {total} wins more often than it loses against {upcard}.',
  'reason.split': 'Against {upcard}, two hands that start with {card} do better than one {total}.',
  'reason.surrender': 'On average, playing {total} against {upcard} loses more than the half you give up.',
  'reason.evenMoney': 'On average, a blackjack wins more without insurance than even money pays.',
  'reason.insurance': 'Insurance is fair only if one card in three is a ten-value. On average, fewer are.',
  'hint.insteadOf':
    '{move}, as you can’t {wanted, select, double {double} surrender {surrender} other {hit}}',
  'hint.chartOnly': 'That is the chart’s move. For the cards really left, {best} is better.',
  'hint.fromIndex':
    'An index play, for a true count of {index, number, signed} or more. It is now {trueCount, number, signed}.',
  'hint.belowIndex':
    'An index play, for a true count below {index, number, signed}. It is now {trueCount, number, signed}.',
  // The past tense keeps these from being taken as advice on the next decision. `hand` is 0 if there is only one.
  'coach.title': '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0{best} was better',
  'coach.cost': '{situation}: {move} costs {cost, number, average} chips on average.',
  'coach.brief':
    '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0{best} was better, by {cost, number, average} chips on average.',
  'coach.asGoodTitle': '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0the chart said {best}',
  'coach.asGood': 'For the cards really left, though, {move} was at least as good.',
  'coach.asGoodBrief':
    '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0the chart said {best}, but for these cards {move} was at least as good.',
  'coach.indexTitle': '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0the count said {best}',
  'coach.indexCost':
    'At a true count of {trueCount, number, signed}, {move} costs {cost, number, average} chips on average.',
  'coach.indexBrief':
    '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0at a true count of {trueCount, number, signed}, {best} was better.',
  'coach.indexClose': 'At a true count of {trueCount, number, signed} it was close, so {move} is no mistake.',
  'coach.indexCloseBrief':
    '{hand, plural, =0 {Coach} other {Coach, hand #}}:\u00A0the count said {best}, but {move} was close enough.',
  'odds.title': 'Odds',
  'odds.expected': 'Average result, in chips',
  'odds.bust': 'A hit busts',
  'odds.dealerBlackjack': 'Dealer blackjack',
  'odds.blackjackBrief': 'BJ',
  'odds.dealerEnds': 'Dealer’s total, %',
  'odds.differs': '{best} beats the chart’s {chart} here',
  'odds.becauseOfHand': 'The chart uses only totals, and these exact cards change the answer.',
  'odds.becauseOfTens':
    'Ten-values are {share, number, percent} of the unseen cards, against {fresh, number, percent} in a full shoe.',
  'odds.becauseOfMix': 'The cards already dealt have changed what is left.',
} as const;
