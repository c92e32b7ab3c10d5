import type { Banner } from '../../../table/activity.ts';

const LEAST_MS = 1700;
/** Some sentences are more than the totals and the standings, which the cards and plates show as well. */
const USUAL_SENTENCES = /^(why|result|(tournament|cut)\.(ahead|behind|level))/;
const MS_PER_SENTENCE = 2000;
const MS_PER_FRIEND = 700;
const IN_LARGE_PRINT = 2.5;

/** How long a result stays once its chips have come to rest. Each of several `friends` has one to read. */
export function readingTime({ text }: Pick<Banner, 'text'>, isLargePrint: boolean, friends = 0): number {
  const news = text.filter(({ id }) => !USUAL_SENTENCES.test(id));
  return (
    (LEAST_MS + friends * MS_PER_FRIEND + news.length * MS_PER_SENTENCE) * (isLargePrint ? IN_LARGE_PRINT : 1)
  );
}
