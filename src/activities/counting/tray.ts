import { DECK } from '../../engine/index.ts';
import { isCloseEnough } from '../../strategy/true-count.ts';
import { msg } from '../../text/message.ts';
import type { Controls } from '../activity.ts';
import type { IntroPanel } from '../school/panel.ts';
import type { Feedback } from '../school/question-set.ts';
import { NumberEntry } from './answer.ts';
import type { IntroParts } from './panel.ts';
import { type Figures, type Moment, ShoeQuestions } from './shoe-questions.ts';

/** Judging the decks left from the discards. The tray loses its marks after the first questions. */
export class DecksLeft extends ShoeQuestions {
  protected readonly question = msg('tray.question');

  /** A small shoe has few answers. */
  protected override size(): number {
    return Math.min(12, 3 * (this.setup.rules.decks + 1));
  }

  protected override intro(): IntroPanel {
    const { decks } = this.setup.rules;
    return this.opening(
      msg('tray.why'),
      msg('tray.example', { decks, dealt: this.exampleDecks(), left: decks - this.exampleDecks() }),
      msg('tray.how'),
    );
  }

  protected override introParts(): IntroParts {
    return { tray: this.trayAt({ dealt: this.exampleDecks() * DECK.length }) };
  }

  protected ask(moment: Moment): Controls {
    const { decks } = this.setup.rules;
    const scale = { least: 0.5, most: decks, step: 0.5, leap: 1 };
    const entry = (): NumberEntry => new NumberEntry(this.question, scale, decks);
    return this.askNumber(moment, entry, (answer) => this.submit(moment, answer));
  }

  protected figures(moment: Moment, isAnswered: boolean): Figures {
    const value = msg('count.plain', { count: this.setup.rules.decks });
    return {
      figures: [{ name: msg('tray.inShoe'), value }],
      tray: this.trayAt(moment, moment.isEasy || isAnswered),
    };
  }

  protected mark(moment: Moment, answer: number): Feedback {
    const { decks, exactDecks } = this.reading(moment);
    const isRight = isCloseEnough(answer, exactDecks);
    const id = answer === decks ? 'tray.right' : isRight ? 'tray.close' : 'tray.wrong';
    const left = Math.round(10 * exactDecks) / 10;
    const text = [msg('tray.reason', { dealt: this.setup.rules.decks - left, left })];
    return { isRight, title: msg(id, { right: decks, answer }), text, waits: answer !== decks };
  }

  private exampleDecks(): number {
    return Math.max(0.5, Math.floor(this.setup.rules.decks / 3));
  }
}
