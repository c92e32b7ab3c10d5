import { batch, signal } from '@preact/signals';
import * as v from 'valibot';
import { type GameEvent, MIN_BET, type TableView } from '../../../core/engine/index.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import type { Seating } from '../../../model/seats.ts';
import { randomSeed } from '../../../model/seed.ts';
import type { Action, Banner, Controls, Seats, Shown, Told } from '../../../table/activity.ts';
import { COUNT_SCALE, NumberEntry } from '../../../table/answer.ts';
import { prompt } from '../../../table/banners.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, Miss } from '../lessons/panel.ts';
import { CountingSet, CountSchema, countTitle, showing } from './counting-set.ts';
import {
  cardsOnly,
  companyIn,
  countAfterCard,
  countSoFar,
  dealRound,
  lessonGame,
  lessonSeating,
  type Played,
  ranOut,
  REPLAY_PACE,
  runningCount,
} from './full-table.ts';
import type { IntroParts } from './panel.ts';

/** How many rounds pass before each question. */
const ROUNDS = [1, 1, 1, 1, 2, 2, 2, 3];

/** How fast the cards come, and how long they lie before they are swept away. */
const PACES = {
  own: { rate: 0.7, ms: null },
  slow: { rate: 0.3, ms: 4500 },
  normal: { rate: 0.5, ms: 2800 },
  fast: { rate: 0.85, ms: 1500 },
};

const roundIndex = v.pipe(CountSchema, v.minValue(0), v.maxValue(3 * ROUNDS.length));
const StretchSchema = v.pipe(
  v.object({ seed: v.string(), first: roundIndex, last: roundIndex }),
  v.check(({ first, last }) => first <= last),
);
/** The rounds between one question and the next. They are all from one shoe. */
type Stretch = v.InferOutput<typeof StretchSchema>;

/** Everyone at a full table plays the chart, and the learner only counts. */
export class RunningCount extends CountingSet<Stretch> {
  override readonly shows = showing(() => this.isReplay.value || this.options.tags);
  protected override readonly marks = [0.75, 0.85, 1] as const;
  private readonly chart: Chart;
  private readonly seating: Seating;
  private dealt: { seed: string; rounds: Played[] } = { seed: '', rounds: [] };
  private readonly now = signal<{ round: number; cards: 'coming' | 'lying' | 'swept' } | null>(null);
  private readonly isReplay = signal(false);

  constructor(services: Services, setup: LessonSetup, chart: Chart) {
    super(services, setup, { question: StretchSchema, answer: CountSchema });
    this.chart = chart;
    this.seating = lessonSeating(setup.rules, 4);
  }

  get pace(): number {
    return this.isReplay.peek() ? REPLAY_PACE : PACES[this.options.tablePace].rate;
  }

  seatsAt(view: TableView): Seats {
    return { company: companyIn(view, this.seating) };
  }

  narrate(told: Told): Message[] {
    return this.isReplay.peek() ? countAfterCard(this.roundOnShow().before, told) : [];
  }

  /** Timed cards that were coming when the learner looked away are dealt again, since some were missed. */
  override enter(): () => void {
    const leave = super.enter();
    let interrupted: unknown = null;
    const stopWatching = this.services.navigation.isTableInView.subscribe((isInView) => {
      if (!isInView) interrupted = this.isBeingTimed() && this.current();
      else if (this.isUnderWay && interrupted === this.current()) this.deal(this.current().question);
    });
    return () => [leave, stopWatching].forEach((stop) => stop());
  }

  override rested(): void {
    super.rested();
    this.now.value = { ...this.now.peek()!, cards: 'lying' };
  }

  override controls(shown: Shown): Controls {
    return this.feedback.value && this.isMidReplay() ? this.goingOn() : super.controls(shown);
  }

  override banner(shown: Shown): Banner | null {
    const said = super.banner(shown);
    if (!this.feedback.value || !this.isMidReplay()) return said;
    const count = countSoFar(this.roundOnShow().before, shown.view);
    const text = [msg('running.replay', { answer: this.current().answer! })];
    return { look: 'warning', title: msg('running.now', { count }), text, spoken: said?.spoken };
  }

  protected override size(): number {
    return ROUNDS.length;
  }

  protected override intro(): IntroPanel {
    return this.opening(msg('running.how'), msg('running.asks'));
  }

  protected override introParts(): IntroParts {
    return { options: ['tablePace', 'tags'] };
  }

  protected draw(): Stretch {
    const asked = this.asked.peek();
    const previous = asked.at(-1)?.question ?? { seed: randomSeed(), last: -1 };
    const [{ seed }, first] = [previous, previous.last + 1];
    let last = first;
    while (last + 1 < first + ROUNDS[asked.length]! && !this.startsShoe(seed, last + 1)) last++;
    return { seed, first, last };
  }

  protected deal({ first }: Stretch): null {
    this.isReplay.value = false;
    this.play(first);
    return null;
  }

