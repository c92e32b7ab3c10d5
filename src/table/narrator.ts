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

/** Tells a screen reader what happens at the table, as it is shown. It gives the way to read out the whole table. */
export function narrateTable(table: TableController, announce: (line: string) => void): () => void {
  const { presenter, controls, notice, aids, activityBanner } = table;
  presenter.told.on((told) => {
    const activity = table.activity.peek();
    say([
      ...narrate(told.event, told.view, activity.seatsAt?.(told.view).company, activity.shows),
      ...(activity.narrate?.(told) ?? []),
    ]);
  });
  presenter.finished.on(() => controls.peek().type === 'moves' && sayOptions());
  table.betChanged.on(() => sayOptions());
  aids.countAsked.subscribe((asked) => asked && say([table.count.peek()]));

  // A banner is made anew whenever anything changes, so only new words count.
  const bannerWords = computed(() => spokenText(activityBanner.value?.spoken ?? {}));
  const hintWords = (): string => spokenText(aids.hint.value ?? {});
  for (const words of [() => t(notice.value ?? []), hintWords, () => bannerWords.value]) {
    effect(() => {
      const line = words();
      if (line) untracked(() => announce(line));
    });
  }

  // Names the buttons that the table waits at, after each round. Loose cards share one, which is named only once.
  const round = computed(() => (isOnlyCards(presenter.view.value) ? null : presenter.game.value));
  const buttons = computed(() => {
    const isWaiting = table.isOnShow.value && (!round.value || !presenter.moving.value);
    return isWaiting && controls.value.type === 'choice' ? t(choicesIn(controls.value.actions)) : '';
  });
  effect(() => {
    const [line] = [buttons.value, round.value];
    // It must follow whatever else the same change gives rise to.
    if (line) queueMicrotask(() => announce(line));
  });

  /** Everything on the table, and what can be done next. */
  function readTable(): void {
    const [activity, view] = [table.activity.peek(), presenter.view.peek()];
    say([
      ...(activity.describe?.(presenter.shown.peek()).flat() ?? []),
      ...describeTable(view, table.seats.peek().company, activity.shows).flat(),
      ...(activity.shows.bets && !activity.shows.room?.names ? [describeBalance(view.chips)] : []),
    ]);
    sayOptions();
  }

  function sayOptions(): void {
    const now = controls.peek();
    if (now.type === 'betting') return sayBets(now.bets);
    if (now.type === 'answer') return say([now.entry.question, now.entry.instructions]);
    if (now.type === 'choice') return say([choicesIn(now.actions)]);
    if (now.type === 'moves')
      say([msg('say.options', { moves: legalMoves(presenter.game.peek()).map(moveName) })]);
  }

  function sayBets(bets: Bets): void {
    const view = presenter.view.peek();
    const amounts = [...bets.amounts(view)].sort(([a], [b]) => a - b);
    if (amounts.length <= 1) return say([msg('say.bet', { bet: bets.total(view) })]);
    say([
      ...amounts.map(([seat, bet]) =>
        msg('say.spotBet', { spot: msg('bet.spot', { seat: String(seat) }), bet }),
      ),
      msg('say.selected', { spot: msg('bet.spot', { seat: String(bets.shown(view).selected) }) }),
    ]);
  }

  function say(line: Message[]): void {
    if (line.length > 0) announce(t(line));
  }

  return readTable;
}
