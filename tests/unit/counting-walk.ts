/** The random walk's steps in the counting. Each is [weight, what the player does]. */
export const countingSteps = (_pick) => ({});
