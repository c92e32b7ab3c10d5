import type { Page } from '@playwright/test';
import { sum } from '../../src/core/sum.ts';
import { button, TABLET, tapThrough, timeTaps, withGame } from './browser.ts';
import { type Figure, percentile } from './figures.ts';
import { animatedMarks, named, type TraceEvent, traceOf } from './trace.ts';

const RUNS = 5;
const TAPS = 25;
const ANIMATED_TAPS = { warmUp: 6, traced: 14 };

/** Processor time in each animated frame's callbacks. With no GPU, the clock also counts the compositor's turns on the core. */
function processorTimes(events: TraceEvent[]): number[] {
  const isWithin = (event: TraceEvent, { tid, ts, dur }: TraceEvent): boolean =>
    event.tid === tid && event.ts >= ts && event.ts <= ts + dur;
  const [tasks, callbacks] = [named(events, 'RunTask'), named(events, 'FireAnimationFrame')];
  return animatedMarks(events).map((mark) => {
    const frame = tasks.find((task) => isWithin(mark, task))!;
    const own = callbacks.filter((callback) => isWithin(callback, frame));
    return sum(own, ({ tdur, dur }) => (tdur ?? dur) / 1000);
  });
}

async function scriptFigures(page: Page): Promise<Figure[]> {
  await tapThrough(page, ANIMATED_TAPS.warmUp);
  await page.evaluate('probe.recording = true');
  const script = processorTimes(await traceOf(page, () => tapThrough(page, ANIMATED_TAPS.traced)));
  return [
    {
      measure: `Script per animated frame, median of ${script.length}`,
      value: percentile(script, 0.5),
      unit: 'ms',
    },
    {
      measure: 'Script per animated frame, 95th percentile',
      value: percentile(script, 0.95),
      unit: 'ms',
      limit: 2,
    },
  ];
}

/** Each run is a first visit, and counts from its first deal. */
export async function benchFrames(): Promise<Figure[]> {
  const runs: number[][] = [];
  let script: Figure[] = [];
  while (runs.length < RUNS) {
    await withGame({ viewport: TABLET.viewport }, async (page, url) => {
      await page.goto(url, { waitUntil: 'networkidle' });
      await button(page, 'Play').click();
      if (runs.push(await timeTaps(page, TAPS)) === RUNS) script = await scriptFigures(page);
    });
  }
  const figure = (name: string, share: number, limit: number): Figure => {
    const each = runs.map((taps) => percentile(taps, share));
    const measure = `Tap to a changed frame, ${name} (${each.map(Math.round).join(' ')})`;
    return { measure, value: percentile(each, 0.5), unit: 'ms', limit };
  };
  return [figure('median', 0.5, 20), figure('95th percentile', 0.95, 34), ...script];
}
