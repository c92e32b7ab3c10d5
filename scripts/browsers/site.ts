import sirv from 'sirv';
import { serveLocally } from '../local-server.ts';

export interface Site {
  game: string;
  /** A page on another site, with `address` in a frame of that size. */
  portal(address: string, width: number, height: number): string;
  close(): void;
}

/** The built game in a folder, which is also served without its slash, and a portal for it. */
export async function serveSite(): Promise<Site> {
  const files = sirv('dist');
  const server = await serveLocally((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    if (/^\/game(\/|$)/.test(pathname)) {
      request.url = pathname.replace(/^\/game\/?/, '/');
      files(request, response);
    } else if (pathname === '/portal') {
      const attributes = ['src', 'width', 'height'].map((name) => `${name}="${searchParams.get(name)}"`);
      response.setHeader('Content-Type', 'text/html');
      response.end(
        `<!doctype html><body style="margin: 0"><iframe style="border: 0" ${attributes.join(' ')}></iframe>`,
      );
    } else response.writeHead(404).end();
  });
  return {
    game: `${server.url}/game/`,
    portal: (address, width, height) =>
      `http://127.0.0.1:${server.port}/portal?src=${encodeURIComponent(address)}&width=${width}&height=${height}`,
    close: () => server.close(),
  };
}
