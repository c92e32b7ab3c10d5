import { cutPosition } from '../../engine/index.ts';
import { fullTableCode } from '../../links/table-code.ts';
import { DamageError } from '../../storage/format.ts';
import type { Store } from '../../storage/store.ts';
import type { Chart } from '../../strategy/types.ts';
import { msg } from '../../text/message.ts';
import { LessonSave } from '../school/lesson-save.ts';
import type { LessonSetup } from '../school/lesson.ts';
import { withResult } from '../school/progress.ts';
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
    return new TestShoe(newTest(rules, this.store.ramp.current.peek()), rules, this.chart);
  }

  unfinished(): TestShoe | null {
    return this.read(this.save.state);
  }

  finished(): TestShoe | null {
    const { lastTest } = this.store.counting.current.value;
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
    const { counting, school } = this.store;
    const lastTest = { table: fullTableCode(this.setup.rules), state };
    return this.save.writer()(null, [
      counting.change((progress) => ({ ...progress, lastTest })),
      school.change(withResult(this.setup.lesson.id, testResult(grades))),
    ]);
  }

  private read(state: unknown): TestShoe | null {
    return TestShoe.read(state, this.setup.rules, this.chart);
  }
}
