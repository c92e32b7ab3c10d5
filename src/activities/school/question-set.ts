import { batch, effect, signal } from '@preact/signals';
import type { Note } from '../../coach/hint.ts';
import { Emitter } from '../../emitter.ts';
import { createGame, type Game } from '../../engine/index.ts';
import { tableName } from '../../links/table-code.ts';
import { msg } from '../../text/message.ts';
import type {
  Action,
  Activity,
  Banner,
  Controls,
  Panel,
  Services,
  Shown,
  Status,
  Update,
} from '../activity.ts';
import type { LessonSetup } from './lesson.ts';
import type { IntroPanel, Miss, SummaryPanel } from './panel.ts';
import { keepResult, starsFor, USUAL_MARKS } from './progress.ts';
import { type Asked, countAnswered, SavedSet, type SetSchemas, type SetState } from './saved-set.ts';
import { Stopwatch } from './stopwatch.ts';
import { spokenCard, summaryControls, summaryOf } from './summary.ts';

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

const scores = ({ isRight, isHelped }: Asked<unknown, unknown>): boolean => isRight && !isHelped;

/**
 * A lesson's opening card, its questions one by one, and a summary. Each step is saved before it is shown, so questions
 * and answers are plain JSON. The time counts only while a question waits in view.
 */
export abstract class QuestionSet<Question, Answer> implements Activity {
  readonly updates = new Emitter<Update>();
  readonly shows: Activity['shows'] = { bets: false, livePlay: false };
  readonly resumesAs = 'lesson';
  readonly exit: Action;
  game: Game;
  protected readonly services: Services;
  protected readonly setup: LessonSetup;
  protected readonly marks = USUAL_MARKS;
  /** The last is the one on show. */
  protected readonly asked = signal<Asked<Question, Answer>[]>([]);
  protected readonly feedback = signal<Feedback | null>(null);
  private readonly stage = signal<'intro' | 'questions' | SummaryPanel>('intro');
  private readonly isDealing = signal(false);
  private readonly stopwatch = new Stopwatch();
  private readonly emptyTable: Game;
  private readonly saved: SavedSet<Question, Answer>;
  private readonly skipsIntro: boolean;
  private isSaving = false;
  private stopTiming: (() => void) | null = null;

  /** A saved set that fails the schemas is started afresh. */
  constructor(services: Services, setup: LessonSetup, schemas: SetSchemas<Question, Answer>) {
    this.services = services;
    this.setup = setup;
    this.exit = setup.exit;
    this.game = this.emptyTable = createGame({ rules: setup.rules, seed: 'lesson' });
    this.saved = new SavedSet(services.store, setup, schemas);
    const state = this.saved.read();
    if (state) this.restore(state);
    else void this.saved.clear();
    this.skipsIntro = setup.opened === 'drill' || (setup.opened === 'resumed' && state !== null);
  }

  /** The next question, after those in `asked`. */
  protected abstract draw(): Question;
  /** Brings it to the table, the same way each time. Null leaves the table as it is. */
  protected abstract deal(question: Question): Update | null;
  /** The controls that take its answer, and call `answer`. */
  protected abstract ask(question: Question, shown: Shown): Controls;
  protected abstract prompt(question: Question, shown: Shown): Banner | null;
  protected abstract describeMiss(question: Question, answer: Answer): Miss;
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

  enter(): void {
    if (!this.stopTiming && this.skipsIntro) void this.next();
    this.stopTiming = effect(() => {
      if (!this.services.navigation.isTableInView.value || this.stage.value !== 'questions') return;
      if (this.isMovingOn()) {
        const wait = setTimeout(() => void this.next(), MOVE_ON_MS);
        return () => clearTimeout(wait);
      }
      if (!this.feedback.value && !this.isDealing.value) this.stopwatch.start();
      return () => this.stopwatch.stop();
    });
  }

  leave(): void {
    this.stopTiming?.();
  }

  rested(): void {
    this.isDealing.value = false;
  }

  async noteHelp(): Promise<void> {
    const current = this.asked.peek().at(-1);
    if (this.stage.peek() !== 'questions' || current?.answer !== null || this.isSaving) return;
    this.asked.value = [...this.asked.peek().slice(0, -1), { ...current, isHelped: true }];
    await this.save(this.asked.peek());
  }

