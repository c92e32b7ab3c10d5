import { button, tapThrough, withGame } from './browser.ts';
import { type Figure, percentile } from './figures.ts';

const WARM_UP_TAPS = 8;
const TAPS = 80;

export const benchFrames = (): Promise<Figure[]> =>
  withGame({ viewport: { width: 800, height: 450 } }, async (page, url) => {
    await page.goto(url);
    await button(page, 'Play').click();
    await tapThrough(page, WARM_UP_TAPS);
    await page.waitForFunction('probe.nextButton() && (probe.recording = true)');
    await tapThrough(page, TAPS);
    const { taps, frames } = await page.evaluate<{
      taps: number[];
      frames: { script: number; draws: number }[];
    }>('({ taps: probe.taps, frames: probe.frames })');
    const script = frames.map((frame) => frame.script);
    return [
      { measure: 'Tap to its first frame, save included, median', value: percentile(taps, 0.5), unit: 'ms' },
      {
        measure: 'Tap to its first frame, 95th percentile',
        value: percentile(taps, 0.95),
        unit: 'ms',
        limit: 50,
      },
      {
        measure: `Script per animated frame, median of ${frames.length}`,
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
        measure: 'Draw calls per frame, most',
        value: Math.max(...frames.map((frame) => frame.draws)),
        unit: '',
        limit: 10,
      },
    ];
  });
