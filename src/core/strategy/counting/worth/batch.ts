import {
  createGame,
  type Game,
  type GameEvent,
  inRound,
  MIN_BET,
  type Move,
  play,
  pointsOf,
  type Rules,
  sameRules,
  unseenCards,
} from '../../../engine/index.ts';
import { chartMove } from '../../chart.ts';
import { countFrom, fullShoe } from '../../count.ts';
import type { Work } from '../../types.ts';
import { indexedMove, type IndexPlays } from '../index-plays.ts';
import { Luck } from './luck.ts';
import { countIndex, emptyTally, type Tally } from './tally.ts';

/** A batch plays on to the end of its last shoe. Whole shoes make batches independent samples. */
export const ROUNDS_PER_BATCH = 10_000;

const BOTTOMLESS_PURSE = 1e12;

export interface Batch {
  rules: Rules;
  plays: IndexPlays;
  seed: string;
}

/** A round so far. */
interface Line {
  game: Game;
  events: GameEvent[];
}

/** As `unseenCards(game)`, from what was unseen at an earlier point, which is several times faster. */
function unseenSince(earlier: Game, unseen: readonly number[], game: Game): number[] {
  const { shoe, round } = game;
  if (shoe.number !== earlier.shoe.number) return unseenCards(game);
  const counts = unseen.slice();
  for (let place = earlier.shoe.dealt; place < shoe.dealt; place++)
    counts[pointsOf(shoe.cards[place]!) - 1]!--;
  if (round?.hole) counts[pointsOf(round.hole) - 1]!++;
  return counts;
}

function advance(line: Line, move: Move): void {
  const { game, events } = play(line.game, { move });
  line.game = game;
  for (const event of events) line.events.push(event);
}

/** One round by the chart, and the same cards with index plays: the same line, unless some move differs. */
function playBothWays(plays: IndexPlays, start: Game, unseen: readonly number[]): [Line, Line] {
  const byCount = (game: Game): Move =>
    indexedMove(plays, game, countFrom(plays.system, unseenSince(start, unseen, game)).true).move;
  const basic: Line = play(start, { move: 'deal', bet: MIN_BET });
  let indexed = basic;
  while (inRound(basic.game)) {
    const move = chartMove(plays.chart, basic.game);
    if (indexed === basic && byCount(basic.game) !== move)
      indexed = { game: basic.game, events: [...basic.events] };
    advance(basic, move);
  }
  while (inRound(indexed.game)) advance(indexed, byCount(indexed.game));
  return [basic, indexed];
}

let measured: { rules: Rules; luck: Luck } | undefined;

/** Plays the real engine with one spot. The next round always follows on from the chart's line. */
export function* playBatch({ rules, plays, seed }: Batch): Work<Tally> {
  if (!measured || !sameRules(measured.rules, rules)) measured = { rules, luck: new Luck(rules) };
  const { luck } = measured;
  const tally = emptyTally();
  let game = createGame({ rules, seed, chips: BOTTOMLESS_PURSE });
  let unseen = fullShoe(rules.decks);

  for (let rounds = 0; rounds < ROUNDS_PER_BATCH || game.shoe.dealt > 0; rounds++) {
    const at = countIndex(countFrom(plays.system, unseen).true);
    const [basic, indexed] = playBothWays(plays, game, unseen);
    const [basicRound, indexedRound] = [basic.game.round!, indexed.game.round!];
    const basicLuck = luck.of(unseen, basic.events, basicRound);
    const indexedLuck = indexed === basic ? basicLuck : luck.of(unseen, indexed.events, indexedRound);
    tally.rounds[at]!++;
    if (basicRound.spots[0]!.hands[0]!.outcome === 'blackjack') tally.blackjacks[at]!++;
    tally.basic[at]! += basicRound.net / MIN_BET - basicLuck;
    tally.basicSquares[at]! += (basicRound.net / MIN_BET) ** 2;
    tally.indexed[at]! += indexedRound.net / MIN_BET - indexedLuck;
    tally.indexedSquares[at]! += (indexedRound.net / MIN_BET) ** 2;

    unseen = unseenSince(game, unseen, basic.game);
    game = basic.game;
    if (game.shoe.dealt === 0) yield;
  }
  return tally;
}
