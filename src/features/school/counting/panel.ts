import type { IndexPlays } from '../../../core/strategy/counting/index-plays.ts';
import type { Ramp } from '../../../core/strategy/counting/ramp.ts';
import type { Message } from '../../../text/message.ts';
import type { Figure } from '../lessons/panel.ts';
import type { COUNTING_OPTIONS } from '../stored/counting-progress.ts';

export interface Tray {
  decks: number;
  /** How many cards are in it. */
  cards: number;
  /** The gauge of decks beside them. */
  hasMarks: boolean;
}

/** What goes beside a lesson's opening words. */
export interface IntroParts {
  options?: (keyof typeof COUNTING_OPTIONS | 'tags')[];
  tray?: Tray;
  editsRamp?: boolean;
  ramp?: Ramp;
  plays?: IndexPlays;
}

export interface CountingIntro extends IntroParts {
  type: 'counting';
  kind: 'intro';
  title: Message;
  text: Message[];
}

/** The figures that a question is about, and then its answer. */
export interface FiguresPanel {
  type: 'counting';
  kind: 'figures';
  title: Message;
  text: Message[];
  isRight?: boolean;
  figures: Figure[];
  tray?: Tray;
  ramp?: Ramp;
  /** The true count whose step of the ramp is lit. */
  rampAt?: number;
}

/** What a counting lesson lays over the felt. */
export type CountingPanel = CountingIntro | FiguresPanel;
