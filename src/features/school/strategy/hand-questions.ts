import * as v from 'valibot';
import { cellName } from '../../../coach/coaching.ts';
import { hintFor } from '../../../coach/hint.ts';
import { isMistake, judge } from '../../../coach/verdict.ts';
import { handInPlay, MOVES, type RoundMove, type Rules } from '../../../core/engine/index.ts';
import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { cellKey } from '../../../core/strategy/chart.ts';
import { isShortForSplit, spareBets } from '../../../core/strategy/position.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import { withCustomRules } from '../../../model/links/rule-list.ts';
import { tableName } from '../../../model/table-code.ts';
import { insuranceOffer, prompt } from '../../../table/banners.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { moveName } from '../../../text/names.ts';
import type { Grade, Questions, QuestionSet } from '../runner/question-set.ts';
import { DRILLS, KeySchema, PastHandSchema, PROGRESS } from '../stored.ts';
import { correctionFor, wrongTitle } from './correction.ts';
import { canBeAsked, dealHand, gameAt, type HandQuestion } from './hands.ts';
import { countKnown, withAnswer } from './mastery.ts';
import { afterAnswer } from './mistakes.ts';

const SCHEMAS = {
  question: v.object({ key: KeySchema, deal: v.pipe(PastHandSchema, v.check(canBeAsked)) }),
  answer: v.object({ move: v.picklist(MOVES), best: v.picklist(MOVES) }),
};

export type HandAnswer = v.InferOutput<typeof SCHEMAS.answer>;
type HandSet = QuestionSet<HandQuestion, HandAnswer>;

export const forTable = (rules: Rules): Message =>
  withCustomRules(msg('school.forTable', { table: tableName(rules) }), rules);

export const keysAsked = ({ asked }: HandSet): string[] => asked.value.map(({ question }) => question.key);

async function grade(set: HandSet, question: HandQuestion, move: RoundMove): Promise<Grade<HandAnswer>> {
  const [{ game }, { analyst, store }, isHelped] = [set.run, set.services, set.isHelped.value];
  const [verdict, chart] = await Promise.all([judge(analyst, game, move), analyst.chart(game.rules)]);
  const { best } = verdict;
  const panel = isMistake(verdict) ? await correctionFor(analyst, game, move, verdict) : null;
  const cell = PRACTISED_CELLS.find((each) => cellKey(each) === question.key);
  // A right answer given with help shows neither that the hand is known nor that it is not.
  const gains =
    isHelped && !panel
      ? []
      : [
          store.value(DRILLS).change((progress) => afterAnswer(progress, question, !panel)),
          ...(cell
            ? [store.value(PROGRESS).change((progress) => withAnswer(progress, chart, cell, !panel))]
            : []),
        ];
  const answer = { move, best };

  // A hint lasts as long as its game, and would cover what is said next.
  if (isHelped && game === set.run.game) set.run.show({ type: 'jumped', game: { ...game } });
  if (panel) {
    const text = [
      panel.reason,
      ...panel.rules.flatMap((rule) => rule.text),
      msg('asSentence', { words: panel.caption }),
      ...panel.compared.map((each) =>
        msg('compare.spoken', { move: moveName(each.move), chips: each.chips }),
      ),
    ];
    return { answer, gains, isRight: false, title: panel.title, text, panel };
  }
  const names = { move: moveName(move), best: moveName(best) };
  const text = sentences(move !== best && msg('school.asGood', names), isHelped && msg('school.withHelp'));
  return { answer, gains, isRight: true, title: msg('school.right', names), text, waits: move !== best };
}

/** All of a lesson of hands but which hands. Each is on a game of its own, and answered with the table's buttons. */
export function handQuestions(
  set: HandSet,
  chart: Chart,
  hasAids = true,
): Omit<Questions<HandQuestion, HandAnswer, RoundMove>, 'intro' | 'draw'> {
  const { analyst, navigation, store } = set.services;
  const progress = store.value(PROGRESS).current;
  return {
    schemas: SCHEMAS,
    aids: hasAids ? ['chart'] : [],
    shows: {
      bets: false,
      get hidesTotals() {
        return progress.value.hidesTotals;
      },
    },
    noteHelp: set.takeHelp,
    deal: ({ deal }) => dealHand(deal),
    prompt(_, { game, view, moving }) {
      if (moving || !game.round) return null;
      if (view.phase === 'insurance') return insuranceOffer(view);
      // A lesson shows no balance, so it must say where the chips bear on the answer.
      const count = spareBets(game);
      const text = sentences(
        count === 0 || isShortForSplit(game)
          ? msg('drill.spareBets', { count })
          : set.asked.value.length === 1 && msg('school.whichMove'),
      );
      return text.length > 0 ? { ...prompt(...text), byHand: true, spoken: { text } } : null;
    },
    ask: (_, play, { game }) => ({
      type: 'moves',
      play,
      hint: hasAids ? () => hintFor(analyst, game) : undefined,
    }),
    grade: (question, move) => grade(set, question, move),
    besideNext: () =>
      hasAids ? [{ label: msg('school.chart'), run: () => navigation.openDialog('chart') }] : [],
    describeMiss: ({ key, deal }, { move, best }) => ({
      cards: handInPlay(gameAt(deal)!.round!).cards,
      title: cellName(key === 'insurance' ? null : key),
      text: wrongTitle(move, best),
    }),
    summarise(summary) {
      const known = { right: countKnown(progress.value, chart), asked: PRACTISED_CELLS.length };
      const figures = [{ name: msg('school.chartKnown'), value: msg('school.outOf', known) }];
      const misses = new Map(summary.misses.map((miss) => [JSON.stringify([miss.title, miss.text]), miss]));
      return { ...summary, figures, misses: [...misses.values()] };
    },
  };
}
