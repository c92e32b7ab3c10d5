import type { Card } from '../engine/index.ts';

const STYLES = {
  JH: 'timid',
  KD: 'steady',
  QC: 'sprinter',
  JS: 'reckless',
  KC: 'chaser',
  QD: 'hopeful',
  JC: 'measured',
  QH: 'shadow',
  KH: 'copycat',
  JD: 'patient',
  KS: 'contrary',
  QS: 'climber',
} as const;

export type Style = (typeof STYLES)[keyof typeof STYLES];

/** A court figure keeps its style from room to room. */
export const styleOf = (figure: Card): Style => STYLES[figure as keyof typeof STYLES];

export const FIGURES = Object.keys(STYLES) as Card[];
