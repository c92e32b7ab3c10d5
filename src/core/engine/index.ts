export * from './cards.ts';
export * from './errors.ts';
export * from './game.ts';
export { inRound, largestBet, legalMoves, whyNot, whyNotBet, whyNotSpots } from './legal.ts';
export * from './rules.ts';
export { cutPosition, type RevealedShoe, type Shoe, shoeFingerprint, shoeText } from './shoe.ts';
export { handInPlay, isBlackjack, isEvenMoney, purseOf, spotInPlay, spotNet } from './spots.ts';
export * from './types.ts';
export * from './view.ts';
