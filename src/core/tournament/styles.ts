import type { Card } from '../engine/index.ts';

export type Style =
  | 'timid'
  | 'steady'
  | 'hopeful'
  | 'reckless'
  | 'chaser'
  | 'copycat'
  | 'measured'
  | 'shadow'
  | 'sprinter'
  | 'climber'
  | 'contrary'
  | 'patient';

const STYLES: Partial<Record<Card, Style>> = {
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
};

/** A court figure keeps its style from room to room. */
export const styleOf = (figure: Card): Style => STYLES[figure]!;
