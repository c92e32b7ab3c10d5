import { largestBet, MAX_BET, MIN_BET } from '../../engine/index.ts';
import type { Work } from '../../strategy/types.ts';
import { PLAYERS } from '../rooms.ts';
import { Endings } from './endings.ts';
import { betAbove, betBelow, isIn, leadOf, legalBet, type Position } from './position.ts';
import { SAMPLE_COUNT, sampleRounds } from './sample-rounds.ts';

/** Earlier than this the smallest bet is as good as any, unless the leader is getting out of reach. */
export const SEARCHED_ROUNDS = 5;
const ROUND_BETS = [MIN_BET, 25, 50, 100, 200, 300, MAX_BET];
const ENDINGS_PER_PAUSE = 96;
/** How many bets are still tried, on how many endings in all. The better ones go on to the next stage. */
const STAGES = [
  { bets: Infinity, endings: 96 },
  { bets: 6, endings: 288 },
  { bets: 2, endings: 768 },
];
/** Before the last round, a larger bet must add this much to the chance, or its gain may be the samples' luck. */
const LEAST_GAIN = 0.01;

/** The bets at which something changes against some rival, and a few round ones between them. From the smallest. */
function betsWorthTrying(position: Position, player: number): number[] {
  const own = position.chips[player]!;
  const turningPoints = PLAYERS.filter((other) => other !== player && isIn(position, other)).flatMap(
    (other) => {
      const gap = position.chips[other]! - own;
      const bet = position.bets[other]!;
      const againstNoChange = [betAbove(gap), betBelow(-gap)];
      if (bet === 0) return [...againstNoChange, betAbove(gap + largestBet(position.chips[other]!))];
      return [
        ...againstNoChange,
        betAbove(gap + bet),
        betBelow(bet - gap),
        betAbove((gap + bet) / 2),
        betAbove(gap + 2 * bet),
      ];
    },
  );
  const bets = [...ROUND_BETS, own / 2, ...turningPoints].map((bet) => legalBet(position, player, bet));
  return [...new Set(bets)].sort((one, other) => one - other);
}

function* winsOf(endings: Endings, bet: number, from: number, to: number): Work<number> {
  let wins = 0;
  for (let ending = from; ending < to; ending++) {
    wins += endings.afterBet(bet, ending);
    if ((ending + 1) % ENDINGS_PER_PAUSE === 0) yield;
  }
  return wins;
}

/** The bet that finishes first most often, when all are tried on the same endings. Of equals, the smallest. */
export function* bestBet(position: Position, player: number): Work<number> {
  if (position.roundsLeft > SEARCHED_ROUNDS && leadOf(position, player) > -MAX_BET) return MIN_BET;
  const endings = new Endings(yield* sampleRounds(position.room), position, player);
  let tried = betsWorthTrying(position, player).map((bet) => ({ bet, wins: 0 }));
  const smallest = tried[0]!;
  let played = 0;
  for (const stage of STAGES) {
    // The last two rounds matter most, and their endings are short.
    const count = stage.endings * (position.roundsLeft <= 2 ? 2 : 1);
    tried = tried.filter((each, rank) => rank < stage.bets || each === smallest);
    for (const each of tried) each.wins += yield* winsOf(endings, each.bet, played, count);
    tried.sort((one, other) => other.wins - one.wins || one.bet - other.bet);
    played = count;
  }
  const best = tried[0]!;
  const leastGain = position.roundsLeft === 1 ? 0 : Math.min(LEAST_GAIN * played, best.wins / 4);
  return best.wins - smallest.wins > leastGain ? best.bet : smallest.bet;
}

/** Of finishing first. It leaves out the endings that chose the bet, which flatter it. */
export function* chanceAfterBet(position: Position, player: number, bet: number): Work<number> {
  const endings = new Endings(yield* sampleRounds(position.room), position, player);
  const first = SAMPLE_COUNT / 2;
  return (yield* winsOf(endings, bet, first, SAMPLE_COUNT)) / (SAMPLE_COUNT - first);
}
