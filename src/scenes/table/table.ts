import { batch, computed, type Signal, signal } from '@preact/signals';
import {
  BET_STEP,
  type Command,
  inRound,
  legalMoves,
  MIN_BET,
  type Refusal,
  type RoundMove,
  type Rules,
  whyNot,
  whyNotBet,
} from '../../engine/index.ts';
import type { Drill } from '../../play/drill.ts';
import type { Replay } from '../../play/replay.ts';
import type { Sitting, Update } from '../../play/sitting.ts';
import type { Point } from '../../stage/geometry.ts';
import { commonText } from '../../ui/text/common.ts';
import { describeBalance, describeBet, describeOptions, describeTable } from '../../ui/text/narration.ts';
import { tableText } from '../../ui/text/table.ts';
import type { App } from '../app.ts';
import { Betting } from './betting.ts';
import type { Board } from './board/board.ts';
import { InputGuard } from './input-guard.ts';
import type { Shortcut } from './keys.ts';
import { frameFor } from './layout/frame.ts';
import { type Layout, layOut } from './layout/layout.ts';
import { Presenter } from './presenter.ts';
import { Teacher } from './teacher.ts';

export type DialogName = 'settings' | 'help' | 'chart' | 'shoe' | 'drills' | 'newRun';
export type Controls =
  | 'betting'
  | 'moves'
  | 'insurance'
  | 'run-won'
  | 'run-lost'
  | 'replay'
  | 'drill-answered';

/** What the player can do at the table, whether by a button or by a key. */
export class Table {
  readonly app: App;
  readonly sitting: Signal<Sitting>;
  readonly presenter: Presenter;
  readonly teacher: Teacher;
  readonly betting = new Betting();
  readonly guard = new InputGuard();
  readonly saving = signal(false);
  readonly dialog = signal<{ name: DialogName } | null>(null);
  /** Why the last thing tried did not happen. */
  readonly notice = signal<{ text: string } | null>(null);
  readonly drillAnswer = signal<Drill['answer']>(null);
  /** The run has just been won or lost, and the player has not yet chosen what comes next. */
  readonly runEnd = signal<'won' | 'lost' | null>(null);

  readonly showsOdds = computed(
    () => this.app.settings.values.value.odds && this.sitting.value.kind === 'play',
  );
  readonly frame = computed(() => frameFor(this.app.stage.screen.value, this.showsOdds.value));
  readonly setting = computed(() => ({
    frame: this.frame.value,
    pile: this.betting.pile.value,
    kind: this.sitting.value.kind,
  }));
  readonly layout = computed((): Layout => layOut(this.presenter.view.value, this.setting.value));
  readonly isReady = computed(
    () => !this.presenter.moving.value && !this.saving.value && !this.guard.settling.value,
  );
  readonly controls = computed((): Controls => {
    const { phase } = this.presenter.view.value;
    if (this.sitting.value.kind === 'replay') return 'replay';
    if (this.drillAnswer.value) return 'drill-answered';
    if (this.runEnd.value) return `run-${this.runEnd.value}`;
    if (phase === 'insurance') return 'insurance';
    return (phase === 'empty' || phase === 'over') && this.sitting.value.kind === 'play'
      ? 'betting'
      : 'moves';
  });
  /** The control that has the focus only because it was clicked. Enter and Space pass it by. */
  clicked: Element | null = null;
  private stopListening = (): void => {};

  constructor(app: App, board: Board) {
    this.app = app;
    this.sitting = signal(app.session);
    this.presenter = new Presenter(app, board, this.setting);
    this.teacher = new Teacher(app, this.presenter, () => this.showsOdds.value);
    this.presenter.told.on(({ event, view }) => {
      if (this.sitting.peek().kind !== 'play') return;
      if (event.type === 'runWon') this.runEnd.value = 'won';
      if (event.type === 'runLost') this.runEnd.value = 'lost';
      if (event.type === 'roundEnded') this.betting.keep(app.session.save.lastBet, view.chips);
    });
  }

  sit(sitting: Sitting): void {
    this.stand();
    const isSameGame = sitting === this.sitting.peek() && sitting.game === this.presenter.game.peek();
    this.sitting.value = sitting;
    this.stopListening = sitting.updates.on((update) => this.show(update));
    if (!isSameGame || this.betting.pile.peek().length === 0) this.show({ game: sitting.game, events: [] });
    if (sitting.kind === 'drill') (sitting as Drill).deal();
  }

  stand(): void {
    this.presenter.finish();
    this.stopListening();
    this.dialog.value = null;
  }

  move(move: RoundMove): void {
    const sitting = this.sitting.peek();
    const game = this.presenter.game.peek();
    if (sitting.kind === 'replay' || this.drillAnswer.peek() || this.refuse(whyNot(game, move))) return;
    const hinted = this.teacher.hasHelpedWith(game);
    if (sitting.kind === 'drill') this.answerDrill(sitting as Drill, move, hinted);
    else {
      void this.send({ move }, hinted);
      this.teacher.review(game, move);
    }
  }

  /** What Enter does: deals, or takes a replay or a drill one step on. */
  proceed(): void {
    const [sitting, game, bet] = [
      this.sitting.peek(),
      this.presenter.game.peek(),
      this.betting.amount.peek(),
    ];
    const controls = this.controls.peek();
    if (controls === 'betting' && !this.refuse(whyNot(game, 'deal') ?? whyNotBet(game.chips, bet)))
      void this.send({ move: 'deal', bet });
    if (controls === 'run-won') this.playOn();
    if (controls === 'run-lost') void this.newRun();
    if (controls === 'replay') (sitting as Replay).forward();
    if (controls === 'drill-answered') (sitting as Drill).deal();
    if (controls === 'drill-answered' || controls === 'replay') this.guard.arm();
  }

