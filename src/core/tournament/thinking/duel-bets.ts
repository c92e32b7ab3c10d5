import { BET_STEP, MAX_BET, MIN_BET } from '../../engine/index.ts';
import { type EndlessTable, keptByTable, ONE_BET } from './endless-table.ts';
import { Network } from './network.ts';
import { betAbove, betBelow, betWithin, EXPERT, legalBet, playerAfter, type Position } from './position.ts';
import { tacticalBet } from './tactics.ts';
import { WEIGHTS } from './weights.generated.ts';

// The bets of a duel's last round. Both play their cards perfectly, so a pair of bets matters only by who is ahead
// after each pair of results. A network that is fitted to exact solutions turns that into a chance.

/** In bets. The halves come from surrender and lost insurance. */
const resultsAt = keptByTable(({ blackjack }) => [-2, -1.5, -1, -0.5, 0, 0.5, 1, blackjack / ONE_BET, 2]);
const RESULT_COUNT = 9;
/** A larger bet must add this much, or its gain may be the network's error. */
export const LEAST_DUEL_GAIN = 0.002;

export const DUEL_NETWORK = new Network(RESULT_COUNT ** 2 + 9, WEIGHTS.duel);

const knownChances = keptByTable(() => new Map<number, number>());

/** The purses of one who bets and plays first, and one who is second. */
export class Duel {
  private readonly table: EndlessTable;
  private readonly results: number[];
  private readonly known: Map<number, number>;
  private readonly first: number;
  private readonly second: number;
  private lastKey = -1;
  private lastChance = 0;

  constructor(table: EndlessTable, first: number, second: number) {
    this.table = table;
    this.results = resultsAt(table);
    this.known = knownChances(table);
    this.first = first;
    this.second = second;
  }

  /** The first player's chance. Two who go broke with equal chips both win, which `bothBroke` counts for either. */
  chance(bet: number, answer: number, bothBroke: 'won' | 'lost'): number {
    const { results, first, second } = this;
    let key = +(2 * bet <= first) | (+(2 * answer <= second) << 1);
    if (this.table.rules.insurance) key |= (+(1.5 * bet <= first) << 2) | (+(1.5 * answer <= second) << 3);
    for (let row = 0, beaten = 0; row < RESULT_COUNT; row++) {
      const chips = first + results[row]! * bet;
      while (beaten < RESULT_COUNT && second + results[beaten]! * answer < chips) beaten++;
      const isTied = beaten < RESULT_COUNT && second + results[beaten]! * answer === chips;
      if (isTied && chips >= MIN_BET) key |= 1 << (22 + row);
      key |= 1 << (4 + row + beaten + +(isTied && chips < MIN_BET && bothBroke === 'won'));
    }
    if (key === this.lastKey) return this.lastChance;
    let chance = this.known.get(key);
    if (chance === undefined) {
      this.describe(bet, answer, bothBroke);
      this.known.set(key, (chance = DUEL_NETWORK.chance()));
    }
    this.lastKey = key;
    return (this.lastChance = chance);
  }

  /** Sets the network's inputs. */
  describe(bet: number, answer: number, bothBroke: 'won' | 'lost'): void {
    const { results, first, second } = this;
    const { insurance, surrender, holeCard, doubleOn, dealerHitsSoft17 } = this.table.rules;
    const meansOf = (stake: number, chips: number): { canDouble: boolean; canInsure: boolean } => ({
      canDouble: 2 * stake <= chips,
      canInsure: insurance && 1.5 * stake <= chips,
    });
    const means = [meansOf(bet, first), meansOf(answer, second)];
    const canHave = (turn: number, result: number): boolean => {
      const { canDouble, canInsure } = means[turn]!;
      if (Math.abs(result) === 2) return canDouble;
      return result === -0.5 ? surrender || canInsure : (result !== -1.5 && result !== 0.5) || canInsure;
    };
    const leads = results.flatMap((own) =>
      results.map((other) => {
        const chips = first + own * bet;
        const ifTied = chips >= MIN_BET ? 0 : bothBroke === 'won' ? 1 : -1;
        return canHave(0, own) && canHave(1, other)
          ? Math.sign(chips - (second + other * answer)) || ifTied
          : 0;
      }),
    );
    const rules = [surrender, holeCard, doubleOn !== 'any', doubleOn === '10-11', dealerHitsSoft17];
    const facts = [...means.flatMap(({ canDouble, canInsure }) => [canDouble, canInsure]), ...rules];
    DUEL_NETWORK.inputs.set([...leads, ...facts.map(Number)]);
  }

