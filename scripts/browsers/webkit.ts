import { spawn } from 'node:child_process';
import { onPath } from '../chromium.ts';
import { serveLocally } from '../local-server.ts';
import { type Driver, waitFor, WINDOW } from './driver.ts';

/** Speaks the W3C WebDriver protocol to WebKitGTK. */
export async function openWebKit(): Promise<Driver> {
  const command = onPath('WebKitWebDriver');
  if (!command)
    throw new Error('WebKitWebDriver is not installed. On Debian: apt-get install webkit2gtk-driver');
  const free = await serveLocally(() => {});
  free.close();
  const server = spawn(command, [`--port=${free.port}`], { stdio: 'ignore' });
  server.unref();
  process.once('exit', () => server.kill());

  async function send<Result>(method: string, path: string, body?: object): Promise<Result> {
    const response = await fetch(`http://127.0.0.1:${free.port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
  await waitFor('WebKitWebDriver to start', () => send('GET', '/status').catch(() => null));
  const { sessionId } = await send<{ sessionId: string }>('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const act = (type: string, ...actions: object[]): Promise<unknown> =>
    send('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
  const click = (x: number, y: number): Promise<unknown> =>
    act(
      'pointer',
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    );
  await send('POST', `${session}/window/rect`, WINDOW);

  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    enterFrame: () => send('POST', `${session}/frame`, { id: 0 }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click,
    // WebKitGTK's driver has no touch input.
    tap: click,
    async chooseFile(text) {
      const input = await send<object>('POST', `${session}/element`, {
        using: 'css selector',
        value: 'input[type=file]',
      });
      return send('POST', `${session}/element/${Object.values(input)[0]}/value`, { text });
    },
    press: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    screenshot: async () => Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session),
  };
}
