import { TABLE_NAMES } from './table-code.ts';

/** By shelf, in the order that they stand in. A named table's trophy has that table's name. */
export const SHELVES = {
  skill: ['hundred', 'exam', 'quickDeck', 'countedShoe', 'indexPlay'],
  tournaments: ['firstWin', 'threeStars', 'comeback', 'everyRoom', 'crown'],
  hands: ['blackJack', 'twinAces', 'suitedRun', 'threeSevens', 'sixCards', 'fourHands', 'hatTrick'],
  tables: TABLE_NAMES,
} as const;

export type Shelf = keyof typeof SHELVES;
export type TrophyId = (typeof SHELVES)[Shelf][number];

export const TROPHY_IDS: TrophyId[] = Object.values(SHELVES).flat();

/** What the trophies that name a number ask for. */
export const CLEAN_DECISIONS = 100;
export const QUICK_DECK_SECONDS = 30;
export const COMEBACK_CHIPS = 250;
