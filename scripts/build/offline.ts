import type { Plugin } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import type { PlainText } from './catalogue.ts';

const icon = (
  name: string,
  size: number,
  purpose = 'any',
): { src: string; sizes: string; type: string; purpose: string } => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const manifest = (text: PlainText): Partial<ManifestOptions> => ({
  name: text('title'),
  short_name: text('page.shortName'),
  description: text('page.appDescription'),
  lang: 'en',
  scope: './',
  display: 'standalone',
  theme_color: '#06261c',
  background_color: '#06261c',
  icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
});

/** For pages with `?slot=`. It has no `start_url`, so a browser takes the page's own address. */
const slotManifest = (text: PlainText): Plugin => ({
  name: 'slot-manifest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'slot.webmanifest', source: JSON.stringify(manifest(text)) });
  },
});

export const offline = (text: PlainText): Plugin[] => [
  slotManifest(text),
  ...VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: { ...manifest(text), start_url: './' },
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,webp,bin,mp3,woff2,svg,png,txt}', 'slot.webmanifest'],
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
  }),
];
