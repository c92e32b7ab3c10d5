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

/** Everything inside index.html, so that it asks for no other file. */
export const singleFile = (): Plugin[] => [inlineIcon, viteSingleFile() as Plugin];
