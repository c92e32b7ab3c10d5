import { BET_STEP, blackjackWinnings, largestBet, MIN_BET, type Rules } from '../../../core/engine/index.ts';
import { orderOf, pursesAfter } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { endingIf, rivalWhoMatters, type Stake, stakeAt } from './stakes.ts';

// What winning or losing a bet would mean. More chips for another player never help, so whatever holds when the others
// do their best and when they do their worst holds for everything in between.

export type Fate = 'through' | 'out' | 'won' | 'placed' | 'lost' | 'extraRound';

export interface Prospect {
  fate: Fate | 'depends';
  /** It holds only if the rival, who has yet to bet, bets under or over this. */
  only?: { side: 'under' | 'over'; bet: number };
  /** Another player's blackjack, double, split, insurance or surrender could change it. */
  isOnSingleBets?: boolean;
}

export interface Outlook {
  own: { chips: number; bet: number };
  /** The bet is null until it is made. */
  rival: { player: number; chips: number; bet: number | null };
  /** The player wins, then loses. In each row the rival wins, then loses. */
  rows: Prospect[][];
}

/** The least and the most that a round can leave of a purse. */
type Reach = (rules: Rules, chips: number, bet: number) => [number, number];

const onOneBet: Reach = (rules, chips, bet) => [chips - bet, chips + blackjackWinnings(rules, bet)];

const withAnyMoves: Reach = (rules, chips, bet) => {
  const stake = Math.min(chips, (2 * rules.maxHands + 0.5) * bet);
  return [chips - stake, chips + Math.max(stake, blackjackWinnings(rules, bet))];
};

/** The least and the most that a win, or a loss, of `net` on one bet can be with any moves. */
function netsLike(rules: Rules, chips: number, net: number): number[] {
  const [least, most] = withAnyMoves(rules, chips, Math.abs(net));
  const isHalved = rules.insurance || (net < 0 && rules.surrender);
  return [isHalved ? net / 2 : net, (net < 0 ? least : most) - chips];
}

const fatesAt = ({ kind, winners }: Stake): Record<'won' | 'in' | 'out', Fate> =>
  kind === 'cut'
    ? { won: 'through', in: 'through', out: 'out' }
    : { won: winners > 1 ? 'placed' : 'won', in: 'extraRound', out: 'lost' };

/** The last bet, going from `good` toward `bad`, that still `holds`. */
function lastThatHolds(good: number, bad: number, holds: (bet: number) => boolean): number {
  if (Math.abs(bad - good) <= BET_STEP) return good;
  const middle = BET_STEP * Math.round((good + bad) / 2 / BET_STEP);
  return holds(middle) ? lastThatHolds(middle, bad, holds) : lastThatHolds(good, middle, holds);
}

/** For a bet that `player` is about to make. Null unless the round ends in a cut or is the last. */
export function outlookFor(tournament: Tournament, player: number, bet: number): Outlook | null {
  const index = tournament.rounds.length;
  const stake = stakeAt(tournament, index);
  if (!stake.isNow) return null;
  const [chips, fates] = [pursesAfter(tournament, index), fatesAt(stake)];
  const others = orderOf(tournament, index).filter((each) => each !== player);
  const rival = rivalWhoMatters(stake, others, (each) => chips[each]!);
  const betOf = (who: number): number | null =>
    tournament.bets.find((each) => each.player === who)?.bet ?? null;

  /** When the remaining players do their worst, and their best. */
  const fatesIf = (ownNet: number, rivalsNet: number, reach: Reach): Fate[] =>
    [0, 1].map((end) => {
      const purses = chips.map((purse, who) => {
        if (who === player || who === rival) return purse + (who === player ? ownNet : rivalsNet);
        return others.includes(who)
          ? reach(tournament.game.rules, purse, betOf(who) ?? largestBet(purse))[end]!
          : purse;
      });
      const { won, out } = endingIf(tournament, index, purses);
      return fates[won.includes(player) ? 'won' : out.includes(player) ? 'out' : 'in'];
    });

  /** What is sure while the rival's result lies between these two. */
  function prospect(ownNet: number, ...rivalsNets: number[]): Prospect {
    const allOf = (nets: number[], reach: Reach): Set<Fate> =>
      new Set(nets.flatMap((net) => fatesIf(ownNet, net, reach)));
    const [fate, another] = allOf(rivalsNets, onOneBet);
    if (another) return { fate: 'depends' };
    const reached = rivalsNets.flatMap((net) => netsLike(tournament.game.rules, chips[rival]!, net));
    return { fate: fate!, isOnSingleBets: allOf(reached, withAnyMoves).size > 1 };
  }

  function beforeTheirBet(ownNet: number, sign: number): Prospect {
    const limits = [MIN_BET, largestBet(chips[rival]!)];
    const [kindest, hardest] = (sign > 0 ? limits : limits.toReversed()) as [number, number];
    const always = prospect(ownNet, sign * kindest, sign * hardest);
    const isGood = (theirs: number): boolean => prospect(ownNet, sign * theirs).fate === fates.won;
    if (always.fate !== 'depends' || !isGood(kindest)) return always;
    const last = lastThatHolds(kindest, hardest, isGood);
    return {
      ...prospect(ownNet, sign * last),
      only: { side: sign > 0 ? 'under' : 'over', bet: last + sign * BET_STEP },
    };
  }

  const theirs = betOf(rival);
  return {
    own: { chips: chips[player]!, bet },
    rival: { player: rival, chips: chips[rival]!, bet: theirs },
    rows: [bet, -bet].map((net) =>
      [1, -1].map((sign) => (theirs === null ? beforeTheirBet(net, sign) : prospect(net, sign * theirs))),
    ),
  };
}
