import { mostSpots, type Rules } from '../core/engine/index.ts';

/** In the order in which they are filled. The player always has the middle. */
const COMPANY_SEATS = [0, 4, 1, 3];
const OWN_SEATS = [2, 3, 1];

/** Who may sit where. */
export interface Seating {
  /** By player, from player 1. */
  company: number[];
  /** The player's rings, the likeliest first, and how many of them may hold a bet at once. */
  own: number[];
  mostOwn: number;
}

export function seatingAt(rules: Rules, wantedCompany: number): Seating {
  const company = COMPANY_SEATS.slice(0, Math.min(wantedCompany, mostSpots(rules) - 1));
  const free = OWN_SEATS.filter((seat) => !company.includes(seat));
  const mostOwn = Math.min(free.length, mostSpots(rules) - company.length);
  return { company, own: mostOwn > 1 ? free : free.slice(0, 1), mostOwn };
}

/** The seats for so many of the player's spots, in dealing order. */
export const seatsFor = (count: number, { own }: Seating): number[] =>
  own.slice(0, count).sort((a, b) => a - b);
