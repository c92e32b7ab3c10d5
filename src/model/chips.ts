/** The chips a player bets with. */
export const RACK = [5, 10, 25, 100, 500] as const;

/** From the bottom up, so that the largest shows. Payouts bring in chips of 2.5 and 1. Hundreds keep a large bet tall. */
export function chipsFor(amount: number): number[] {
  const chips: number[] = amount % 1 === 0 ? [] : [2.5];
  let rest = amount - (chips[0] ?? 0);
  for (const value of [100, 25, 10, 5, 1]) {
    for (; rest >= value; rest -= value) chips.push(value);
  }
  return chips.sort((a, b) => a - b);
}
