import { signal } from '@preact/signals';
import type { Coaching } from '../../coach/coaching.ts';
import { type Game, type TableView, unseenCards } from '../../engine/index.ts';
import { hiLoCount } from '../../strategy/count.ts';
import { msg, sentences } from '../../text/message.ts';
import type { Banner, Controls, Services } from '../activity.ts';
import { resultTitle } from '../banners.ts';
import { COUNT_SCALE, NumberEntry } from './answer.ts';

/** A shoe of one or two decks lasts only a few rounds. */
const roundsBetween = (decks: number): number => (decks > 2 ? 3 : 2);

interface Question {
  game: Game;
  entry: NumberEntry;
  /** Once it is answered or skipped. */
  reply?: Banner;
}

/** Asks for the running count every few rounds at the player's own table. */
export class CountQuiz {
  private readonly sounds: Services['sounds'];
  private readonly question = signal<Question | null>(null);
  private roundsSince = 0;
  /** The count that the player was last told, which the next answer starts from. */
  private told = { shoe: 0, running: 0 };

  constructor(sounds: Services['sounds']) {
    this.sounds = sounds;
  }

  /** `game` has just finished a round. */
  afterRound(game: Game): void {
    const { rules, shoe } = game;
    this.roundsSince = shoe.dealt === 0 ? 0 : this.roundsSince + 1;
    if (this.roundsSince < roundsBetween(rules.decks)) return;
    this.roundsSince = 0;
    const start = this.told.shoe === shoe.number ? this.told.running : 0;
    this.question.value = { game, entry: new NumberEntry(msg('running.question'), COUNT_SCALE, start) };
  }

  controls(view: TableView): Controls | null {
    const question = this.about(view);
    if (!question || question.reply) return null;
    return {
      type: 'answer',
      entry: question.entry,
      submit: (answer) => this.reply(question, answer),
      extras: [{ label: msg('quiz.skip'), run: () => this.reply(question, null) }],
    };
  }

  /** The question takes the result's place, so it carries the result, and the coach's word on the round. */
  banner(view: TableView, coaching: Coaching | null): Banner | null {
    const question = this.about(view);
    if (!question || question.reply) return question?.reply ?? null;
    const title = question.entry.question;
    const text = sentences(msg('asSentence', { words: resultTitle(view) }), coaching?.brief);
    return { look: 'advice', title, text, spoken: { title, text: sentences(coaching?.brief) } };
  }

  private about({ phase, shoe }: TableView): Question | null {
    const question = this.question.value;
    const asked = question?.game.shoe;
    return phase === 'over' && shoe.number === asked?.number && shoe.dealt === asked.dealt ? question : null;
  }

  private reply(question: Question, answer: number | null): void {
    const count = hiLoCount(unseenCards(question.game));
    const { running } = count;
    const look = answer === null ? 'advice' : answer === running ? 'right' : 'warning';
    const note = {
      title:
        look === 'warning'
          ? msg('count.wrong', { right: running, answer: answer! })
          : msg(look === 'right' ? 'count.right' : 'running.is', { right: running }),
      text: [msg('quiz.trueCount', { trueCount: Math.floor(count.true) })],
    };
    this.told = { shoe: question.game.shoe.number, running };
    this.question.value = { ...question, reply: { look, ...note, spoken: note } };
    if (answer !== null) this.sounds.play(answer === running ? 'win' : 'refuse');
  }
}
