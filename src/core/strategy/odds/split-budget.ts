import type { Points } from './hand.ts';
import { chanceOf, handAfter, type SecondCard, type SplitHand } from './split-hand.ts';

/** A split's hands, each by how many more pair cards have gone. */
export interface SplitHands {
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
export function budgetedValue({ pairCard, limit, withBet, withoutBet }: SplitHands, bets: number): number {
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
