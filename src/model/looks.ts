/** What trophies give, to choose in Settings in place of the felt's card back and the house's chips. */
export const BACKS = ['fan', 'stars', 'laurel'] as const;
export const CHIP_SETS = ['pearl', 'deco'] as const;

export type Back = (typeof BACKS)[number];
export type ChipSet = (typeof CHIP_SETS)[number];
export type Look = Back | ChipSet;
