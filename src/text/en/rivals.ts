/**
 * The rivals’ styles, and the hints of a tournament. A room has one rival of each rank. A style’s `rounds` are the last
 * ones, in which the rival plays for first place instead. The tournament’s unit tests hold each line to the facts.
 */
export default {
  'rival.name.timid': 'Timid',
  'rival.name.steady': 'Steady',
  'rival.name.hopeful': 'Hopeful',
  'rival.name.reckless': 'Reckless',
  'rival.name.chaser': 'Chaser',
  'rival.name.copycat': 'Copier',
  'rival.name.measured': 'Careful',
  'rival.name.shadow': 'Shadow',
  'rival.name.sprinter': 'Sprinter',
  'rival.name.climber': 'Climber',
  'rival.name.contrary': 'Contrary',
  'rival.name.patient': 'Patient',
  'rival.line.timid': 'Never bets more than 25.',
  'rival.line.steady': 'Bets 50 in every round.',
  'rival.line.hopeful': 'Bets 20, and adds 20 after each win in a row.',
  'rival.line.reckless': 'Bets 50 to 250 at random, whether ahead or behind.',
  'rival.line.chaser':
    '{rounds, plural, =0 {Bets 25, and doubles the bet after each loss.} one {Doubles the bet after a loss, until the last round.} other {Doubles the bet after a loss, until the last # rounds.}}',
  'rival.line.copycat': 'Copies the bet of the player before.',
  'rival.line.measured': 'Bets 1 chip for every 20 owned.',
  'rival.line.shadow':
    'Copies the top opponent’s bet, until the last {rounds, plural, one {round} other {# rounds}}.',
  'rival.line.sprinter': 'Bets 10 when in the lead, and otherwise 75.',
  'rival.line.climber':
    'Bets enough to pass the leader, until the last {rounds, plural, one {round} other {# rounds}}.',
  'rival.line.contrary': 'Bets 100, but only 10 if another player bet 100 or more.',
  'rival.line.patient': 'Bets only 10, until the last {rounds, plural, one {round} other {# rounds}}.',
  'tactic.bet': 'Bet {bet, number}',
  'tactic.chance': 'Chance of first place: about {chance, number, percent}.',
  'tactic.chanceLow': 'Chance of first place: about 1% or less.',
  'tactic.chanceHigh': 'Chance of first place: about 99% or more.',
  'tactic.locked': 'Nobody can catch you now, even if you lose.',
  'tactic.wait':
    'With {rounds, plural, one {# round} other {# rounds}} to play, keep your chips for the end.',
  'tactic.waitAhead': 'You lead by {chips, number}. A small bet makes the others take the risks.',
  'tactic.waitBehind':
    'You are {chips, number} behind {rank, select, J {the Jack} Q {the Queen} other {the King}}, but there is still time. Keep your chips.',
  'tactic.farBehind':
    'You are {chips, number} behind. You can only win if {rank, select, J {the Jack} Q {the Queen} other {the King}} loses chips.',
  'tactic.bothWays': 'If everyone wins, or everyone loses, you stay first.',
  'tactic.pass':
    'If you both win, you pass {rank, select, J {the Jack} Q {the Queen} other {the King}} by {chips, number}.',
  'tactic.cover':
    'If you both win, you stay {chips, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.coverDouble':
    'If you win, you stay ahead even if {rank, select, J {the Jack} Q {the Queen} other {the King}} doubles and wins.',
  'tactic.coverAny':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} bets after you. If you each win one bet, you stay ahead.',
  'tactic.keepLead':
    'Even if you lose, you have {chips, number} more than {rank, select, J {the Jack} Q {the Queen} other {the King}} has now.',
  'tactic.low':
    'If you both lose, you are {chips, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.holdBack':
    'Keep chips to double: if you do and both win, you are {chips, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.holdBackFar':
    'Keep chips to double: winning two bets gives you more than {rank, select, J {the Jack} Q {the Queen} other {the King}} has now.',
  'tactic.before':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} bets after you. A win gives you {chips, number} more than {rank, select, J {the Jack} Q {the Queen} other {the King}} has now.',
  'tactic.extra':
    'You are tied with {rank, select, J {the Jack} Q {the Queen} other {the King}}, who bets after you. This keeps chips to double.',
  'tactic.opposite':
    'If you win and {rank, select, J {the Jack} Q {the Queen} other {the King}} loses, you are {chips, number} ahead.',
  'tactic.closeGap':
    'You are {chips, number} behind {rank, select, J {the Jack} Q {the Queen} other {the King}}. A win brings you up to {total, number}.',
  'tactic.extend': 'The others can still catch you. A win brings you up to {total, number}.',
  'tactic.needTwo':
    'If you both win, one bet does not put you ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}, but two do.',
  'tactic.needTwoFixed':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} has {total, number}. Winning one bet does not put you ahead, but two do.',
  'tactic.oneIsEnough':
    'If you both win, you are {chips, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}} without a second bet.',
  'tactic.oneIsEnoughFixed':
    'A win puts you {chips, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}} without a second bet.',
  'tactic.outdraw':
    'If you win with {hand}, {rank, select, J {the Jack} Q {the Queen} other {the King}} wins too and is ahead of you.',
  'tactic.surrender':
    'You keep {total, number}, which is more than {rank, select, J {the Jack} Q {the Queen} other {the King}} has after a loss.',
  'tactic.insure':
    'If the dealer has blackjack, insurance leaves you ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.evenMoney': 'Even money brings you up to {total, number}, whatever the dealer has.',
  'tactic.offChart': 'The chart says {move}, but that finishes first less often from here.',
} as const;
