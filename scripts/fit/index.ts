import { writeFileSync } from 'node:fs';
import { USUAL_GAMES } from '../../src/core/tournament/rooms.ts';
import { DUEL_NETWORK } from '../../src/core/tournament/thinking/duel-bets.ts';
import { NETWORKS } from '../../src/core/tournament/thinking/estimate.ts';
import { Network, WEIGHT_PARTS, WIDE } from '../../src/core/tournament/thinking/network.ts';
import { ROOM_OFFSETS } from '../../src/core/tournament/thinking/weights.generated.ts';
import { duelSamples } from './duel-samples.ts';
import { Random } from './random.ts';
import { roomOffsets } from './room-offsets.ts';
import { decidingSamples, earlierSamples } from './round-samples.ts';
import { errorOn, randomise, type Sample, train } from './train.ts';

// Fits the networks that the hint's chances come from. Each needs those before it. `npm run fit -- 3`
// starts from that one, and `npm run fit -- rooms` fits only the rooms' offsets.

const ALL = { duel: DUEL_NETWORK, 2: NETWORKS[2]!, 3: NETWORKS[3]!, 4: NETWORKS[4]! };
const NAMES = ['duel', '2', '3', '4'] as const;
const TOURNAMENTS_PER_ROOM = 400;
const DUELS = 24_000;
/** By the number of players. */
const COUNTS = {
  2: { deciding: 7000, rough: 0, earlier: 2000 },
  3: { deciding: 5000, rough: 50_000, earlier: 24_000 },
  4: { deciding: 2500, rough: 45_000, earlier: 20_000 },
};
/** One sample in so many is kept out of the fit, to measure it by. */
const HELD_BACK = 25;

function fit(network: Network, parts: Record<string, Sample[]>, batches: number, random: Random): void {
  const some = (samples: Sample[], isHeld: boolean): Sample[] =>
    samples.filter((_, index) => (index % HELD_BACK === 0) === isHeld);
  const kinds = Object.entries(parts).filter(([, samples]) => samples.length > 0);
  train(
    network,
    kinds.flatMap(([, samples]) => some(samples, false)),
    batches,
    random,
  );
  const errors = kinds.map(([name, samples]) => `${name} ${errorOn(network, some(samples, true))}`);
  console.log(`  Points off, in samples held back: ${errors.join(', ')}`);
}

function fitDuel(random: Random): void {
  randomise(DUEL_NETWORK, random);
  fit(DUEL_NETWORK, { bets: duelSamples(DUELS, random) }, 40_000, random);
}

function fitRounds(players: 2 | 3 | 4, random: Random): void {
  const [network, counts] = [NETWORKS[players]!, COUNTS[players]];
  const deciding = decidingSamples(players, counts.deciding, false, random);
  const rough = decidingSamples(players, counts.rough, true, random);
  const wider = new Network(network.inputs.length + 1, '0');
  randomise(wider, random);
  // Each pass bets better than the one before, so its samples replace that one's.
  for (const share of [0, 0.1, 0.25, 1]) {
    const earlier = earlierSamples(players, counts.earlier * share, random);
    fit(wider, { deciding, rough, earlier }, share < 1 ? 14_000 : 50_000, random);
    network.weights.set([...wider.weights].toSpliced(wider.inputs.length * WIDE, WIDE));
  }
}

const written = ({ weights }: Network): string =>
  Array.from(weights, (each) => Math.round(each * WEIGHT_PARTS)).join(' ');

function write(offsets: number[][]): void {
  const weights = NAMES.map((each) => `  ${each}: '${written(ALL[each])}',\n`).join('');
  const rooms = offsets.map((each) => `  [${each.join(', ')}],\n`).join('');
  writeFileSync(
    'src/core/tournament/thinking/weights.generated.ts',
    `// Written by \`npm run fit\`. Do not edit.\nexport const WEIGHTS = {\n${weights}};\n` +
      `export const ROOM_OFFSETS: number[][] = [\n${rooms}];\n`,
  );
}

const STEPS: string[] = [...NAMES, 'rooms'];
const first = STEPS.indexOf(process.argv[2] ?? 'duel');
if (first < 0) {
  console.error(`There is no step "${process.argv[2]}". Choose from: ${STEPS.join(', ')}.`);
  process.exit(1);
}

// Everything is fitted without the offsets, which always follow.
ROOM_OFFSETS.length = 0;
for (const name of NAMES.slice(first)) {
  console.log(name === 'duel' ? 'A duel’s last bets' : `${name} players`);
  const random = new Random(`fit ${name}`);
  if (name === 'duel') fitDuel(random);
  else fitRounds(Number(name) as 2 | 3 | 4, random);
}
console.log('Rooms');
write(
  USUAL_GAMES.map((game, index) =>
    roomOffsets(game, TOURNAMENTS_PER_ROOM, new Random(`fit ${game.name ?? index}`)),
  ),
);
