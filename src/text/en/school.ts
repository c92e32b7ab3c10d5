/** The school, its basic strategy lessons and the chart. */
export default {
  'drill.title': 'Drills',
  'drill.intro':
    'One decision after another at the {table} table, with nothing at stake. A hand you miss comes back until you get it right twice running.',
  'drill.hard': 'Hard hands',
  'drill.hardDetail': 'When to stand, hit or double',
  'drill.soft': 'Soft hands',
  'drill.softDetail': 'Hands with an ace worth 11',
  'drill.pairs': 'Pairs',
  'drill.pairsDetail': 'When to split',
  'drill.mistakes': 'My mistakes',
  'drill.mistakesDetail':
    '{count, plural, =0 {None to learn} one {# hand that you have misplayed} other {# hands that you have misplayed}}',
  'drill.status': 'Drill · {table}',
  'drill.score': '{right, number} of {asked, number} right',
  'drill.toLearn': '{count, plural, =0 {Nothing at stake} one {# hand to learn} other {# hands to learn}}',
  'drill.spareBets':
    '{count, plural, =0 {As when it was dealt, you have no chips for a second bet.} one {As when it was dealt, you have chips for only # more bet.} other {As when it was dealt, you have chips for only # more bets.}}',
  'drill.right': 'Right: {move}',
  'drill.asGood': 'The chart says {best}, but for these cards {move} is at least as good.',
  'drill.wrong': '{best}, not {move}',
  'drill.allLearned': 'That was the last of your mistakes: you have learned them all.',
  'drill.noneLeft': 'You have no mistakes left to learn.',
  'drill.next': 'Next hand',
  'drill.done': 'Done',
  'drill.chart': 'Chart',
  'drill.leave': 'Leave drill',
  'chart.title': 'Strategy chart',
  'chart.intro':
    'Basic strategy for the {table} table. Find your hand down the side and the dealer’s card along the top.',
  'chart.hard': 'Hard totals',
  'chart.soft': 'Soft totals',
  'chart.pairs': 'Pairs',
  'chart.column': 'Dealer {rank, select, A {ace} T {10} other {{rank}}}',
  'chart.cell.hard': 'Hard {row} against {upcard}',
  'chart.cell.soft': 'Soft {row} against {upcard}',
  'chart.cell.pairs': 'A pair of {row, select, A {aces} T {10s} other {{row}s}} against {upcard}',
  'chart.cell.insurance': 'Insurance against an ace',
  'chart.letters': '{code, select, H {H} S {S} P {P} Dh {Dh} Ds {Ds} Rh {Rh} Rs {Rs} other {Rp}}',
  'chart.play':
    '{code, select, H {Hit} S {Stand} P {Split} Dh {Double, else hit} Ds {Double, else stand} Rh {Surrender, else hit} Rs {Surrender, else stand} other {Surrender, else split}}',
  'chart.yourHand': '{play}, your hand',
  'chart.marked': 'Your hand is ringed. {cell}: {play}.',
  'chart.shortOfChips': 'With the chips that you have left, {best} does better than a split.',
  'chart.footnote':
    'A pair that can’t be split plays as its total, unless its own row has another move. Basic strategy never takes insurance.',
} as const;
