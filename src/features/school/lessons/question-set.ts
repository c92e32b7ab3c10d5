import { batch, effect, type Signal, signal } from '@preact/signals';
import type { Note } from '../../../coach/hint.ts';
import { createTable, type Game, type TableView } from '../../../core/engine/index.ts';
import { Emitter } from '../../../platform/emitter.ts';
import type { Change } from '../../../platform/storage/writer.ts';
import type {
  Action,
  Activity,
  Aid,
  Banner,
  Controls,
  Shown,
  Shows,
  Status,
  Update,
} from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg } from '../../../text/message.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import type { LessonSetup } from './lesson.ts';
import type { IntroPanel, Miss, Panel, SummaryPanel } from './panel.ts';
import { USUAL_MARKS } from './progress.ts';
import { Restart, RESTART_CARD } from './restart.ts';
import { type Asked, countRight, SavedSet, type SetSchemas } from './saved-set.ts';
import { lessonStatus } from './status.ts';
import { finishSet, newsCard, spokenCard, summaryControls } from './summary.ts';

export const SET_SIZE = 20;

/** How long a right answer stays before the next question. */
export const MOVE_ON_MS = 900;

export interface Feedback extends Note {
  isRight: boolean;
  /** Shown in place of the words, which are still spoken. */
  panel?: Panel;
  /** It is right, but has something to read. */
  waits?: boolean;
}

export interface Marked<Answer> {
  answer: Answer;
  feedback: Feedback;
  /** What else the answer changes. */
  gains?: Change[];
}

/**
 * A lesson's opening card, its questions one by one, and a summary. Each step is saved before it is shown, so questions
 * and answers are plain JSON. The time counts only while a question waits in view.
 */
export abstract class QuestionSet<Question, Answer> implements Activity {
  readonly updates = new Emitter<Update>();
  readonly aids: readonly Aid[] = ['chart'];
  readonly shows: Shows = { bets: false };
  readonly saved: LessonSetup['saved'];
  readonly wayBack: Action;
  game: Game;
  protected readonly services: Services;
  protected readonly setup: LessonSetup;
  protected readonly marks = USUAL_MARKS;
  protected readonly asked: Signal<Asked<Question, Answer>[]>;
  protected readonly feedback = signal<Feedback | null>(null);
  private readonly stage = signal<'intro' | 'questions' | SummaryPanel>('intro');
  private readonly isDealing = signal(false);
  private readonly startAgain = new Restart(() => this.restart());
  private readonly emptyTable: Game;
  private readonly answers: SavedSet<Question, Answer>;
  private readonly skipsIntro: Signal<boolean>;
  /** About what another tab has done to this lesson. */
  private readonly news = signal<Message | null>(null);
  private isSaving = false;
  private hasEntered = false;

  constructor(services: Services, setup: LessonSetup, schemas: SetSchemas<Question, Answer>) {
    this.services = services;
    this.setup = setup;
    this.wayBack = setup.wayBack;
    this.saved = setup.saved;
    this.game = this.emptyTable = createTable({ rules: setup.rules, seed: 'lesson' });
    this.answers = new SavedSet(services.store, setup, schemas);
    this.asked = this.answers.asked;
    this.skipsIntro = signal(
      setup.opened === 'drill' || (setup.opened === 'resumed' && this.asked.peek().length > 0),
    );
  }

  /** The next question, after those in `asked`. */
  protected abstract draw(): Question;
  /** Brings it to the table, the same way each time. Null leaves the table as it is. */
  protected abstract deal(question: Question): Update | null;
  /** The controls that take its answer, and call `answer`. */
  protected abstract ask(question: Question, shown: Shown): Controls;
  protected abstract prompt(question: Question, shown: Shown): Banner | null;
  protected abstract describeMiss(question: Question, answer: Answer): Miss;
  /** The table of the question on show, where that is not the lesson's. */
  protected tableOf?(view: TableView): Message;
  /** A card over the felt while the question waits. */
  protected questionPanel?(question: Question, shown: Shown): Panel | null;

  protected size(): number {
    return SET_SIZE;
  }

  protected intro(): IntroPanel {
    const { title, about } = this.setup.lesson;
    return { type: 'school', kind: 'intro', title, text: [about] };
  }

