import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';

await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', mode: 'single' });

const files = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((path) =>
  statSync(join('dist', path)).isFile(),
);
renameSync('release/index.html', 'release/soft-seventeen.html');
writeFileSync(
  'release/soft-seventeen.zip',
  zipSync(
    Object.fromEntries(files.map((path) => [path.replaceAll(sep, '/'), readFileSync(join('dist', path))])),
  ),
);
for (const name of readdirSync('release'))
  console.log(`release/${name}: ${Math.round(statSync(join('release', name)).size / 1000)} kB`);
