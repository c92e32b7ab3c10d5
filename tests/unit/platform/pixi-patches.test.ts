import { existsSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { afterEach, expect, test, vi } from 'vitest';
import { LEFT_OUT, slimPixi } from '../../../scripts/build/slim-pixi.ts';

// Pixi asks for the browser's name as it is imported.
vi.stubGlobal('navigator', { userAgent: '' });
const { AbstractRenderer, BatchTextureArray } = await import('pixi.js');
const { forgetBatchedTextures, SpriteRenderer } = await import('../../../src/platform/stage/pixi-patches.ts');

afterEach(() => vi.unstubAllGlobals());

test('Pixi is pinned to the version that is installed', () => {
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  expect(read('package.json').devDependencies['pixi.js']).toBe(
    read('node_modules/pixi.js/package.json').version,
  );
});

test('every part that the build leaves out is still there', () =>
  expect(Object.keys(LEFT_OUT).filter((file) => !existsSync(`node_modules/${file}`))).toEqual([]));

test('a cleared batch keeps a slot for its texture, until it is patched', () => {
  const cleared = () => {
    const batch = Object.assign(new BatchTextureArray(), { textures: [{ uid: 7 }], ids: { 7: 0 }, count: 1 });
    batch.clear();
    return Object.fromEntries(Object.entries(batch));
  };
  expect(cleared()).toEqual({ textures: [null], ids: { 7: null }, count: 0 });
  forgetBatchedTextures();
  expect(cleared()).toEqual({ textures: [], ids: {}, count: 0 });
});

test('Pixi’s renderer tries `new Function`, and the game’s does not', () => {
  const compile = vi.fn(function () {
    return () => true;
  });
  vi.stubGlobal('Function', compile);
  new SpriteRenderer({ name: 'game' });
  expect(compile).not.toHaveBeenCalled();
  new AbstractRenderer({ name: 'stock' });
  expect(compile).toHaveBeenCalled();
});

test('importing a sprite brings Pixi’s extensions, unless the build leaves them out', async () => {
  const extensionsWith = async (...plugins) => {
    const entry = {
      name: 'entry',
      resolveId: (id) => (id === 'entry' ? id : null),
      load: (id) => (id === 'entry' ? 'import { Sprite } from "pixi.js"; new Sprite();' : null),
    };
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [entry, ...plugins],
      build: { write: false, minify: false, rolldownOptions: { input: 'entry' } },
    });
    const modules = output.flatMap(({ moduleIds = [] }) => moduleIds);
    return ['AlphaMask', 'VideoSource', 'Spritesheet', 'browserAll'].filter((name) =>
      modules.some((id) => id.endsWith(`/${name}.mjs`)),
    );
  };
  expect(await extensionsWith()).toHaveLength(4);
  expect(await extensionsWith(slimPixi())).toEqual([]);
});
