/** The random walk's steps in the school. Each is [weight, what the player does]. */
export const schoolSteps = (_pick) => ({});
