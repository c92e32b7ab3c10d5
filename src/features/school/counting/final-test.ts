import { batch, type Signal, signal } from '@preact/signals';
import type { Note } from '../../../coach/hint.ts';
import { indexAdvice } from '../../../coach/index-advice.ts';
import { isMistake, judge } from '../../../coach/verdict.ts';
import {
  type Game,
  inRound,
  type RoundMove,
  type TableView,
  unseenCards,
} from '../../../core/engine/index.ts';
import type { Chart } from '../../../core/strategy/types.ts';
import { Emitter } from '../../../platform/emitter.ts';
import type {
  Action,
  Activity,
  Banner,
  Controls,
  Seats,
  Shown,
  Status,
  Update,
} from '../../../table/activity.ts';
import { COUNT_SCALE, NumberEntry } from '../../../table/answer.ts';
import { insuranceOffer, prompt, resultBanner } from '../../../table/banners.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, Panel, SummaryPanel } from '../lessons/panel.ts';
import { Restart, RESTART_CARD } from '../lessons/restart.ts';
import { lessonStatus } from '../lessons/status.ts';
import { newsCard, spokenCard, summaryControls } from '../lessons/summary.ts';
import { type LessonResult, PROGRESS } from '../stored/school-progress.ts';
import { betEntry } from './betting.ts';
import { companyIn, runningCount } from './full-table.ts';
import { MissReplay } from './miss-replay.ts';
import type { CountingIntro } from './panel.ts';
import { describeTray } from './shoe-questions.ts';
import { testIntro, trayOf, trayPanel } from './test-panels.ts';
import { TestProgress } from './test-progress.ts';
import { testResult, testSummary } from './test-result.ts';
import type { Grade, TestShoe, TestStep } from './test-shoe.ts';

/** One whole shoe with company and no aids. Nothing is marked until it is over, but a lost count is put right. */
export class FinalTest implements Activity {
  readonly updates = new Emitter<Update>();
  readonly aids = [];
  readonly shows = { bets: true, counts: true };
  readonly saved: LessonSetup['saved'];
  readonly wayBack: Action;
  private readonly services: Services;
  private readonly setup: LessonSetup;
  private readonly progress: TestProgress;
  private readonly inPlay: Signal<TestShoe>;
  private readonly startAgain = new Restart(() => this.restart());
  private readonly stage = signal<'intro' | 'playing' | SummaryPanel>('intro');
  /** What the shoe wants next. It is new after every step. */
  private readonly next = signal<{ count?: NumberEntry; bet?: NumberEntry; note?: Note }>({});
  private readonly showsTray = signal(false);
  /** About what another tab has done to this test. */
  private readonly news = signal<Message | null>(null);

  constructor(services: Services, setup: LessonSetup, chart: Chart) {
    this.services = services;
    this.setup = setup;
    this.progress = new TestProgress(services.store, setup, chart);
    this.wayBack = setup.wayBack;
    this.saved = setup.saved;
    this.inPlay = signal(this.progress.unfinished() ?? this.progress.fresh());
  }

  get game(): Game {
    return this.inPlay.peek().game;
  }

  private get shoe(): TestShoe {
    return this.inPlay.value;
  }

  enter(): () => void {
    const stopFollowing = this.progress.save.follow((news) => this.takeUp(news));
    const isResumed = this.setup.opened === 'resumed' && !this.news.peek();
    if (this.stage.peek() === 'intro' && isResumed && this.isBegun()) this.resume();
    return stopFollowing;
  }

  seatsAt(view: TableView): Seats {
    return { company: companyIn(view, this.shoe.seating) };
  }

  status({ view }: Shown): Status {
    const begun = this.shoe.rounds.findLastIndex(({ before }) => before.shoe.dealt < view.shoe.dealt) + 1;
    const stage = this.stage.value;
    const detail =
      typeof stage === 'object'
        ? msg('school.rightSoFar', { right: stage.result.right })
        : msg('test.round', { round: Math.max(1, begun) });
    const line = msg('school.forTable', { table: this.setup.table });
    return lessonStatus(this.services.store, { title: msg('test.brief'), detail }, line, this.panel());
  }

  controls({ view }: Shown): Controls {
    const [stage, { count, bet }] = [this.stage.value, this.next.value];
    if (stage === 'intro') return this.waysIn();
    if (stage !== 'playing') return summaryControls(this.setup, stage.result.stars > 0, () => this.restart());
    const extras = [
      {
        label: msg(this.showsTray.value ? 'close' : 'test.tray'),
        run: () => void (this.showsTray.value = !this.showsTray.peek()),
      },
    ];
    // While a deal begins, the last round is still on show.
    const isCaughtUp = view.shoe.dealt === this.game.shoe.dealt && !inRound(this.game);
    if (view.phase !== 'over' && view.phase !== 'empty')
      return { type: 'moves', play: (move) => this.move(move), extras };
    if (count && isCaughtUp)
      return { type: 'answer', entry: count, submit: (value) => this.take({ count: value }) };
    if (this.shoe.wants !== null || !isCaughtUp)
      return { type: 'answer', entry: bet!, submit: (value) => this.take({ bet: value }), extras };
    const actions = [{ label: msg('school.seeResult'), run: () => this.finish(), isMain: true }];
    return { type: 'choice', name: 'test-over', actions };
  }

