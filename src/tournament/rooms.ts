import { type Card, type Rules, TABLES } from '../engine/index.ts';

export type RoomName = 'emerald' | 'harbour' | 'claret' | 'teal' | 'plum';

export interface Room {
  name: RoomName;
  rules: Rules;
  /** Players 1 to 3. */
  rivals: readonly [Card, Card, Card];
  /** In so many last rounds the rivals drop their styles, and bet and play for first place. */
  tacticalRounds: number;
}

/** From the easiest. The last brings back one rival from each of the three before it. */
export const ROOMS: readonly Room[] = [
  { name: 'emerald', rules: TABLES.classic, rivals: ['JH', 'KD', 'QC'], tacticalRounds: 0 },
  { name: 'harbour', rules: TABLES.atlantic, rivals: ['JS', 'KC', 'QD'], tacticalRounds: 0 },
  { name: 'claret', rules: TABLES.downtown, rivals: ['JC', 'QH', 'KH'], tacticalRounds: 1 },
  { name: 'teal', rules: TABLES.european, rivals: ['JD', 'KS', 'QS'], tacticalRounds: 2 },
  { name: 'plum', rules: TABLES.strip, rivals: ['KC', 'QH', 'QS'], tacticalRounds: 4 },
];

export const ROUNDS = 12;

/** The person playing is player 0. Each sits to the right of the one before, around the table. */
export const PLAYERS: readonly number[] = [0, 1, 2, 3];

/** Seats count from the left. */
export const SEAT_OF_PLAYER: readonly number[] = [2, 3, 0, 1];
