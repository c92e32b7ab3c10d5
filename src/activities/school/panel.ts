import type { Card } from '../../engine/index.ts';
import type { LessonResult } from '../../storage/school-progress.ts';
import type { Message } from '../../text/message.ts';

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
}

/** A question that was missed, in a line. */
export interface Miss {
  cards?: Card[];
  title: Message;
  text: Message;
}

export interface SummaryPanel {
  type: 'school';
  kind: 'summary';
  title: Message;
  detail: Message;
  result: LessonResult;
  /** More figures, beside the score and the time. */
  figures: { name: Message; value: Message }[];
  text: Message[];
  misses: Miss[];
}

/** What a lesson lays over the felt. */
export type SchoolPanel = IntroPanel | SummaryPanel;
