import { computed, effect, untracked } from '@preact/signals';
import type { Note } from '../coach/hint.ts';
import { legalMoves } from '../core/engine/index.ts';
import type { Bets } from '../model/bets.ts';
import { type Message, msg } from '../text/message.ts';
import { moveName } from '../text/names.ts';
import { t } from '../text/translate.ts';
import type { Action } from './activity.ts';
import type { TableController } from './controller.ts';
import { describeBalance, describeTable, isOnlyCards, narrate } from './narration.ts';

/** A title that has no stop of its own gets one, so that a voice pauses after it. */
function spokenText({ title, text = [] }: Partial<Note>): string {
  const isSentence = !title || /\p{Sentence_Terminal}$/u.test(t(title));
  return t(title ? [isSentence ? title : msg('asSentence', { words: title }), ...text] : text);
}

const choicesIn = (actions: Action[]): Message =>
  msg('say.options', { moves: actions.filter((action) => !action.isUnavailable).map(({ label }) => label) });

/** Tells a screen reader what happens at the table, as it is shown. */
export class Narrator {
  private readonly controller: TableController;
  private readonly announce: (line: string) => void;

  constructor(controller: TableController, announce: (line: string) => void) {
    this.controller = controller;
    this.announce = announce;
    const { presenter, notice, aids, activityBanner } = controller;
    presenter.told.on((told) => {
      const activity = controller.activity.peek();
      this.say([
        ...narrate(told.event, told.view, activity.seatsAt?.(told.view).company, activity.shows),
        ...(activity.narrate?.(told) ?? []),
      ]);
    });
    presenter.finished.on(() => controller.controls.peek().type === 'moves' && this.sayOptions());
    controller.betChanged.on(() => this.sayOptions());
    aids.countAsked.subscribe((asked) => asked && this.say([controller.count.peek()]));

    // A banner is made anew whenever anything changes, so only new words count.
    const bannerWords = computed(() => spokenText(activityBanner.value?.spoken ?? {}));
    const hintWords = (): string => spokenText(aids.hint.value ?? {});
    for (const words of [() => t(notice.value ?? []), hintWords, () => bannerWords.value]) {
      effect(() => {
        const line = words();
        if (line) untracked(() => announce(line));
      });
    }
    this.announceChoices();
  }

  /** Names the buttons that the table waits at, after each round. Loose cards share one, which is named only once. */
  private announceChoices(): void {
    const { controls, presenter, isOnShow } = this.controller;
    const round = computed(() => (isOnlyCards(presenter.view.value) ? null : presenter.game.value));
    const buttons = computed(() => {
      const isWaiting = isOnShow.value && (!round.value || !presenter.moving.value);
      return isWaiting && controls.value.type === 'choice' ? t(choicesIn(controls.value.actions)) : '';
    });
    effect(() => {
      const [line] = [buttons.value, round.value];
      // It must follow whatever else the same change gives rise to.
      if (line) queueMicrotask(() => this.announce(line));
    });
  }

  /** Everything on the table, and what can be done next. */
  readTable(): void {
    const { presenter, activity, seats } = this.controller;
    const view = presenter.view.peek();
    this.say([
      ...(activity.peek().describe?.(presenter.shown.peek()).flat() ?? []),
      ...describeTable(view, seats.peek().company, activity.peek().shows).flat(),
      ...(activity.peek().shows.bets ? [describeBalance(view.chips)] : []),
    ]);
    this.sayOptions();
  }

  private sayOptions(): void {
    const [controls, game] = [this.controller.controls.peek(), this.controller.presenter.game.peek()];
    if (controls.type === 'betting') return this.sayBets(controls.bets);
    if (controls.type === 'answer') return this.say([controls.entry.question, controls.entry.instructions]);
    if (controls.type === 'choice') return this.say([choicesIn(controls.actions)]);
    this.say([msg('say.options', { moves: legalMoves(game).map(moveName) })]);
  }

  private sayBets(bets: Bets): void {
    const view = this.controller.presenter.view.peek();
    const amounts = [...bets.amounts(view)].sort(([a], [b]) => a - b);
    if (amounts.length <= 1) return this.say([msg('say.bet', { bet: bets.total(view) })]);
    this.say([
      ...amounts.map(([seat, bet]) =>
        msg('say.spotBet', { spot: msg('bet.spot', { seat: String(seat) }), bet }),
      ),
      msg('say.selected', { spot: msg('bet.spot', { seat: String(bets.shown(view).selected) }) }),
    ]);
  }

  private say(line: Message[]): void {
    if (line.length > 0) this.announce(t(line));
  }
}
