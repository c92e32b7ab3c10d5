import {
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
  type Rules,
  shoeFingerprint,
  STARTING_CHIPS,
} from '../engine/index.ts';
import { fullTableCode, parseTable } from '../links/table-code.ts';
import { msg } from '../text/message.ts';
import {
  DamageError,
  type Entries,
  FORMAT_VERSION,
  moveList,
  packShoe,
  readAs,
  type RoundRecord,
  type Save,
  SaveSchema,
  unpackShoe,
} from './format.ts';
import { cardsInDealingOrder, fitsInDecks, outcomeOf, playThrough } from './replay.ts';

/** A game, and the save that gives it back. */
export interface Progress {
  game: Game;
  save: Save;
}

/** One step, with what it adds to the record. It is stored whole or not at all. */
export interface Change extends Progress, Entries {
  events: GameEvent[];
}

type Checkpoint = Pick<Save, 'table' | 'chips' | 'runWon' | 'shoe' | 'round'>;

/** A save holds the game as it stood before the latest deal, and the moves since, so it can't hold an impossible round. */
const checkpoint = ({ rules, chips, runWon, shoe }: Game): Checkpoint => ({
  table: fullTableCode(rules),
  chips,
  runWon,
  shoe: packShoe(shoe),
  round: null,
});

export const startProgress = (game: Game, bet = MIN_BET): Progress => ({
  game,
  save: {
    version: FORMAT_VERSION,
    run: 1,
    roundsFinished: 0,
    lastBets: [bet],
    fingerprint: shoeFingerprint(game.shoe),
    ...checkpoint(game),
  },
});

/** Throws a `DamageError` unless `data` is a save that play could have produced. */
export function readProgress(data: unknown): Progress {
  const save = readAs(SaveSchema, data);
  const rules = parseTable(save.table);
  const shoe = unpackShoe(save.shoe);
  const isWhole = shoe.cards.length === rules.decks * DECK.length && fitsInDecks(shoe.cards, rules.decks);
  if (!isWhole || shoe.dealt >= shoe.cards.length) throw new DamageError(msg('damage.shoe'));
  const start: Game = { rules, chips: save.chips, runWon: save.runWon, shoe, round: null };
  const game = save.round ? playThrough(start, save.round.spots[0].bet, save.round.moves).at(-1)! : start;
  if (shoeFingerprint(game.shoe) !== save.fingerprint) throw new DamageError(msg('damage.fingerprint'));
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
  if (lastNumber > save.roundsFinished) throw new DamageError(msg('damage.older'));
  const chips = inRound(game) ? save.chips : game.chips;
  if (lastNumber === save.roundsFinished && !followsFrom(last, save.run, chips))
    throw new DamageError(msg('damage.balance'));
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

const withoutPlay = (game: Game, save: Save): Change => ({ game, save, events: [], rounds: [], shoes: [] });

function withCommand({ game, save }: Progress, { move, bet }: Command): Save {
  if (move !== 'deal')
    return { ...save, round: { ...save.round!, moves: `${save.round!.moves} ${move}`.trim() } };
  const round: Save['round'] = { spots: [{ player: 0, bet: bet! }], moves: '', helped: [] };
  return { ...save, ...checkpoint(game), lastBets: [bet!], round };
}

export function afterCommand(before: Progress, command: Command, time: number): Change {
  const result = play(before.game, command);
  const save = withCommand(before, command);
  if (inRound(result.game)) return toChange(save, result);

  const record: RoundRecord = {
    number: save.roundsFinished + 1,
    run: save.run,
    time,
    table: save.table,
    chips: save.chips,
    shoe: save.shoe.number,
    position: save.shoe.dealt,
    cards: cardsInDealingOrder(result.game.round!),
    moves: save.round!.moves,
    helped: save.round!.helped,
    ...outcomeOf(result.game.round!),
    review: null,
  };
  return toChange({ ...save, roundsFinished: record.number }, result, [record]);
}

/** Marks the decision in play as made with help. Null if there is none, or it is marked already. */
export function afterHelp({ game, save }: Progress): Change | null {
  if (!inRound(game)) return null;
  const round = save.round!;
  const decision = moveList(round.moves).length;
  if (round.helped.includes(decision)) return null;
  return withoutPlay(game, { ...save, round: { ...round, helped: [...round.helped, decision] } });
}

/** Takes the finished round off the table. */
export const afterClearing = ({ game, save }: Progress): Change =>
  withoutPlay({ ...game, round: null }, { ...save, ...checkpoint(game) });

export function afterTableChange({ game, save }: Progress, rules: Rules): Change {
  const result = changeTable(game, rules);
  return toChange({ ...save, ...checkpoint(result.game) }, result);
}

export function afterNewRun({ game, save }: Progress): Change {
  const result = newRun(game);
  return toChange({ ...save, ...checkpoint(result.game), run: save.run + 1, lastBets: [MIN_BET] }, result);
}
