import { cutPosition } from '../../../core/engine/index.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import { DamageError } from '../../../model/records.ts';
import { fullTableCode } from '../../../model/table-code.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { msg } from '../../../text/message.ts';
import { LessonSave } from '../lessons/lesson-save.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import { withResult } from '../lessons/progress.ts';
import { COUNTING } from '../stored/counting-progress.ts';
import { RAMP } from '../stored/ramp.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { testResult } from './test-result.ts';
import { newTest, TestShoe, type TestState, type TestStep } from './test-shoe.ts';

/** What is stored of the final test at one table: the shoe in play, and the last one finished. */
export class TestProgress {
  readonly save: LessonSave<TestState>;
  private readonly store: Store;
  private readonly setup: LessonSetup;
  private readonly chart: Chart;

  constructor(store: Store, setup: LessonSetup, chart: Chart) {
    this.store = store;
    this.setup = setup;
    this.chart = chart;
    this.save = new LessonSave(store, setup, (state) => {
      const shoe = this.read(state);
      if (shoe) return shoe.state;
      throw new DamageError(msg('damage.illegal'));
    });
  }

  fresh(): TestShoe {
    const { rules } = this.setup;
    return new TestShoe(newTest(rules, this.store.value(RAMP).current.peek()), rules, this.chart);
  }

  unfinished(): TestShoe | null {
    return this.read(this.save.state);
  }

  finished(): TestShoe | null {
    const { lastTest } = this.store.value(COUNTING).current.value;
    const shoe = lastTest?.table === fullTableCode(this.setup.rules) ? this.read(lastTest.state) : null;
    return shoe?.wants === null ? shoe : null;
  }

  /** Before `shoe` takes the step. This and the next two give false if another tab had moved first. */
  keepStep({ game, state }: TestShoe, step: TestStep): Promise<boolean> {
    const size = cutPosition(game.rules);
    const done = Math.min(size, game.shoe.dealt);
    return this.save.writer()({ done, size, state: { ...state, steps: [...state.steps, step] } });
  }

  forgetPlace(): Promise<boolean> {
    return this.save.writer()(null);
  }

  keepFinished({ state, grades }: TestShoe): Promise<boolean> {
    const { store } = this;
    const lastTest = { table: fullTableCode(this.setup.rules), state };
    return this.save.writer()(null, [
      store.value(COUNTING).change((progress) => ({ ...progress, lastTest })),
      store.value(PROGRESS).change(withResult(this.setup.lesson.id, testResult(grades))),
    ]);
  }

  private read(state: unknown): TestShoe | null {
    return TestShoe.read(state, this.setup.rules, this.chart);
  }
}
