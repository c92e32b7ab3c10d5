import { effect } from '@preact/signals';
import * as v from 'valibot';
import { type Card, isCard } from '../../engine/index.ts';
import type { CountingProgress } from '../../storage/counting-progress.ts';
import { FIELDS } from '../../storage/format.ts';
import type { Change } from '../../storage/writer.ts';
import { type Message, msg } from '../../text/message.ts';
import type { Action, Activity, Controls, Panel, Shown } from '../activity.ts';
import type { IntroPanel } from '../school/panel.ts';
import { type Feedback, QuestionSet } from '../school/question-set.ts';
import type { NumberEntry } from './answer.ts';
import type { IntroParts } from './panel.ts';

export const CardsSchema = v.pipe(v.array(v.custom<Card>(isCard)), v.nonEmpty(), v.maxLength(3));
export const CountSchema = FIELDS.count;

export const countTitle = (right: number, answer: number): Message =>
  msg(answer === right ? 'count.right' : 'count.wrong', { right, answer });

/** What a lesson shows, with tags for as long as `hasTags` says so. */
export const showing = (hasTags: () => boolean): Activity['shows'] => ({
  bets: false,
  livePlay: false,
  hidesTotals: true,
  counts: true,
  get tags() {
    return hasTags();
  },
});

/** What the counting lessons share: choices on the opening card, numbers as answers, and steps that follow by themselves. */
export abstract class CountingSet<Question, Answer = number> extends QuestionSet<Question, Answer> {
  private entry: { question: Question; entry: NumberEntry } | undefined;
  private stopWaiting: (() => void) | undefined;

  protected introParts?(): IntroParts;
  /** What happens next unless the learner is quicker. It reads signals, and waits for the table to be in view. */
  protected timedStep?(): { ms: number; run(): void } | null;

  override enter(): void {
    super.enter();
    this.stopWaiting = effect(() => {
      const step = this.isUnderWay && this.timedStep?.();
      const timer = step ? setTimeout(() => step.run(), step.ms) : undefined;
      return () => clearTimeout(timer);
    });
  }

  override leave(): void {
    super.leave();
    this.stopWaiting?.();
  }

  /** The strategy chart is no help with a count. */
  override async noteHelp(): Promise<void> {}

  override panel(shown: Shown): Panel | null {
    const panel = super.panel(shown);
    if (panel?.type !== 'school' || panel.kind !== 'intro' || !this.isAtIntro || !this.introParts)
      return panel;
    return { ...this.introParts(), type: 'counting', kind: 'intro', title: panel.title, text: panel.text };
  }

  /** The learner's choices. With the school's timing off, every pace is their own. */
  protected get options(): CountingProgress {
    const { counting, school } = this.services.store;
    const chosen = counting.current.value;
    return school.current.value.isTimed ? chosen : { ...chosen, deckPace: 'own', tablePace: 'own' };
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
