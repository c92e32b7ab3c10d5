export { Betting } from './betting.ts';
export { WholeDeck } from './deck.ts';
export { FinalTest } from './final-test.ts';
export { IndexDrill } from './index-drill.ts';
export { RunningCount } from './running.ts';
export { PairsOfCards, SingleCards } from './tags.ts';
export { DecksLeft } from './tray.ts';
export { TrueCount } from './true-count.ts';
