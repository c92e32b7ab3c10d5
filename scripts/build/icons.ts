import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = 'assets/icons';

/** Copies the icons to `icons/`, with no hash in their names: an installed game keeps their addresses. */
export const icons = (): Plugin => ({
  name: 'icons',
  apply: 'build',
  generateBundle() {
    for (const name of readdirSync(FOLDER))
      this.emitFile({ type: 'asset', fileName: `icons/${name}`, source: readFileSync(`${FOLDER}/${name}`) });
  },
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replaceAll(`href="/${FOLDER}/`, 'vite-ignore href="./icons/'),
  },
});