  status({ view }: Shown): Status {
    const asked = this.asked.value;
    const size = typeof this.stage.value === 'object' ? asked.length : this.size();
    return {
      score: {
        title: msg('school.count', { number: asked.length, size }),
        detail: msg('school.rightSoFar', { right: asked.filter(scores).length }),
      },
      line: msg('school.line', { table: tableName(view.rules) }),
    };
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
      const isBegun = this.asked.value.length > 0;
      const go = {
        label: msg(isBegun ? 'school.continue' : 'school.start'),
        run: () => this.next(),
        isMain: true,
      };
      const again = { label: msg('school.restart'), run: () => this.restart() };
      return { type: 'choice', name: 'lesson-intro', actions: [go], extras: isBegun ? [again] : [] };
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

  /** `judge` may save what else the answer changes. A press while a right answer moves on only ends the wait. */
  protected async answer(
    judge: (asked: Asked<Question, Answer>) => Promise<[Answer, Feedback]> | [Answer, Feedback],
  ): Promise<void> {
    if (this.feedback.peek()) return this.next();
    await this.alone(async () => {
      this.stopwatch.stop();
      const current = this.current();
      const [answer, feedback] = await judge(current);
      const asked = [...this.asked.peek().slice(0, -1), { ...current, answer, isRight: feedback.isRight }];
      await this.save(asked);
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
    return Boolean(feedback?.isRight && !feedback.waits && this.services.store.school.current.value.movesOn);
  }

  private card(stage: 'intro' | SummaryPanel): IntroPanel | SummaryPanel | null {
    if (stage !== 'intro') return stage;
    return this.skipsIntro ? null : this.intro();
  }

  private restore({ asked, ms }: SetState<Question, Answer>): void {
    this.asked.value = asked;
    this.stopwatch.set(ms);
  }

  private restart(): Promise<void> {
    void this.saved.clear();
    this.restore({ asked: [], ms: 0 });
    return this.next();
  }

  /** Shows the question that waits, or else a new one, or else the summary. */
  private next(): Promise<void> {
    return this.alone(async () => {
      const fromOtherTab = this.saved.read(countAnswered(this.asked.peek()) + 1);
      if (fromOtherTab) this.restore(fromOtherTab);
      const before = this.asked.peek();
      if (before.at(-1)?.answer === null) return this.showQuestion(before);
      if (before.length >= this.size()) return this.finish();
      const asked = [...before, { question: this.draw(), answer: null, isRight: false, isHelped: false }];
      await this.save(asked);
      this.showQuestion(asked);
    });
  }

  private showQuestion(asked: Asked<Question, Answer>[]): void {
    batch(() => {
      this.asked.value = asked;
      this.feedback.value = null;
      this.stage.value = 'questions';
      const update = this.deal(this.current().question);
      if (update) this.show(update);
    });
  }

  private async finish(): Promise<void> {
    const { store, sounds } = this.services;
    const { results, isTimed } = store.school.current.peek();
    const { id } = this.setup.lesson;
    const asked = this.asked.peek();
    const right = asked.filter(scores).length;
    const stars = starsFor(right / asked.length, this.marks);
    const result = { right, asked: asked.length, ms: isTimed ? this.stopwatch.ms : null, stars };
    await Promise.all([keepResult(store, id, result), this.saved.clear()]);

    const summary = summaryOf(this.setup, result, results[id], this.marks);
    const helped = asked.filter((each) => each.isRight && each.isHelped).length;
    if (helped > 0) summary.text.push(msg('school.helped', { count: helped }));
    summary.misses = asked.flatMap(({ question, answer, isRight }) =>
      isRight || answer === null ? [] : [this.describeMiss(question, answer)],
    );
    batch(() => {
      this.feedback.value = null;
      this.stage.value = this.summarise(summary);
      this.show({ type: 'cleared', game: this.emptyTable });
    });
    if (stars > 0) sounds.play('blackjack');
  }

  private save(asked: Asked<Question, Answer>[]): Promise<void> {
    return this.saved.write({ asked, ms: this.stopwatch.ms }, this.size());
  }

  /** The wait after a right answer may end just as the player presses something. */
  private async alone(step: () => Promise<void>): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    await step().finally(() => (this.isSaving = false));
  }
}
