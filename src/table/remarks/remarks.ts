import { computed, effect, signal, untracked } from '@preact/signals';
import type { Language } from '../../text/languages.ts';
import { figureName } from '../../text/names.ts';
import { language, t } from '../../text/translate.ts';
import '../../text/late-words/index.ts';
import type { TableController } from '../controller.ts';
import type { Services } from '../services.ts';
import { chooseRemark, idOf, type Remark } from './choose.ts';
import { fetchLines, type Lines } from './lines.ts';
import type { Memory } from './memory.ts';
import { handTopics, isLarge, type Topics } from './occasions.ts';

/** The rounds from one small remark to the next, and the remarks that must pass before its line comes again. */
const RIVALS = { rounds: 1, recent: 70 };
const COMPANY = { rounds: 8, recent: 0, quietDeals: 2 };

const READING = { leastMs: 2600, msPerLetter: 55, japanese: 2.5, largePrint: 1.6 };

type Announce = (line: string) => void;

/** Who says what at the table, and for how long. It goes by what has been shown, and play never waits for it. */
export class Remarks {
  readonly current = signal<Remark | null>(null);
  /** Its words. */
  readonly text = computed(() => {
    const [remark, lines] = [this.current.value, this.lines.value];
    return remark && lines ? lines[remark.speaker.figure]![remark.occasion][remark.line]! : null;
  });
  private readonly services: Services;
  private readonly table: TableController;
  private readonly memory: Memory;
  private readonly fetched = signal<Partial<Record<Language, Lines>>>({});
  private readonly lines = computed(
    () => (this.isWanted.value && this.fetched.value[language.value]) || null,
  );
  /** Dealt since the player sat down. */
  private readonly deals = signal(0);
  private readonly isWanted = computed(() => {
    const [{ store, navigation }, activity] = [this.services, this.table.activity.value];
    const isCompany =
      activity === navigation.home && !activity.shows.counts && this.deals.value > COMPANY.quietDeals;
    return store.settings.current.value.remarks && (isCompany || activity.topicsAt !== undefined);
  });
  /** The latest rounds to have had any remark, and a large one. A large one may follow a small one. */
  private last = { any: -Infinity, large: -Infinity };
  /** For a screen reader, which hears the result first. */
  private readonly unspoken = signal<string | null>(null);

  constructor(services: Services, table: TableController, memory: Memory) {
    this.services = services;
    this.table = table;
    this.memory = memory;
  }

  /** Until the function that it gives is called. */
  follow(announce: Announce): () => void {
    const { activity, presenter } = this.table;
    const stops = [
      effect(() => {
        const { updates } = activity.value;
        untracked(() => this.sitDown());
        return updates.on(({ type }) => type === 'jumped' && this.sitDown());
      }),
      presenter.told.on(({ event }) => {
        if (event.type !== 'roundStarted') return;
        this.current.value = null;
        this.deals.value++;
      }),
      effect(() => void (this.isWanted.value && this.fetch(language.value))),
      effect(() => this.speak()),
      effect(() => this.keepWhileRead()),
      effect(() => {
        const line = this.unspoken.value;
        if (!line || presenter.moving.value) return;
        this.unspoken.value = null;
        queueMicrotask(() => announce(line));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Without its lines the table is silent. */
  private async fetch(wanted: Language): Promise<void> {
    const lines = await fetchLines(wanted).catch(() => undefined);
    this.fetched.value = { ...this.fetched.peek(), [wanted]: lines };
  }

  /** What was on the felt before the player came, or came back, is no news. */
  private sitDown(): void {
    this.deals.value = 0;
    const [{ game, round }, { phase }] = [this.topics(), this.table.presenter.view.peek()];
    const isNew = round === 0 && phase === 'empty' && !this.memory.spokeIn(game, round);
    // A reload between rounds goes back to the last result.
    const any = isNew ? -Infinity : round + Number(phase === 'over' && this.memory.spokeIn(game, round + 1));
    this.last = { any, large: phase === 'over' ? round : -Infinity };
    this.current.value = this.unspoken.value = null;
  }

  private topics(): Topics {
    const [activity, shown] = [this.table.activity.value, this.table.presenter.shown.value];
    if (activity.topicsAt) return activity.topicsAt(shown);
    const company = shown.moving ? [] : (this.table.seats.value.company ?? []);
    return {
      game: 'company',
      round: this.deals.value,
      topics: company.flatMap((each) => handTopics(each, shown.view)),
    };
  }

  private speak(): void {
    const { table, memory } = this;
    const lines = this.lines.value;
    if (!lines || table.presenter.underWay.value === 'showdown') return void (this.current.value = null);
    if (!this.services.navigation.isTableInView.value) return;
    const { game, round, topics } = this.topics();
    const manner = table.activity.value.topicsAt ? RIVALS : COMPANY;
    const isFree = !this.current.value && round >= this.last.any + manner.rounds;
    const open = topics.filter(({ occasion }) => (isLarge(occasion) ? round > this.last.large : isFree));
    const remark = chooseRemark(open, lines, memory.heard, manner.recent);
    if (!remark) return;
    memory.add(idOf(remark), game, round);
    this.last.any = round;
    this.current.value = remark;
    if (!isLarge(remark.occasion)) return;
    this.last.large = round;
    this.unspoken.value = t('remark.said', {
      name: figureName(remark.speaker.figure),
      words: this.text.peek()!,
    });
  }

  /** Time behind a dialog does not count. */
  private keepWhileRead(): (() => void) | void {
    const [{ store, navigation }, text] = [this.services, this.text.value];
    if (!text || !navigation.isTableInView.value) return;
    const letters = text.length * (language.value === 'ja' ? READING.japanese : 1);
    const slowness = store.settings.current.peek().largePrint ? READING.largePrint : 1;
    const ms = (READING.leastMs + letters * READING.msPerLetter) * slowness;
    const timer = setTimeout(() => (this.current.value = null), ms);
    return () => clearTimeout(timer);
  }
}
