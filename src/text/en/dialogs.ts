/** The dialogs at the table. */
export default {
  'settings.title': 'Settings',
  'settings.table': 'Table',
  'settings.company': 'Other players',
  'settings.companyDetail':
    'They join at the next deal. The table has five seats, so a third and a fourth take your side spots.',
  'settings.companyOneDeck':
    'They join at the next deal. One deck is enough for only two spots, so only one joins here.',
  'settings.learning': 'Learning',
  'settings.coach': 'Coach',
  'settings.coachDetail': 'After a mistake, shows the better move and what the mistake costs.',
  'settings.odds': 'Odds',
  'settings.oddsDetail': 'Each move’s average result for the cards really left.',
  'settings.feel': 'Look and sound',
  'settings.speed': 'Speed',
  'settings.speed.relaxed': 'Relaxed',
  'settings.speed.normal': 'Normal',
  'settings.speed.fast': 'Fast',
  'settings.speed.instant': 'Instant',
  'settings.sound': 'Sound',
  'settings.volume': 'Volume',
  'settings.fourColour': 'Four-colour deck',
  'settings.fourColourDetail': 'Blue diamonds and green clubs.',
  'settings.letterKeys': 'Letter keys',
  'settings.letterKeysDetail': 'H to hit, S to stand, and the other one-key shortcuts.',
  'settings.run': 'This run',
  'settings.midRound': 'A new run can start between rounds.',
  'settings.newRun': 'Start a new run',
  'settings.ageNotice': 'Age notice',

  'shoe.title': 'Shoe {number}',
  'shoe.fair': 'Fair shuffle',
  'shoe.plain':
    'The order of these cards was fixed before you bet. If the game changed it, you could find out.',
  'shoe.proof':
    'The fingerprint below is the proof. Once this shoe is finished, you can check it against the cards that came.',
  'shoe.dealt': '{dealt} of {size, plural, one {# card} other {# cards}} dealt.',
  'shoe.fingerprint': 'Fingerprint',
  'shoe.copyFingerprint': 'Copy fingerprint',
  'shoe.promise':
    'This is the SHA-256 of a secret random text (the salt) and the order of every card in this shoe. It is shown from before the first card, so you can write it down. When the shoe is finished, the record shows the text, and any SHA-256 tool can check that the two match.',
  'shoe.meaning':
    'A match shows that the order was fixed before you bet. It does not show how that order was chosen.',
  'shoe.pastShoes': 'See finished shoes',

  'help.title': 'How to play',
  'help.goalTitle': 'The goal',
  'help.goal':
    'Get nearer to 21 than the dealer without going over. A run starts with {start, number} chips: reach {goal, number} to win it. Bets go from 10 to 500.',
  'help.school': 'Learn by playing',
  'help.valuesTitle': 'What cards are worth',
  'help.values':
    'Cards 2 to 10 are worth their number, and jacks, queens and kings 10. An ace is 11 while that keeps you at 21 or less, which makes the hand soft. Otherwise it is 1.',
  'help.softExample': 'Soft 17',
  'help.softExampleDetail': 'The ace is 11',
  'help.hardExample': 'Hard 16',
  'help.hardExampleDetail': 'Draw a 9: the ace is 1',
  'help.movesTitle': 'Your moves',
  'help.hit': 'Take a card. Over 21 is a bust, and the bet is lost at once.',
  'help.stand': 'Keep your total. At 21 you stand automatically.',
  'help.double.any': 'Double your bet for exactly one more card, on any first two cards.',
  'help.double.9-11': 'Double your bet for exactly one more card, on two cards that make a hard 9, 10 or 11.',
  'help.double.10-11': 'Double your bet for exactly one more card, on two cards that make a hard 10 or 11.',
  'help.doubleAfterSplit': 'You may double after a split too.',
  'help.noDoubleAfterSplit': 'You may not double after a split.',
  'help.split':
    'Make two hands from two cards of equal value, for a second bet, up to {hands, plural, one {# hand} other {# hands}}.',
  'help.splitAces': 'Split aces get one card each.',
  'help.resplitAces': 'Split aces get one card each, and may be split again.',
  'help.split21': 'A 21 after a split is not a blackjack.',
  'help.surrender': 'As your first move, give up the hand and take back half your bet.',
  'help.noSurrenderAgainstAce': 'It is not offered against an ace.',
  'help.insure':
    'When the dealer shows an ace, a side bet of half your bet that pays 2 to 1 on a dealer blackjack.',
  'help.evenMoney': 'On your own blackjack it is called even money.',
  'help.dealerTitle': 'The dealer and the payouts',
  'help.peek': 'With an ace or a ten-value showing, the dealer checks for blackjack before you play.',
  'help.noHoleCard':
    'The dealer takes a second card only after everyone has played. If that makes a blackjack, it takes every bet still on the table, doubles and splits too, and ties with a blackjack.',
  'help.dealerHits':
    'After your turn the dealer draws to 17 and stands there, except that a soft 17 takes another card.',
  'help.dealerStands': 'After your turn the dealer draws to 17 and stands on every 17, soft ones too.',
  'help.shoe':
    'The shoe holds {decks, plural, one {# deck} other {# decks}} and is shuffled once {share, number, percent} of it is dealt.',
  'help.win': 'Pays 1 to 1: a bet of 10 wins 10.',
  'help.blackjack':
    'An ace and a ten-value as your first two cards. Pays {odds}: a bet of 10 wins {winnings, number}.',
  'help.spotsTitle': 'Spots and other players',
  'help.spots':
    'Tap an empty ring to bet on up to three spots. Each is played in turn against the same dealer, so they tend to win and lose together. If the last round’s cards leave no room for a ring, change the bet to clear them away.',
  'help.company':
    'Settings can seat other players. They follow the chart from the same shoe, and you can count their cards. They don’t change your odds: a card that they take is as likely to have helped you as hurt you.',
  'help.tipsTitle': 'Tips',
  // These hold at every table: tests/unit/coach/advice.test.ts checks them against the charts.
  'help.tip.stand': 'With a hard 13 to 16, stand against a 2 to 6. The dealer must draw and often busts.',
  'help.tip.hit': 'With a hard 12 to 16, don’t stand against a 7, 8, 9 or ace.',
  'help.tip.seventeen': 'Never hit a hard 17 or more, and never stand on a soft 17 or less.',
  'help.tip.double': 'Double a hard 10 or 11 against a 2 to 9.',
  'help.tip.split': 'Always split aces. Never split 5s or 10s.',
  'help.tip.splitNoHole': 'Split aces, unless the dealer shows an ace. Never split 5s or 10s.',
  'help.tip.insurance': 'Do not take insurance: it loses on average.',
  'help.hint': 'Hint gives the basic-strategy move for any hand.',
  'help.houseEdge':
    'Following it lowers the house edge to about {edge, number, edge} of each bet from a fresh shoe, but does not remove it.',
  'help.playersEdge':
    'Unusually, these rules then favour you, by about {edge, number, edge} of each bet from a fresh shoe.',
  'help.controlsTitle': 'Controls',
  'help.controls':
    'The first chip that you tap replaces the suggested bet, and more chips add to it. Tap the stack to take one back. A tap or key during an animation finishes it.',
  'help.key.deal': 'Deal (or Space)',
  'help.key.bet': 'Change the bet',
  'help.key.doubleHalve': 'Double or halve the bet',
  'help.key.takeBack': 'Take a chip back',
  'help.key.spots': 'Play one, two or three spots',
  'help.key.turn': 'Choose a spot',
  'help.key.insure': 'Insure or not',
  'help.key.count': 'Show the count, if it is hidden',
  'help.key.read': 'Read the table aloud',
  'help.chipsTitle': 'Play chips',
  'help.chips':
    'The chips have no value and exist only in this browser. There is nothing to buy and nothing to win. Doing well here says nothing about gambling with money.',
  'help.creditsTitle': 'Credits',
  'help.credits':
    'Court figures by Adrian Kennard (CC0). Fraunces, Source Sans 3 and BIZ UDPGothic (SIL Open Font Licence), Roboto Slab (Apache 2.0). Icons from Lucide. Made with PixiJS, GSAP and Preact. The odds are checked against the work of Eric Farmer and Hugues Hoppe.',
} as const;
