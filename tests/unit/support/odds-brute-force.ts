const memoised = (compute) => {
  const known = new Map();
  return (...state) => {
    const key = state.join('|');
    if (!known.has(key)) known.set(key, compute(...state));
    return known.get(key);
  };
};

const totalOf = (hard, hasAce) => (hasAce && hard <= 11 ? hard + 10 : hard);

function overNextCard(shoe, valueAfter) {
  const size = shoe.reduce((sum, count) => sum + count);
  return shoe.reduce(
    (sum, count, index) =>
      count ? sum + (count / size) * valueAfter(index + 1, shoe.with(index, count - 1)) : sum,
    0,
  );
}

/**
 * The exact value of a split, by trying every card and every move with all the cards on the table in view.
 * It shares no code with the odds. It knows Classic's doubles and dealer, and no split aces or peek.
 */
export function bruteForceSplit({ unseen, pairCard, upcard, maxHands }) {
  const dealerBeats = memoised((shoe, hard, hasAce, mine) => {
    const total = totalOf(hard, hasAce);
    if (total >= 17) return total > 21 ? -1 : Math.sign(total - mine);
    return overNextCard(shoe, (card, rest) => dealerBeats(rest, hard + card, hasAce || card === 1, mine));
  });

  const dealerWins = (shoe, mine) =>
    overNextCard(shoe, (card, rest) => {
      const [hard, hasAce] = [upcard + card, upcard === 1 || card === 1];
      return totalOf(hard, hasAce) === 21 ? 1 : dealerBeats(rest, hard, hasAce, mine);
    });

  // `stood` has a total for each bet that waits for the dealer.
  const nextHand = memoised((shoe, stood, waiting, hands, bets) => {
    if (waiting === 0) return stood.reduce((sum, total) => sum - dealerWins(shoe, total), 0);
    return overNextCard(shoe, (second, rest) => {
      const [hard, hasAce] = [pairCard + second, second === 1];
      const values = [hitOrStand(rest, hard, hasAce, stood, waiting - 1, hands, bets)];
      if (bets > 0 && totalOf(hard, hasAce) < 21) {
        values.push(
          overNextCard(rest, (card, left) =>
            endHand(left, totalOf(hard + card, hasAce || card === 1), 2, stood, waiting - 1, hands, bets - 1),
          ),
        );
      }
      if (bets > 0 && second === pairCard && hands < maxHands) {
        values.push(nextHand(rest, stood, waiting + 1, hands + 1, bets - 1));
      }
      return Math.max(...values);
    });
  });

  function endHand(shoe, total, stake, stood, ...later) {
    if (total > 21) return nextHand(shoe, stood, ...later) - stake;
    const totals = [...stood, ...Array(stake).fill(Math.max(16, total))].sort((a, b) => a - b);
    return nextHand(shoe, totals, ...later);
  }

  const hitOrStand = memoised((shoe, hard, hasAce, ...others) => {
    const total = totalOf(hard, hasAce);
    const stand = endHand(shoe, total, 1, ...others);
    if (total >= 21) return stand;
    const hit = overNextCard(shoe, (card, rest) =>
      hitOrStand(rest, hard + card, hasAce || card === 1, ...others),
    );
    return Math.max(stand, hit);
  });

  return (spareBets) => nextHand(unseen, [], 2, 2, spareBets - 1);
}
