import { batch, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Card, createTable, DECK, type Game } from '../../../core/engine/index.ts';
import { countOf } from '../../../core/strategy/count.ts';
import { chosenCount } from '../../../model/chosen-count.ts';
import { randomSeed } from '../../../model/seed.ts';
import type { Banner, Controls, Update } from '../../../table/activity.ts';
import { COUNT_SCALE, NumberEntry } from '../../../table/answer.ts';
import { prompt } from '../../../table/banners.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { cardName } from '../../../text/names.ts';
import { between } from '../lessons/chance.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { IntroPanel, Miss, SummaryPanel } from '../lessons/panel.ts';
import { duration } from '../lessons/progress.ts';
import { Stopwatch } from '../lessons/stopwatch.ts';
import { COUNTING } from '../stored/counting-progress.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { CountingSet, CountSchema, countTitle, showing } from './counting-set.ts';
import { dealCards, withCards } from './loose-cards.ts';
import type { IntroParts } from './panel.ts';

const DECKS = 3;
const HELD = { least: 3, most: 5 };

const DeckSchema = v.object({
  seed: v.string(),
  /** How many cards at the end are never turned. */
  held: v.pipe(CountSchema, v.minValue(HELD.least), v.maxValue(HELD.most)),
});
type Deck = v.InferOutput<typeof DeckSchema>;

const turnedIn = ({ held }: Deck): number => DECK.length - held;

/** A deck turned card by card, less a few. One that was left half counted starts again from its top. */
export class WholeDeck extends CountingSet<Deck> {
  override readonly shows = showing(() => this.feedback.value !== null);
  readonly pace = 1.5;
  protected override readonly marks = [0.6, 1, 1] as const;
  /** How many cards have been turned, or null once the count is asked for. */
  private readonly turned = signal<number | null>(0);
  private readonly isPaused = signal(true);
  private readonly deckTime = new Stopwatch();

  constructor(services: Services, setup: LessonSetup) {
    super(services, setup, { question: DeckSchema, answer: CountSchema });
  }

  protected override size(): number {
    return DECKS;
  }

  protected override intro(): IntroPanel {
    return this.opening(msg('deck.how'), msg('deck.check'));
  }

  protected override introParts(): IntroParts {
    return { options: ['deckPace', 'deckCards'] };
  }

  protected draw(): Deck {
    return { seed: randomSeed(), held: between(HELD.least, HELD.most) };
  }

  protected deal(deck: Deck): Update {
    this.turned.value = 0;
    this.isPaused.value = true;
    this.deckTime.set(0);
    return { type: 'jumped', game: this.shuffled(deck) };
  }

  protected ask(deck: Deck): Controls {
    const turned = this.turned.value;
    if (turned === null) {
      const entry = (): NumberEntry => new NumberEntry(msg('running.question'), COUNT_SCALE);
      return this.askNumber(deck, entry, (answer) => this.check(deck, answer));
    }
    const isPaused = this.isPaused.value;
    const isOwnPace = this.options.deckPace === 'own';
    const action =
      turned === 0 || isOwnPace
        ? { label: msg(turned === 0 ? 'deck.go' : 'deck.next'), run: () => this.turn(deck) }
        : {
            label: msg(isPaused ? 'school.continue' : 'deck.pause'),
            run: () => void (this.isPaused.value = !isPaused),
          };
    return { type: 'choice', name: 'deck', actions: [{ ...action, isMain: true, isQuick: isOwnPace }] };
  }

  protected prompt(deck: Deck): Banner {
    const turned = this.turned.value;
    if (turned === null) {
      const title = msg('running.question');
      return { look: 'advice', title, text: [], spoken: { title } };
    }
    const ready = msg('deck.ready', { held: deck.held });
    if (turned === 0) return { ...prompt(ready), spoken: { text: [ready] } };
    const words = this.game.round!.spots[0]!.hands[0]!.cards.map(cardName);
    return {
      ...prompt(msg('deck.left', { count: turnedIn(deck) - turned })),
      spoken: { text: [msg('asSentence', { words })] },
    };
  }

  protected describeMiss(deck: Deck, answer: number): Miss {
    const cards = this.heldOut(deck);
    return { cards, title: countTitle(0 - countOf(chosenCount(), cards), answer), text: this.proof(deck) };
  }

  protected override summarise(summary: SummaryPanel): SummaryPanel {
    const { fastestDeck } = this.options;
    if (fastestDeck === null || summary.result.ms === null) return summary;
    return { ...summary, figures: [{ name: msg('deck.fastest'), value: duration(fastestDeck) }] };
  }

  protected override timedStep(): { ms: number; run(): void } | null {
    const { deckPace, deckCards } = this.options;
    if (deckPace === 'own' || this.isPaused.value || !this.turned.value) return null;
    const deck = this.current().question;
    return { ms: (1000 * deckPace * deckCards) / DECK.length, run: () => this.turn(deck) };
  }

  private shuffled({ seed }: Deck): Game {
    return createTable({ rules: { ...this.setup.rules, decks: 1 }, seed });
  }

  private heldOut(deck: Deck): Card[] {
    return this.shuffled(deck).shoe.cards.slice(turnedIn(deck));
  }

  private proof(deck: Deck): Message {
    return msg('deck.proof', { count: countOf(chosenCount(), this.heldOut(deck)) });
  }

  /** The cards slide, and hold up no input as a deal would: at speed, Pause would never be heard. */
  private turn(deck: Deck): void {
    const from = this.turned.peek()!;
    const to = Math.min(from + this.options.deckCards, turnedIn(deck));
    const cards = this.game.shoe.cards.slice(from, to);
    if (to > from) this.deckTime.start();
    else this.deckTime.stop();
    batch(() => {
      this.isPaused.value = false;
      this.turned.value = to > from ? to : null;
      this.show({
        type: 'cleared',
        game: to > from ? withCards(this.game, cards, from) : { ...this.game, round: null },
      });
    });
    this.services.sounds.play(to > from ? 'slide' : 'sweep');
  }

  private async check(deck: Deck, answer: number): Promise<void> {
    const { store } = this.services;
    const held = this.heldOut(deck);
    const right = 0 - countOf(chosenCount(), held);
    const [isRight, { ms }] = [answer === right, this.deckTime];
    const isTimed = isRight && store.value(PROGRESS).current.peek().isTimed;
    const record = store.value(COUNTING).change((all) => ({
      ...all,
      fastestDeck: Math.min(all.fastestDeck ?? Infinity, ms),
    }));
    const text = sentences(this.proof(deck), isTimed && msg('deck.took', { time: duration(ms) }));
    await this.give(
      answer,
      { isRight, title: countTitle(right, answer), text, waits: true },
      isTimed ? [record] : [],
    );
    if (this.feedback.peek()) this.show(dealCards(this.game, held, turnedIn(deck)));
  }
}
