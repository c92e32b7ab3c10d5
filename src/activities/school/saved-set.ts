import { signal } from '@preact/signals';
import * as v from 'valibot';
import { FIELDS } from '../../storage/format.ts';
import type { Store } from '../../storage/store.ts';
import type { LessonSetup } from './lesson.ts';
import { keepFurthestPlace, keepPlace, unfinishedOf } from './progress.ts';
import { Stopwatch } from './stopwatch.ts';

export interface Asked<Question, Answer> {
  question: Question;
  /** Null until it is given. */
  answer: Answer | null;
  isRight: boolean;
  /** A right answer scores nothing then. */
  isHelped: boolean;
}

interface SetState<Question, Answer> {
  asked: Asked<Question, Answer>[];
  ms: number;
}

export interface SetSchemas<Question, Answer> {
  question: v.GenericSchema<unknown, Question>;
  answer: v.GenericSchema<unknown, Answer>;
}

export const countAnswered = (asked: Asked<unknown, unknown>[]): number =>
  asked.filter(({ answer }) => answer !== null).length;

export const countRight = (asked: Asked<unknown, unknown>[]): number =>
  asked.filter(({ isRight, isHelped }) => isRight && !isHelped).length;

/** A set's questions, answers and time, and their stored copy. Of two tabs in the same lesson, the one that is further on counts. */
export class SavedSet<Question, Answer> {
  /** The last is the one on show. */
  readonly asked = signal<Asked<Question, Answer>[]>([]);
  readonly stopwatch = new Stopwatch();
  private readonly store: Store;
  private readonly setup: LessonSetup;
  private readonly schema: v.GenericSchema;

  /** A stored set that fails the schemas is started afresh. */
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
    if (!this.read(0)) void this.clear();
  }

  /** Takes up where another tab is, if that is further on. */
  catchUp(): void {
    this.read(countAnswered(this.asked.peek()) + 1);
  }

  restart(): void {
    void this.clear();
    this.restore({ asked: [], ms: 0 });
  }

  write(asked: Asked<Question, Answer>[], size: number): Promise<void> {
    const state = { asked, ms: this.stopwatch.ms };
    return keepFurthestPlace(this.store, this.setup, { done: countAnswered(asked), size, state });
  }

  clear(): Promise<void> {
    return keepPlace(this.store, this.setup, null);
  }

  /** False unless the stored copy has `leastAnswers` or more and fits the schemas. */
  private read(leastAnswers: number): boolean {
    const place = unfinishedOf(this.store.school.current.peek(), this.setup);
    if (!place || place.done < leastAnswers) return false;
    const saved = v.safeParse(this.schema, place.state);
    if (saved.success) this.restore(saved.output as SetState<Question, Answer>);
    return saved.success;
  }

  private restore({ asked, ms }: SetState<Question, Answer>): void {
    this.asked.value = asked;
    this.stopwatch.set(ms);
  }
}
