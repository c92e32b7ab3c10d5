import { computed } from '@preact/signals';
import type { TableView } from '../../../core/engine/index.ts';
import { cellFromKey } from '../../../core/strategy/chart.ts';
import { briefTableName } from '../../../model/links/rule-list.ts';
import type { Activity } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, MessageError, msg } from '../../../text/message.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, SummaryPanel } from '../lessons/panel.ts';
import { SET_SIZE } from '../lessons/question-set.ts';
import { countAnswered } from '../lessons/saved-set.ts';
import { DRILLS } from '../stored/drill-progress.ts';
import { HandSet } from './hand-set.ts';
import { type HandQuestion, openingHand } from './hands.ts';
import { collectMistakes, handsToLearn } from './mistakes.ts';

/** The player's own mistakes, as they were dealt. The set ends early once none is left. */
export class MistakeSet extends HandSet {
  /** Finding them plays each one through, so it is done only when they change. */
  private readonly toLearn = computed(() => handsToLearn(this.services.store.value(DRILLS).current.value));

  static async start(services: Services, setup: LessonSetup): Promise<Activity> {
    const { store, analyst } = services;
    const [analysis] = await Promise.all([analyst.table(setup.rules), collectMistakes(store, analyst)]);
    const set = new MistakeSet(services, setup, analysis);
    if (set.size() === 0) throw new MessageError(msg('drill.noneLeft'));
    return set;
  }

  protected override size(): number {
    const asked = this.asked.value;
    const needed = this.toLearn.peek().reduce((sum, [, { left }]) => sum + left, 0);
    return Math.max(asked.length, Math.min(SET_SIZE, countAnswered(asked) + needed));
  }

  protected override intro(): IntroPanel {
    const detail = msg('drill.toLearn', { count: this.toLearn.peek().length });
    return { ...super.intro(), detail, text: [msg('lesson.mistakes.intro')] };
  }

  protected override tableOf({ rules }: TableView): Message {
    return briefTableName(rules);
  }

  /** Half a set's worth at a time, in turn, so that a set can clear them. */
  protected draw(): HandQuestion {
    const keys = this.asked.peek().map(({ question }) => question.key);
    const hands = this.toLearn.peek();
    const begun = hands.filter(([key]) => keys.includes(key));
    const isFull = new Set(keys).size >= SET_SIZE / 2 && begun.length > 1;
    const [key, { deal }] = (isFull ? begun : hands).sort(
      ([a], [b]) => keys.lastIndexOf(a) - keys.lastIndexOf(b),
    )[0]!;
    return deal ? { key, deal } : openingHand(cellFromKey(key), this.setup.rules);
  }

  protected override canRepeat(): boolean {
    return this.toLearn.peek().length > 0;
  }

  protected override summarise(summary: SummaryPanel): SummaryPanel {
    const count = this.toLearn.peek().length;
    return {
      ...summary,
      title: msg('drill.leftToLearn', { count }),
      text: count > 0 ? [msg('drill.returns')] : [],
    };
  }
}
