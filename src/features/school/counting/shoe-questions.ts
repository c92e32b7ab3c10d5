import * as v from 'valibot';
import { cutPosition, DECK, type Rules } from '../../../core/engine/index.ts';
import { fairTrueCounts, judgedDecks } from '../../../core/strategy/true-count.ts';
import { FIELDS } from '../../../model/records.ts';
import type { Banner, Update } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { type Message, msg } from '../../../text/message.ts';
import { between } from '../lessons/chance.ts';
import type { LessonSetup } from '../lessons/lesson.ts';
import type { Figure, Miss } from '../lessons/panel.ts';
import type { Feedback } from '../lessons/question-set.ts';
import { CountingSet, CountSchema } from './counting-set.ts';
import type { FiguresPanel, Tray } from './panel.ts';

// Questions about a shoe that is partly dealt: the decks left, the true count, the bet.

export interface Moment {
  dealt: number;
  running: number;
  /** One of a lesson's first questions, in which a step is done for the learner. */
  isEasy: boolean;
}

/** What a counter would make of a moment between rounds. */
export interface Reading {
  running: number;
  /** Exactly, and as judged by eye. */
  exactDecks: number;
  decks: number;
  trueCount: number;
  fairCounts: number[];
}

export function readingOf({ dealt, running }: Omit<Moment, 'isEasy'>, rules: Rules): Reading {
  const exactDecks = Math.max(1, rules.decks * DECK.length - dealt) / DECK.length;
  const decks = judgedDecks(exactDecks);
  const fairCounts = fairTrueCounts(running, exactDecks, rules.decks);
  return { running, exactDecks, decks, trueCount: Math.floor(running / decks), fairCounts };
}

/** The sum, in a sentence. */
export const working = ({ running, decks, trueCount }: Reading): Message =>
  msg(running / decks === trueCount ? 'true.exact' : 'true.rounded', {
    running,
    decks,
    // Rounded to the nearest tenth, 2.96 would show as 3.
    quotient: Math.floor((10 * running) / decks) / 10,
    trueCount,
  });

export const signedFigure = (name: Message, count: number): Figure => ({
  name,
  value: msg('count.signed', { count }),
});

export type Figures = Pick<FiguresPanel, 'figures' | 'tray' | 'ramp' | 'rampAt'>;

export const describeTray = ({ decks, cards }: Tray): Message =>
  msg('tray.describe', { decks, share: Math.round((20 * cards) / (decks * DECK.length)) / 20 });

/** The figures and the tray, for a screen reader. */
const inWords = ({ figures, tray }: Figures): Message[] => [
  ...figures.map((figure) => msg('count.figure', figure)),
  ...(tray ? [describeTray(tray)] : []),
];

export abstract class ShoeQuestions extends CountingSet<Moment> {
  protected abstract readonly question: Message;
  /** The lowest and highest true counts that are asked about. */
  protected readonly trueCounts: readonly [number, number] = [-4, 6];

  constructor(services: Services, setup: LessonSetup) {
    const dealt = FIELDS.within(0, cutPosition(setup.rules));
    const question = v.object({ dealt, running: CountSchema, isEasy: v.boolean() });
    super(services, setup, { question, answer: v.pipe(v.number(), v.finite()) });
  }

  protected abstract figures(moment: Moment, isAnswered: boolean): Figures;
  protected abstract mark(moment: Moment, answer: number): Feedback;

  protected override size(): number {
    return 12;
  }

  /** Each differs plainly from the last. */
  protected draw(): Moment {
    const [{ rules }, asked] = [this.setup, this.asked.peek()];
    const most = cutPosition(rules);
    const last = asked.at(-1)?.question.dealt ?? 0;
    const dealt = (last + between(Math.ceil(most / 5), Math.floor((4 * most) / 5))) % most;
    const { decks } = readingOf({ dealt, running: 0 }, rules);
    const [lowest, highest] = this.trueCounts;
    // So few cards can't have moved the count far.
    const reach = Math.floor(dealt / 2);
    const running = between(
      Math.max(-reach, Math.ceil(lowest * decks)),
      Math.min(reach, Math.ceil(highest * decks)),
    );
    return { dealt, running: running + 0, isEasy: asked.length < this.size() / 3 };
  }

  protected deal({ dealt }: Moment): Update {
    return { type: 'cleared', game: { ...this.game, shoe: { ...this.game.shoe, dealt } } };
  }

  protected prompt(moment: Moment): Banner {
    const text = [...inWords(this.figures(moment, false)), this.question];
    return { look: 'prompt', text: [], spoken: { text } };
  }

  describe(): Message[][] {
    const moment = this.asked.value.at(-1)?.question;
    return moment ? [inWords(this.figures(moment, false))] : [];
  }

  protected override questionPanel(moment: Moment): FiguresPanel {
    return {
      type: 'counting',
      kind: 'figures',
      title: this.question,
      text: [],
      ...this.figures(moment, false),
    };
  }

  protected describeMiss(moment: Moment, answer: number): Miss {
    const { title, text } = this.mark(moment, answer);
    return { title, text: text[0]! };
  }

  protected reading(moment: Moment): Reading {
    return readingOf(moment, this.setup.rules);
  }

  protected trayAt({ dealt }: Pick<Moment, 'dealt'>, hasMarks = true): Tray {
    return { decks: this.setup.rules.decks, cards: dealt, hasMarks };
  }

  protected submit(moment: Moment, answer: number): Promise<void> {
    const feedback = this.mark(moment, answer);
    const { title, text, isRight } = feedback;
    const panel: FiguresPanel = {
      type: 'counting',
      kind: 'figures',
      title,
      text,
      isRight,
      ...this.figures(moment, true),
    };
    return this.give(answer, { ...feedback, panel });
  }
}
