import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { cellKey, CHART_SECTIONS } from '../../../core/strategy/chart.ts';
import type { Activity } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { msg } from '../../../text/message.ts';
import { anyOf } from '../lessons/chance.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, SummaryPanel } from '../lessons/panel.ts';
import { type Marks, neededFor } from '../lessons/progress.ts';
import { HandSet } from './hand-set.ts';
import { type HandQuestion, openingHand } from './hands.ts';

/** Every cell of the chart once, with no hint and no chart. */
export class Exam extends HandSet {
  override readonly aids = [];
  protected override readonly marks: Marks = [0.9, 0.95, 1];

  static async start(services: Services, setup: LessonSetup): Promise<Activity> {
    return new Exam(services, setup, await services.analyst.table(setup.rules));
  }

  protected override size(): number {
    return PRACTISED_CELLS.length;
  }

  protected override intro(): IntroPanel {
    const asked = this.size();
    const text = [
      msg('lesson.exam.intro', { count: asked }),
      msg('school.toPass', { needed: neededFor(this.marks[0], asked), asked }),
    ];
    return { ...super.intro(), text };
  }

  protected draw(): HandQuestion {
    const asked = new Set(this.asked.peek().map(({ question }) => question.key));
    return openingHand(anyOf(PRACTISED_CELLS.filter((cell) => !asked.has(cellKey(cell)))), this.setup.rules);
  }

  protected override summarise(summary: SummaryPanel): SummaryPanel {
    const figures = CHART_SECTIONS.map((section) => {
      const asked = this.asked.peek().filter(({ question }) => question.key.startsWith(section));
      const right = asked.filter(({ isRight }) => isRight).length;
      return { name: msg(`chart.${section}`), value: msg('school.outOf', { right, asked: asked.length }) };
    });
    return { ...summary, figures };
  }
}
