import { batch, signal } from '@preact/signals';
import {
  createTable,
  type Game,
  MIN_BET,
  type RoundMove,
  type TableView,
} from '../../../core/engine/index.ts';
import { FIELDS, MIDDLE_SEAT, readAs } from '../../../model/records.ts';
import { Emitter } from '../../../platform/emitter.ts';
import type {
  Action,
  Activity,
  Aid,
  Banner,
  Controls,
  Seats,
  Shown,
  Status,
  Update,
} from '../../../table/activity.ts';
import { advice, resultBanner } from '../../../table/banners.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, MessageError, msg } from '../../../text/message.ts';
import { moveName } from '../../../text/names.ts';
import { LessonSave } from '../lessons/lesson-save.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, SummaryPanel } from '../lessons/panel.ts';
import { DONE, withResult } from '../lessons/progress.ts';
import { lessonStatus } from '../lessons/status.ts';
import { newsCard, spokenCard, summaryControls } from '../lessons/summary.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { type GuidedStep, guidedSteps, HAND_COUNT } from './first-hands.ts';

const INTRO: IntroPanel = {
  type: 'school',
  kind: 'intro',
  title: msg('lesson.first'),
  text: [msg('first.goal'), msg('first.plan')],
  examples: [
    { cards: ['2C', '7H', 'TS'], caption: msg('first.numbers') },
    { cards: ['JD', 'QS', 'KH'], caption: msg('first.pictures') },
    { cards: ['AS'], caption: msg('first.ace') },
  ],
};

const SUMMARY: SummaryPanel = {
  type: 'school',
  kind: 'summary',
  title: msg('first.doneTitle'),
  detail: msg('lesson.first'),
  result: DONE,
  figures: [],
  text: [msg('first.done')],
  misses: [],
};

/** Five set hands for someone who has never played, with every move explained before it is made. */
export class FirstLesson implements Activity {
  readonly updates = new Emitter<Update>();
  readonly aids: readonly Aid[] = ['chart'];
  readonly shows = { bets: true };
  readonly saved: LessonSetup['saved'];
  readonly wayBack: Action;
  game: Game;
  private readonly services: Services;
  private readonly setup: LessonSetup;
  private readonly steps: GuidedStep[];
  private readonly emptyTable: Game;
  private readonly save: LessonSave<number>;
  private readonly card = signal<IntroPanel | SummaryPanel | null>(INTRO);

  constructor(services: Services, setup: LessonSetup) {
    this.services = services;
    this.setup = setup;
    this.wayBack = setup.wayBack;
    this.saved = setup.saved;
    this.steps = guidedSteps(setup.rules);
    this.emptyTable = createTable({ rules: setup.rules, seed: 'lesson' });
    this.save = new LessonSave(services.store, setup, (state) =>
      readAs(FIELDS.within(0, this.steps.length - 1), state),
    );
    this.game = this.savedGame();
    if (this.game.round) this.card.value = null;
  }

  enter(): () => void {
    return this.save.follow((news) => this.takeUp(news));
  }

  status({ game }: Shown): Status {
    const number = this.card.value === SUMMARY ? HAND_COUNT : (this.steps[this.indexOf(game)]?.hand ?? 1);
    const score = { title: msg('school.count', { number, size: HAND_COUNT }), detail: msg('first.hands') };
    return lessonStatus(this.services.store, score, this.setup.lesson.title, this.panel());
  }

  controls({ game }: Shown): Controls {
    const card = this.card.value;
    if (card === SUMMARY) return summaryControls(this.setup, true, null);
    const only = (label: Action['label'], run: Action['run']): Controls => ({
      type: 'choice',
      name: 'first-lesson',
      actions: [{ label, run, isMain: true }],
    });
    if (card) return only(msg('school.start'), () => this.showCard(null));
    const index = this.indexOf(game) + 1;
    const wanted = this.steps[index]?.command.move;
    if (!wanted) return only(msg('first.finish'), () => this.finish());
    if (wanted === 'deal')
      return only(msg(index === 0 ? 'move.deal' : 'first.nextHand'), () => this.take(index));
    const play = async (move: RoundMove): Promise<void> => {
      if (move !== wanted) throw new MessageError(msg('first.otherMove', { move: moveName(wanted) }));
      await this.take(index);
    };
    return { type: 'moves', play, suggested: wanted };
  }

  banner({ game, view, moving }: Shown): Banner | null {
    const card = this.card.value;
    if (card) return spokenCard(card);
    if (moving) return null;
    const { title, text } = this.steps[this.indexOf(game)] ?? {
      title: msg('first.bet.title'),
      text: msg('first.bet.text'),
    };
    if (!title) return { ...resultBanner(view), text: [text], spoken: { text: [text] } };
    const note = { title, text: [text] };
    return { ...advice(note), byHand: game.round !== null, spoken: note };
  }

  panel(): IntroPanel | SummaryPanel | null {
    return this.card.value;
  }

  seatsAt({ phase }: TableView): Seats {
    const rings = phase === 'empty' && !this.card.value ? [MIDDLE_SEAT] : [];
    return { bets: { piles: new Map(rings.map((seat) => [seat, [MIN_BET]])), selected: MIDDLE_SEAT, rings } };
  }

  private indexOf(game: Game): number {
    return this.steps.findIndex((step) => step.game === game);
  }

  private savedGame(): Game {
    return this.steps[this.save.state ?? -1]?.game ?? this.emptyTable;
  }

  private takeUp(news: Message | null): void {
    if (this.card.peek() === SUMMARY) return;
    this.game = this.savedGame();
    batch(() => {
      this.card.value = this.game.round ? null : news ? newsCard(this.setup, news) : INTRO;
      this.updates.emit({ type: 'jumped', game: this.game, notice: (this.game.round && news) ?? undefined });
    });
  }

  private showCard(card: SummaryPanel | null): void {
    this.game = this.emptyTable;
    batch(() => {
      this.card.value = card;
      this.updates.emit({ type: 'cleared', game: this.game });
    });
  }

  private async take(index: number): Promise<void> {
    const { before, game, events, hand } = this.steps[index]!;
    if (!(await this.save.writer()({ done: hand - 1, size: HAND_COUNT, state: index }))) return;
    this.game = game;
    this.updates.emit({ type: 'played', before, game, events });
  }

  private async finish(): Promise<void> {
    const { store, sounds } = this.services;
    if (
      !(await this.save.writer()(null, [
        store.value(PROGRESS).change(withResult(this.setup.lesson.id, DONE)),
      ]))
    )
      return;
    this.showCard(SUMMARY);
    sounds.play('blackjack');
  }
}
