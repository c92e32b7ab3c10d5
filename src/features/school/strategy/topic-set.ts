import type { Rules } from '../../../core/engine/index.ts';
import { type Cell, cellFromKey, cellKey, codeAt, firstChoice } from '../../../core/strategy/chart.ts';
import type { TableAnalysis } from '../../../core/strategy/types.ts';
import type { Activity } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { msg, sentences } from '../../../text/message.ts';
import { anyOf, weighted } from '../lessons/chance.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel } from '../lessons/panel.ts';
import { DRILLS } from '../stored/drill-progress.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { HandSet } from './hand-set.ts';
import { type HandQuestion, insuranceHand, longHand, openingHand } from './hands.ts';
import { weightOf } from './mastery.ts';
import { leftToLearn } from './mistakes.ts';
import { whatIsAdded } from './rule-words.ts';
import { isAbout, rulesInWords, type Source, type Topic, type TopicName, topicOf } from './topics.ts';

/** Other hands dealt before a missed one returns, by the right answers that it still needs. */
const GAPS = [Infinity, 5, 2];
/** How much less often a hand comes that this set has already asked, and one that it has only just asked. */
const ASKED_BEFORE = 0.03;
const JUST_ASKED = 1e-6;
/** A long hand is picked from so many, and more often if it is soft or has lost its first choice. */
const LONG_HANDS_TRIED = 30;
const TRICKY_WEIGHT = 3;

const LONG_EXAMPLES: IntroPanel['examples'] = [
  { cards: ['AS', '2D', '5C'], caption: msg('lesson.long.soft') },
  { cards: ['AH', '5S', '9D'], caption: msg('lesson.long.hard') },
];

/** A lesson on one part of the chart, or a mix of them. */
export class TopicSet extends HandSet {
  private readonly name: TopicName;
  private readonly topic: Topic;
  private readonly rules: Rules;

  /** Waits for the table's odds, so that no answer has to. Surrender and insurance are taught at any table. */
  static async start(services: Services, setup: LessonSetup, name: TopicName): Promise<Activity> {
    const rules = name === 'surrender' ? { ...setup.rules, surrender: true, insurance: true } : setup.rules;
    const analysis = await services.analyst.table(rules);
    return new TopicSet(services, setup, analysis, name, rules);
  }

  private constructor(
    services: Services,
    setup: LessonSetup,
    analysis: TableAnalysis,
    name: TopicName,
    rules: Rules,
  ) {
    super(services, setup, analysis);
    this.name = name;
    this.rules = rules;
    this.topic = topicOf(name, analysis.chart, rules);
  }

  protected override intro(): IntroPanel {
    const { name, topic, setup } = this;
    const text = sentences(
      msg(`lesson.${name}.intro`),
      name === 'surrender' && whatIsAdded(setup.rules, 'surrender', 'insurance'),
    );
    const includes = (cell: Omit<Cell, 'column'>): boolean => topic.rules.some((rule) => isAbout(rule, cell));
    return {
      ...super.intro(),
      text,
      examples: name === 'long' ? LONG_EXAMPLES : undefined,
      rules:
        topic.rules.length > 0
          ? { list: rulesInWords(topic), chart: this.analysis.chart, includes }
          : undefined,
    };
  }

  protected draw(): HandQuestion {
    const keys = this.keysAsked();
    const isAsked = (source: Source): boolean =>
      (typeof source === 'string' ? [source] : source.map(cellKey)).some((key) => keys.includes(key));
    const unasked = this.topic.required.filter((source) => !isAsked(source));
    if (unasked.length >= this.size() - keys.length) return this.drawFrom(anyOf(unasked));
    return this.missedAndDue() ?? this.drawFrom(weighted(this.topic.sources, ([, share]) => share)[0]);
  }

  private keysAsked(): string[] {
    return this.asked.peek().map(({ question }) => question.key);
  }

  private drawFrom(source: Source): HandQuestion {
    const { rules, analysis } = this;
    if (source === 'insurance') return insuranceHand(rules);
    if (source !== 'long')
      return openingHand(
        weighted(source, (cell) => this.weigh(cell, cellKey(cell))),
        rules,
      );

    const hands = Array.from({ length: LONG_HANDS_TRIED }, () => longHand(analysis.chart, rules));
    const isTricky = (cell: Cell): boolean =>
      cell.section === 'soft' || ['double', 'surrender'].includes(firstChoice(codeAt(analysis.chart, cell)));
    const { key, deal } = weighted(
      hands,
      ({ cell, key }) => this.weigh(cell, key) * (isTricky(cell) ? TRICKY_WEIGHT : 1),
    );
    return { key, deal };
  }

  private left(key: string): number {
    return leftToLearn(this.services.store.value(DRILLS).current.peek(), key, this.rules);
  }

  /** A hand that was answered with help has yet to be answered without. */
  private needed(key: string): number {
    const latest = this.asked.peek().findLast(({ question }) => question.key === key)!;
    return Math.max(this.left(key), Number(latest.isHelped));
  }

  private weigh(cell: Cell, key: string): number {
    const keys = this.keysAsked();
    const weight = weightOf(
      this.services.store.value(PROGRESS).current.peek(),
      this.analysis,
      cell,
      this.left(key) > 0,
    );
    return weight * (keys.slice(-2).includes(key) ? JUST_ASKED : keys.includes(key) ? ASKED_BEFORE : 1);
  }

  /** Never two in a row, or a learner who misses much would meet nothing new. */
  private missedAndDue(): HandQuestion | undefined {
    const questions = this.asked.peek().map(({ question }) => question);
    const keys = questions.map(({ key }) => key);
    if (keys.slice(0, -1).includes(keys.at(-1)!)) return undefined;
    const due = questions.find(
      ({ key }) => keys.length - 1 - keys.lastIndexOf(key) >= GAPS[this.needed(key)]!,
    );
    if (due?.key === 'insurance') return insuranceHand(this.rules);
    // An opening returns with other cards, so that it is the rule that is learned.
    const isOpening = due?.key.split(' ').length === 3;
    return isOpening ? openingHand(cellFromKey(due.key), this.rules) : due;
  }
}
