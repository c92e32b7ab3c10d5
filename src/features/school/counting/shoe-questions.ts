import * as v from 'valibot';
import { cutPosition, DECK, type Rules } from '../../../core/engine/index.ts';
import { fairTrueCounts, judgedDecks } from '../../../core/strategy/true-count.ts';
import { FIELDS } from '../../../model/records.ts';
import type { Action } from '../../../table/activity.ts';
import { type Scale, valuesOf } from '../../../table/answer.ts';
import { type Message, msg } from '../../../text/message.ts';
import { between } from '../runner/chance.ts';
import { describeTray, type Figure, type FiguresPanel, type Tray } from '../runner/panel.ts';
import { type Grade, missOf, type Questions, type QuestionSet } from '../runner/question-set.ts';

// Questions about a shoe that is partly dealt: the decks left, the true count, the bet.

const SIZE = 12;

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

export const trayAt = ({ decks }: Rules, cards: number, hasMarks = true): Tray => ({
  decks,
  cards,
  hasMarks,
});

interface ShoeLesson extends Pick<Questions<Moment>, 'intro'> {
  question: Message;
  /** Under it, until it is answered. */
  note?: Message;
  /** The lowest and highest true counts that are asked about. */
  trueCounts?: [number, number];
  scale(): Scale;
  /** Where the answer starts, and the buttons beside it. */
  start?: number;
  extras?(moment: Moment): Action[];
  figures(moment: Moment, isAnswered: boolean): Pick<FiguresPanel, 'figures' | 'tray' | 'ramp' | 'rampAt'>;
  grade(moment: Moment, answer: number): Grade;
}

export function shoeQuestions(
  { run, rules, asked, entry }: QuestionSet<Moment>,
  lesson: ShoeLesson,
): Questions<Moment> {
  const { question, note, trueCounts: [lowest, highest] = [-4, 6] } = lesson;
  const most = cutPosition(rules);

  /** The figures and the tray, for a screen reader. */
  function inWords(moment: Moment): Message[] {
    const { figures, tray } = lesson.figures(moment, false);
    return [...figures.map((figure) => msg('count.figure', figure)), ...(tray ? [describeTray(tray)] : [])];
  }

  const card = { type: 'school', kind: 'figures' } as const;
  return {
    schemas: {
      question: v.object({ dealt: FIELDS.within(0, most), running: FIELDS.count, isEasy: v.boolean() }),
      answer: v.pipe(v.number(), v.finite()),
    },
    size: () => SIZE,
    intro: lesson.intro,
    /** Each differs plainly from the last, if that leaves any choice. */
    draw(isAgain) {
      const last = asked.value.at(-1)?.question.dealt ?? 0;
      const further = isAgain ? between(1, most) : between(Math.ceil(most / 5), Math.floor((4 * most) / 5));
      const dealt = (last + further) % most;
      const { decks } = readingOf({ dealt, running: 0 }, rules);
      // So few cards can't have moved the count far.
      const reach = Math.floor(dealt / 2);
      const running = between(
        Math.max(-reach, Math.ceil(lowest * decks)),
        Math.min(reach, Math.ceil(highest * decks)),
      );
      return { dealt, running: running + 0, isEasy: asked.value.length < SIZE / 3 };
    },
    rightAnswers: (moment) =>
      valuesOf(lesson.scale()).filter((answer) => lesson.grade(moment, answer).isRight),
    deal: ({ dealt }) => ({ type: 'cleared', game: { ...run.game, shoe: { ...run.game.shoe, dealt } } }),
    prompt: (moment) => ({ look: 'prompt', text: [], spoken: { text: [...inWords(moment), question] } }),
    describe: () => asked.value.slice(-1).map((each) => inWords(each.question)),
    panel: (moment) => ({
      ...card,
      title: question,
      text: note ? [note] : [],
      ...lesson.figures(moment, false),
    }),
    ask: (moment, submit) => ({
      type: 'answer',
      entry: entry(question, lesson.scale(), lesson.start),
      submit,
      extras: lesson.extras?.(moment),
    }),
    grade(moment, answer) {
      const grade = lesson.grade(moment, answer);
      const { title, text, isRight } = grade;
      return { ...grade, panel: { ...card, title, text, isRight, ...lesson.figures(moment, true) } };
    },
    describeMiss: (moment, answer) => missOf(lesson.grade(moment, answer)),
  };
}
