#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import serveStatic from 'serve-static';

const DEFAULT_PORT = 1717;
const FILES = fileURLToPath(new URL('../dist', import.meta.url));
const HELP = `Serves Soft Seventeen, a blackjack game for play chips, on this computer.

Usage: soft-seventeen [--port N]

  --port N   The port to listen on (default ${DEFAULT_PORT}). The browser keeps a separate save for each port.
  --help     Show this help.

To host the game yourself, copy the files in ${FILES}`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {{ port: string, help?: boolean }} */
function readOptions() {
  try {
    const port = /** @type {const} */ ({ type: 'string', short: 'p', default: String(DEFAULT_PORT) });
    return parseArgs({ options: { port, help: { type: 'boolean', short: 'h' } } }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\nRun soft-seventeen --help for the options.`);
  }
}

/** @returns {number} */
function statusWithoutFile() {
  // A rebuild empties the folder. A 404 then would tell the offline copy that the game has left this port.
  return existsSync(`${FILES}/index.html`) ? 404 : 503;
}

/** @param {number} port @returns {void} */
function serve(port) {
  const files = serveStatic(FILES);
  const server = createServer((request, response) => {
    // A sandboxed iframe counts even the game's own files as foreign.
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Cache-Control', 'no-cache');
    files(request, response, (error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.status ?? statusWithoutFile(), { 'Content-Length': 0 }).end();
    });
  });
  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `can't be used (${error.code})`;
    fail(`Port ${port} ${cause}. Choose another with --port N.`);
  });
  server.listen(port, '127.0.0.1', () => {
    const bound = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
    console.log(`Soft Seventeen is at http://localhost:${bound}/ (Ctrl+C to stop)`);
  });
}

const { port, help } = readOptions();
if (help) console.log(HELP);
else if (/^\d+$/.test(port) && Number(port) <= 65535) serve(Number(port));
else fail(`--port must be a whole number from 0 to 65535, not "${port}".`);
