import type { Card, RoundMove } from '../../../core/engine/index.ts';
import type { Cell } from '../../../core/strategy/chart.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import type { Action } from '../../../table/activity.ts';
import type { Message } from '../../../text/message.ts';
import type { LessonResult } from '../stored/school-progress.ts';
import type { RuleInWords } from '../strategy/rule-words.ts';

/** What a lesson is about, before its first question. */
export interface IntroPanel {
  type: 'school';
  kind: 'intro';
  title: Message;
  detail?: Message;
  /** A paragraph each. */
  text: Message[];
  /** Rows of cards, each with a caption. */
  examples?: { cards: Card[]; caption: Message }[];
  /** Rules to remember, and the rows of the chart that they come from. */
  rules?: { list: RuleInWords[]; chart: Chart; includes: (row: Omit<Cell, 'column'>) => boolean };
}

/** After a wrong move. */
export interface CorrectionPanel {
  type: 'school';
  kind: 'correction';
  title: Message;
  detail: Message;
  cards: readonly Card[];
  upcard: Card;
  /** What the figures in `compared` are. */
  caption: Message;
  /** The right move, then the one made, with their average results. */
  compared: { move: RoundMove; chips: number }[];
  reason: Message;
  rules: RuleInWords[];
  chart: Chart;
  cell: Cell | null;
}

/** A question that was missed, in a line. */
export interface Miss {
  cards?: readonly Card[];
  title: Message;
  text: Message;
  /** Such as a replay of it. */
  action?: Action;
}

export interface Figure {
  name: Message;
  value: Message;
  /** It is why the lesson was not passed. */
  isFailed?: boolean;
}

export interface SummaryPanel {
  type: 'school';
  kind: 'summary';
  title: Message;
  detail: Message;
  result: LessonResult;
  /** More figures, beside the score and the time. */
  figures: Figure[];
  text: Message[];
  misses: Miss[];
}

/** What a lesson lays over the felt. */
export type SchoolPanel = IntroPanel | CorrectionPanel | SummaryPanel;

/** Any card of a lesson. The counting lessons add kinds of their own. */
export type Panel = SchoolPanel | { type: 'counting'; kind: string };
