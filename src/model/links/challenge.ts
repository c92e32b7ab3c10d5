import { sha256Hex } from '../../core/engine/random.ts';
import { PLAYERS, ROOMS } from '../../core/tournament/rooms.ts';
import { MessageError, msg } from '../../text/message.ts';

/** A finished tournament, for a friend to play. The seed gives its button, its shoes and its rivals' chance. */
export interface Challenge {
  room: number;
  seed: string;
  /** How it ended for whoever shared it. */
  place: number;
  chips: number;
}

export const SEED_DIGITS = 32;

const checkDigits = (text: string): string => sha256Hex(text).slice(0, 6);

/** Chips go in halves, so that the code is letters, digits and hyphens, which nothing takes for the end of a link. */
export function challengeCode({ room, seed, place, chips }: Challenge): string {
  const text = [room, seed, place, chips * 2].join('-');
  return `${text}-${checkDigits(text)}`;
}

const CODE = new RegExp(`^((\\d+)-([0-9a-f]{${SEED_DIGITS}})-([1-9])-(\\d{1,7}))-([0-9a-f]{6})$`);

export function parseChallenge(code: string): Challenge {
  const [, text, room, seed, place, halves, check] =
    CODE.exec(code.replaceAll(/\s/g, '').toLowerCase()) ?? [];
  const isPossible = Number(room) < ROOMS.length && Number(place) <= PLAYERS.length;
  if (!isPossible || check !== checkDigits(text!)) throw new MessageError(msg('link.badChallenge'));
  return { room: Number(room), seed: seed!, place: Number(place), chips: Number(halves) / 2 };
}
