import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { launchOptions } from '../../scripts/chromium.ts';
import { serveLocally } from '../../scripts/local-server.ts';
import { expect, player, test as base } from './fixtures.ts';

const BLANK = '<link rel="icon" href="data:,">';
const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const workerCount = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const html =
  (text, status = 200) =>
  (_, response) =>
    response.writeHead(status, { 'Content-Type': 'text/html' }).end(BLANK + text);
const release = sirv('dist', { dev: true });

/** The built game as a later release, in which every asset has another name. */
function nextRelease(folder) {
  cpSync('dist', folder, { recursive: true });
  const names = readdirSync(join(folder, 'assets'));
  const anyName = new RegExp(names.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(html|js|css)$/.test(name),
  )) {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(
      join(folder, file),
      text.replaceAll(anyName, 'next-$&').replaceAll(/("revision":")(\w+","url":"index\.html)/g, '$1next$2'),
    );
  }
  for (const name of names) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  return sirv(folder, { dev: true });
}
const isNextRelease = (page) => page.locator('script[src*="/next-"]');

const test = base.extend({
  /** A port of its own, whose `app` a test may change. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = { app: release };
    const server = await serveLocally((request, response) => host.app(request, response));
    await use(Object.assign(host, server, { url: `${server.url}/` }));
    server.close();
  },
  game: ({ page, host }, use) => use(player(page, host.url)),
});

test.use({ serviceWorkers: 'allow' });

test('everything works offline after one visit', async ({ game, page, context, host }) => {
  await game.open();
  await untilKept(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display, JSON.parse(data).icons.map((icon) => icon.sizes)]).toEqual([
    [],
    'standalone',
    ['192x192', '512x512', '512x512'],
  ]);
  // A server that is in trouble, or that hangs, has not given the address to another app.
  for (host.app of [release, html('Back soon', 503), () => {}]) {
    await page.reload();
    await game.ready();
  }
  host.close();

  await page.goto(`${host.url}?cards=8H,6C,8S,TD,KS`);
  await game.choose('Odds', 'Four-colour deck');
  await game.click('Deal');
  await expect(page.getByRole('region', { name: 'Odds' })).toContainText('Split');
  await game.click('Stand', 'Record');
  await expect(game.figure('Wins')).toHaveText('1');

  await page.goto(`${host.url}?lang=de&slot=other`);
  await game.click('Turniere');
  await expect(page.getByRole('tablist')).toBeVisible();
  await game.click('Spielen');
  await expect(page.getByRole('region', { name: 'Tisch' }).getByText(/^Runde 1 von 8\./)).toBeAttached();
  expect(JSON.parse((await devtools.send('Page.getAppManifest')).data)).toMatchObject({
    lang: 'de',
    start_url: './?slot=other',
  });
});

test('installing from a slot opens that slot, even before the game is stored', async ({
  page,
  context,
  host,
}) => {
  const devtools = await context.newCDPSession(page);
  const start = async () => (await devtools.send('Page.getAppManifest')).manifest.startUrl;
  host.app = (request, response) => (request.url === '/sw.js' ? undefined : release(request, response));
  await page.goto(`${host.url}?slot=kid`);
  await expect.poll(start).toBe(`${host.url}?slot=kid`);
});

test('once the game is stored, installing leaves out the rest of a slot’s link', async ({
  page,
  context,
  host,
}) => {
  const devtools = await context.newCDPSession(page);
  const start = async () => (await devtools.send('Page.getAppManifest')).manifest.startUrl;
  await page.goto(`${host.url}?cards=8H,6C&Slot=kid+%26+me&muted`);
  await expect.poll(start).toBe(`${host.url}?slot=kid+%26+me`);
  await page.goto(`${host.url}?table=casino`);
  expect(await start()).toBe(host.url);
});

for (const [title, isOwn] of [
  ['Soft Seventeen', true],
  ['Another app', false],
]) {
  test(`the worker ${isOwn ? 'deletes' : 'keeps'} a Workbox cache of ${title} at its address, and keeps all others`, async ({
    page,
    host,
  }) => {
    const atSameAddress = `workbox-precache-v2-${host.url}`;
    const others = [
      `workbox-precache-v2-${host.url}chess/`,
      `soft-seventeen-files-${host.url}beta/`,
      'notes',
    ];
    host.app = html('');
    await page.goto(host.url);
    await page.evaluate(
      async ([names, text]) => {
        for (const name of names)
          await (await caches.open(name)).put('index.html?__WB_REVISION__=1', new Response(text));
      },
      [[atSameAddress, ...others], `<title>${title}</title>`],
    );
    host.app = release;
    await page.reload();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    expect(await cacheNames(page)).toEqual([
      ...(isOwn ? [] : [atSameAddress]),
      ...others,
      `soft-seventeen-files-${host.url}`,
    ]);
  });
}

test.describe('when another app takes the address', () => {
  test.use({ expectedComplaints: /status of 404/ });

  test('on localhost it shows at once, and the save is there when the game returns', async ({
    game,
    page,
    host,
  }) => {
    await game.open();
    await game.click('Deal');
    await game.ready();
    const dealt = await game.table.textContent();
    for (const other of [html('Another app'), html('Another app', 404)]) {
      await untilKept(page);
      host.app = other;
      await page.goto(host.url);
      await expect(page.locator('body')).toHaveText('Another app');
      expect([await workerCount(page), await cacheNames(page)]).toEqual([0, []]);
      expect(await page.evaluate(async () => (await fetch('icons/icon.svg')).text())).toContain(
        'Another app',
      );
      host.app = release;
      await page.goto(host.url);
      await expect(game.table).toHaveText(dealt);
    }
  });

  test('on a site it shows at the next load, but a request to sign in changes nothing', async ({
    playwright,
    host,
  }) => {
    const url = `http://tablet.test:${host.port}`;
    const browser = await playwright.chromium.launch(
      launchOptions(
        '--host-resolver-rules=MAP tablet.test 127.0.0.1',
        `--unsafely-treat-insecure-origin-as-secure=${url}`,
        '--disable-3d-apis',
      ),
    );
    try {
      const page = await browser.newPage({ serviceWorkers: 'allow' });
      const game = player(page, url);
      await game.open();
      await untilKept(page);
      host.app = html('Sign in', 401);
      await page.reload();
      await game.ready();
      expect(await workerCount(page)).toBe(1);
      host.app = html('Another app');
      await page.reload();
      await expect.poll(() => workerCount(page)).toBe(0);
      await page.reload();
      await expect(page.locator('body')).toHaveText('Another app');
    } finally {
      await browser.close();
    }
  });
});

test.describe('an update', () => {
  test.use({
    expectedComplaints: /status of 404|Failed to fetch dynamically|did not load|Unable to preload/,
  });

  test('waits for open pages, and a page opened as it takes over plays', async ({
    game,
    page,
    context,
    host,
  }, testInfo) => {
    await game.open();
    await game.click('Deal');
    await untilKept(page);
    await game.ready();
    const dealt = await game.table.textContent();
    host.app = nextRelease(testInfo.outputPath('next'));
    await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
    const fetched = await page.evaluate(
      (names) => Promise.all(names.map(async (name) => (await fetch(`assets/${name}`)).ok)),
      readdirSync('dist/assets'),
    );
    expect(fetched).not.toContain(false);
    await expect(isNextRelease(page)).toHaveCount(0);

    // Each opening races the hand-over. Whichever version it gets must play.
    let open = page;
    await expect(async () => {
      await open.close();
      open = await context.newPage();
      // A worker that restarts at this moment can be left waiting for Playwright's debugger. That opening is tried again.
      await open.goto(host.url, { waitUntil: 'commit', timeout: 5000 });
      await expect.soft(player(open).table).toHaveText(dealt);
      expect(await isNextRelease(open).count()).toBe(1);
    }).toPass({ intervals: [0] });
  });

  // The race above is seldom lost, so these lose it on purpose, at each point where the old files can run out.
  for (const [point, stillThere] of Object.entries({
    'before any script': /^$/,
    'after the first script': /assets\/index-/,
    'after the table': /^(?!.*assets\/screens-).*assets/,
  })) {
    test(`that takes a page’s files ${point} brings one reload`, async ({ game, page, host }, testInfo) => {
      const next = nextRelease(testInfo.outputPath('next'));
      let loads = 0;
      host.app = (request, response) => {
        const isFirstPage = request.headers['sec-fetch-dest'] === 'document' && loads++ === 0;
        const isOld = isFirstPage || (stillThere.test(request.url) && !request.url.includes('next-'));
        (isOld ? release : next)(request, response);
      };
      let pages = 0;
      page.on('domcontentloaded', () => pages++);
      await page.goto(host.url, { waitUntil: 'commit' });
      await expect(isNextRelease(page)).toHaveCount(1);
      await game.click('Play');
      await game.ready();
      expect(pages).toBe(2);
    });
  }

  test('that stays broken brings one reload and then Retry', async ({ page, host }) => {
    let versions = 0;
    let loads = 0;
    host.app = (request, response) => {
      if (request.url !== '/') return release(request, response);
      if (request.headers['sec-fetch-dest'] === 'document') loads++;
      const text = readFileSync('dist/index.html', 'utf8').replace(
        /index-[^"]*\.js/,
        `gone-${versions++}.js`,
      );
      response.setHeader('Content-Type', 'text/html').end(text);
    };
    await page.goto(host.url, { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText('The game did not load');
    expect(loads).toBe(2);
  });
});
