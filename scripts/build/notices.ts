import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

/** These reach the player without being bundled modules: fonts, card indices and the service worker. */
const ALSO_SHIPPED = [
  '@fontsource/fraunces',
  '@fontsource/source-sans-3',
  '@fontsource/roboto-slab',
  '@fontsource/biz-udpgothic',
  'workbox-core',
];

function noticeOf(name: string): string {
  const folder = join('node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  // GSAP ships no licence file: its terms head each source file.
  const header =
    name === 'gsap' ? /\/\*!([^]*?)\*\//.exec(readFileSync(join(folder, 'gsap-core.js'), 'utf8'))![1] : '';
  return `${name} ${version} (${license})\n\n${text}${header}`;
}

/** Writes the licences of everything in the build beside it, or for a single file into the page. */
export function thirdPartyNotices(inline: boolean): Plugin {
  return {
    name: 'third-party-notices',
    enforce: 'post',
    generateBundle(_, bundle) {
      const bundled = [...this.getModuleIds()].flatMap(
        (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? [],
      );
      const names = [...new Set([...bundled, ...ALSO_SHIPPED])]
        .filter((name) => existsSync(join('node_modules', name)))
        .sort();
      const sections = [
        'Soft Seventeen includes the following work by others.',
        readFileSync('assets/courts/CREDIT.md', 'utf8'),
        ...names.map(noticeOf),
      ];
      const source = `${sections.join(`\n\n${'='.repeat(72)}\n`)}\n`;
      const page = bundle['index.html'];
      if (inline && page?.type === 'asset')
        page.source = `${page.source as string}\n<!--\n${source.replaceAll(/--!?>|<!--/g, '')}-->\n`;
      else this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}
