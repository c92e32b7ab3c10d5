import type { Work } from '../types.ts';
import type { Points } from './hand.ts';
import type { Solver } from './solver.ts';
import { chanceOf, handAfter, type SecondCard, type SplitHand, splitHand, valueOf } from './split-hand.ts';
import type { Unseen } from './unseen.ts';

/** The most points that a player's hand can hold, and enough to take any upcard to 17. */
const POINTS_TO_FINISH = 30 + 16;

/** A split's hands, each by how many more pair cards have gone. */
interface SplitHands {
  pairCard: Points;
  /** The most hands that the split may make. */
  limit: number;
  /** Doubled wherever that pays. */
  withBet: readonly SplitHand[];
  withoutBet: readonly SplitHand[];
}

/** What some hands are worth, by the number of bets left for them. */
type ByBets = readonly number[];

/**
 * The value of a split whose doubles and resplits share too few bets. The hands are played in turn, and one
 * takes a bet only if it gains more by it than the hands after it would.
 */
function budgetedValue({ pairCard, limit, withBet, withoutBet }: SplitHands, bets: number): number {
  const nothing: ByBets = Array<number>(bets + 1).fill(0);
  const isPairCard = ({ card }: SecondCard): boolean => card === pairCard;

  /** The next hand, over some of its second cards, together with the hands that follow those cards. */
  function playNext(
    paired: number,
    unpaired: number,
    later: ByBets,
    only: (second: SecondCard) => boolean = () => true,
  ): ByBets {
    const doubled = handAfter(withBet, paired, unpaired).filter(only);
    const undoubled = handAfter(withoutBet, paired, unpaired).filter(only);
    const total = chanceOf(undoubled);
    if (total === 0) return nothing;
    return later.map((_, left) =>
      undoubled.reduce((sum, { chance, value }, index) => {
        const saving = value + (chance / total) * later[left]!;
        if (left === 0) return sum + saving;
        return sum + Math.max(saving, doubled[index]!.value + (chance / total) * later[left - 1]!);
      }, 0),
    );
  }

  const withoutResplits = (paired: number, unpaired: number, waiting: number): ByBets =>
    waiting === 0 ? nothing : playNext(paired, unpaired, withoutResplits(paired, unpaired, waiting - 1));

  /** The hands still waiting, after so many second cards have and have not made a pair. */
  function withResplits(paired: number, unpaired: number): ByBets {
    const hands = 2 + paired;
    const waiting = hands - unpaired;
    if (waiting === 0 || hands === limit) return withoutResplits(paired, unpaired, waiting);
    const noPair = playNext(
      paired,
      unpaired,
      withResplits(paired, unpaired + 1),
      (second) => !isPairCard(second),
    );
    const keptPair = playNext(
      paired,
      unpaired,
      withoutResplits(paired + 1, unpaired, waiting - 1),
      isPairCard,
    );
    const resplit = withResplits(paired + 1, unpaired);
    return noPair.map((value, left) => value + Math.max(keptPair[left]!, resplit[left - 1] ?? -Infinity));
  }

  return withResplits(0, 0)[bets]!;
}

/** The value of all the hands when every new pair is split, up to `limit` hands. */
function resplitValue(byPairCardsGone: readonly SplitHand[], pairCard: Points, limit: number): number {
  // The hands still waiting, after so many second cards have and have not made a pair.
  const waitingValue = (paired: number, unpaired: number): number => {
    const hands = 2 + paired;
    const waiting = hands - unpaired;
    if (waiting === 0) return 0;
    const next = handAfter(byPairCardsGone, paired, unpaired);
    if (hands === limit) return waiting * valueOf(next);
    return (
      valueOf(next.filter(({ card }) => card !== pairCard)) +
      waitingValue(paired, unpaired + 1) +
      waitingValue(paired + 1, unpaired)
    );
  };
  return waitingValue(0, 0);
}

/** The sums in `handAfter` hold only if one split hand and the dealer can't empty the shoe. */
function mayRunOut(unseen: Unseen, pairCard: Points, mostGone: number): boolean {
  const pointsGone = pairCard * Math.min(mostGone, unseen.counts[pairCard]!);
  return pairCard + unseen.points() - pointsGone < POINTS_TO_FINISH;
}

/** A split hand for each number of pair cards that can go before it: just the first, if no resplit counts. */
function* splitHands(solver: Solver, pairCard: Points, limit: number): Work<SplitHand[]> {
  const first = yield* splitHand(solver, pairCard, 0);
  const mostGone = 2 * (limit - 2);
  if (limit === 2 || mayRunOut(solver.unseen, pairCard, mostGone)) return [first];

  // The later resplits are most of the work, and are skipped if even the first does not pay.
  const second = yield* splitHand(solver, pairCard, 1);
  const keepingNewPair = first[pairCard - 1]!.value;
  if (2 * valueOf(second) <= keepingNewPair) return [first];

  const hands = [first, second];
  while (hands.length <= mostGone) hands.push(yield* splitHand(solver, pairCard, hands.length));
  return hands;
}

/** Splitting a pair into at most `splitLimit` hands, with `spareBets` for the split and all that follows. */
export function* splitValue(
  solver: Solver,
  pairCard: Points,
  splitLimit: number,
  spareBets: number,
): Work<number> {
  const withBet = yield* splitHands(solver, pairCard, splitLimit);
  const limit = withBet.length > 1 ? splitLimit : 2;
  const unlimited = Math.max(2 * valueOf(withBet[0]!), resplitValue(withBet, pairCard, limit));
  const mostSplits = limit - 1;
  if (spareBets >= mostSplits + limit) return unlimited;

  const withoutBet: SplitHand[] = [];
  for (const gone of withBet.keys()) withoutBet.push(yield* splitHand(solver, pairCard, gone, false));
  const neverDoubles = withBet.every((hand, gone) => valueOf(hand) === valueOf(withoutBet[gone]!));
  if (neverDoubles && spareBets >= mostSplits) return unlimited;
  // The budget weighs each resplit by itself, which can beat "always or never" by a hair.
  return Math.min(unlimited, budgetedValue({ pairCard, limit, withBet, withoutBet }, spareBets - 1));
}
