import { createRequire } from 'node:module';
import { TABLES } from '../../src/core/engine/index.ts';
import { HintPlayer } from '../play-by-hint.ts';
import { type Figure, percentile } from './figures.ts';

const ROUNDS = 1_000_000;
const TURNS = 5;
/** Values of enums that the other simulator does not export. */
const [BASIC_STRATEGY, THREE_TO_TWO] = [1, 0];

/** The other simulator, set to the Classic table: one player, flat bets, basic strategy. */
function playTheirs(): void {
  // Its bundle is built for browsers.
  Object.assign(globalThis, { self: globalThis });
  const { Simulator } = createRequire(import.meta.url)('@blackjacktrainer/blackjack-simulator');
  new Simulator({
    hands: ROUNDS,
    playerStrategy: BASIC_STRATEGY,
    playerBetSpread: [1000],
    playerSpots: [1],
    playerCount: 1,
    playerTablePosition: 1,
    playerBankroll: 1e12,
    deckCount: 6,
    hitSoft17: false,
    allowDoubleAfterSplit: true,
    allowLateSurrender: false,
    allowResplitAces: false,
    maxHandsAllowed: 4,
    blackjackPayout: THREE_TO_TWO,
    penetration: 0.75,
  }).run();
}

function roundsPerSecond(play: () => void): number {
  const start = performance.now();
  play();
  return (1000 * ROUNDS) / (performance.now() - start);
}

export function benchEngine(): Figure[] {
  const turns = Array.from({ length: TURNS }, () => [
    roundsPerSecond(() => new HintPlayer(TABLES.classic, 'bench').play(ROUNDS)),
    roundsPerSecond(playTheirs),
  ]);
  const [ours, theirs] = [0, 1].map((side) =>
    percentile(
      turns.map((turn) => turn[side]!),
      0.5,
    ),
  ) as [number, number];
  return [
    { measure: 'The engine, playing by the hint', value: ours, unit: 'rounds/s' },
    { measure: '@blackjacktrainer/blackjack-simulator', value: theirs, unit: 'rounds/s' },
    { measure: 'Ratio', value: ours / theirs, unit: '', floor: 0.5 },
  ];
}
