import { DECK } from '../../../core/engine/index.ts';
import { isCloseEnough } from '../../../core/strategy/true-count.ts';
import type { Controls } from '../../../table/activity.ts';
import { NumberEntry } from '../../../table/answer.ts';
import { msg } from '../../../text/message.ts';
import type { IntroPanel } from '../lessons/panel.ts';
import type { Feedback } from '../lessons/question-set.ts';
import type { FiguresPanel, IntroParts } from './panel.ts';
import { type Figures, type Moment, ShoeQuestions } from './shoe-questions.ts';

/** Half a deck either way would pass almost any answer at one or two decks, so those are judged in quarters of the shoe. */
const SMALL_SHOE = { decks: 2, shares: [0.25, 0.5, 0.75, 1], leeway: 0.15 };

/** Judging the decks left from the discards. The tray loses its marks after the first questions. */
export class DecksLeft extends ShoeQuestions {
  protected readonly question = msg('tray.question');

  protected override intro(): IntroPanel {
    const { decks } = this.setup.rules;
    return this.opening(
      msg('tray.why'),
      msg('tray.example', { decks, dealt: this.exampleDecks(), left: decks - this.exampleDecks() }),
      msg(decks === 1 ? 'tray.howQuarters' : 'tray.how'),
    );
  }

  protected override introParts(): IntroParts {
    return { tray: this.trayAt({ dealt: this.exampleDecks() * DECK.length }) };
  }

  protected ask(moment: Moment): Controls {
    const { decks } = this.setup.rules;
    const picks = this.picks();
    const scale = picks ? { picks } : { least: 0.5, most: decks, step: 0.5, leap: 1 };
    const entry = (): NumberEntry => new NumberEntry(this.question, scale, decks);
    return this.askNumber(moment, entry, (answer) => this.submit(moment, answer));
  }

  protected figures(moment: Moment, isAnswered: boolean): Figures {
    return { figures: [], tray: this.trayAt(moment, moment.isEasy || isAnswered) };
  }

  protected override questionPanel(moment: Moment): FiguresPanel {
    return { ...super.questionPanel(moment), text: [msg('tray.full', { decks: this.setup.rules.decks })] };
  }

  protected mark(moment: Moment, answer: number): Feedback {
    const { decks: judged, exactDecks } = this.reading(moment);
    const offBy = (value: number): number => Math.abs(value - exactDecks);
    const nearest = this.picks()?.sort((a, b) => offBy(a) - offBy(b))[0];
    const decks = nearest ?? judged;
    const isRight = nearest
      ? answer === nearest || offBy(answer) <= SMALL_SHOE.leeway * this.setup.rules.decks
      : isCloseEnough(answer, exactDecks);
    const id = answer === decks ? 'tray.right' : isRight ? 'tray.close' : 'tray.wrong';
    const left = Math.round(10 * exactDecks) / 10;
    const text = [msg('tray.reason', { dealt: this.setup.rules.decks - left, left })];
    return { isRight, title: msg(id, { right: decks, answer }), text, waits: answer !== decks };
  }

  private picks(): number[] | null {
    const { decks } = this.setup.rules;
    return decks <= SMALL_SHOE.decks ? SMALL_SHOE.shares.map((share) => share * decks) : null;
  }

  private exampleDecks(): number {
    return Math.max(0.5, Math.floor(this.setup.rules.decks / 3));
  }
}
