import type { RoundMove } from '../../../core/engine/index.ts';
import { type Cell, cellFromKey, cellKey, codeAt, firstChoice } from '../../../core/strategy/chart.ts';
import { msg, sentences } from '../../../text/message.ts';
import { anyOf, weighted } from '../runner/chance.ts';
import type { IntroPanel } from '../runner/panel.ts';
import { questionSet, SET_SIZE } from '../runner/question-set.ts';
import { neededFor, USUAL_MARKS } from '../runner/summary.ts';
import { DRILLS, PROGRESS } from '../stored.ts';
import { forTable, type HandAnswer, handQuestions, keysAsked } from './hand-questions.ts';
import { type HandQuestion, insuranceHand, longHand, openingHand } from './hands.ts';
import { weightOf } from './mastery.ts';
import { leftToLearn } from './mistakes.ts';
import { whatIsAdded } from './rule-words.ts';
import { isAbout, rulesInWords, type Source, type TopicName, topicOf } from './topics.ts';

/** Other hands dealt before a missed one returns, by the right answers that it still needs. */
const GAPS = [Infinity, 5, 2];
/** How much less often a hand comes that this set has already asked, and one that it has only just asked. */
const ASKED_BEFORE = 0.03;
const JUST_ASKED = 1e-6;
/** A long hand is picked from so many, and more often if it is soft or has lost its first choice. */
const LONG_HANDS_TRIED = 30;
const TRICKY_WEIGHT = 3;
/** Every rule is asked within so many hands, since a later one may be refused for its answer. */
const RULES_WITHIN = neededFor(USUAL_MARKS[0], SET_SIZE) - 1;

const LONG_EXAMPLES: IntroPanel['examples'] = [
  { cards: ['AS', '2D', '5C'], caption: msg('lesson.long.soft') },
  { cards: ['AH', '5S', '9D'], caption: msg('lesson.long.hard') },
];

/** A lesson on one part of the chart, or a mix of them. Surrender and insurance are taught at any table. */
export const createPlan = questionSet<HandQuestion, HandAnswer, RoundMove>(async (set) => {
  const { store, analyst } = set.services;
  const name = set.run.setup.lesson.id as TopicName;
  const rules = name === 'surrender' ? { ...set.rules, surrender: true, insurance: true } : set.rules;
  // The lesson waits for the table's odds, so that no answer has to.
  const analysis = await analyst.table(rules);
  const { chart } = analysis;
  const topic = topicOf(name, chart, rules);

  const left = (key: string): number => leftToLearn(store.value(DRILLS).current.peek(), key, rules);

  function weigh(cell: Cell, key = cellKey(cell)): number {
    const keys = keysAsked(set);
    const weight = weightOf(store.value(PROGRESS).current.peek(), analysis, cell, left(key) > 0);
    return weight * (keys.slice(-2).includes(key) ? JUST_ASKED : keys.includes(key) ? ASKED_BEFORE : 1);
  }

  function drawFrom(source: Source): HandQuestion {
    if (source === 'insurance') return insuranceHand(rules);
    if (source !== 'long') return openingHand(weighted(source, weigh), rules);
    const hands = Array.from({ length: LONG_HANDS_TRIED }, () => longHand(chart, rules));
    const isTricky = (cell: Cell): boolean =>
      cell.section === 'soft' || ['double', 'surrender'].includes(firstChoice(codeAt(chart, cell)));
    const { key, deal } = weighted(
      hands,
      ({ cell, key }) => weigh(cell, key) * (isTricky(cell) ? TRICKY_WEIGHT : 1),
    );
    return { key, deal };
  }

  /** Never two in a row, or a learner who misses much would meet nothing new. */
  function missedAndDue(): HandQuestion | undefined {
    const [asked, keys] = [set.asked.value, keysAsked(set)];
    if (keys.slice(0, -1).includes(keys.at(-1)!)) return undefined;
    const due = asked.find(({ question: { key } }) => {
      const latest = keys.lastIndexOf(key);
      // A hand that was answered with help has yet to be answered without.
      const needed = Math.max(left(key), Number(asked[latest]!.isHelped));
      return keys.length - 1 - latest >= GAPS[needed]!;
    })?.question;
    if (due?.key === 'insurance') return insuranceHand(rules);
    // An opening returns with other cards, so that it is the rule that is learned.
    return due?.key.split(' ').length === 3 ? openingHand(cellFromKey(due.key), rules) : due;
  }

  return {
    ...handQuestions(set, chart),
    intro: () => ({
      detail: forTable(set.rules),
      text: sentences(
        msg(`lesson.${name}.intro`),
        name === 'surrender' && whatIsAdded(set.rules, 'surrender', 'insurance'),
      ),
      examples: name === 'long' ? LONG_EXAMPLES : undefined,
      rules:
        topic.rules.length > 0
          ? {
              list: rulesInWords(topic),
              chart,
              includes: (row) => topic.rules.some((rule) => isAbout(rule, row)),
            }
          : undefined,
    }),
    draw(isAgain) {
      const fresh = (): HandQuestion => drawFrom(weighted(topic.sources, ([, share]) => share)[0]);
      if (isAgain) return fresh();
      const keys = keysAsked(set);
      const unasked = topic.required.filter(
        (source) =>
          !(typeof source === 'string' ? [source] : source.map(cellKey)).some((key) => keys.includes(key)),
      );
      if (unasked.length >= Math.max(1, RULES_WITHIN - keys.length)) return drawFrom(anyOf(unasked));
      return missedAndDue() ?? fresh();
    },
    /** A long hand's key ends in its move. */
    rightAnswers: ({ key }) => [
      key === 'insurance'
        ? 'decline'
        : ((key.split(' ')[3] as RoundMove | undefined) ?? firstChoice(codeAt(chart, cellFromKey(key)))),
    ],
  };
});
