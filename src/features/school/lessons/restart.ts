import { signal } from '@preact/signals';
import type { Action, Controls } from '../../../table/activity.ts';
import { msg } from '../../../text/message.ts';
import type { IntroPanel } from './panel.ts';

export const RESTART_CARD: IntroPanel = {
  type: 'school',
  kind: 'intro',
  title: msg('school.restartAsk'),
  text: [msg('school.restartLoses')],
};

/** The buttons under the opening card of a lesson that was begun. Start again asks before it drops any answer. */
export class Restart {
  readonly isAsking = signal(false);
  private readonly restart: Action['run'];

  constructor(restart: Action['run']) {
    this.restart = restart;
  }

  controls(goOn: Action['run']): Controls {
    const label = msg('school.restart');
    const ask = (isAsking: boolean) => (): void => void (this.isAsking.value = isAsking);
    if (!this.isAsking.value) {
      const actions = [{ label: msg('school.continue'), run: goOn, isMain: true }];
      return { type: 'choice', name: 'lesson-intro', actions, extras: [{ label, run: ask(true) }] };
    }
    const actions = [
      { label, run: this.restart, isFinal: true },
      { label: msg('cancel'), run: ask(false), isMain: true },
    ];
    return { type: 'choice', name: 'lesson-restart', actions };
  }
}
