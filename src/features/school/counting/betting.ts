import { betFor, DEFAULT_RAMP, type Ramp, RAMP_COUNTS } from '../../../core/strategy/counting/ramp.ts';
import type { Controls } from '../../../table/activity.ts';
import { NumberEntry } from '../../../table/answer.ts';
import { msg } from '../../../text/message.ts';
import type { IntroPanel } from '../lessons/panel.ts';
import type { Feedback } from '../lessons/question-set.ts';
import { RAMP } from '../stored/ramp.ts';
import type { IntroParts } from './panel.ts';
import {
  type Figures,
  type Moment,
  type Reading,
  ShoeQuestions,
  signedFigure,
  working,
} from './shoe-questions.ts';

const FEWEST_PICKS = 3;

const betsOf = (ramp: Ramp): number[] => [...new Set(RAMP_COUNTS.map((count) => betFor(ramp, count)))];

/** The ramp's own bets, with others beside them if it has too few to choose from. */
function picksFor(ramp: Ramp): number[] {
  const own = betsOf(ramp);
  const others = own.length < FEWEST_PICKS ? betsOf(DEFAULT_RAMP).slice(0, FEWEST_PICKS) : [];
  return [...new Set([...own, ...others])].sort((a, b) => a - b);
}

export const betEntry = (ramp: Ramp): NumberEntry =>
  new NumberEntry(msg('bets.question'), { picks: picksFor(ramp) });

/** A bet is right if the ramp gives it for any true count that a fair look at the tray would. */
export function markBet(ramp: Ramp, reading: Reading, bet: number): Feedback {
  const { trueCount, fairCounts } = reading;
  const right = betFor(ramp, trueCount);
  const isRight = fairCounts.some((count) => betFor(ramp, count) === bet);
  const id = bet === right ? 'bets.right' : isRight ? 'bets.close' : 'bets.wrong';
  return { isRight, title: msg(id, { right, answer: bet }), text: [working(reading)], waits: bet !== right };
}

/** Betting by the learner's ramp: first from the true count, then from the running count and the tray. */
export class Betting extends ShoeQuestions {
  protected readonly question = msg('bets.question');
  protected override readonly trueCounts = [-1, 5] as const;

  protected override intro(): IntroPanel {
    return this.opening(msg('bets.why'), msg('bets.how'));
  }

  protected override introParts(): IntroParts {
    return { editsRamp: true };
  }

  protected ask(moment: Moment): Controls {
    return this.askNumber(
      moment,
      () => betEntry(this.ramp),
      (answer) => this.submit(moment, answer),
      [{ ...this.help(msg('bets.show')), ...(moment.isEasy && { isUnavailable: true }) }],
    );
  }

  protected figures(moment: Moment, isAnswered: boolean): Figures {
    const { running, trueCount } = this.reading(moment);
    const { isEasy } = moment;
    return {
      figures: [
        ...(isEasy ? [] : [signedFigure(msg('running.name'), running)]),
        ...(isEasy || isAnswered ? [signedFigure(msg('true.name'), trueCount)] : []),
      ],
      tray: isEasy ? undefined : this.trayAt(moment),
      ramp: isEasy || isAnswered || this.isHelped ? this.ramp : undefined,
      rampAt: isAnswered ? trueCount : undefined,
    };
  }

  protected mark(moment: Moment, bet: number): Feedback {
    const reading = this.reading(moment);
    if (!moment.isEasy) return markBet(this.ramp, reading, bet);
    const { trueCount } = reading;
    const text = [msg('bets.reason', { trueCount, bet: betFor(this.ramp, trueCount) })];
    return { ...markBet(this.ramp, { ...reading, fairCounts: [trueCount] }, bet), text };
  }

  private get ramp(): Ramp {
    return this.services.store.value(RAMP).current.value;
  }
}
