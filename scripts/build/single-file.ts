import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace(/<link rel="apple-touch-icon".*>/, '')
        .replace(
          '/assets/icons/icon.svg',
          `data:image/svg+xml;base64,${readFileSync('assets/icons/icon.svg', 'base64')}`,
        ),
  },
};

/** Vite writes a worker's script even though this build never starts it. */
const dropWorkers: Plugin = {
  name: 'drop-workers',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const name of Object.keys(bundle)) if (name.includes('.worker-')) delete bundle[name];
    },
  },
};

/** Everything inside index.html, so that it asks for no other file. */
export const singleFile = (): Plugin[] => [inlineIcon, dropWorkers, viteSingleFile() as Plugin];
