import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { serveLocally } from '../../scripts/local-server.ts';

/** The policy that the docs tell operators to use. */
const STRICT_POLICY = () =>
  /Content-Security-Policy: (.*)/.exec(readFileSync('docs/embedding.md', 'utf8'))[1];

function hostPage(query) {
  const sandbox = query.has('sandbox') ? ` sandbox="${query.get('sandbox')}"` : '';
  const frames = query
    .getAll('game')
    .map((game) => `<iframe title="Soft Seventeen" src="${game}"${sandbox}></iframe>`);
  const page = readFileSync('docs/example-host.html', 'utf8').replace(
    /<iframe.*?<\/iframe>/s,
    frames.join(''),
  );
  return query.has('silent') ? page.replace("send('hello')", '') : page;
}

/** The built game under sub-paths, as different hosts would serve it, and the example host page. */
export function serveSite() {
  const dist = sirv('dist', {
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=3600' : 'no-store'),
  });
  return serveLocally((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const html = (page) => response.setHeader('Content-Type', 'text/html').end(page);
    if (pathname === '/host') return html(hostPage(searchParams));
    if (pathname === '/single') return html(readFileSync('release/soft-seventeen.html'));
    if (pathname === '/blank' || pathname === '/favicon.ico') return html('');
    const [, mount, path] = /^\/(games\/s17|strict|no-inline|no-cors)([/?].*|)$/.exec(request.url) ?? [];
    if (!mount) return response.writeHead(404).end();
    if (mount === 'strict') response.setHeader('Content-Security-Policy', STRICT_POLICY());
    if (mount === 'no-inline')
      response.setHeader('Content-Security-Policy', STRICT_POLICY().replace(/ 'sha256-.*?'/, ''));
    if (mount !== 'no-cors') response.setHeader('Access-Control-Allow-Origin', '*');
    // A folder is served with or without its slash.
    request.url = path.replace(/^\/?/, '/');
    dist(request, response);
  });
}
