import type { Speed } from '../../record/preferences.ts';
import { counted } from '../format.ts';

export const settingsText = {
  title: 'Settings',
  table: 'Table',
  midRound: 'A new run can start between rounds.',
  onlyAPreview: 'Only a preview: finish this round to change table.',
  changesOnClose: 'Closing Settings moves you to this table, with a new shoe.',
  learning: 'Learning',
  coach: 'Coach',
  coachDetail: 'After a slip, names the better move and what it costs.',
  odds: 'Odds',
  oddsDetail: 'Each move’s average result for the cards really left.',
  count: 'Card count',
  countDetail: 'The Hi-Lo running and true count.',

  feel: 'Look and sound',
  speed: 'Speed',
  speeds: { relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', instant: 'Instant' } satisfies Record<
    Speed,
    string
  >,
  sound: 'Sound',
  volume: 'Volume',
  fourColour: 'Four-colour deck',
  fourColourDetail: 'Blue diamonds and green clubs.',
  letterKeys: 'Letter keys',
  letterKeysDetail: 'H to hit, S to stand, and the other one-key shortcuts.',
  run: 'This run',
  newRun: 'Start a new run',
  newRunTitle: 'Start a new run?',
  newRunDetail: (chips: number): string =>
    `Your ${counted(chips, 'chip')} become 1,000 again. Your record stays.`,
  leavePractice: 'Leave practice',
};

export const drillText = {
  title: 'Drills',
  intro: (table: string): string =>
    `One decision after another at the ${table} table, with nothing at stake. A hand you miss comes back until you get it right twice running.`,
  kinds: { hard: 'Hard hands', soft: 'Soft hands', pairs: 'Pairs', mistakes: 'My mistakes' },
  details: {
    hard: 'When to stand, hit or double',
    soft: 'Hands with an ace worth 11',
    pairs: 'When to split',
  },
  mistakes: (count: number): string =>
    count > 0 ? `${counted(count, 'hand')} that you have misplayed` : 'None so far',
};

export const shoeText = {
  title: (number: number): string => `Shoe ${number}`,
  dealt: (dealt: number, size: number): string => `${dealt} of ${size} cards dealt.`,
  fingerprint: 'Fingerprint',
  promise:
    'This is the SHA-256 of a secret salt and the order of every card in this shoe, shown from before its first card. Note it down if you like. When the shoe is retired, the record reveals the text behind it, and any SHA-256 tool can check that the two match.',
  meaning:
    'A match shows that the order was fixed before you bet. It does not show how that order was chosen.',
  pastShoes: 'See retired shoes',
};