  /** For a lesson to add to. */
  protected summarise(summary: SummaryPanel): SummaryPanel {
    return summary;
  }

  enter(): () => void {
    const stopFollowing = this.answers.save.follow((news) => this.takeUp(news));
    if (!this.hasEntered && this.skipsIntro.peek()) void this.next();
    this.hasEntered = true;
    const stopTiming = effect(() => {
      if (!this.isUnderWay) return;
      if (this.isMovingOn()) {
        const wait = setTimeout(() => void this.next(), MOVE_ON_MS);
        return () => clearTimeout(wait);
      }
      if (!this.feedback.value && !this.isDealing.value) this.answers.stopwatch.start();
      return () => this.answers.stopwatch.stop();
    });
    return () => [stopFollowing, stopTiming].forEach((stop) => stop());
  }

  rested(): void {
    this.isDealing.value = false;
  }

  async noteHelp(): Promise<void> {
    const current = this.asked.peek().at(-1);
    if (this.stage.peek() !== 'questions' || current?.answer !== null || this.isSaving) return;
    this.asked.value = [...this.asked.peek().slice(0, -1), { ...current, isHelped: true }];
    await this.answers.writer()(this.asked.peek(), this.size());
  }

  status(shown: Shown): Status {
    const asked = this.asked.value;
    const right = countRight(asked);
    const score =
      typeof this.stage.value === 'object'
        ? { title: msg('school.count', { number: right, size: asked.length }), detail: msg('school.score') }
        : {
            title: msg('school.count', { number: asked.length, size: this.size() }),
            detail: msg('school.rightSoFar', { right }),
          };
    const { lesson, opened } = this.setup;
    // A drill has no opening card to name its table.
    const table = this.tableOf?.(shown.view) ?? (opened === 'drill' && this.setup.table);
    const line = table ? msg('school.lessonAt', { lesson: lesson.title, table }) : lesson.title;
    return lessonStatus(this.services.store, score, line, this.panel(shown));
  }

  controls(shown: Shown): Controls {
    const stage = this.stage.value;
    if (typeof stage === 'object')
      return summaryControls(
        this.setup,
        stage.result.stars > 0,
        this.canRepeat() ? () => this.restart() : null,
      );
    if (stage === 'intro') {
      if (this.asked.value.length > 0) return this.startAgain.controls(() => this.next());
      const start = { label: msg('school.start'), run: () => this.next(), isMain: true };
      return { type: 'choice', name: 'lesson-intro', actions: [start] };
    }
    // While a right answer moves on, the buttons stay as they are, and so does the focus.
    if (!this.feedback.value || this.isMovingOn()) return this.ask(this.current().question, shown);
    const label = msg(this.asked.value.length < this.size() ? 'school.next' : 'school.seeResult');
    const next = { label, run: () => this.next(), isMain: true };
    return { type: 'choice', name: 'lesson-answered', actions: [...this.besideNext(), next] };
  }

  banner(shown: Shown): Banner | null {
    const [stage, feedback] = [this.stage.value, this.feedback.value];
    if (stage !== 'questions') {
      const card = this.card(stage);
      return card && spokenCard(card);
    }
    if (!feedback) return this.prompt(this.current().question, shown);
    const { title, text, isRight } = feedback;
    // A voice must have finished before the next question comes.
    return {
      look: isRight ? 'right' : 'warning',
      title,
      text,
      spoken: this.isMovingOn() ? { title } : feedback,
    };
  }

  panel(shown: Shown): Panel | null {
    const [stage, feedback] = [this.stage.value, this.feedback.value];
    if (stage !== 'questions') return this.card(stage);
    return (feedback ? feedback.panel : this.questionPanel?.(this.current().question, shown)) ?? null;
  }

  /** A question is on the table, in view. It reads signals. */
  protected get isUnderWay(): boolean {
    return this.services.navigation.isTableInView.value && this.stage.value === 'questions';
  }

  /** Whether a card is the lesson's own opening one. */
  protected get isAtIntro(): boolean {
    return this.stage.value === 'intro' && !this.startAgain.isAsking.value && !this.news.value;
  }

