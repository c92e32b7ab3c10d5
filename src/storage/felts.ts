/** Each has a card back that goes with it. The first is the house's, and each is that of the tournament room of its number. */
export const FELTS = ['emerald', 'harbour', 'claret', 'teal', 'plum'] as const;
export type Felt = (typeof FELTS)[number];
