import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { bytesBeforePlay, SIZE_LIMITS } from '../../scripts/transfer-size.ts';
import { expect, player, test } from './fixtures.ts';

test('what comes before Play is within its limits', async ({ browser, site }) => {
  const { total, script, files } = await bytesBeforePlay(browser, site.game);
  expect(total).toBeLessThanOrEqual(SIZE_LIMITS.total);
  expect(script).toBeLessThanOrEqual(SIZE_LIMITS.script);
  expect(files.join()).toMatch(/main-.*table-small|table-small.*main-/);
  expect(files.join()).not.toMatch(/large|mp3|odds-|screens-|late-/);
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
     import { hint, houseEdge, insuranceIndex } from 'soft-seventeen/strategy';
     import { createTournament, standings } from 'soft-seventeen/tournament';
     const start = createGame({ rules: TABLES.classic, seed: 'x', stack: ['8H', '6C', '8S', 'TD'] });
     const move: Move = hint(play(start, { move: 'deal', bet: 10 }).game);
     // @ts-expect-error The types know what a move is.
     const wrong: Move = 'fold';
     console.log(move, houseEdge(TABLES.classic).toFixed(5), insuranceIndex(TABLES.casino).toFixed(0));
     console.log(standings(createTournament({ room: 0, seed: 'x' })).chips.join());`,
  );
  run('node', [tsc, '--ignoreConfig', '--strict', '--module', 'nodenext', 'use.ts']);
  expect(run('node', ['use.js'])).toBe('split 0.00406 3\n1000,1000,1000,1000\n');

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
