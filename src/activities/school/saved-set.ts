import * as v from 'valibot';
import { FIELDS } from '../../storage/format.ts';
import type { Store } from '../../storage/store.ts';
import type { LessonSetup } from './lesson.ts';
import { keepFurthestPlace, keepPlace, unfinishedOf } from './progress.ts';

export interface Asked<Question, Answer> {
  question: Question;
  /** Null until it is given. */
  answer: Answer | null;
  isRight: boolean;
  /** A right answer scores nothing then. */
  isHelped: boolean;
}

export interface SetState<Question, Answer> {
  asked: Asked<Question, Answer>[];
  ms: number;
}

export interface SetSchemas<Question, Answer> {
  question: v.GenericSchema<unknown, Question>;
  answer: v.GenericSchema<unknown, Answer>;
}

export const countAnswered = (asked: Asked<unknown, unknown>[]): number =>
  asked.filter(({ answer }) => answer !== null).length;

/** The stored copy of a set of questions. Of two tabs in the same lesson, the one that is further on counts. */
export class SavedSet<Question, Answer> {
  private readonly store: Store;
  private readonly setup: LessonSetup;
  private readonly schema: v.GenericSchema;

  constructor(store: Store, setup: LessonSetup, { question, answer }: SetSchemas<Question, Answer>) {
    this.store = store;
    this.setup = setup;
    const asked = v.object({
      question,
      answer: v.nullable(answer),
      isRight: v.boolean(),
      isHelped: v.boolean(),
    });
    this.schema = v.object({ ms: FIELDS.wholeFrom(0), asked: v.array(asked) });
  }

  /** Null unless it has `leastAnswers` or more and fits the schemas. */
  read(leastAnswers = 0): SetState<Question, Answer> | null {
    const place = unfinishedOf(this.store.school.current.peek(), this.setup);
    if (!place || place.done < leastAnswers) return null;
    const saved = v.safeParse(this.schema, place.state);
    return saved.success ? (saved.output as SetState<Question, Answer>) : null;
  }

  write(state: SetState<Question, Answer>, size: number): Promise<void> {
    return keepFurthestPlace(this.store, this.setup, { done: countAnswered(state.asked), size, state });
  }

  clear(): Promise<void> {
    return keepPlace(this.store, this.setup, null);
  }
}
