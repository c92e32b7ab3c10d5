import type { Plugin } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { type Language, LANGUAGES } from '../../src/text/languages.ts';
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

const manifest = (text: PlainText, lang: Language): Partial<ManifestOptions> => ({
  name: text('title', lang),
  short_name: text('page.shortName', lang),
  description: text('page.appDescription', lang),
  lang,
  scope: './',
  display: 'standalone',
  theme_color: '#06261c',
  background_color: '#06261c',
  icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
});

/**
 * Each language's usual manifest, and its one for pages with `?slot=`. That has no `start_url`, so a browser takes the
 * page's own address.
 */
const moreManifests = (text: PlainText): Plugin => ({
  name: 'more-manifests',
  generateBundle() {
    const emit = (name: string, content: object): string =>
      this.emitFile({ type: 'asset', fileName: `${name}.webmanifest`, source: JSON.stringify(content) });
    emit('slot', manifest(text, 'en'));
    for (const language of LANGUAGES.slice(1)) {
      emit(`slot.${language}`, manifest(text, language));
      emit(`manifest.${language}`, { ...manifest(text, language), start_url: './' });
    }
  },
});

export const offline = (text: PlainText): Plugin[] => [
  moreManifests(text),
  ...VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/platform/offline',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: { ...manifest(text, 'en'), start_url: './' },
    injectManifest: {
      globPatterns: [
        '**/*.{html,js,css,webp,bin,mp3,woff2,svg,png,txt}',
        'slot*.webmanifest',
        'manifest.*.webmanifest',
      ],
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
  }),
];
