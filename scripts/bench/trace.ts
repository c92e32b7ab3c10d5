import type { Page } from '@playwright/test';

/** Times are in microseconds. `tdur` is how long the thread really ran. */
export interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur: number;
  tdur?: number;
  args: { data?: { message?: string } };
}

export async function traceOf(page: Page, work: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await work();
  return JSON.parse((await browser.stopTracing()).toString()).traceEvents;
}

export const named = (events: TraceEvent[], name: string): TraceEvent[] =>
  events.filter((event) => event.name === name);

/** The probe leaves one in each frame of a retelling. */
export const animatedMarks = (events: TraceEvent[]): TraceEvent[] =>
  named(events, 'TimeStamp').filter(({ args }) => args.data?.message === 'animated');
