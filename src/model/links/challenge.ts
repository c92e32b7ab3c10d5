import { sha256Hex } from '../../core/engine/random.ts';
import { type Format, PLAYERS, ROOMS, TWELVE_ROUNDS } from '../../core/tournament/rooms.ts';
import { MessageError, msg } from '../../text/message.ts';

/** How a tournament ended for whoever shared it. */
export interface FriendsResult {
  place: number;
  chips: number;
  /** The last round that they played. A link from before formats doesn't say. */
  exit?: { round: number; gaveUp: boolean };
}

/** A finished tournament, for a friend to play. The seed gives its button, its shoes and its rivals' chance. */
export interface Challenge extends FriendsResult {
  room: number;
  seed: string;
  /** By default the room's own. */
  format?: Format;
}

export const SEED_DIGITS = 32;

const checkDigits = (text: string): string => sha256Hex(text).slice(0, 6);

/** The rounds, then the cuts: `8x4x6`. */
export const formatCode = ({ rounds, cuts }: Format): string => [rounds, ...cuts].join('x');

/** Chips go in halves, so that the code is letters, digits and hyphens, which nothing takes for the end of a link. */
export function challengeCode({ room, seed, format, place, chips, exit }: Challenge): string {
  const parts = [room, seed, place, chips * 2, formatCode(format ?? ROOMS[room]!.format)];
  if (exit) parts.push(exit.round + (exit.gaveUp ? 'g' : ''));
  const text = parts.join('-');
  return `${text}-${checkDigits(text)}`;
}

const CODE =
  /^((\d+)-([\da-f]{32})-([1-9])-(\d{1,7})(?:-(\d+(?:x\d+){0,3})(?:-([1-9]\d{0,2})(g?))?)?)-([\da-f]{6})$/;

/** A link without a format is from when every tournament had twelve rounds. */
export function parseChallenge(code: string): Challenge {
  const [, text, room, seed, place, halves, format = formatCode(TWELVE_ROUNDS), round, gaveUp, check] =
    CODE.exec(code.replaceAll(/\s/g, '').toLowerCase()) ?? [];
  const isPossible = Number(room) < ROOMS.length && Number(place) <= PLAYERS.length;
  if (!isPossible || check !== checkDigits(text!)) throw new MessageError(msg('link.badChallenge'));
  const [rounds, ...cuts] = format.split('x').map(Number);
  return {
    room: Number(room),
    seed: seed!,
    format: { rounds: rounds!, cuts },
    place: Number(place),
    chips: Number(halves) / 2,
    ...(round && { exit: { round: Number(round), gaveUp: gaveUp === 'g' } }),
  };
}
