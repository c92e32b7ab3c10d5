import * as v from 'valibot';
import { cellName } from '../../../coach/coaching.ts';
import { hintFor } from '../../../coach/hint.ts';
import { isMistake, judge } from '../../../coach/verdict.ts';
import { handInPlay, MOVES, type RoundMove } from '../../../core/engine/index.ts';
import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { cellKey } from '../../../core/strategy/chart.ts';
import { isShortForSplit, spareBets } from '../../../core/strategy/position.ts';
import type { TableAnalysis } from '../../../core/strategy/types.ts';
import { withCustomRules } from '../../../model/links/rule-list.ts';
import { tableName } from '../../../model/table-code.ts';
import type { Action, Banner, Controls, Shown, Shows, Update } from '../../../table/activity.ts';
import { insuranceOffer, prompt } from '../../../table/banners.ts';
import type { Services } from '../../../table/services.ts';
import { msg, sentences } from '../../../text/message.ts';
import { moveName } from '../../../text/names.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, Miss, SummaryPanel } from '../lessons/panel.ts';
import { type Marked, QuestionSet } from '../lessons/question-set.ts';
import type { Asked } from '../lessons/saved-set.ts';
import { DRILLS, KeySchema, PastHandSchema } from '../stored/drill-progress.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { correctionFor, wrongTitle } from './correction.ts';
import { canBeAsked, dealHand, gameAt, type HandQuestion } from './hands.ts';
import { countKnown, withAnswer } from './mastery.ts';
import { afterAnswer } from './mistakes.ts';

const SCHEMAS = {
  question: v.object({ key: KeySchema, deal: v.pipe(PastHandSchema, v.check(canBeAsked)) }),
  answer: v.object({ move: v.picklist(MOVES), best: v.picklist(MOVES) }),
};

export type HandAnswer = v.InferOutput<typeof SCHEMAS.answer>;

/** A set of hands, each on a game of its own, answered with the table's own buttons. */
export abstract class HandSet extends QuestionSet<HandQuestion, HandAnswer> {
  override readonly shows: Shows;
  protected readonly analysis: TableAnalysis;

  constructor(services: Services, setup: LessonSetup, analysis: TableAnalysis) {
    super(services, setup, SCHEMAS);
    this.analysis = analysis;
    this.shows = {
      bets: false,
      get hidesTotals() {
        return services.store.value(PROGRESS).current.value.hidesTotals;
      },
    };
  }

  protected override intro(): IntroPanel {
    const { rules } = this.setup;
    return {
      ...super.intro(),
      detail: withCustomRules(msg('school.forTable', { table: tableName(rules) }), rules),
    };
  }

  protected deal({ deal }: HandQuestion): Update {
    return dealHand(deal);
  }

  protected ask(_: HandQuestion, { game }: Shown): Controls {
    return {
      type: 'moves',
      play: (move) => this.answer((asked) => this.mark(asked, move)),
      hint: this.aids.length === 0 ? undefined : () => hintFor(this.services.analyst, game),
    };
  }

  protected prompt(_: HandQuestion, { game, view, moving }: Shown): Banner | null {
    if (moving || !game.round) return null;
    if (view.phase === 'insurance') return insuranceOffer(view);
    // A lesson shows no balance, so it must say where the chips bear on the answer.
    const count = spareBets(game);
    const text = sentences(
      count === 0 || isShortForSplit(game)
        ? msg('drill.spareBets', { count })
        : this.asked.value.length === 1 && msg('school.whichMove'),
    );
    return text.length > 0 ? { ...prompt(...text), byHand: true, spoken: { text } } : null;
  }

  protected override besideNext(): Action[] {
    const chart = { label: msg('school.chart'), run: () => this.services.navigation.openDialog('chart') };
    return this.aids.length === 0 ? [] : [chart];
  }

  protected describeMiss({ key, deal }: HandQuestion, { move, best }: HandAnswer): Miss {
    return {
      cards: handInPlay(gameAt(deal)!.round!).cards,
      title: cellName(key === 'insurance' ? null : key),
      text: wrongTitle(move, best),
    };
  }

  protected override summarise(summary: SummaryPanel): SummaryPanel {
    const right = countKnown(this.services.store.value(PROGRESS).current.peek(), this.analysis.chart);
    const known = {
      name: msg('school.chartKnown'),
      value: msg('school.outOf', { right, asked: PRACTISED_CELLS.length }),
    };
    const misses = new Map(summary.misses.map((miss) => [JSON.stringify([miss.title, miss.text]), miss]));
    return { ...summary, figures: [known], misses: [...misses.values()] };
  }

  private async mark(
    { question, isHelped }: Asked<HandQuestion, HandAnswer>,
    move: RoundMove,
  ): Promise<Marked<HandAnswer>> {
    const { game } = this;
    const { analyst, store } = this.services;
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
    if (isHelped && game === this.game) this.show({ type: 'jumped', game: { ...game } });
    if (panel) {
      const values = panel.compared.map((each) =>
        msg('compare.spoken', { move: moveName(each.move), chips: each.chips }),
      );
      const text = [
        panel.reason,
        ...panel.rules.flatMap((rule) => rule.text),
        msg('asSentence', { words: panel.caption }),
        ...values,
      ];
      return { answer, gains, feedback: { isRight: false, title: panel.title, text, panel } };
    }
    const names = { move: moveName(move), best: moveName(best) };
    const text = sentences(move !== best && msg('school.asGood', names), isHelped && msg('school.withHelp'));
    return {
      answer,
      gains,
      feedback: { isRight: true, title: msg('school.right', names), text, waits: move !== best },
    };
  }
}
