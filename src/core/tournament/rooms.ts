import { type Card, type Rules, TABLES } from '../engine/index.ts';

export type RoomName = 'emerald' | 'harbour' | 'claret' | 'lagoon' | 'royal';

export interface Room {
  name: RoomName;
  rules: Rules;
  /** Players 1 to 3. */
  rivals: readonly [Card, Card, Card];
  /** For each of them: in so many last rounds it drops its style, and bets and plays for first place. */
  tacticalRounds: readonly [number, number, number];
}

/** From the easiest. Each has a Jack, a Queen and a King, and the last brings one back from each of three others. */
export const ROOMS: readonly Room[] = [
  { name: 'emerald', rules: TABLES.classic, rivals: ['JH', 'KD', 'QC'], tacticalRounds: [0, 0, 0] },
  { name: 'harbour', rules: TABLES.atlantic, rivals: ['JS', 'KC', 'QD'], tacticalRounds: [0, 0, 0] },
  { name: 'claret', rules: TABLES.downtown, rivals: ['JC', 'KH', 'QH'], tacticalRounds: [0, 0, 1] },
  { name: 'lagoon', rules: TABLES.european, rivals: ['JD', 'KS', 'QS'], tacticalRounds: [2, 0, 1] },
  { name: 'royal', rules: TABLES.strip, rivals: ['JD', 'KC', 'QH'], tacticalRounds: [3, 1, 2] },
];

export const roomNumber = (name: RoomName): number => ROOMS.findIndex((room) => room.name === name);

export const ROUNDS = 12;

/** The person playing is player 0. Each sits to the right of the one before, around the table. */
export const PLAYERS: readonly number[] = [0, 1, 2, 3];

/** Seats count from the left. */
export const SEAT_OF_PLAYER: readonly number[] = [2, 3, 0, 1];
