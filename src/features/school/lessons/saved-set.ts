import { signal } from '@preact/signals';
import * as v from 'valibot';
import { FIELDS, readAs } from '../../../model/records.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Change } from '../../../platform/storage/writer.ts';
import { LessonSave } from './lesson-save.ts';
import type { LessonSetup } from './lesson.ts';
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

/** The exam's. */
const LONGEST_SET = 280;

export const countAnswered = (asked: Asked<unknown, unknown>[]): number =>
  asked.filter(({ answer }) => answer !== null).length;

export const countRight = (asked: Asked<unknown, unknown>[]): number =>
  asked.filter(({ isRight, isHelped }) => isRight && !isHelped).length;

/** A set's questions, answers and time, and their save. */
export class SavedSet<Question, Answer> {
  /** The last is the one on show. */
  readonly asked = signal<Asked<Question, Answer>[]>([]);
  readonly stopwatch = new Stopwatch();
  readonly save: LessonSave<SetState<Question, Answer>>;

  constructor(store: Store, setup: LessonSetup, { question, answer }: SetSchemas<Question, Answer>) {
    const asked = v.object({
      question,
      answer: v.nullable(answer),
      isRight: v.boolean(),
      isHelped: v.boolean(),
    });
    const schema = v.object({
      ms: FIELDS.wholeFrom(0),
      asked: v.pipe(v.array(v.unknown()), v.maxLength(LONGEST_SET), v.array(asked)),
    });
    this.save = new LessonSave(store, setup, (state) => readAs(schema, state) as SetState<Question, Answer>);
    this.takeUp();
  }

  /** Goes by the save as it is now. */
  takeUp(): void {
    this.asked.value = this.save.state?.asked ?? [];
    this.stopwatch.set(this.save.state?.ms ?? 0);
  }

  /** As `LessonSave.writer`. */
  writer(): (asked: Asked<Question, Answer>[], size: number, gains?: Change[]) => Promise<boolean> {
    const write = this.save.writer();
    return (asked, size, gains) =>
      write({ done: countAnswered(asked), size, state: { asked, ms: this.stopwatch.ms } }, gains);
  }
}