  /** The second player's best bet. */
  bestAnswer(bet: number): number {
    let [best, least] = [MIN_BET, Infinity];
    for (let answer = MIN_BET; answer <= Math.min(MAX_BET, this.second); answer += BET_STEP) {
      const chance = this.chance(bet, answer, 'lost');
      if (chance < least - Math.min(LEAST_DUEL_GAIN, (1 - chance) / 10)) [best, least] = [answer, chance];
    }
    return best;
  }

  /** The first player's best bet, against the best answer. */
  bestBet(): number {
    const { first, second } = this;
    const lead = first - second;
    let best = betWithin(lead > 0 ? betBelow(lead) : first, first);
    let answer = this.bestAnswer(best);
    let most = this.chance(best, answer, 'won');
    for (let bet = MIN_BET; bet <= Math.min(MAX_BET, first); bet += BET_STEP) {
      // Most bets fail against one of the usual answers, which saves trying all the others.
      const needed = most + Math.min(LEAST_DUEL_GAIN, most / 10);
      if (
        this.chance(bet, betWithin(betAbove(lead + bet), second), 'won') <= needed ||
        this.chance(bet, betWithin(betBelow(bet - lead), second), 'won') <= needed ||
        this.chance(bet, answer, 'won') <= needed
      )
        continue;
      answer = this.bestAnswer(bet);
      const chance = this.chance(bet, answer, 'won');
      if (chance > needed) [best, most] = [bet, chance];
    }
    return best;
  }
}

const duelOf = (position: Position): Duel =>
  new Duel(
    position.table,
    position.chips[position.button]!,
    position.chips[playerAfter(position, position.button)]!,
  );

/** An expert's, who takes the other for one too. */
export function expertDuelBet(position: Position, player: number): number {
  const { button, bets } = position;
  return player === button || !bets[button]
    ? duelOf(position).bestBet()
    : duelOf(position).bestAnswer(bets[button]);
}

/** A player's chance after a bet, once the other has bet as they really do. It leaves `position` as it was. */
export function duelChanceAfter(
  position: Position,
  player: number,
  bet: number,
  duel = duelOf(position),
): number {
  const { button, bets, skills } = position;
  const other = playerAfter(position, player);
  if (player !== button) return 1 - duel.chance(bets[other]!, bet, 'lost');
  bets[player] = bet;
  const answer =
    bets[other] || (skills[other] === EXPERT ? duel.bestAnswer(bet) : tacticalBet(position, other));
  bets[player] = 0;
  return duel.chance(bet, answer, 'won');
}

/** Before either has bet, for a player who will bet best. It may put the other's bet into `position`. */
export function duelChance(position: Position, player: number): number {
  const duel = duelOf(position);
  const other = playerAfter(position, player);
  const isExpert = position.skills[other] === EXPERT;
  if (player === position.button && isExpert) return duelChanceAfter(position, player, duel.bestBet(), duel);
  if (player !== position.button)
    position.bets[other] = isExpert ? duel.bestBet() : tacticalBet(position, other);
  let most = 0;
  for (let bet = legalBet(position, player, MAX_BET); bet >= MIN_BET; bet -= BET_STEP)
    most = Math.max(most, duelChanceAfter(position, player, bet, duel));
  return most;
}