  protected ask(stretch: Stretch): Controls {
    if (!this.isAsking()) return this.goingOn();
    const entry = (): NumberEntry =>
      new NumberEntry(msg('running.question'), COUNT_SCALE, this.counts(stretch).from);
    return this.askNumber(stretch, entry, (answer) => this.check(stretch, answer));
  }

  protected prompt(stretch: Stretch, { underWay }: Shown): Banner | null {
    const title = msg('running.question');
    if (this.isAsking()) return { look: 'advice', title, text: [], spoken: { title } };
    if (this.now.value!.round > stretch.first || underWay === 'shoeShuffled') return null;
    const start = this.startsShoe(stretch.seed, stretch.first)
      ? msg('running.newShoe')
      : msg('running.goOn', { count: this.counts(stretch).from });
    return { ...prompt(start), spoken: { text: [start] } };
  }

  protected describeMiss(stretch: Stretch, answer: number): Miss {
    return { title: countTitle(this.counts(stretch).to, answer), text: this.reason(stretch) };
  }

  protected override besideNext(): Action[] {
    return [{ label: msg('running.again'), run: () => this.replay() }];
  }

  protected override timedStep(): { ms: number; run(): void } | null {
    const { ms } = PACES[this.options.tablePace];
    const isDue =
      this.now.value?.cards === 'lying' && !this.isReplay.value && this.asked.value.at(-1)?.answer === null;
    return ms && isDue ? { ms, run: () => this.moveOn() } : null;
  }

  private round(seed: string, index: number): Played {
    if (this.dealt.seed !== seed) this.dealt = { seed, rounds: [] };
    const { rounds } = this.dealt;
    let game = rounds.at(-1)?.reshuffled ?? rounds.at(-1)?.game ?? lessonGame(this.setup.rules, seed);
    while (rounds.length <= index) {
      const round = dealRound(game, this.seating, MIN_BET, this.chart, true);
      if (!ranOut(round)) rounds.push(round);
      game = round.reshuffled ?? round.game;
    }
    return rounds[index]!;
  }

  private roundOnShow(): Played {
    return this.round(this.current().question.seed, this.now.value!.round);
  }

  private startsShoe(seed: string, index: number): boolean {
    return this.round(seed, index).before.shoe.dealt === 0;
  }

  private counts({ seed, first, last }: Stretch): { from: number; to: number } {
    return {
      from: runningCount(this.round(seed, first).before),
      to: runningCount(this.round(seed, last).game),
    };
  }

  private reason(stretch: Stretch): Message {
    const { from, to } = this.counts(stretch);
    return msg('running.reason', { from, change: to - from });
  }

  private isAtLastRound(): boolean {
    const { round, cards } = this.now.value!;
    return round === this.current().question.last && cards !== 'coming';
  }

  /** At the learner's own pace, the cards stay for the question. */
  private isAsking(): boolean {
    return this.isAtLastRound() && (this.now.value!.cards === 'swept' || this.options.tablePace === 'own');
  }

  private isBeingTimed(): boolean {
    const isWaiting =
      this.game.round !== null && this.now.value !== null && this.asked.value.at(-1)?.answer === null;
    return isWaiting && this.options.tablePace !== 'own' && !this.isAsking();
  }

  private isMidReplay(): boolean {
    return this.isReplay.value && !this.isAtLastRound();
  }

  private goingOn(): Controls {
    const actions = [{ label: msg('school.continue'), run: () => this.moveOn(), isMain: true }];
    return { type: 'choice', name: 'counting-round', actions };
  }

  private moveOn(): void {
    const { round } = this.now.peek()!;
    if (round < this.current().question.last) return this.play(round + 1);
    batch(() => {
      this.now.value = { round, cards: 'swept' };
      this.show({ type: 'cleared', game: { ...this.game, round: null } });
    });
  }

  private play(round: number): void {
    const { seed } = this.current().question;
    const { before, game, events } = this.round(seed, round);
    const follows = round > 0 && this.game.shoe === this.round(seed, round - 1).game.shoe;
    const { number, cards, dealt } = before.shoe;
    const shuffle: GameEvent[] =
      follows && dealt === 0 ? [{ type: 'shoeShuffled', number, size: cards.length, midRound: false }] : [];
    batch(() => {
      if (!follows) this.show({ type: 'jumped', game: before });
      this.now.value = { round, cards: 'coming' };
      this.show({ type: 'played', before, game, events: [...shuffle, ...cardsOnly(events)] });
    });
  }

  private replay(): void {
    batch(() => {
      this.isReplay.value = true;
      this.play(this.current().question.first);
    });
  }

  private async check(stretch: Stretch, answer: number): Promise<void> {
    const wasAnswered = this.current().answer !== null;
    const { to } = this.counts(stretch);
    if (this.options.tags) await this.takeHelp();
    const text = sentences(answer !== to && this.reason(stretch));
    await this.give(answer, { isRight: answer === to, title: countTitle(to, answer), text });
    if (!wasAnswered && this.feedback.peek()?.isRight === false) this.replay();
  }
}
