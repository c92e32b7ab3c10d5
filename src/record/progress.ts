import {
  type Card,
  changeTable,
  type Command,
  DECK,
  type Game,
  type GameEvent,
  inRound,
  MIN_BET,
  newRun,
  play,
  type PlayResult,
  type Round,
  type Rules,
  shoeFingerprint,
  STARTING_CHIPS,
} from '../engine/index.ts';
import {
  DamageError,
  moveList,
  packShoe,
  readAs,
  type RoundRecord,
  type Save,
  SAVE_VERSION,
  SaveSchema,
  type ShoeRecord,
  unpackShoe,
} from './format.ts';
import { fitsInDecks, playThrough } from './replay.ts';
import { parseTable, tableCode } from './table-code.ts';

/** A game, and the save that gives it back. */
export interface Progress {
  game: Game;
  save: Save;
}

/** What one step adds to the record. It is stored whole or not at all. */
export interface Change extends Progress {
  events: GameEvent[];
  rounds: RoundRecord[];
  shoes: ShoeRecord[];
}

type Checkpoint = Pick<Save, 'table' | 'chips' | 'runWon' | 'shoe' | 'round'>;

/** A save holds the game as it stood before the latest deal, and the moves since, so it can't hold an impossible round. */
const checkpoint = ({ rules, chips, runWon, shoe }: Game): Checkpoint => ({
  table: tableCode(rules),
  chips,
  runWon,
  shoe: packShoe(shoe),
  round: null,
});

export function startProgress(game: Game): Progress {
  const fingerprint = shoeFingerprint(game.shoe);
  return {
    game,
    save: {
      version: SAVE_VERSION,
      run: 1,
      roundsFinished: 0,
      lastBet: MIN_BET,
      fingerprint,
      ...checkpoint(game),
    },
  };
}

/** Throws a `DamageError` unless `data` is a save that play could have produced. */
export function readProgress(data: unknown): Progress {
  const save = readAs(SaveSchema, data);
  const rules = parseTable(save.table);
  const shoe = unpackShoe(save.shoe);
  const isWhole = shoe.cards.length === rules.decks * DECK.length && fitsInDecks(shoe.cards, rules.decks);
  if (!isWhole || shoe.dealt >= shoe.cards.length)
    throw new DamageError('its shoe is not a whole set of cards');
  const start: Game = { rules, chips: save.chips, runWon: save.runWon, shoe, round: null };
  const game = save.round ? playThrough(start, save.round) : start;
  if (shoeFingerprint(game.shoe) !== save.fingerprint)
    throw new DamageError('its shoe does not match its fingerprint');
  return { game, save };
}

/** Whether a run's balance of `chips` is what the round before left, or a fresh run's. */
export const followsFrom = (previous: RoundRecord | undefined, run: number, chips: number): boolean =>
  run === previous?.run
    ? chips === previous.chips + previous.net
    : run > (previous?.run ?? 0) && chips === STARTING_CHIPS;

/** `last` is the newest readable round. Where later ones are unreadable, the balance can't be compared. */
export function checkAgainstRecord({ game, save }: Progress, last: RoundRecord | undefined): void {
  const lastNumber = last?.number ?? 0;
  if (lastNumber > save.roundsFinished) throw new DamageError('it is older than the rounds in the record');
  if (
    lastNumber === save.roundsFinished &&
    !followsFrom(last, save.run, inRound(game) ? save.chips : game.chips)
  ) {
    throw new DamageError('its balance does not follow from the last round');
  }
}

function cardsInDealingOrder({ dealer, dealerIds, hands }: Round): Card[] {
  const cards: Card[] = [];
  for (const held of [{ cards: dealer, ids: dealerIds }, ...hands]) {
    held.ids.forEach((id, index) => (cards[id] = held.cards[index]!));
  }
  return cards;
}

function toChange(
  save: Save,
  { game, events, retiredShoes }: PlayResult,
  rounds: RoundRecord[] = [],
): Change {
  const lastRound = save.roundsFinished + (inRound(game) ? 1 : 0);
  // The first keeps the fingerprint that the player was shown, so that checking it later proves something.
  const shoes = retiredShoes.map((shoe, index) => ({
    ...packShoe(shoe),
    fingerprint: index === 0 ? save.fingerprint : shoeFingerprint(shoe),
    lastRound,
  }));
  const fingerprint = shoes.length > 0 ? shoeFingerprint(game.shoe) : save.fingerprint;
  return { game, save: { ...save, fingerprint }, events, rounds, shoes };
}

function withMove({ game, save }: Progress, { move, bet }: Command, hinted: boolean): Save {
  if (move === 'deal')
    return { ...save, ...checkpoint(game), lastBet: bet!, round: { bet: bet!, moves: '', hinted: [] } };
  const round = save.round!;
  const moves = moveList(round.moves);
  return {
    ...save,
    round: {
      ...round,
      moves: [...moves, move].join(' '),
      hinted: hinted ? [...round.hinted, moves.length] : round.hinted,
    },
  };
}

export function afterCommand(before: Progress, command: Command, hinted: boolean, time: number): Change {
  const result = play(before.game, command);
  const save = withMove(before, command, hinted);
  if (inRound(result.game)) return toChange(save, result);

  const round = result.game.round!;
  const record: RoundRecord = {
    number: save.roundsFinished + 1,
    run: save.run,
    time,
    table: save.table,
    chips: save.chips,
    ...save.round!,
    cards: cardsInDealingOrder(round).join(' '),
    net: round.net,
    shoe: save.shoe.number,
    position: save.shoe.dealt,
  };
  return toChange({ ...save, roundsFinished: record.number }, result, [record]);
}

export function afterTableChange({ game, save }: Progress, rules: Rules): Change {
  const result = changeTable(game, rules);
  return toChange({ ...save, ...checkpoint(result.game) }, result);
}

export function afterNewRun({ game, save }: Progress): Change {
  const result = newRun(game);
  return toChange({ ...save, ...checkpoint(result.game), run: save.run + 1, lastBet: MIN_BET }, result);
}
