import { button, TABLET, tapThrough, withGame } from './browser.ts';
import { type Figure, percentile } from './figures.ts';

const WARM_UP_TAPS = 8;
const TAPS = 60;

/** Times are in microseconds. `tdur` is how long the thread really ran. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur: number;
  tdur?: number;
  args: { data?: { message?: string } };
}

/** Processor time in each animated frame's callbacks. With no GPU, the clock also counts the compositor's turns on the core. */
function processorTimes(events: TraceEvent[]): number[] {
  const named = (name: string): TraceEvent[] => events.filter((event) => event.name === name);
  const isWithin = (event: TraceEvent, { tid, ts, dur }: TraceEvent): boolean =>
    event.tid === tid && event.ts >= ts && event.ts <= ts + dur;
  const [tasks, callbacks] = [named('RunTask'), named('FireAnimationFrame')];
  return named('TimeStamp')
    .filter(({ args }) => args.data?.message === 'animated')
    .map((mark) => {
      const frame = tasks.find((task) => isWithin(mark, task))!;
      return callbacks
        .filter((callback) => isWithin(callback, frame))
        .reduce((sum, { tdur, dur }) => sum + (tdur ?? dur) / 1000, 0);
    });
}

export const benchFrames = (): Promise<Figure[]> =>
  withGame({ viewport: TABLET.viewport }, async (page, url) => {
    await page.goto(url);
    await button(page, 'Play').click();
    await tapThrough(page, WARM_UP_TAPS);
    await page.evaluate('probe.recording = true');
    await tapThrough(page, TAPS);
    const { taps, frames } = await page.evaluate<{
      taps: number[];
      frames: { script: number }[];
    }>('({ taps: probe.taps, frames: probe.frames })');
    const browser = page.context().browser()!;
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await tapThrough(page, TAPS / 2);

    const script = processorTimes(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
    return [
      { measure: 'Tap to its first frame, save included, median', value: percentile(taps, 0.5), unit: 'ms' },
      {
        measure: 'Tap to its first frame, 95th percentile',
        value: percentile(taps, 0.95),
        unit: 'ms',
        limit: 34,
      },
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
      {
        measure: 'The same by the clock, with waits for a core',
        value: percentile(
          frames.map((frame) => frame.script),
          0.95,
        ),
        unit: 'ms',
      },
    ];
  });
