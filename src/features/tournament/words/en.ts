/** Rooms and tournaments. */
export default {
  'saves.achievements': 'Tournaments begun: {tournaments, number}. Stars: {stars, number}.',

  'lobby.tournaments': 'Tournaments',
  'lobby.tournamentsAbout':
    '{rounds, plural, =12 {Twelve} other {#}} rounds against {rivals, plural, =3 {three} other {#}} rivals. Most chips wins.',
  'lobby.roomsWon': '{won, number} of {rooms, number} rooms won',
  'lobby.chooseRoom': 'Choose a room',
  'lobby.rooms': 'Rooms',
  'lobby.continueIn': 'Continue: {room}',

  'room.name':
    '{name, select, harbour {The Harbour Room} claret {The Claret Room} lagoon {The Lagoon Room} royal {The Royal Room} other {The Emerald Room}}',
  'room.brief':
    '{name, select, harbour {Harbour} claret {Claret} lagoon {Lagoon} royal {Royal} other {Emerald}}',
  'felt.choice': 'Felt and card back',
  'felt.choiceDetail': 'Win a tournament room to use its felt and card back at your own table.',
  'felt.locked': '{room}, not won yet',
  'room.closed': 'That room is not open yet. Win the room before it first.',
  'rooms.title': 'Tournaments',
  'rooms.intro': '{rounds, plural, =12 {Twelve} other {#}} rounds. Most chips wins.',
  'rooms.list': 'Rooms',
  'rooms.closed': 'Closed',
  'rooms.rivals': 'Rivals',
  'rooms.rules': 'Table rules',
  'rooms.stars': 'Stars',
  'rooms.star1': 'Win',
  'rooms.star2': 'Win without hints or the chart',
  'rooms.star3': 'Also make no mistake in play',
  'rooms.starWon': 'Earned',
  'rooms.starOpen': 'Not earned',
  'rooms.play': 'Play',
  'rooms.continue': 'Continue round {round, number}',
  'rooms.opensAfter': 'To open it, win: {room}',
  'tournament.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  'tournament.roundOf': 'Round {round, number} of {rounds, number}',
  'tournament.lastRound': 'Last round',
  'tournament.extraRound': 'Extra round',
  'tournament.nextRound': 'Next round',
  'tournament.seePlaces': 'See the places',
  'tournament.again': 'Again',
  'tournament.nextRoom': 'Next room',
  'tournament.giveUp': 'Give up',
  'tournament.giveUpAsk': 'Give up this tournament? It will count as last place.',
  'tournament.giveUpNow': 'Yes, give up',
  'tournament.playOn': 'Play on',
  'tournament.ahead': 'You lead {name} by {gap, number}.',
  'tournament.behind':
    'You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, {gap, number} behind {name}.',
  'tournament.level': 'You share the lead with {name}.',
  'tournament.betAfter':
    '{count, plural, =0 {You bet last.} one {# rival bets after you.} other {# rivals bet after you.}}',
  'tournament.bets': '{name} bets {bet, number}.',
  'tournament.goesOut': '{name} is out.',
  'tournament.player':
    '{name}: {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with {chips, plural, one {# chip} other {# chips}}.',
  'tournament.playerOut':
    '{name}: out, in {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place.',
  'tournament.hasButton': 'Has the button.',
  'tournament.teach.goalTitle': 'Most chips after {rounds, number} rounds wins',
  'tournament.teach.goal': 'Everyone starts with {start, number}. Your own run is not touched.',
  'tournament.teach.buttonTitle': 'The white button bets first',
  'tournament.teach.button': 'It moves each round. If you bet later, you know more.',
  'tournament.teach.hintTitle': 'Watch how each rival bets',
  'tournament.teach.hint': 'Hint suggests a bet. A win without it earns another star.',
  'tournament.teach.endTitle': 'The last rounds decide it',
  'tournament.teach.end': 'Behind? Bet more than the leader. Ahead? Match their bets.',
  'tournament.won': 'You win the tournament',
  'tournament.placed': 'You finish {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  'tournament.gaveUp': 'You gave up',
  'tournament.gone': 'That tournament is no longer saved here.',
  'finish.noStar': '{room}. You can play it again at once.',
  'finish.oneStar': '{room}. For two stars, win without hints or the chart.',
  'finish.twoStars': '{room}. For three stars, make no mistake in play: you made {mistakes, number}.',
  'finish.threeStars': '{room}. No hints and no mistakes.',
  'review.coachBet': 'Coach:\u00A0{bet, number} was a better bet',
  'review.coachChances':
    'Chance to win: {hintChance, number, percent}, against {chance, number, percent} with {made}.',
  'review.coachBrief':
    'Coach:\u00A0{best} gave {hintChance, number, percent} to win, and {made} gave {chance, number, percent}.',
  'finish.places': 'Places',
  'finish.chart': 'Everyone’s chips, round by round',
  'finish.roundColumn': 'Round',
  'finish.bestBet':
    'Your biggest gain: {net, number} chips, from a bet of {bet, number} in round {round, number}.',
  'finish.worstBet':
    'Your biggest loss: {net, number} chips, from a bet of {bet, number} in round {round, number}.',
  'finish.feltWon': 'You can use this room’s felt and card back at your own table: see Settings.',
  'challenge.status': 'Challenge: beat {chips, number}',
  'challenge.beaten': 'Challenge won: {own, number} chips against your friend’s {chips, number}.',
  'challenge.tied': 'Challenge tied: you and your friend both have {chips, number} chips.',
  'challenge.missed': 'Challenge lost: {own, number} chips against your friend’s {chips, number}.',
  'challenge.introTitle': 'Beat your friend’s {chips, number} chips',
  'challenge.intro':
    'They finished {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}. You get the same rivals and shoes, for {rounds, number} rounds.',
  'challenge.share': 'Challenge a friend',
  'challenge.shareDetail':
    'This link gives a friend the same room, rivals, button and shoes, and your {chips, number} chips to beat. It holds nothing else about you or your other games.',
  'challenge.linkEnding':
    'This copy of the game has no web address. Your friend adds this to the end of the address where they play.',
  'challenge.copy': 'Copy link',
  'finish.nextOpen': 'Now open: {room}.',
  'finish.allWon': 'You have won all {rooms, plural, =5 {five} other {#}} rooms.',
  'finish.lastChance': 'You began your last round {gap, number} behind, and bet {bet, number}.',
  'help.tournament':
    'Everyone starts with {start, number} tournament chips, and most chips after {rounds, number} rounds wins. The player with the white button bets and plays first, and the button moves each round. With under 10 chips, a player is out.',
  'challenge.link': 'Challenge link',
  'tournament.recordTab': 'Tournaments',
  'history.none': 'No tournament finished yet',
  'history.noneDetail': 'Each one will be here, with its rounds to replay and its shoes to check.',
  'history.list': 'Finished tournaments',
  'history.all': 'All tournaments',
  'history.challenge': '{room}, challenge',
  'history.rounds': 'Rounds',
  'history.roundsDetail': 'Choose a round to see its cards and replay it.',
  'history.shoes': 'Shoes',
  'backup.tournamentDamaged': 'Tournament {number, number} of this backup is damaged.',
  'backup.tournamentCount':
    'This backup should hold {expected, plural, one {# tournament} other {# tournaments}}, but holds {found, number}.',
  'saves.lacksTournaments':
    'It lacks {count, plural, one {# tournament} other {# tournaments}} that could not be read.',
  'room.atRound': '{room} · round {round, number}',

  // The rivals’ styles, and the hints of a tournament. A room has one rival of each rank. A style’s `rounds` are the last
  // ones, in which the rival plays for first place instead. The tournament’s unit tests hold each line to the facts.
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
  'tactic.betAll': 'Bet all {bet, number}: out if you lose',
  'tactic.betOut': 'Bet {bet, number}: out if you lose',
  'tactic.moveOffChart': '{move}: this leaves the chart',
  'tactic.chance': '1st place: about {chance, number, percent}.',
  'tactic.chanceLow': '1st place: {chance, number, percent} or less.',
  'tactic.chanceHigh': '1st place: {chance, number, percent} or more.',
  'tactic.locked': 'Nobody can catch you now, even if you lose.',
  'tactic.wait': 'An early lead is easily lost. Bet small, and keep chips for the last rounds.',
  'tactic.edge': 'On average the house keeps a little of each bet, so big bettors lose most.',
  'tactic.dueFirst': 'You are due to bet first in the last round, so aim to lead before then.',
  'tactic.dueLast': 'You are due to bet last in the last round, so you can answer every bet.',
  'tactic.dueBefore':
    'In the last round {rank, select, J {the Jack} Q {the Queen} other {the King}} is due to bet after you, so you need a wider lead.',
  'tactic.style.timid': 'The Jack never bets over 25, so he can hardly answer one big win.',
  'tactic.style.steady': 'The King always bets 50, so you can work out what you need to pass him.',
  'tactic.style.sprinter': 'The Queen bets only 10 when she leads, so she rarely gets far ahead.',
  'tactic.style.reckless': 'The Jack bets 50 to 250 at random. If he leads, he may well lose it again.',
  'tactic.style.chaser': 'The King doubles his bet after a loss. A few losses in a row can ruin him.',
  'tactic.style.hopeful': 'The Queen bets more after each win. She needs wins in a row to get far.',
  'tactic.style.measured': 'The Jack bets 1 chip in 20, even when behind, so he is slow to catch up.',
  'tactic.style.copycat': 'The King copies the bet before his. He does nothing to defend a lead.',
  'tactic.style.shadow': 'The Queen copies her top opponent’s bet. If you lead, she will copy yours.',
  'tactic.style.patient': 'The Jack saves his chips too. Expect big bets from him in the last rounds.',
  'tactic.style.contrary': 'The King bets 100, but a bet of 100 or more from you makes him bet only 10.',
  'tactic.style.climber': 'The Queen bets enough to pass the leader, so an early lead is not safe.',
  'tactic.soon':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} leads by {chips, number}. From next round, a big bet can be worth the risk.',
  'tactic.waitAhead':
    'You lead {rank, select, J {the Jack} Q {the Queen} other {the King}} by {chips, number}. Bet small, and let the others take the risks.',
  'tactic.waitLevel':
    'You are tied with {rank, select, J {the Jack} Q {the Queen} other {the King}}, so there is no gap to take a risk for yet.',
  'tactic.waitButton': 'You bet first now, but last in the next round. Wait until you see the bets.',
  'tactic.waitBehind':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} leads by {chips, number}. One later bet can cover that, so risk little now.',
  'tactic.waitFar':
    'No bet covers a gap of {chips, number}. Save your big bet: {rank, select, J {the Jack} Q {the Queen} other {the King}} may lose first.',
  'tactic.bigNow':
    'Bet big with {rounds, plural, one {# round} other {# rounds}} to recover. A win makes {total, number}; {rank, select, J {the Jack} Q {the Queen} other {the King}} has {theirs, number}.',
  'tactic.lastLead':
    'Build a lead for the last round. A win makes {total, number}; {rank, select, J {the Jack} Q {the Queen} other {the King}} has {theirs, number}.',
  'tactic.threat':
    'A win could put {rank, select, J {the Jack} Q {the Queen} other {the King}} first, with {theirs, number}. If you win too, you have {total, number}.',
  'tactic.passDouble':
    'If you win, you pass {rank, select, J {the Jack} Q {the Queen} other {the King}}, even if {rank, select, Q {she} other {he}} doubles and wins.',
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
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} bets after you. If you both win, no single bet can catch you.',
  'tactic.keepLead':
    'Even if you lose, you have {chips, number} more than {rank, select, J {the Jack} Q {the Queen} other {the King}} has now.',
  'tactic.low':
    'Players often all lose together. Then you are first, {chips, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.holdBack':
    'Keep chips to double: if you do and both win, you beat {rank, select, J {the Jack} Q {the Queen} other {the King}} by {chips, number}.',
  'tactic.holdBackFar':
    'Keep chips to double: winning two bets gives more than {rank, select, J {the Jack} Q {the Queen} other {the King}} has now.',
  'tactic.before':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} bets after you. If you win, {rank, select, Q {she} other {he}} must win more than {chips, number} to lead.',
  'tactic.extra':
    'You are tied with {rank, select, J {the Jack} Q {the Queen} other {the King}}, who bets after you. This keeps chips to double.',
  'tactic.opposite':
    'If you win and {rank, select, J {the Jack} Q {the Queen} other {the King}} loses, you are {chips, number} ahead.',
  'tactic.closeGap':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} is {chips, number} ahead. This bet is a first step: a win makes {total, number}.',
  'tactic.needLoss':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} leads by {chips, number}, but has yet to bet. Your hope is that the bet loses.',
  'tactic.needLuck':
    'Even if {rank, select, J {the Jack} Q {the Queen} other {the King}} loses, winning this bet is not enough. You need rare luck.',
  'tactic.extend':
    'A lead of {chips, number} over {rank, select, J {the Jack} Q {the Queen} other {the King}} is not safe yet. A win brings you up to {total, number}.',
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
