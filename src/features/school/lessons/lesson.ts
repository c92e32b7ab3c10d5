import type { Card, Rules } from '../../../core/engine/index.ts';
import type { Action, Activity } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import type { Message } from '../../../text/message.ts';

/** An entry in the course. It is played at the table, or else is a page of the school. */
export type Lesson = {
  id: string;
  title: Message;
  /** One short sentence. */
  about: Message;
  /** Its picture: two or three cards. */
  cards: Card[];
  /** It is never suggested, and the course is complete without it. */
  isOptional?: boolean;
} & ({ start(services: Services, setup: LessonSetup): Promise<Activity> } | { page: string });

export interface LessonSetup {
  lesson: Lesson;
  rules: Rules;
  /** From the school, by a reload, or as a drill from Settings or the record. */
  opened: 'chosen' | 'resumed' | 'drill';
  /** What to call those rules. */
  table: Message;
  /** As an activity's. */
  saved: NonNullable<Activity['saved']>;
  wayBack: Action;
  /** Leads to the lesson that the school suggests now, if that is another one. */
  onward(): Action | null;
}
