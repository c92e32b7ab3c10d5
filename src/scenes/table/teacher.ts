import { effect, signal } from '@preact/signals';
import { type Game, inRound, type Move, type RoundMove } from '../../engine/index.ts';
import { cellInPlay, chartMove, codeAt, firstChoice } from '../../strategy/chart.ts';
import { judge } from '../../strategy/judge.ts';
import { adviceText, reasonFor } from '../../ui/text/advice.ts';
import { chartText } from '../../ui/text/chart.ts';
import { commonText } from '../../ui/text/common.ts';
import type { App } from '../app.ts';
import { explainDifference, type Odds, oddsFor, valueOf } from './odds.ts';
import type { Presenter } from './presenter.ts';

export interface Note {
  title: string;
  text: string;
}

/** The hint, the odds and the coach. Each answer is dropped if the table has moved on before it is ready. */
export class Teacher {
  readonly hint = signal<(Note & { move: Move }) | null>(null);
  readonly odds = signal<(Odds & { note: Note | null }) | null>(null);
  /** `brief` is for when there is a result to show as well. */
  readonly coaching = signal<(Note & { brief: string }) | null>(null);
  private readonly app: App;
  private readonly presenter: Presenter;
  /** The last position for which the player was shown the answer. */
  private helped: Game | null = null;
  private reviewing: Game | null = null;

  constructor(app: App, presenter: Presenter, showsOdds: () => boolean) {
    this.app = app;
    this.presenter = presenter;
    effect(() => {
      const game = presenter.game.value;
      this.odds.value = null;
      if (showsOdds() && !presenter.moving.value && inRound(game)) this.quietly(this.showOdds(game));
    });
  }

  async giveHint(): Promise<void> {
    const game = this.presenter.game.peek();
    const chart = await this.app.analyst.chart(game.rules);
    if (!this.isShown(game)) return;
    const move = chartMove(chart, game);
    const wanted = move === 'decline' ? move : firstChoice(codeAt(chart, cellInPlay(game)));
    const title = wanted === move ? commonText.moves[move] : adviceText.insteadOf(move, wanted);
    this.noteHelp();
    const odds = this.odds.peek();
    this.hint.value = {
      move,
      title,
      text: odds?.note ? adviceText.chartOnly(odds.best) : reasonFor(game, move),
    };
  }

  noteHelp(): void {
    this.helped = this.presenter.game.peek();
  }

  hasHelpedWith(game: Game): boolean {
    return this.helped === game;
  }

  forget(): void {
    this.hint.value = null;
    this.coaching.value = null;
    this.reviewing = null;
  }

  /** Judges a move from the position before it, so the cards that follow play no part. */
  review(before: Game, move: RoundMove): void {
    this.reviewing = before;
    if (this.app.settings.values.peek().coach) this.quietly(this.coach(before, move));
  }

  private async coach(before: Game, move: RoundMove): Promise<void> {
    const { cell, best, cost } = judge(await this.app.analyst.table(before.rules), before, move);
    if (move === best) return;
    const odds = await oddsFor(this.app.analyst, before);
    if (this.reviewing !== before) return;
    const situation = cell ? chartText.cell(cell) : adviceText.insuranceCell;
    const { hands, active } = before.round!;
    const hand = hands.length > 1 ? active : null;
    this.coaching.value =
      valueOf(odds, move) >= valueOf(odds, best)
        ? adviceText.coachExcuse(hand, best, move)
        : adviceText.coach(hand, situation, best, move, cost);
  }

  private async showOdds(game: Game): Promise<void> {
    const odds = await oddsFor(this.app.analyst, game);
    const note = await explainDifference(this.app.analyst, game, odds);
    if (!this.isShown(game)) return;
    this.noteHelp();
    this.odds.value = { ...odds, note };
  }

  private isShown(game: Game): boolean {
    return game === this.presenter.game.peek() && !this.presenter.moving.peek();
  }

  private quietly(work: Promise<void>): void {
    work.catch(() => (this.coaching.value = { title: '', text: commonText.partMissing, brief: '' }));
  }
}
