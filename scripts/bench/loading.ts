import { bytesBeforePlay, SIZE_LIMITS } from '../transfer-size.ts';
import { TABLET, withGame } from './browser.ts';
import { type Figure, percentile } from './figures.ts';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const VISITS = 5;

const firstVisit = (): Promise<[number, number]> =>
  withGame(TABLET, async (page, url) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
    await page.goto(url);
    await page.waitForFunction('probe.readyAt', null, { polling: 200 });
    return page.evaluate(
      `[performance.getEntriesByName('first-contentful-paint')[0].startTime, probe.readyAt]`,
    );
  });

export async function benchLoading(): Promise<Figure[]> {
  const { total, script } = await withGame({}, (page, url) =>
    bytesBeforePlay(page.context().browser()!, url),
  );
  const visits: [number, number][] = [];
  while (visits.length < VISITS) visits.push(await firstVisit());
  const median = (index: 0 | 1): number =>
    percentile(
      visits.map((visit) => visit[index]),
      0.5,
    );
  return [
    {
      measure: 'Transferred before Play, gzip, with the larger renderer',
      value: total / 1000,
      unit: 'kB',
      limit: SIZE_LIMITS.total / 1000,
    },
    { measure: 'of which script', value: script / 1000, unit: 'kB', limit: SIZE_LIMITS.script / 1000 },
    { measure: 'Age notice showing, at 1.6 Mbit/s and 150 ms', value: median(0), unit: 'ms', limit: 1000 },
    { measure: 'Table ready, on the same line', value: median(1), unit: 'ms', limit: 4000 },
  ];
}
