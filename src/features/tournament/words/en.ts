/** Rooms and tournaments. */
export default {
  'saves.achievements': 'Tournaments begun: {tournaments, number}. Stars: {stars, number}.',

  'lobby.tournaments': 'Tournaments',
  'lobby.tournamentsAbout':
    '{rounds, plural, =12 {Twelve} other {#}} rounds against {rivals, plural, =3 {three} other {#}} rivals. Most chips wins.',
  'lobby.knockoutAbout':
    'Outlast {rivals, plural, =3 {three} other {#}} rivals: {rounds, plural, =8 {eight} other {#}} rounds, {cuts, plural, one {a cut} =2 {two cuts} other {# cuts}} and a duel.',
  'lobby.roomsWon': '{won, number} of {rooms, number} rooms won',
  'lobby.chooseRoom': 'Choose a room',
  'lobby.rooms': 'Rooms',
  'lobby.continueIn': 'Continue: {room}',

  'room.name':
    '{name, select, harbour {The Harbour Room} claret {The Claret Room} lagoon {The Lagoon Room} royal {The Royal Room} other {The Emerald Room}}',
  'room.brief':
    '{name, select, harbour {Harbour} claret {Claret} lagoon {Lagoon} royal {Royal} other {Emerald}}',
  'felt.choice': 'Felt and card back',
  'felt.choiceDetail': 'Each tournament room that you win adds a felt and card back for your own table.',
  'felt.onyx': 'Onyx',
  'felt.locked': '{room}, not won yet',
  'room.closed': 'That room is not open yet. Win the room before it first.',
  'rooms.title': 'Tournaments',
  'rooms.intro': '{rounds, plural, =12 {Twelve} other {#}} rounds. Most chips wins.',
  'rooms.knockout': 'Last place goes out at each cut.',
  'rooms.stage': '{players, plural, =2 {Duel} one {# player} other {# players}}',
  'rooms.stageRounds': 'Rounds {first, number} to {last, number}:',
  'rooms.savedFormat':
    'Your saved game has {rounds, number} rounds and no cuts. The next will be a knockout.',
  'rooms.list': 'Rooms',
  'rooms.closed': 'Closed',
  'rooms.rivals': 'Rivals',
  'rooms.rules': 'Table rules',
  'rooms.stars': 'Stars',
  'rooms.star1': 'Win',
  'rooms.star2': 'Win without hints or the chart',
  'rooms.star3': 'Also make no mistake in play, and no bet that gives up more than {points, number} points',
  'rooms.starWon': 'Earned',
  'rooms.starOpen': 'Not earned',
  'rooms.play': 'Play',
  'rooms.continue': 'Continue round {round, number}',
  'rooms.opensAfter': 'To open it, win: {room}',
  'tournament.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  'tournament.roundOf': 'Round {round, number} of {rounds, number}',
  'tournament.lastRound': 'Last round',
  'tournament.extraRound': 'Extra round',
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
  'finish.ahead': 'You finish {gap, number} ahead of {name}.',
  'finish.outlasted': '{name} ran out of chips in round {round, number}.',
  'finish.cutTitle': 'Out at the {cut, plural, =1 {first} =2 {second} other {third}} cut',
  'finish.duelTitle': 'Beaten in the duel',
  'finish.behind': 'You were {gap, number} behind {name}.',
  'finish.level': 'You were level with {name}, but you bet later.',
  'finish.broke': 'You ran out of chips in round {round, number}.',
  'finish.gaveUpAfter': 'You left after round {round, number}, which counts as last place.',
  'finish.outIn': 'out in round {round, number}',
  'finish.oneStar': 'For two stars, win without hints or the chart.',
  'finish.twoStars': 'For three stars, make no mistake in play: you made {mistakes, number}.',
  'finish.costlyBet':
    'For three stars, no bet may cost over {most, number} points of your chance: your {bet, number} in round {round, number} cost {lost, number}.',
  'finish.threeStars': 'No hints, no mistakes and no costly bet.',
  'finish.newBest': 'Your best yet in this room.',
  'finish.keptBest': 'You keep your {stars, number} stars here.',
  'finish.feltWon': 'A new felt and card back, in Settings.',
  'history.won': 'Won',
  'history.lost': 'Lost',
  'history.givenUp': 'Given up',
  'review.title': 'Review',
  'review.chart': 'Your chance, round by round',
  'review.chartInWords':
    'Your chance at the start of each round: {chances}. At the end: {result, number, percent}.',
  'review.chanceToWin': 'Chance to win',
  'review.chanceColumn': 'Chance',
  'review.cut': 'Cut',
  'review.luck': 'Luck',
  'review.choices': 'Choices',
  'review.result': 'Result',
  'review.figures': 'Each round in figures',
  'review.mistakes': 'Mistakes in play: {count, number}',
  'review.mistake': 'Round {round, number}. {situation}: {best} was better.',
  'review.about':
    'Your chance is how often you would win by following the hint from there on. Choices are the points that yours gave up against the hint’s. The rest is luck.',
  'review.workedOut':
    'This tournament is from before chances were kept, so they were worked out now, against the rivals as they play today.',
  'review.none':
    'There is no review: this tournament kept no chances, and its rounds could not be played through again.',
  'review.costliest': 'Your costliest choice: round {round, number}',
  'review.youBet':
    'You bet {made, number}: {chance, number, percent}. {best, number} gave {hintChance, number, percent}.',
  'review.youChose':
    'You chose {made}: {chance, number, percent}. {best} gave {hintChance, number, percent}.',
  'review.nothingTitle': 'Nothing cost much',
  'review.nothing': 'No bet or move of yours gave up as much as {points, number} points.',
  'review.gaveUp': 'When you gave up, your chance was {chance, number, percent}.',
  'review.retry': 'Play it again',
  'review.noRetry': 'It can’t be played again, because its rounds could not be dealt again.',
  'retry.label': 'Another try, with nothing at stake',
  'retry.status': 'Retry: nothing at stake',
  'retry.intro': 'Last time: {made}. The unseen cards are shuffled afresh.',
  'retry.leave': 'Back to the review',
  'retry.again': 'Try again',
  'retry.best': 'As good as the hint',
  'retry.better': 'Better than before',
  'retry.same': 'Much as before',
  'retry.worse': 'Worse than before',
  'retry.chances':
    '{made} gives {chance, number, percent}, where {first} gave {firstChance, number, percent}.',
  'retry.first': 'Before',
  'retry.now': 'Now',
  'retry.hint': 'Hint',
  'retry.stillIn': 'Each is its chance to win. You are still in, and may play on.',
  'retry.won': 'This time you won. One deal proves little: go by the chances.',
  'retry.lost': 'This time you lost. One deal proves little: go by the chances.',
  'review.coachBet': 'Coach:\u00A0{bet, number} was a better bet',
  'review.coachChances':
    'Chance to win: {hintChance, number, percent}, against {chance, number, percent} with {made}.',
  'review.coachBrief':
    'Coach:\u00A0{best} gave {hintChance, number, percent} to win, and {made} gave {chance, number, percent}.',
  'finish.places': 'Places',
  'finish.chart': 'Everyone’s chips, round by round',
  'finish.roundColumn': 'Round',
  'challenge.introTitle': 'Challenge: win this tournament',
  'challenge.intro': 'You get the same shuffles, but win no stars.',
  'challenge.underWay': 'You had already begun it, so your game goes on.',
  'challenge.name': 'Challenge',
  'challenge.continue': 'Challenge · round {round, number} of {rounds, number}',
  'challenge.goal': 'Challenge: win it',
  'challenge.toCut':
    '{side, select, ahead {Challenge: {gap, number} above the cut} behind {Challenge: {gap, number} below the cut} other {Challenge: tied for last}}',
  'challenge.toLead':
    '{side, select, ahead {Challenge: leading by {gap, number}} behind {Challenge: {gap, number} off the lead} other {Challenge: tied for first}}',
  'challenge.won': 'Challenge won',
  'challenge.lost': 'Challenge lost',
  'challenge.friendWon': 'Your friend won it{chips, plural, =0 {} other { with # chips}}.',
  'challenge.friendLostDuel': 'Your friend lost the duel.',
  'challenge.friendCut':
    'Your friend went out at the {cut, plural, =1 {first} =2 {second} other {last}} cut.',
  'challenge.friendBroke':
    'Your friend ran out of chips, in {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place.',
  'challenge.friendPlaced':
    'Your friend finished {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} with {chips, number} chips.',
  'challenge.friendGaveUp': 'Your friend gave up after round {round, number}.',
  'challenge.ending': '{friend} {verdict}',
  'challenge.wonAlone': 'You did better: challenge won.',
  'challenge.bothWon': 'You won too: challenge won.',
  'challenge.higher': 'You placed higher, but the challenge was to win.',
  'challenge.samePlace': 'You placed the same, but the challenge was to win.',
  'challenge.lower': 'You placed lower: challenge lost.',
  'challenge.unfinished': 'You did not finish: challenge lost.',
  'challenge.share': 'Challenge a friend',
  'challenge.shareDetail':
    'This link challenges a friend to win the same tournament, with the same rivals, button and shoes. It tells them how you did, and nothing else about you or your other games.',
  'challenge.linkEnding':
    'This copy of the game has no web address. Your friend adds this to the end of the address where they play.',
  'challenge.copy': 'Copy link',
  'finish.nextOpen': 'Now open: {room}.',
  'finish.allWon': 'You have won all {rooms, plural, =5 {five} other {#}} rooms.',
  'help.tournament':
    'Everyone starts with {start, number} tournament chips, and most chips after {rounds, number} rounds wins. The button moves each round, and its player bets and plays first. With under 10 chips, a player is out.',
  'help.cuts':
    'At each cut, the player with the fewest chips goes out, or of two tied the later bettor. If someone has run out of chips, that was the cut.',
  'help.duel': 'In a duel’s last round, every rival plays its cards perfectly.',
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

  // The rivals’ styles, and the hints of a tournament. A room has one rival of each rank. The tournament’s unit tests
  // hold each line to the facts.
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
  'rival.line.timid': 'Bets 10 to 25.',
  'rival.line.steady': 'Bets 50, round after round.',
  'rival.line.hopeful': 'Bets 20, and adds 20 after each win in a row.',
  'rival.line.reckless': 'Bets 50 to 250 at random, whether ahead or behind.',
  'rival.line.chaser': 'Bets 25, and doubles the bet after each loss.',
  'rival.line.copycat': 'Copies the bet of the player before.',
  'rival.line.measured': 'Bets 1 chip for every 20 owned.',
  'rival.line.shadow': 'Copies the top opponent’s bet.',
  'rival.line.sprinter': 'Bets 10 when in the lead, and otherwise 75.',
  'rival.line.climber': 'Bets enough to pass the leader.',
  'rival.line.contrary': 'Bets 100, but only 10 if another player bet 100 or more.',
  'rival.line.patient': 'Bets only 10.',
  'rival.fights': 'Drops this to fight {when}.',
  'rival.expert': 'Drops this for expert bets {when}.',
  'rival.atEnd': 'in the last {rounds, plural, one {round} other {# rounds}}',
  'rival.atCuts': 'at the cuts and in the last {rounds, plural, one {round} other {# rounds}}',
  'tactic.bet': 'Bet {bet, number}',
  'tactic.betAll': 'Bet all {bet, number}: out if you lose',
  'tactic.betOut': 'Bet {bet, number}: out if you lose',
  'tactic.moveOffChart': '{move}: this leaves the chart',
  'tactic.chance': 'Tournament win: about {chance, number, percent}.',
  'tactic.chanceLow': 'Tournament win: under {chance, number, percent}.',
  'tactic.chanceHigh': 'Tournament win: over {chance, number, percent}.',
  'tactic.cutLater': 'The cut is after round {round, number}.',
  'tactic.cutNow': 'Last place goes out now.',
  'tactic.survives': 'That survives the cut.',
  'tactic.clearOfCut': 'You are clear of the cut.',
  'tactic.endLater': 'It ends with round {round, number}.',
  'tactic.dueFirst': 'You bet first in round {round, number}.',
  'tactic.dueLast': 'You bet last in round {round, number}.',
  'tactic.waitAhead':
    'You are {gap, number} ahead of {rank, select, J {the Jack} Q {the Queen} other {the King}}, so risk little.',
  'tactic.waitLevel':
    'You are level with {rank, select, J {the Jack} Q {the Queen} other {the King}}, so risk little yet.',
  'tactic.waitBehind':
    'One later bet can make up the {gap, number} to {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.waitFar':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} is {gap, number} ahead, but may yet lose chips.',
  'tactic.takeLead': 'Go for the lead: a win takes you to {total, number}.',
  'tactic.buildLead': 'Build on your lead: a win takes you to {total, number}.',
  'tactic.leaveLast': 'Get out of last place: a win takes you to {total, number}.',
  'tactic.cushion':
    'A win makes {total, number}. A loss still tops {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.safe':
    'Even if you lose and {rank, select, J {the Jack} Q {the Queen} other {the King}} wins, you are ahead.',
  'tactic.keep':
    'Even if you lose, {rank, select, J {the Jack} Q {the Queen} other {the King}} must win to pass you.',
  'tactic.bothWays':
    'If you both win or both lose, you beat {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.low':
    'If you both lose, you lead {rank, select, J {the Jack} Q {the Queen} other {the King}} by {lead, number}.',
  'tactic.high':
    'If you both win, you lead {rank, select, J {the Jack} Q {the Queen} other {the King}} by {lead, number}.',
  'tactic.coverDouble':
    'A win beats {rank, select, J {the Jack} Q {the Queen} other {the King}}, even if {rank, select, Q {she} other {he}} doubles.',
  'tactic.coverAny':
    'A win beats any single bet by {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.force':
    'If you win, {rank, select, J {the Jack} Q {the Queen} other {the King}} must win {lead, number} to catch up.',
  'tactic.holdBack':
    'If you both win, a double takes you past {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.opposite':
    'If you win and {rank, select, J {the Jack} Q {the Queen} other {the King}} loses, you are ahead.',
  'tactic.closeGap':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} is {gap, number} ahead: this is a first step.',
  'tactic.holdBackFar':
    'If {rank, select, J {the Jack} Q {the Queen} other {the King}} loses, winning a double is enough.',
  'tactic.needLoss':
    'Your hope is that {rank, select, J {the Jack} Q {the Queen} other {the King}} bets and loses.',
  'tactic.needLuck':
    'Even if {rank, select, J {the Jack} Q {the Queen} other {the King}} loses, one win is not enough.',
  'tactic.needTwo':
    'If you both win, only two bets beat {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.needTwoFixed':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} has {total, number}. Only two bets beat that.',
  'tactic.twoForDouble':
    'It takes two bets to beat a double by {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.nothingToLose':
    'Any loss leaves you behind {rank, select, J {the Jack} Q {the Queen} other {the King}}, so risk more.',
  'tactic.keepLow':
    'Losing two bets costs your lead over {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.oneIsEnough':
    'If you both win one bet, you beat {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.oneIsEnoughFixed':
    '{rank, select, J {The Jack} Q {The Queen} other {The King}} has {total, number}. Winning one bet beats that.',
  'tactic.outdraw':
    'If {hand} wins, {rank, select, J {the Jack} Q {the Queen} other {the King}} wins too and beats you.',
  'tactic.noBust':
    'Don’t risk a bust: you beat {rank, select, J {the Jack} Q {the Queen} other {the King}} if both win.',
  'tactic.surrender':
    'You keep {total, number}: enough if {rank, select, J {the Jack} Q {the Queen} other {the King}} loses.',
  'tactic.surrenderSafe':
    'You keep {total, number}, which {rank, select, J {the Jack} Q {the Queen} other {the King}} cannot reach.',
  'tactic.insure':
    'If the dealer has blackjack, this beats {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.evenMoney': 'Even money makes {total, number}, whatever the dealer has.',
  'tactic.tooMuch': 'A second bet would risk {stake, number} of your {chips, number}.',
  'tactic.playOn':
    'Surrender would leave you behind {rank, select, J {the Jack} Q {the Queen} other {the King}}.',
  'tactic.offChart': 'The chart says {move}, but here that wins the tournament less often.',
  'tactic.locked': 'Nobody can catch you now, even if you lose.',
} as const;
