/** The record. */
export default {
  'record.title': 'Record',
  'record.back': 'Back to table',
  'record.sections': 'Record sections',
  'record.tab.overview': 'Overview',
  'record.tab.rounds': 'Rounds',
  'record.tab.decisions': 'Decisions',
  'record.tab.shoes': 'Shoes',
  'record.tab.saves': 'Saves',
  'record.addingUp': 'Adding up your rounds',
  'record.judging': 'Checking your decisions',
  'record.unreadable': 'The browser’s storage could not be read just now.',
  'record.retry': 'Try again',
  'record.unreadableEntry': 'This entry could not be read.',
  'record.leftOut':
    '{count, plural, one {# round could not be read, and is left out of these figures.} other {# rounds could not be read, and are left out of these figures.}}',
  'record.emptyTitle': 'No rounds yet',
  'record.empty':
    'Play a round and it will be here, with its cards, your balance over time and how your luck compares with chance.',
  'record.playNow': 'Play a round',
  'record.round': 'Round {number, number}',
  'record.start': 'Start',
  'record.noneYet': 'None yet',

  'overview.rounds': 'Rounds finished',
  'overview.wins': 'Wins',
  'overview.ties': 'Ties',
  'overview.losses': 'Losses',
  'overview.blackjacks': 'Blackjacks',
  'overview.highest': 'Highest balance',
  'overview.runsWon': 'Runs won',
  'overview.runsLost': 'Runs lost',
  'overview.quickestWin': 'Fastest win',
  'overview.roundCount': '{rounds, plural, one {# round} other {# rounds}}',
  'overview.balance': 'Balance',
  'overview.span': 'Period of the chart',
  'overview.span.run': 'This run',
  'overview.span.all': 'All time',
  'overview.balanceChart':
    'Balance over {rounds, plural, one {# round} other {# rounds}}: lowest {low, number}, highest {high, number}, ending at {last, number}.',
  'overview.runNotStarted': 'This run has no rounds yet.',
  'overview.after': 'After {rounds, plural, one {# round} other {# rounds}}',
  'chance.title': 'You and chance',
  'chance.intro':
    'The bar shows the results of 19 in 20 players who use basic strategy, after {rounds, plural, one {# round} other {# rounds}}. The dot is you.',
  'chance.spots':
    'These figures count your {spots, plural, one {# spot} other {# spots}} one by one, not by the round. Spots in one round often have the same result, so the bars are wider.',
  'chance.yours': '{name}: {count, number} ({rate, number, rate})',
  'chance.usual': 'Chance predicts {rate, number, rate}: usually {low, number} to {high, number}.',
  'chance.usualExactly': 'Chance predicts {rate, number, rate}: usually {low, number}.',
  'chance.within': 'In the usual range',
  'chance.above': 'Above the usual range',
  'chance.below': 'Below the usual range',
  'chance.tiny': 'That is too few rounds to tell you anything: a little luck can change every figure.',
  'chance.small':
    'That is still few rounds, so large differences are normal. One figure in twenty is outside its bar by chance alone.',
  'chance.large':
    'One figure in twenty is outside its bar by chance alone. Play that differs from basic strategy also moves them.',

  'rounds.list': 'Every round, newest first',
  'rounds.you': 'You',
  'rounds.spotMove': '{spot}: {words}.',
  'rounds.total': 'Total {total}',
  'rounds.totalAndResult':
    'Total {total} · {net, plural, =0 {{outcome}} other {{outcome} {net, number, signed}}}',
  'rounds.noMoves': 'No moves',
  'rounds.facts': '{time} · {table} table · bet {bets} · shoe {shoe}',
  'rounds.net': '{net, number, signed} in total, leaving {balance, plural, one {# chip} other {# chips}}.',
  'rounds.insurance': 'Insurance of {bet, number} is included.',
  'rounds.moves': 'Moves',
  'rounds.helped': 'Made with help.',
  'rounds.asChart': 'As the chart says.',
  'rounds.mistake': 'The chart says {best}, so this costs {cost, number, average} chips on average.',
  'rounds.asGood': 'The chart says {best}, but for the cards seen this was at least as good.',
  'rounds.replay': 'Replay',
  'rounds.link': 'Practice link',
  'rounds.copyLink': 'Copy practice link',
  'rounds.linkDetail': 'Whoever opens it is dealt these cards, for practice.',
  'rounds.linkEnding':
    'This copy of the game has no web address. Whoever adds this to the end of their own game’s address is dealt these cards, for practice.',

  'decisions.accuracy': 'Accuracy',
  'decisions.unaided': 'On your own',
  'decisions.helped': 'With help',
  'decisions.right': '{right, number} of {all, number} right',
  'decisions.helpMeans':
    'Help is the hint, the chart or the odds. The line shows only decisions made on your own.',
  'decisions.accuracyChart': 'Accuracy over time: {points}.',
  'decisions.tooFew':
    'A line of your accuracy over time appears after you have played more hands on your own.',
  'decisions.partsTitle': 'Where your result came from',
  'decisions.part.edge': 'House edge',
  'decisions.part.mistakes': 'Mistakes',
  'decisions.part.luck': 'Luck',
  'decisions.part.total': 'Your result',
  'decisions.luck':
    'Over this many bets, luck stays within {spread, plural, one {# chip} other {# chips}} either way for about 19 players in 20.',
  'decisions.habitsTitle': 'Mistakes that cost the most',
  'decisions.noHabits': 'No mistakes so far: every move was the chart’s, or at least as good.',
  'decisions.habit': '{move} instead of {best}, {times, plural, one {once} other {# times}}',
  'decisions.mapTitle': 'Map of your mistakes',
  'decisions.mapIntro':
    'The strategy chart, marked with the hands that you have played on your own. A number counts your mistakes there.',
  'decisions.map.unseen': 'Not played yet',
  'decisions.map.right': 'Always right',
  'decisions.map.some': 'Some mistakes',
  'decisions.map.mostly': 'Mostly mistakes',
  'decisions.mapCell': '{mistakes, plural, one {# mistake} other {# mistakes}} in {decisions, number}',
  'decisions.mapCellTitle': '{cell}: {tally}',

  'shoes.inPlay': 'Shoe {number}, in play',
  'shoes.how':
    'Each shoe shows a fingerprint before its first card. When the shoe is finished, the text behind that fingerprint is shown here: a random salt, then every card in order.',
  'shoes.waiting':
    'Your link offers the {table} table, with shoe {number}. It replaces this shoe when you first bet there.',
  'shoes.retired': 'Finished shoes',
  'shoes.none':
    'None yet. A shoe is finished at its cut card, when you change table, or when you start a new run.',
  'shoes.dealt': '{dealt} of {size} dealt',
  'shoes.check': 'Check',
  'shoes.revealed': 'Revealed text',
  'shoes.copyRevealed': 'Copy revealed text',
  'shoes.matches': 'The SHA-256 of the revealed text is the fingerprint that was shown.',
  'shoes.differs':
    'The revealed text does not match the fingerprint. The stored shoe has been altered or damaged.',
  'shoes.cardsMatch':
    '{cards, plural, =0 {No card was dealt from this shoe.} one {The # card dealt from it came in this order.} other {All # cards dealt from it came in this order.}}',
  'shoes.cardsPartly':
    '{compared} of its {dealt, plural, one {# dealt card} other {# dealt cards}} came in this order. The rest are in no finished, readable round.',
  'shoes.cardsDiffer':
    '{cards, plural, one {# card} other {# cards}} in the recorded rounds did not come in this order.',
  'shoes.byHand':
    'To check it yourself, paste the revealed text into any SHA-256 tool, with no line break after it. T stands for 10.',

  'csv.round': 'Round',
  'csv.run': 'Run',
  'csv.time': 'Time',
  'csv.table': 'Table',
  'csv.shoe': 'Shoe',
  'csv.bet': 'Bet',
  'csv.cards': 'Your cards',
  'csv.totals': 'Your totals',
  'csv.dealerCards': 'Dealer cards',
  'csv.dealerTotal': 'Dealer total',
  'csv.moves': 'Moves',
  'csv.helped': 'Hinted moves',
  'csv.results': 'Results',
  'csv.insurance': 'Insurance',
  'csv.move':
    '{move, select, hit {hit} stand {stand} double {double} split {split} surrender {surrender} insure {insure} other {decline}}',
  'csv.outcome':
    '{outcome, select, blackjack {blackjack} win {win} tie {tie} loss {loss} bust {bust} other {surrender}}',
  'csv.net': 'Net',
  'csv.balance': 'Balance',
} as const;
