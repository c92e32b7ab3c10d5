import { writeFileSync } from 'node:fs';
import { DUEL_NETWORK } from '../../src/core/tournament/thinking/duel-bets.ts';
import { NETWORKS } from '../../src/core/tournament/thinking/estimate.ts';
import { type Network, WEIGHT_PARTS } from '../../src/core/tournament/thinking/network.ts';
import { duelSamples } from './duel-samples.ts';
import { Random } from './random.ts';
import { decidingSamples, earlierSamples } from './round-samples.ts';
import { errorOn, randomise, type Sample, train } from './train.ts';

// Fits the networks that the hint's chances come from. Each needs those before it. `npm run fit -- 3 4` fits only those.

const ALL = { duel: DUEL_NETWORK, 2: NETWORKS[2]!, 3: NETWORKS[3]!, 4: NETWORKS[4]! };
const NAMES = ['duel', '2', '3', '4'] as const;
const SCALE = Number(process.env.SCALE ?? 1);
const COUNTS = {
  duel: 24_000,
  deciding: { 2: 8000, 3: 9000, 4: 4000 },
  earlier: { 2: 2000, 3: 20_000, 4: 20_000 },
};
/** One sample in so many is kept out of the fit, to measure it by. */
const HELD_BACK = 25;

function fit(network: Network, parts: Record<string, Sample[]>, batches: number, random: Random): void {
  const some = (samples: Sample[], isHeld: boolean): Sample[] =>
    samples.filter((_, index) => (index % HELD_BACK === 0) === isHeld);
  train(
    network,
    Object.values(parts).flatMap((samples) => some(samples, false)),
    batches * SCALE,
    random,
  );
  for (const [name, samples] of Object.entries(parts))
    console.log(
      `  ${name}: off by ${errorOn(network, some(samples, true))} points, or ${errorOn(network, some(samples, false))} where fitted`,
      process.cpuUsage().user / 1e6,
    );
}

function fitRounds(players: 2 | 3 | 4, random: Random): void {
  const network = NETWORKS[players]!;
  const deciding = decidingSamples(
    players,
    COUNTS.deciding[players] * SCALE,
    new Random(`deciding ${players}`),
  );
  writeFileSync(
    `/tmp/deciding-${players}.json`,
    JSON.stringify(deciding.map((s) => [[...s.inputs], s.chance])),
  );
  fit(network, { deciding }, 10_000, random);
  // Each pass bets better than the one before, so its samples replace that one's.
  for (const share of [0.1, 0.2, 1]) {
    const earlier = earlierSamples(players, COUNTS.earlier[players] * share * SCALE, random);
    fit(network, { deciding, earlier }, share < 1 ? 8000 : 50_000, random);
  }
}

const written = ({ weights }: Network): string =>
  Array.from(weights, (each) => Math.round(each * WEIGHT_PARTS)).join(' ');

const asked = process.argv.slice(2);
for (const name of NAMES.filter((each) => asked.length === 0 || asked.includes(each))) {
  console.log(name === 'duel' ? 'A duel’s last bets' : `${name} players`);
  const random = new Random(`fit ${name}`);
  randomise(ALL[name], random);
  if (name === 'duel') fit(DUEL_NETWORK, { bets: duelSamples(COUNTS.duel * SCALE, random) }, 40_000, random);
  else fitRounds(Number(name) as 2 | 3 | 4, random);
  const weights = NAMES.map((each) => `  ${each}: '${written(ALL[each])}',\n`).join('');
  writeFileSync(
    'src/core/tournament/thinking/weights.generated.ts',
    `// Written by \`npm run fit\`. Do not edit.\nexport const WEIGHTS = {\n${weights}};\n`,
  );
}