  /** Other buttons under an answer that waits. */
  protected besideNext(): Action[] {
    return [];
  }

  protected canRepeat(): boolean {
    return true;
  }

  protected current(): Asked<Question, Answer> {
    return this.asked.value.at(-1)!;
  }

  /** A press while a right answer moves on only ends the wait. */
  protected async answer(
    judge: (asked: Asked<Question, Answer>) => Promise<Marked<Answer>> | Marked<Answer>,
  ): Promise<void> {
    if (this.feedback.peek()) return this.next();
    await this.alone(async () => {
      this.answers.stopwatch.stop();
      const [write, earlier, current] = [
        this.answers.writer(),
        this.asked.peek().slice(0, -1),
        this.current(),
      ];
      const { answer, feedback, gains } = await judge(current);
      const asked = [...earlier, { ...current, answer, isRight: feedback.isRight }];
      if (!(await write(asked, this.size(), gains))) return;
      batch(() => {
        this.asked.value = asked;
        this.feedback.value = feedback;
      });
      this.services.sounds.play(feedback.isRight ? 'win' : 'refuse');
    });
  }

  protected show(update: Update): void {
    this.game = update.game;
    this.isDealing.value = update.type === 'played';
    this.updates.emit(update);
  }

  private isMovingOn(): boolean {
    const feedback = this.feedback.value;
    return Boolean(
      feedback?.isRight && !feedback.waits && this.services.store.value(PROGRESS).current.value.movesOn,
    );
  }

  private card(stage: 'intro' | SummaryPanel): IntroPanel | SummaryPanel | null {
    if (stage !== 'intro') return stage;
    if (this.startAgain.isAsking.value) return RESTART_CARD;
    if (this.news.value) return newsCard(this.setup, this.news.value);
    return this.skipsIntro.value ? null : this.intro();
  }

  /** The lesson waits on a card, so that no timer of this tab moves it under the player in the other. */
  private takeUp(news: Message | null): void {
    if (typeof this.stage.peek() === 'object') return;
    batch(() => {
      if (this.stage.peek() === 'questions' || this.news.peek()) this.news.value = news;
      this.stage.value = 'intro';
      this.skipsIntro.value = this.startAgain.isAsking.value = false;
      this.feedback.value = null;
      this.answers.takeUp();
      this.show({ type: 'jumped', game: this.emptyTable });
    });
  }

  private async restart(): Promise<void> {
    // Another tab may have begun it again since this one finished.
    const isBegunElsewhere = typeof this.stage.peek() === 'object' && this.answers.save.state;
    if (!isBegunElsewhere && !(await this.answers.save.writer()(null))) return;
    this.answers.takeUp();
    await this.next();
  }

  /** Shows the question that waits, or else a new one, or else the summary. */
  private next(): Promise<void> {
    return this.alone(async () => {
      const before = this.asked.peek();
      if (before.at(-1)?.answer === null) return this.showQuestion(before);
      if (before.length >= this.size()) return this.finish();
      const asked = [...before, { question: this.draw(), answer: null, isRight: false, isHelped: false }];
      if (await this.answers.writer()(asked, this.size())) this.showQuestion(asked);
    });
  }

  private showQuestion(asked: Asked<Question, Answer>[]): void {
    batch(() => {
      this.asked.value = asked;
      this.feedback.value = this.news.value = null;
      this.startAgain.isAsking.value = false;
      this.stage.value = 'questions';
      const update = this.deal(this.current().question);
      if (update) this.show(update);
    });
  }

  private async finish(): Promise<void> {
    const { store, sounds } = this.services;
    const summary = await finishSet(
      store,
      this.setup,
      this.answers,
      this.marks,
      this.describeMiss.bind(this),
    );
    if (!summary) return;
    batch(() => {
      this.feedback.value = null;
      this.stage.value = this.summarise(summary);
      this.show({ type: 'cleared', game: this.emptyTable });
    });
    if (summary.result.stars > 0) sounds.play('blackjack');
  }

  /** The wait after a right answer may end just as the player presses something. */
  private async alone(step: () => Promise<void>): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    await step().finally(() => (this.isSaving = false));
  }
}
