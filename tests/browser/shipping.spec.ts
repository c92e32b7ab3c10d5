import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { serveLocally } from '../../scripts/local-server.ts';
import { bytesBeforePlay, SIZE_LIMITS } from '../../scripts/transfer-size.ts';
import { expect, player, test } from './fixtures.ts';

test('what comes before Play is within its limits', async ({ browser, site }) => {
  const { total, script, files } = await bytesBeforePlay(browser, site.game);
  expect(total).toBeLessThanOrEqual(SIZE_LIMITS.total);
  expect(script).toBeLessThanOrEqual(SIZE_LIMITS.script);
  expect(files.join()).toMatch(/main-.*table-small|table-small.*main-/);
  expect(files.join()).not.toMatch(/large|mp3|odds-|scene-/);
});

test('the zip and the single file carry the third-party notices', () => {
  const zip = unzipSync(readFileSync('release/soft-seventeen.zip'));
  expect(Object.keys(zip)).toContain('index.html');
  for (const text of [
    Buffer.from(zip['THIRD-PARTY-NOTICES.txt']).toString(),
    readFileSync('release/soft-seventeen.html', 'utf8'),
  ]) {
    for (const notice of [
      /^pixi\.js .*MIT/m,
      /^gsap /m,
      /^preact /m,
      /Adrian Kennard/,
      /SIL OPEN FONT LICENSE/,
    ])
      expect(notice.test(text), notice.source).toBe(true);
  }
});

test('the lock file names no registry, and has native packages for x64 and arm64', () => {
  const lock = readFileSync('package-lock.json', 'utf8');
  expect(lock.includes('"resolved"')).toBe(false);
  const names = Object.keys(JSON.parse(lock).packages);
  const arm = names.filter((name) => name.includes('linux-arm64'));
  expect(arm.length).toBeGreaterThan(3);
  expect(names).toEqual(expect.arrayContaining(arm.map((name) => name.replace('arm64', 'x64'))));
});

test.describe('installed on a tablet', () => {
  test.use({ serviceWorkers: 'allow' });
  const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('everything works offline after one visit', async ({ page, context }) => {
    const server = await serveLocally(sirv('dist'));
    const game = player(page, `${server.url}/`);
    await game.open();
    await untilKept(page);
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display, JSON.parse(data).icons.map((icon) => icon.sizes)]).toEqual([
      [],
      'standalone',
      ['192x192', '512x512', '512x512'],
    ]);
    server.close();

    await page.goto(`${server.url}/?cards=8H,6C,8S,TD,KS`);
    await game.choose('Odds', 'Four-colour deck');
    await game.click('Deal');
    await expect(page.getByRole('region', { name: 'Odds' })).toContainText('Split');
    await game.click('Stand', 'Record');
    await expect(game.figure('Wins')).toHaveText('1');
  });

  test('an update waits for open pages, which keep all their parts', async ({ page, context }, testInfo) => {
    const root = testInfo.outputPath('site');
    const folder = join(root, 'game');
    cpSync('dist', folder, { recursive: true });
    writeFileSync(join(root, 'index.html'), '<link rel="icon" href="data:,">');
    const server = await serveLocally(sirv(root, { dev: true }));
    const game = player(page, `${server.url}/game/`);
    await game.open('?cards=8H,6C,8S,TD');
    await game.click('Deal');
    await untilKept(page);

    // The next release has another page, and none of this one's files.
    const oldFiles = readdirSync(join(folder, 'assets'));
    for (const name of oldFiles) rmSync(join(folder, 'assets', name));
    writeFileSync(join(folder, 'index.html'), '<title>Next release</title><link rel="icon" href="data:,">');
    const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
    writeFileSync(
      join(folder, 'sw.js'),
      worker.replaceAll(/\{url:"assets[^}]*\},?/g, '').replace(/(index\.html",revision:")\w+/, '$1next'),
    );
    await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);

    await expect(game.table).toContainText('Total 16');
    const fetched = await page.evaluate(
      (names) => Promise.all(names.map(async (name) => (await fetch(`assets/${name}`)).ok)),
      oldFiles,
    );
    expect(fetched).not.toContain(false);
    await page.close();

    // Watched from outside the game's folder: a page opened inside it would race the hand-over.
    const next = await context.newPage();
    await next.goto(server.url);
    await expect
      .poll(() =>
        next.evaluate(async () => {
          const { waiting, active } = await navigator.serviceWorker.getRegistration('game/');
          return !waiting && active.state;
        }),
      )
      .toBe('activated');
    await next.goto(`${server.url}/game/`);
    await expect(next).toHaveTitle('Next release');
    server.close();
  });
});

test('the packed package serves the game and exports the engine with its types', async ({
  page,
}, testInfo) => {
  const project = testInfo.outputPath('project');
  const installed = join(project, 'node_modules/soft-seventeen');
  mkdirSync(installed, { recursive: true });
  const run = (command, args, cwd = project) =>
    execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  // Packing a copy keeps the build that other tests are using untouched.
  const source = testInfo.outputPath('source');
  for (const part of ['bin', 'dist', 'docs']) cpSync(part, join(source, part), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  const tsc = resolve('node_modules/typescript/bin/tsc');
  run('node', [tsc, '-p', 'tsconfig.lib.json', '--outDir', join(source, 'lib')], '.');
  const tarball = run('npm', ['pack', '--silent'], source).trim();
  run('tar', ['-xzf', join(source, tarball), '-C', installed, '--strip-components=1']);

  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(project, 'use.ts'),
    `import { createGame, play, TABLES, type Move } from 'soft-seventeen/engine';
     import { hint, houseEdge } from 'soft-seventeen/strategy';
     const start = createGame({ rules: TABLES.classic, seed: 'x', stack: ['8H', '6C', '8S', 'TD'] });
     const move: Move = hint(play(start, { move: 'deal', bet: 10 }).game);
     // @ts-expect-error The types know what a move is.
     const wrong: Move = 'fold';
     console.log(move, houseEdge(TABLES.classic).toFixed(5));`,
  );
  run('node', [tsc, '--ignoreConfig', '--strict', '--module', 'nodenext', 'use.ts']);
  expect(run('node', ['use.js'])).toBe('split 0.00406\n');

  const command = join(installed, manifest.bin['soft-seventeen']);
  expect(run('node', [command, '--help'])).toContain('--port N');
  const server = spawn('node', [command, '--port', '0']);
  try {
    const [url, port] = /http:\/\/localhost:(\d+)\//.exec(String(await once(server.stdout, 'data')));
    for (const [option, complaint] of [
      [port, `Port ${port} is already in use`],
      ['abc', 'must be a whole number'],
    ]) {
      expect(spawnSync('node', [command, '--port', option], { encoding: 'utf8' })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(complaint),
      });
    }
    const game = player(page, url);
    await game.open();
    await game.expectChips('1,000');
  } finally {
    server.kill();
  }
});