  banner({ view, moving }: Shown): Banner | null {
    const [stage, { count, note }] = [this.stage.value, this.next.value];
    if (stage === 'intro') return { ...prompt(), spoken: this.intro() };
    if (stage !== 'playing') return spokenCard(stage);
    if (this.showsTray.value) return { ...prompt(), spoken: { text: [describeTray(trayOf(this.game))] } };
    if (moving) return view.phase === 'over' ? resultBanner(view) : null;
    if (note) return { look: 'advice', ...note, spoken: note };
    if (count) return { look: 'advice', title: count.question, text: [], spoken: { title: count.question } };
    if (view.phase === 'insurance') return insuranceOffer(view);
    if (view.phase !== 'over') return null;
    const text = [msg(this.shoe.wants ? 'bets.question' : 'test.over')];
    return { ...resultBanner(view), text, spoken: { text } };
  }

  panel(): Panel | null {
    const stage = this.stage.value;
    if (stage !== 'playing') return stage === 'intro' ? this.intro() : stage;
    return this.showsTray.value ? trayPanel(this.game) : null;
  }

  private intro(): CountingIntro | IntroPanel {
    if (this.startAgain.isAsking.value) return RESTART_CARD;
    const news = this.news.value;
    return news ? newsCard(this.setup, news) : testIntro(this.setup.lesson.title, this.shoe.state.ramp);
  }

  private isBegun(): boolean {
    return this.shoe.rounds.length > 0;
  }

  private waysIn(): Controls {
    if (this.isBegun()) return this.startAgain.controls(() => this.resume());
    const last = this.progress.finished();
    const review = last ? [{ label: msg('test.last'), run: () => this.review(last) }] : [];
    const start = { label: msg('school.start'), run: () => this.restart(), isMain: true };
    return { type: 'choice', name: 'lesson-intro', actions: [...review, start] };
  }

  private takeUp(news: Message | null): void {
    const stage = this.stage.peek();
    if (typeof stage === 'object') return;
    batch(() => {
      this.inPlay.value = this.progress.unfinished() ?? this.progress.fresh();
      if (stage === 'playing' || this.news.peek()) this.news.value = news;
      this.stage.value = 'intro';
      this.startAgain.isAsking.value = false;
      this.updates.emit({ type: 'jumped', game: this.game });
    });
  }

  private async restart(): Promise<void> {
    // Another tab may have begun it again since this one finished.
    if (typeof this.stage.peek() === 'object' && this.progress.save.state) {
      this.stage.value = 'playing';
      return this.takeUp(msg('storage.caughtUp'));
    }
    if (!(await this.progress.forgetPlace())) return;
    batch(() => {
      this.inPlay.value = this.progress.fresh();
      this.goOn(
        { type: 'jumped', game: this.game },
        { title: msg('test.firstBet'), text: [msg('running.newShoe'), msg('test.betDeals')] },
      );
    });
  }

  /** Nobody keeps a count through a break, so it is given as far as the cards that have left the table. */
  private resume(): void {
    const { shoe } = this;
    const { before, game } = shoe.rounds.at(-1)!;
    shoe.state = { ...shoe.state, breaks: shoe.state.breaks + 1 };
    const text = [msg('test.before', { count: runningCount(before) })];
    const title = msg(shoe.wants === 'count' ? 'running.question' : 'test.resumed');
    this.goOn({ type: 'jumped', game }, { title, text });
  }

  private async move(move: RoundMove): Promise<void> {
    const [{ analyst }, { game, shoe }] = [this.services, this];
    const [verdict, advice] = await Promise.all([
      judge(analyst, game, move, unseenCards(game), true),
      indexAdvice(analyst, game),
    ]);
    if (shoe !== this.shoe) return;
    await this.take({
      move,
      best: verdict.best,
      isRight: !isMistake(verdict),
      part: advice ? 'index' : 'play',
    });
  }

  private async take(step: TestStep): Promise<void> {
    const { shoe } = this;
    if (!(await this.progress.keepStep(shoe, step))) return;
    const played = shoe.take(step);
    if (played) return this.goOn({ type: 'played', ...played });
    const text = [msg(shoe.wants ? 'test.goOn' : 'test.over')];
    this.goOn(null, { title: msg('running.is', { right: shoe.checked.count }), text });
  }

  private goOn(update: Update | null, note?: Note): void {
    const { wants, checked, state } = this.shoe;
    const count =
      wants === 'count' ? new NumberEntry(msg('running.question'), COUNT_SCALE, checked.count) : undefined;
    batch(() => {
      this.stage.value = 'playing';
      this.news.value = null;
      this.startAgain.isAsking.value = false;
      this.showsTray.value = false;
      this.next.value = { count, bet: betEntry(state.ramp), note };
      if (update) this.updates.emit(update);
    });
  }

  private async finish(): Promise<void> {
    const { store, sounds } = this.services;
    const best = store.value(PROGRESS).current.peek().results[this.setup.lesson.id];
    if (!(await this.progress.keepFinished(this.shoe))) return;
    if (testResult(this.shoe.grades).stars > 0) sounds.play('blackjack');
    this.review(this.shoe, best);
  }

  private review(shoe: TestShoe, best?: LessonResult): void {
    const { navigation } = this.services;
    const back = (): Promise<void> => navigation.show({ scene: 'table', activity: this });
    const replay = (miss: Grade): Promise<void> =>
      navigation.show({ scene: 'table', activity: new MissReplay(miss, shoe.seating, this.saved, back) });
    batch(() => {
      this.inPlay.value = this.progress.fresh();
      this.stage.value = testSummary(this.setup, shoe, best, replay);
      this.updates.emit({ type: 'cleared', game: this.game });
    });
  }
}
