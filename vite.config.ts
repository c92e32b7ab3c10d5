import { defineConfig } from 'vitest/config';
import { icons } from './scripts/build/icons.ts';
import { thirdPartyNotices } from './scripts/build/notices.ts';
import { offline } from './scripts/build/offline.ts';
import { singleFile } from './scripts/build/single-file.ts';

export default defineConfig(({ mode }) => {
  const isSingleFile = mode === 'single';
  return {
    base: './',
    publicDir: false,
    plugins: [...(isSingleFile ? singleFile() : [icons(), offline()]), thirdPartyNotices(isSingleFile)],
    build: {
      outDir: isSingleFile ? 'release' : 'dist',
      // Inlined files would need `data:` in a host's Content-Security-Policy.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
    },
    test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 },
  };
});