  addChip(value: number, rack?: Point): void {
    if (!this.refuse(this.betting.whyNotAdd(value, this.presenter.game.peek().chips)))
      this.changeBet(() => this.betting.add(value), rack);
  }

  undoBet(): void {
    if (this.betting.canUndo.peek()) this.changeBet(() => this.betting.undo());
    else this.tell(tableText.nothingToUndo);
  }

  clearBet(): void {
    if (this.betting.amount.peek() > 0) this.changeBet(() => this.betting.set(0));
  }

  askForHint(): void {
    if (this.sitting.peek().kind === 'replay' || this.drillAnswer.peek()) return;
    if (!inRound(this.presenter.game.peek())) return void this.refuse('no-round');
    this.notice.value = null;
    this.teacher.giveHint().catch(() => this.tell(commonText.partMissing));
  }

  private playOn(): void {
    this.guard.arm();
    this.runEnd.value = null;
  }

  async newRun(): Promise<void> {
    await this.whileSaving(this.app.session.newRun());
  }

  async changeTable(rules: Rules): Promise<void> {
    if (inRound(this.presenter.game.peek())) this.tell(tableText.tableKept);
    else await this.whileSaving(this.app.session.changeTable(rules));
  }

  open(name: DialogName): void {
    if (name === 'chart') this.teacher.noteHelp();
    this.dialog.value = { name };
  }

  toggleMute(): void {
    this.app.settings.set({ muted: !this.app.settings.muted.peek() });
  }

  tell(text: string): void {
    this.notice.value = { text };
  }

  useShortcut(shortcut: Shortcut): void {
    switch (shortcut) {
      case 'proceed':
        return this.proceed();
      case 'raise':
      case 'lower':
        return this.stepBet(shortcut === 'raise' ? BET_STEP : -BET_STEP);
      case 'hint':
        return this.askForHint();
      case 'chart':
        return this.open('chart');
      case 'mute':
        return this.toggleMute();
      case 'read':
        return this.readAloud();
      default:
        return this.move(shortcut);
    }
  }

  private show(update: Update): void {
    const { game, events, caughtUp } = update;
    const { kind } = this.sitting.peek();
    const isFreshStart = events.length === 0 || events[0]!.type === 'runStarted';
    batch(() => {
      this.presenter.finish();
      this.notice.value = caughtUp ? { text: tableText.caughtUp } : null;
      this.drillAnswer.value = null;
      this.runEnd.value =
        kind === 'play' && !inRound(game) && game.chips < MIN_BET && events.length === 0 ? 'lost' : null;
      if (isFreshStart || kind !== 'play' || events[0]!.type === 'tableChanged') this.teacher.forget();
      if (isFreshStart)
        this.betting.keep(this.app.session.save.lastBet, inRound(game) ? Infinity : game.chips);
      if (caughtUp) this.guard.arm();
      this.presenter.show(
        update,
        () => kind !== 'replay' && events.length > 0 && inRound(game) && this.sayOptions(),
      );
    });
  }

  private answerDrill(drill: Drill, move: RoundMove, hinted: boolean): void {
    drill.respond(move, hinted);
    this.guard.arm();
    this.teacher.forget();
    this.notice.value = null;
    this.drillAnswer.value = drill.answer;
    this.app.sounds.play(drill.answer!.right ? 'win' : 'refuse');
  }

  private send(command: Command, hinted = false): Promise<void> {
    this.teacher.forget();
    return this.whileSaving(this.app.session.send(command, hinted));
  }

  private async whileSaving(change: Promise<void>): Promise<void> {
    this.guard.arm();
    this.saving.value = true;
    await change.finally(() => (this.saving.value = false));
  }

  private stepBet(step: number): void {
    const game = this.presenter.game.peek();
    const amount = Math.max(this.betting.amount.peek() + step, step > 0 ? MIN_BET : 0);
    if (
      this.sitting.peek().kind !== 'play' ||
      this.refuse(whyNot(game, 'deal') ?? whyNotBet(game.chips, amount))
    )
      return;
    this.changeBet(() => this.betting.set(amount));
  }

  private changeBet(change: () => void, rack?: Point): void {
    batch(() => {
      this.notice.value = null;
      this.runEnd.value = null;
      this.teacher.forget();
      this.presenter.showBet(change, rack);
    });
    this.app.sounds.play('chip');
    this.app.announcer.say(describeBet(this.betting.amount.peek()));
  }

  private refuse(refusal: Refusal | null): boolean {
    if (refusal === null) return false;
    this.tell(tableText.refusals[refusal]);
    this.app.sounds.play('refuse');
    return true;
  }

  private sayOptions(): void {
    const moves = legalMoves(this.presenter.game.peek());
    this.app.announcer.say(describeOptions(moves.map((move) => commonText.moves[move])));
  }

  readAloud(): void {
    const view = this.presenter.view.peek();
    this.app.announcer.say([...describeTable(view), describeBalance(view.chips)].join(' '));
    if (this.controls.peek() === 'betting') this.app.announcer.say(describeBet(this.betting.amount.peek()));
    else if (inRound(this.presenter.game.peek())) this.sayOptions();
  }
}
