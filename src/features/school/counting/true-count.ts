import type { Controls } from '../../../table/activity.ts';
import { COUNT_SCALE, NumberEntry } from '../../../table/answer.ts';
import { msg } from '../../../text/message.ts';
import type { IntroPanel } from '../lessons/panel.ts';
import type { Feedback } from '../lessons/question-set.ts';
import { countTitle } from './counting-set.ts';
import { type Figures, type Moment, ShoeQuestions, signedFigure, working } from './shoe-questions.ts';

/** Turning a running count into a true count: first with the decks given, then from the tray. */
export class TrueCount extends ShoeQuestions {
  protected readonly question = msg('true.question');

  protected override intro(): IntroPanel {
    return this.opening(
      msg('true.why'),
      msg('true.how', { exact: 7 / 2 }),
      msg('true.below', { exact: -1 / 2 }),
      msg('true.leeway'),
    );
  }

  protected ask(moment: Moment): Controls {
    const entry = (): NumberEntry => new NumberEntry(this.question, COUNT_SCALE);
    return this.askNumber(moment, entry, (answer) => this.submit(moment, answer));
  }

  protected figures(moment: Moment, isAnswered: boolean): Figures {
    const decks = {
      name: msg('tray.left'),
      value: msg('count.plain', { count: this.reading(moment).decks }),
    };
    return {
      figures: [
        signedFigure(msg('running.name'), moment.running),
        ...(moment.isEasy || isAnswered ? [decks] : []),
      ],
      tray: this.trayAt(moment),
    };
  }

  protected mark(moment: Moment, answer: number): Feedback {
    const reading = this.reading(moment);
    const { trueCount: right, fairCounts } = reading;
    // Decks that are given need no judging, so they get no leeway.
    const isClose = answer !== right && !moment.isEasy && fairCounts.includes(answer);
    return {
      isRight: answer === right || isClose,
      title: isClose ? msg('count.close', { right }) : countTitle(right, answer),
      text: [working(reading)],
      waits: isClose,
    };
  }
}
