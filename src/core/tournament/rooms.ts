import { type Card, type Rules, TABLES } from '../engine/index.ts';

export interface Format {
  rounds: number;
  /** The rounds, counted from 1, after which the last player goes out. */
  cuts: readonly number[];
  /** How many places win. By default 1. */
  winners?: number;
}

export const TWELVE_ROUNDS: Format = { rounds: 12, cuts: [] };

/** From the easiest. Each has a Jack, a Queen and a King, and the last brings one back from each of three others. */
const ROOM_LIST = [
  {
    name: 'emerald',
    felt: 'emerald',
    format: TWELVE_ROUNDS,
    rules: TABLES.classic,
    rivals: ['JH', 'KD', 'QC'],
    tacticalRounds: [0, 0, 0],
  },
  {
    name: 'harbour',
    felt: 'harbour',
    format: TWELVE_ROUNDS,
    rules: TABLES.atlantic,
    rivals: ['JS', 'KC', 'QD'],
    tacticalRounds: [0, 0, 0],
  },
  {
    name: 'claret',
    felt: 'claret',
    format: TWELVE_ROUNDS,
    rules: TABLES.downtown,
    rivals: ['JC', 'KH', 'QH'],
    tacticalRounds: [0, 0, 1],
  },
  {
    name: 'lagoon',
    felt: 'lagoon',
    format: TWELVE_ROUNDS,
    rules: TABLES.european,
    rivals: ['JD', 'KS', 'QS'],
    tacticalRounds: [2, 0, 1],
  },
  {
    name: 'royal',
    felt: 'royal',
    format: TWELVE_ROUNDS,
    rules: TABLES.strip,
    rivals: ['JD', 'KC', 'QH'],
    tacticalRounds: [3, 1, 2],
  },
] as const;

export type RoomName = (typeof ROOM_LIST)[number]['name'];

export interface Room {
  name: RoomName;
  felt: (typeof ROOM_LIST)[number]['felt'];
  format: Format;
  rules: Rules;
  /** Players 1 to 3, unless people take their seats. */
  rivals: readonly [Card, Card, Card];
  /** For each of them: in so many last rounds it drops its style, and bets and plays for first place. */
  tacticalRounds: readonly [number, number, number];
}

export const ROOMS: readonly Room[] = ROOM_LIST;

export const roomNumber = (name: RoomName): number => ROOMS.findIndex((room) => room.name === name);

export const roomNamed = (name: RoomName): Room => ROOMS[roomNumber(name)]!;

/** The people come first, and the rivals after them. Each sits to the right of the one before, around the table. */
export const PLAYERS: readonly number[] = [0, 1, 2, 3];

/** By player. A person has none. */
export const figuresOf = ({ room, people }: { room: number; people: number }): (Card | null)[] =>
  [null, ...ROOMS[room]!.rivals].fill(null, 0, people);

/** Seats count from the left. */
export const SEAT_OF_PLAYER: readonly number[] = [2, 3, 0, 1];
