import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'soft-seventeen-'));
const dist = join(root, 'dist');
const PAGE = '0123456789'.repeat(20);
let server;
let url;

function build(files) {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dist, name), text);
}

async function get(path, headers) {
  const response = await fetch(url + path, { headers });
  return [response.status, await response.text()];
}

beforeAll(async () => {
  for (const part of ['bin', 'package.json']) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  server = spawn(process.execPath, [join(root, 'bin/soft-seventeen.js'), '--port', '0']);
  url = `http://127.0.0.1:${/localhost:(\d+)/.exec(String(await once(server.stdout, 'data')))[1]}/`;
});
beforeEach(() => build({ 'index.html': PAGE, 'old.js': 'old' }));
afterAll(() => {
  server.kill();
  rmSync(root, { recursive: true });
});

test('the server follows a rebuild, and says that it is unavailable meanwhile', async () => {
  expect(await get('old.js')).toEqual([200, 'old']);
  build({});
  expect(await get('')).toEqual([503, '']);
  build({ 'index.html': 'next', 'new.js': 'new' });
  expect(await get('')).toEqual([200, 'next']);
  expect(await get('new.js')).toEqual([200, 'new']);
  expect(await get('old.js')).toEqual([404, '']);
});

test('it outlives files that go while they are being asked for', async () => {
  for (let rebuilds = 0; rebuilds < 50; rebuilds++) {
    const requests = Promise.allSettled(Array.from({ length: 8 }, () => get('old.js')));
    await new Promise(setImmediate);
    build(rebuilds % 2 ? { 'index.html': PAGE, 'old.js': 'old' } : {});
    await requests;
  }
  expect(await get('')).toEqual([200, PAGE]);
});

test.each([
  ['bytes=2-5', 206, '2345'],
  ['bytes=0-0', 206, '0'],
  ['bytes=-3', 206, '789'],
  ['bytes=100-5', 416, ''],
  ['bytes=900-', 416, ''],
  ['nonsense', 200, PAGE],
])('Range: %s gets %i', async (range, status, text) => {
  expect(await get('', { range })).toEqual([status, text]);
  expect(await get('')).toEqual([200, PAGE]);
});

test.each(['%', '%00', 'a'.repeat(5000)])('a mistyped address is not found (%#)', async (path) => {
  expect(await get(path)).toEqual([404, '']);
});

test('the package asks for the versions of Node that Vite does', () => {
  const engines = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).engines;
  expect(engines('.')).toEqual(engines('node_modules/vite'));
});
