/** The bet ramp, and what counting is worth. */
export default {
  'ramp.label': 'Chips to bet at each true count',
  'ramp.count':
    '{end, select, low {{count, number, signed} or less} high {{count, number, signed} or more} other {{count, number, signed}}}',
  'ramp.bet': 'Bet at a true count of {count}',
  'ramp.raise': 'Bet more at a true count of {count}',
  'ramp.lower': 'Bet less at a true count of {count}',
  'ramp.changed': 'At a true count of {count}, the bet is {chips, plural, one {# chip} other {# chips}}.',
  'ramp.refused':
    'That bet was not changed. Use a multiple of {least, number}, from {least, number} to {most, number}.',
  'ramp.presets': 'Ready-made ramps',
  'ramp.flat': 'Flat',
  'ramp.spread': '1 to {units, number}',

  'worth.title': 'What counting is worth',
  'worth.summary': 'See how small and how slow the gain is, for your table and your bets.',
  'worth.waiting': 'No figures yet',
  'worth.intro':
    'The game plays many rounds at your table, with your bets and with no mistakes. The figures get more precise as it goes on.',
  'worth.gain.title': 'The gain is small and slow',
  'worth.gain':
    'With these bets, index plays and no mistakes, a counter at this table gains about {result, plural, one {# chip} other {# chips}} in 100 rounds. Luck alone moves the same 100 rounds up or down by about {swing, plural, one {# chip} other {# chips}}.',
  'worth.gain.wait':
    'It takes about {rounds, plural, one {# round} other {# rounds}} for the gain to grow as large as the luck. At 100 rounds an hour, that is {hours, plural, one {# hour} other {# hours}}.',
  'worth.loss.title': 'These bets lose at this table',
  'worth.loss':
    'Even with no mistakes, a counter with these bets loses about {result, plural, one {# chip} other {# chips}} in 100 rounds. Luck alone moves the same 100 rounds up or down by about {swing, plural, one {# chip} other {# chips}}.',
  'worth.even.title': 'These bets gain about nothing',
  'worth.even':
    'The result is too close to zero to tell a gain from a loss. Luck alone moves 100 rounds up or down by about {swing, plural, one {# chip} other {# chips}}.',
  'worth.sixToFive.undoes': 'If blackjack paid 6 to 5 here, that one rule would undo the whole gain.',
  'worth.sixToFive.costs':
    'If blackjack paid 6 to 5 here, that one rule would cost {chips, plural, one {# chip} other {# chips}} in 100 rounds.',
  'worth.sixToFive.here':
    'Blackjack pays 6 to 5 here. That one rule costs {chips, plural, one {# chip} other {# chips}} in 100 rounds, and at most tables it undoes the whole gain.',
  'worth.noMoney':
    'Counting is a skill to enjoy with play chips. These figures are no reason to play for money.',

  'worth.run.label': 'Rounds simulated',
  'worth.run.progress': '{rounds, number} of {goal, plural, one {# round} other {# rounds}} simulated',
  'worth.run.done': '{rounds, plural, one {# round} other {# rounds}} simulated',
  'worth.run.stopped': 'Stopped after {rounds, plural, one {# round} other {# rounds}}',
  'worth.run.continue': 'Continue',
  'worth.run.longer': 'Run longer',

  'worth.ramp': 'Your bet at each true count',
  'worth.figures': 'What these bets give',
  'worth.inChips': 'In chips',
  'worth.basic': 'Basic strategy',
  'worth.indexed': 'With index plays',
  'worth.bet': 'Average bet',
  'worth.result': 'Expected result in 100 rounds',
  'worth.otherPayout': '{pays, select, sixToFive {The same at 6 to 5} other {The same at 3 to 2}}',
  'worth.swing': 'Swing in 100 rounds',
  'worth.ruin': 'Chance of ever losing the purse',
  'worth.purse': 'Purse',
  'worth.purse.detail': 'The chips that you start with',
  'worth.purse.refused':
    'The purse was not changed. Use a multiple of {step, number}, from {least, number} to {most, number}.',
  'worth.margin': '± {margin}',
  'worth.range': '{low} to {high}',
  'worth.under': '< {chance}',
  'worth.over': '> {chance}',

  'worth.counts': 'Your advantage at each true count',
  'worth.counts.margin': 'Margin of error',
  'worth.counts.often': 'How often each count comes',
  'worth.counts.from':
    'With index plays, you have the advantage from a true count of {count, number, signed}. That is {share, number, percent} of all rounds.',
  'worth.counts.never': 'The house keeps the advantage at every count that comes often enough to measure.',
  'worth.counts.missing': 'A count with no bar has not come often enough to measure.',
  'worth.counts.chart':
    'A bar chart. With index plays, the advantage goes from {first} at the lowest count to {last} at the highest. The figures follow.',
  'worth.counts.table': 'The advantage at each count, in figures',
  'worth.counts.count': 'True count',
  'worth.counts.share': 'Share of rounds',

  'worth.paths': '{players, plural, one {# player} other {# players}} with the same skill',
  'worth.paths.rounds': 'Rounds',
  'worth.paths.strategy': 'Strategy',
  'worth.paths.start': 'Start',
  'worth.paths.end': '{rounds, plural, one {# round} other {# rounds}}',
  'worth.paths.chart':
    'A chart with a line for the chips of each player. Their results end between {worst, number, signed} and {best, number, signed}.',
  'worth.paths.explain':
    'Each thin line is the chips that one player has won or lost. Only their luck differs. The gold line is the expected result if the purse never runs out.',
  'worth.fate.ahead': 'End ahead',
  'worth.fate.behind': 'End behind',
  'worth.fate.ruined': 'Lose the purse',

  'worth.method': 'How this is measured',
  'worth.method.play':
    'One player sits alone at your table, knows the exact true count and never makes a mistake. A person does less well.',
  'worth.method.errors':
    'A figure with ± or a range is an estimate. The true figure is inside that range 19 times in 20, and a longer run makes the range smaller.',
  'worth.method.swing':
    'The swing is one standard deviation. About two times in three, 100 rounds end within one swing of the expected result.',
  'worth.method.luck':
    'The luck of each card is measured and taken out of the averages. That keeps them fair and makes them much more precise.',
  'worth.method.paths':
    'The players and their chances are worked out from the expected result and the swing. They are rough for a purse of only a few large bets.',
} as const;
