import * as v from 'valibot';
import { type Card, MOVES, type RevealedShoe, type RoundMove, whyNotBet } from '../engine/index.ts';
import { parseTable } from './table-code.ts';

/** See docs/saves.md. A change to these schemas needs a new version and a migration. */
export const SAVE_VERSION = 1;

/** Stored data that the rules of the game could not have produced. The message says how. */
export class DamageError extends Error {
  override readonly name = 'DamageError';
}

function isTableCode(code: string): boolean {
  try {
    return Boolean(parseTable(code));
  } catch {
    return false;
  }
}

const LATEST_DATE = 8.64e15;
const MOVE = MOVES.filter((move) => move !== 'deal').join('|');

const wholeFrom = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least));
const matching = (pattern: RegExp): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(1300), v.regex(pattern));
const halves = v.pipe(
  v.number(),
  v.check((amount) => Number.isSafeInteger(amount * 2)),
);
const chips = v.pipe(halves, v.minValue(0));
const table = v.pipe(v.string(), v.check(isTableCode));
const cards = matching(/^[A2-9TJQK][SHDC]( [A2-9TJQK][SHDC])*$/);
const moves = matching(new RegExp(`^((${MOVE})( (${MOVE}))*)?$`));
const hex256 = matching(/^[0-9a-f]{64}$/);
const bet = v.pipe(
  v.number(),
  v.check((amount) => whyNotBet(Infinity, amount) === null),
);
const time = v.pipe(wholeFrom(0), v.maxValue(LATEST_DATE));

const playedRound = { bet, moves, hinted: v.array(wholeFrom(0)) };
const shoe = { number: wholeFrom(1), salt: matching(/^[0-9a-f]{32}$/), cards, dealt: wholeFrom(0) };

export const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  run: wholeFrom(1),
  roundsFinished: wholeFrom(0),
  lastBet: bet,
  fingerprint: hex256,
  table,
  chips,
  runWon: v.boolean(),
  shoe: v.object({ ...shoe, nextKey: hex256 }),
  round: v.nullable(v.object(playedRound)),
});

export const RoundSchema = v.object({
  number: wholeFrom(1),
  run: wholeFrom(1),
  time,
  table,
  chips,
  ...playedRound,
  cards,
  net: halves,
  shoe: wholeFrom(1),
  position: wholeFrom(0),
});

export const ShoeSchema = v.object({ ...shoe, fingerprint: hex256, lastRound: wholeFrom(0) });

export type Save = v.InferOutput<typeof SaveSchema>;
export type RoundRecord = v.InferOutput<typeof RoundSchema>;
export type ShoeRecord = v.InferOutput<typeof ShoeSchema>;

export const cardList = (text: string): Card[] => text.split(' ') as Card[];
export const moveList = (text: string): RoundMove[] => (text ? (text.split(' ') as RoundMove[]) : []);

type Packed<Shoe> = Omit<Shoe, 'cards'> & { cards: string };

export const packShoe = <Shoe extends RevealedShoe>(whole: Shoe): Packed<Shoe> => ({
  ...whole,
  cards: whole.cards.join(' '),
});

export const unpackShoe = <Stored extends Packed<RevealedShoe>>(
  stored: Stored,
): Omit<Stored, 'cards'> & RevealedShoe => ({
  ...stored,
  cards: cardList(stored.cards),
});

export function readAs<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new DamageError(field ? `its “${field}” is missing or wrong` : 'it is missing or of the wrong kind');
}

export const isNewerVersion = (data: unknown): boolean =>
  v.is(v.object({ version: wholeFrom(SAVE_VERSION + 1) }), data);
