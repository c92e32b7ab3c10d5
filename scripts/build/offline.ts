import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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

export const offline = (): Plugin[] =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Soft Seventeen',
      short_name: 'Soft 17',
      description: 'Blackjack for play chips. Recommended 18+.',
      display: 'standalone',
      theme_color: '#06261c',
      background_color: '#06261c',
      icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,webp,bin,mp3,woff2,svg,png,txt}'],
      // Practice links and table options are the same page.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      // A new version waits until every page of the old one has closed, so no page is reloaded or loses its files.
      skipWaiting: false,
      inlineWorkboxRuntime: true,
    },
  });
