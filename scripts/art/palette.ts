import type { Suit } from '../../src/core/engine/cards.ts';

export const IVORY = '#fbf7ec';
export const CARD_EDGE = '#a39a84';
export const INK = '#1a1a22';
export const RED = '#b8202e';
export const NAVY = '#27406e';
export const BRASS = '#e3c27a';
/** Brass is too pale to hold a line on ivory. */
export const OLD_GOLD = '#b88d35';
export const ROBE_GOLD = '#e8b94f';
export const BURGUNDY = '#7a1724';
export const DEEP_BURGUNDY = '#560e19';
export const FELT = { lit: '#1c7a56', middle: '#115740', dark: '#06261c' };

/** `suit` prints the pips and indices; `robe` is a court figure's main colour. */
export type Inks = Record<Suit, { suit: string; robe: string }>;

export const TWO_COLOUR: Inks = {
  S: { suit: INK, robe: RED },
  H: { suit: RED, robe: RED },
  D: { suit: RED, robe: RED },
  C: { suit: INK, robe: RED },
};

export const FOUR_COLOUR: Inks = {
  ...TWO_COLOUR,
  D: { suit: '#1560d0', robe: '#2a72dc' },
  C: { suit: '#0f7d38', robe: '#1c8c48' },
};
