import { type Card, mostSpots, type Rules, TABLES } from '../engine/index.ts';

export interface Format {
  rounds: number;
  /** The rounds, counted from 1, after which the last player goes out. */
  cuts: readonly number[];
  /** How many places win. By default 1. */
  winners?: number;
}

export const KNOCKOUT: Format = { rounds: 8, cuts: [4, 6] };
export const TWELVE_ROUNDS: Format = { rounds: 12, cuts: [] };

/**
 * When a rival drops its style and fights for its place, each step adding to the one before: in the last round, before
 * the cuts, and in the last two rounds. Those go by rules of thumb, where an expert works out its own chance.
 */
export const SKILLS = ['lastRound', 'cuts', 'lastTwo', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** From the easiest. Each has a Jack, a Queen and a King, and the last brings one back from each of three others. */
const ROOM_LIST = [
  {
    name: 'emerald',
    felt: 'emerald',
    format: KNOCKOUT,
    rules: TABLES.classic,
    rivals: ['JH', 'KD', 'QC'],
    skills: ['lastRound', 'lastRound', 'lastRound'],
  },
  {
    name: 'harbour',
    felt: 'harbour',
    format: KNOCKOUT,
    rules: TABLES.atlantic,
    rivals: ['JS', 'KC', 'QD'],
    skills: ['lastTwo', 'lastRound', 'lastTwo'],
  },
  {
    name: 'claret',
    felt: 'claret',
    format: KNOCKOUT,
    rules: TABLES.downtown,
    rivals: ['JC', 'KH', 'QH'],
    skills: ['lastTwo', 'lastTwo', 'expert'],
  },
  {
    name: 'lagoon',
    felt: 'lagoon',
    format: KNOCKOUT,
    rules: TABLES.european,
    rivals: ['JD', 'KS', 'QS'],
    skills: ['expert', 'lastTwo', 'lastTwo'],
  },
  {
    name: 'royal',
    felt: 'royal',
    format: KNOCKOUT,
    rules: TABLES.strip,
    rivals: ['JD', 'KC', 'QH'],
    skills: ['expert', 'expert', 'expert'],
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
  skills: readonly [Skill, Skill, Skill];
}

export const ROOMS: readonly Room[] = ROOM_LIST;

/** A knockout as far as its second cut: the two who would play the duel win. */
const TO_THE_DUEL: Format = { rounds: 6, cuts: [4], winners: 2 };

/** At the last room's table, against any rivals. */
export const CROWN_STAGES: readonly Pick<Room, 'format' | 'skills'>[] = [
  { format: TO_THE_DUEL, skills: ['lastTwo', 'lastTwo', 'lastTwo'] },
  { format: TO_THE_DUEL, skills: ['expert', 'lastTwo', 'expert'] },
  { format: KNOCKOUT, skills: ['expert', 'expert', 'expert'] },
];

/** What is played often enough to have its chances corrected round by round. */
export const USUAL_GAMES: readonly (Pick<Room, 'format' | 'rules' | 'skills'> & Partial<Room>)[] = [
  ...ROOMS,
  ...CROWN_STAGES.map((stage) => ({ ...stage, rules: ROOMS.at(-1)!.rules })),
];

export const roomNumber = (name: RoomName): number => ROOMS.findIndex((room) => room.name === name);

export const roomNamed = (name: RoomName): Room => ROOMS[roomNumber(name)]!;

/** The people come first, and the rivals after them. Each sits to the right of the one before, around the table. */
export const PLAYERS: readonly number[] = [0, 1, 2, 3];

/** By player. A person has none. */
export const figuresOf = ({
  people,
  rivals,
}: {
  people: number;
  rivals: readonly Card[];
}): (Card | null)[] => [...Array<null>(people).fill(null), ...rivals];

/** One deck has cards enough for four players only if none splits twice. */
export const forFourPlayers = (rules: Rules): Rules =>
  mostSpots(rules) < PLAYERS.length ? { ...rules, maxHands: 2 } : rules;

/** Seats count from the left. */
export const SEAT_OF_PLAYER: readonly number[] = [2, 3, 0, 1];

/** How many players a round, counted from 1, leaves in or makes winners. Null if it has no cut and is not the end. */
export function placesAtStake({ rounds, cuts, winners = 1 }: Format, round: number): number | null {
  if (round >= rounds) return winners;
  return cuts.includes(round) ? PLAYERS.length - 1 - cuts.indexOf(round) : null;
}

/** The next round, from `round` on, that puts one of so many players out, or else the last. */
export const nextDecidingRound = (format: Format, round: number, players: number): number =>
  format.cuts.find((cut) => cut >= round && placesAtStake(format, cut)! < players) ??
  Math.max(round, format.rounds);
