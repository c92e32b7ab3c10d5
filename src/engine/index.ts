export * from './cards.ts';
export * from './errors.ts';
export * from './game.ts';
export { inRound, largestBet, legalMoves, whyNot, whyNotBet } from './legal.ts';
export * from './rules.ts';
export { hasBlackjack, isEvenMoney } from './settle.ts';
export { cutPosition, type RevealedShoe, type Shoe, shoeFingerprint, shoeText } from './shoe.ts';
export * from './types.ts';
export * from './view.ts';
