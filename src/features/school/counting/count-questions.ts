import * as v from 'valibot';
import { type Card, isCard } from '../../../core/engine/index.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Banner, Shows } from '../../../table/activity.ts';
import { type Message, msg } from '../../../text/message.ts';
import { COUNTING, type CountingProgress, PROGRESS } from '../stored.ts';

// What the counting lessons share.

export const CardsSchema = v.pipe(v.array(v.custom<Card>(isCard)), v.nonEmpty(), v.maxLength(3));

export const COUNT_QUESTION = msg('count.question');

export const COUNT_PROMPT: Banner = {
  look: 'advice',
  title: COUNT_QUESTION,
  text: [],
  spoken: { title: COUNT_QUESTION },
};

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

/** The learner's choices. With the school's timing off, every pace is their own. It reads signals. */
export function choicesIn(store: Store): CountingProgress {
  const chosen = store.value(COUNTING).current.value;
  return store.value(PROGRESS).current.value.isTimed
    ? chosen
    : { ...chosen, deckPace: 'own', tablePace: 'own' };
}
