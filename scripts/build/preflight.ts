import { build, type HtmlTagDescriptor, type Plugin, type Rolldown } from 'vite';

const FILE = 'preflight.js';

/**
 * At a folder's address without its slash every file is sought in the folder above, so only inline code can help. This
 * mends the address without a navigation, which would loop on a host that strips slashes. The policy in
 * docs/embedding.md has its hash.
 */
const ADD_MISSING_SLASH = String.raw`if (!/(\/|\.html?)$/.test(location.pathname)) {
  history.replaceState(null, '', location.href.replace(/[?#]|$/, '/$&'));
  document.currentScript.after(Object.assign(document.createElement('script'), { src: '${FILE}?moved' }));
}`.replaceAll(/\n */g, '');

async function compile(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      // As old as any browser that loads modules.
      target: 'es2017',
      rolldownOptions: { input: 'src/app/preflight.ts', output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Ends the page with src/app/preflight.ts: beside it, or for a single file inside it. */
export function preflight(inline: boolean): Plugin {
  let code = '';
  const scripts = (): HtmlTagDescriptor[] =>
    inline
      ? [{ tag: 'script', children: code }]
      : [
          { tag: 'script', attrs: { src: FILE } },
          { tag: 'script', children: ADD_MISSING_SLASH },
        ];
  return {
    name: 'preflight',
    apply: 'build',
    async buildStart() {
      code = await compile();
      if (!inline) this.emitFile({ type: 'asset', fileName: FILE, source: code });
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) => ({
        // Without this attribute a sandbox gets the style sheet even with no CORS headers, and can show what is wrong.
        html: inline ? html : html.replace('rel="stylesheet" crossorigin', 'rel="stylesheet"'),
        tags: [{ tag: 'div', injectTo: 'body', children: scripts() }],
      }),
    },
  };
}
