import { effect } from '@preact/signals';
import * as v from 'valibot';
import { type Card, isCard } from '../../../core/engine/index.ts';
import { FIELDS } from '../../../model/records.ts';
import type { Change } from '../../../platform/storage/writer.ts';
import type { Action, Controls, Shown, Shows } from '../../../table/activity.ts';
import type { NumberEntry } from '../../../table/answer.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { IntroPanel, Panel } from '../lessons/panel.ts';
import { type Feedback, QuestionSet } from '../lessons/question-set.ts';
import { COUNTING, type CountingProgress } from '../stored/counting-progress.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import type { CountingIntro, IntroParts } from './panel.ts';

export const CardsSchema = v.pipe(v.array(v.custom<Card>(isCard)), v.nonEmpty(), v.maxLength(3));
export const CountSchema = FIELDS.count;

export const countTitle = (right: number, answer: number): Message =>
  msg(answer === right ? 'count.right' : 'count.wrong', { right, answer });

/** What a lesson shows, with tags for as long as `hasTags` says so. */
export const showing = (hasTags: () => boolean): Shows => ({
  bets: false,
  hidesTotals: true,
  counts: true,
  get tags() {
    return hasTags();
  },
});

/** What the counting lessons share: choices on the opening card, numbers as answers, and steps that follow by themselves. */
export abstract class CountingSet<Question, Answer = number> extends QuestionSet<Question, Answer> {
  private entry: { question: Question; entry: NumberEntry } | undefined;

  protected introParts?(): IntroParts;
  /** What happens next unless the learner is quicker. It reads signals, and waits for the table to be in view. */
  protected timedStep?(): { ms: number; run(): void } | null;

  override enter(): () => void {
    const leave = super.enter();
    const stopWaiting = effect(() => {
      const step = this.isUnderWay && this.timedStep?.();
      const timer = step ? setTimeout(() => step.run(), step.ms) : undefined;
      return () => clearTimeout(timer);
    });
    return () => [leave, stopWaiting].forEach((stop) => stop());
  }

  /** The strategy chart is no help with a count. */
  override async noteHelp(): Promise<void> {}

  override panel(shown: Shown): Panel | null {
    const panel = super.panel(shown);
    if (panel?.type !== 'school' || panel.kind !== 'intro' || !this.isAtIntro || !this.introParts)
      return panel;
    const intro: CountingIntro = {
      ...this.introParts(),
      type: 'counting',
      kind: 'intro',
      title: panel.title,
      text: panel.text,
    };
    return intro;
  }

  /** The learner's choices. With the school's timing off, every pace is their own. */
  protected get options(): CountingProgress {
    const { store } = this.services;
    const chosen = store.value(COUNTING).current.value;
    return store.value(PROGRESS).current.value.isTimed
      ? chosen
      : { ...chosen, deckPace: 'own', tablePace: 'own' };
  }

  protected opening(...text: Message[]): IntroPanel {
    return { type: 'school', kind: 'intro', title: this.setup.lesson.title, text };
  }

  protected get isHelped(): boolean {
    return this.asked.value.at(-1)?.isHelped ?? false;
  }

  protected takeHelp(): Promise<void> {
    return super.noteHelp();
  }

  /** A button that gives help, for which the answer scores nothing. */
  protected help(label: Message): Action {
    return { label, run: () => this.takeHelp(), isUnavailable: this.isHelped };
  }

  /** What is typed is kept for as long as the question stays. */
  protected askNumber(
    question: Question,
    newEntry: () => NumberEntry,
    submit: (value: number) => Promise<void>,
    extras: Action[] = [],
  ): Controls {
    if (this.entry?.question !== question) this.entry = { question, entry: newEntry() };
    return { type: 'answer', entry: this.entry.entry, submit, extras };
  }

  protected give(answer: Answer, feedback: Feedback, gains?: Change[]): Promise<void> {
    return this.answer(() => ({ answer, feedback, gains }));
  }
}
