import { computed, effect, signal } from '@preact/signals';
import { cellName } from '../../coach/coaching.ts';
import type { ReviewedRound } from '../../coach/review.ts';
import type { Game } from '../../core/engine/index.ts';
import type { Verdict } from '../../model/records.ts';
import { knowsCoach } from '../../platform/storage/settings.ts';
import type { TableController } from '../../table/controller.ts';
import type { Services } from '../../table/services.ts';
import { type Message, msg } from '../../text/message.ts';
import { moveName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { Run } from './run.ts';
import './words/index.ts';

/** A mistake is costly if it gives up this share of its spot's bet, on average. */
const COSTLY = 0.1;
/** The result has the band to itself for this long. */
export const RESULT_MS = 1200;

function costliest({ spots, review }: ReviewedRound): Verdict | undefined {
  return review.verdicts
    .flatMap((verdicts, spot) => verdicts.filter(({ cost }) => cost >= COSTLY * spots[spot]!.bet))
    .sort((a, b) => b.cost - a.cost)[0];
}

/** Offers the coach once, after a round of the run with a costly mistake. An offer that was never shown is not spent. */
export class CoachOffer {
  /** What it says, for as long as that round's result is on the table. */
  readonly text = computed((): Message | null => {
    const made = this.made.value;
    if (!made || made.game !== this.resting.value) return null;
    return this.isTaken.value ? msg('coachOffer.taken') : made.text;
  });
  readonly isTaken = computed(() => this.services.store.settings.current.value.coach);
  private readonly made = signal<{ game: Game; text: Message } | null>(null);
  /** The game whose result is on show, while the table has nothing more pressing to say or ask. */
  private readonly resting = computed(() => {
    const { presenter, controls, notice, isBusy } = this.table;
    const { game, view, moving } = presenter.shown.value;
    const isQuiet = !moving && !isBusy.value && !notice.value && controls.value.type === 'betting';
    return isQuiet && view.phase === 'over' ? game : null;
  });
  private readonly due = computed(() => {
    const { store, navigation } = this.services;
    const run = this.table.activity.value;
    const judged = run instanceof Run ? run.judged.value : null;
    // An offer that can't be noted would come again. Where storage is blocked, though, every visit is a first.
    const isNoted = ['saved', 'blocked'].includes(store.status.value);
    const isWanted = isNoted && !knowsCoach(store.settings.current.value) && navigation.isTableInView.value;
    return isWanted && judged?.game === this.resting.value ? costliest(judged.round) : undefined;
  });
  private readonly services: Services;
  private readonly table: TableController;
  private readonly announce: (line: string) => void;

  constructor(services: Services, table: TableController, announce: (line: string) => void) {
    [this.services, this.table, this.announce] = [services, table, announce];
  }

  /** Gives the way to stop. */
  follow(): () => void {
    return effect(() => {
      const mistake = this.due.value;
      if (!mistake) return;
      const timer = setTimeout(() => this.make(mistake), RESULT_MS);
      return () => clearTimeout(timer);
    });
  }

  take(): void {
    void this.services.store.changeSettings({ coach: true });
    this.announce(t('coachOffer.taken'));
  }

  private make({ cell, best, cost }: Verdict): void {
    const text = msg('coachOffer.mistake', { situation: cellName(cell), best: moveName(best), cost });
    this.made.value = { game: this.resting.peek()!, text };
    void this.services.store.changeSettings({ knowsCoach: true });
    this.announce(t([text, msg('coachOffer.spoken', { button: msg('coachOffer.turnOn') })]));
  }
}
