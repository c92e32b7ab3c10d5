import { cutPosition } from '../../engine/index.ts';
import { fullTableCode } from '../../links/table-code.ts';
import type { Store } from '../../storage/store.ts';
import type { Chart } from '../../strategy/types.ts';
import type { LessonSetup } from '../school/lesson.ts';
import { keepPlace, keepResult, unfinishedOf } from '../school/progress.ts';
import { testResult } from './test-result.ts';
import { newTest, TestShoe, type TestStep } from './test-shoe.ts';

/** What is stored of the final test at one table: the shoe in play, and the last one finished. */
export class TestProgress {
  private readonly store: Store;
  private readonly setup: LessonSetup;
  private readonly chart: Chart;

  constructor(store: Store, setup: LessonSetup, chart: Chart) {
    this.store = store;
    this.setup = setup;
    this.chart = chart;
  }

  fresh(): TestShoe {
    const { rules } = this.setup;
    return new TestShoe(newTest(rules, this.store.ramp.current.peek()), rules, this.chart);
  }

  unfinished(): TestShoe | null {
    return this.read(unfinishedOf(this.store.school.current.peek(), this.setup)?.state);
  }

  finished(): TestShoe | null {
    const { lastTest } = this.store.counting.current.value;
    const shoe = lastTest?.table === fullTableCode(this.setup.rules) ? this.read(lastTest.state) : null;
    return shoe?.wants === null ? shoe : null;
  }

  /** Before `shoe` takes the step. */
  keepStep({ game, state }: TestShoe, step: TestStep): Promise<void> {
    const size = cutPosition(game.rules);
    const done = Math.min(size, game.shoe.dealt);
    return keepPlace(this.store, this.setup, {
      done,
      size,
      state: { ...state, steps: [...state.steps, step] },
    });
  }

  forgetPlace(): Promise<void> {
    return keepPlace(this.store, this.setup, null);
  }

  async keepFinished({ state, grades }: TestShoe): Promise<void> {
    const lastTest = { table: fullTableCode(this.setup.rules), state };
    await Promise.all([
      this.store.counting.update((progress) => ({ ...progress, lastTest })),
      keepResult(this.store, this.setup.lesson.id, testResult(grades)),
      this.forgetPlace(),
    ]);
  }

  private read(state: unknown): TestShoe | null {
    return TestShoe.read(state, this.setup.rules, this.chart);
  }
}
