import type { Action } from '../activity.ts';

/** Controls that ask for a number. */
export interface AnswerControls {
  type: 'answer';
  extras?: Action[];
}
