/** Balances worth marking on the way to the goal. */
export const MILESTONES = [1500, 2000, 2500];
