import { MAX_BET } from '../../engine/index.ts';
import { nextDecidingRound, PLAYERS } from '../rooms.ts';
import type { Estimate } from './after-round.ts';
import { duelChance } from './duel-bets.ts';
import { habitualBet, STYLE_NAMES } from './habits.ts';
import { Network } from './network.ts';
import {
  bestRival,
  isIn,
  isLastOfDuel,
  PLAYER_COUNT,
  playerAfter,
  type Position,
  turnOf,
} from './position.ts';
import { WEIGHTS } from './weights.generated.ts';

const OWN_FEATURES = 15;
const RIVAL_FEATURES = 12 + STYLE_NAMES.length;

/** By the number of players who are in. */
export const NETWORKS = ([2, 3, 4] as const).reduce<Network[]>((networks, players) => {
  networks[players] = new Network(OWN_FEATURES + (players - 1) * RIVAL_FEATURES, WEIGHTS[players]);
  return networks;
}, []);

/** From -1 to 1, and half way there at `scale`. */
const softened = (value: number, scale: number): number => value / (Math.abs(value) + scale);

const byChips = [...PLAYERS];

/** Sets the inputs of the position's network, and gives that. */
export function describe(position: Position, player: number): Network {
  const { table, format, roundsFinished, roundsLeft, playersIn, chips, skills, styles, button } = position;
  const network = NETWORKS[playersIn]!;
  const { inputs } = network;
  const deciding = nextDecidingRound(format, roundsFinished + 1, playersIn);
  const wait = deciding - roundsFinished - 1;
  const afterCut = roundsLeft - 1 - wait;
  const secondWait = afterCut > 0 ? nextDecidingRound(format, deciding + 1, playersIn - 1) - deciding : 0;
  let decidingButton = button;
  for (let round = wait % playersIn; round > 0; round--)
    decidingButton = playerAfter(position, decidingButton);
  const own = chips[player]!;
  // A few chips either way matter only when little time is left.
  const closeLead = wait > +(playersIn === 2) ? 60 : 15;

  let index = 0;
  inputs.fill(0);
  inputs[Math.min(wait, 4)] = 1;
  index += 5;
  inputs[index++] = softened(wait, 6);
  inputs[index++] = afterCut > 0 ? 2 / (1 + afterCut) : 0;
  inputs[index++] = +(afterCut > 0);
  inputs[index++] = secondWait < afterCut ? 2 / (1 + secondWait) : 0;
  inputs[index++] = position.winners - 1;
  inputs[index++] = +table.rules.surrender;
  inputs[index++] = +(table.rules.doubleOn !== 'any');
  inputs[index++] = 1 - Math.min(own / MAX_BET, 1);
  inputs[index++] = 1 - Math.min(own / (2 * MAX_BET), 1);
  inputs[index++] = 2 * softened(own - 1000, 1000);

  for (let rank = 0; rank < PLAYER_COUNT; rank++) {
    let place = rank;
    for (; place > 0 && chips[byChips[place - 1]!]! < chips[rank]!; place--)
      byChips[place] = byChips[place - 1]!;
    byChips[place] = rank;
  }
  for (const rival of byChips) {
    if (rival === player || !isIn(position, rival)) continue;
    const lead = own - chips[rival]!;
    const isLater = (first: number): boolean => turnOf(first, rival) > turnOf(first, player);
    inputs[index++] = softened(lead, closeLead);
    inputs[index++] = softened(lead, 200);
    inputs[index++] = 2 * softened(lead, 800);
    inputs[index++] = (2 * lead) / (own + chips[rival]!);
    inputs[index++] = +isLater(button);
    inputs[index++] = +isLater(decidingButton);
    // In the last round, if these two come through the cut.
    inputs[index++] = +(afterCut > 0 && isLater(decidingButton + 1) === (afterCut % 2 === 1));
    for (let skill = 1; skill <= 3; skill++) inputs[index++] = +(skills[rival]! >= skill);
    inputs[index++] = 1 - Math.min(chips[rival]! / (2 * MAX_BET), 1);
    inputs[index++] = 2 * softened(habitualBet(position, rival, 0.5), 200);
    inputs[index + STYLE_NAMES.indexOf(styles[rival]!)] = 1;
    index += STYLE_NAMES.length;
  }
  return network;
}

/** For one who follows the hint. The networks are fitted to the hint's own searches, from the last round backwards. */
export const hintsChance: Estimate = (position, player) =>
  isLastOfDuel(position)
    ? duelChance(position, player)
    : describe(position, player).chance(position.offsets[position.roundsFinished] ?? 0);

/** Far rougher and quicker. An expert bets by it, since the hint must foresee that bet for each of its own. */
export const roughChance: Estimate = (position, player) => {
  const { chips, winners } = position;
  const own = chips[player]!;
  if (isLastOfDuel(position)) {
    const other = chips[bestRival(position, player)]!;
    const lead = Math.abs(own - other) / Math.min(own, other, MAX_BET);
    const betsLast = own > other !== (position.button === player);
    const leaders =
      lead > 1 ? Math.min(1, 0.68 + 0.16 * lead) : betsLast ? 0.71 + 0.1 * lead : 0.54 + 0.24 * lead;
    return own === other ? 0.5 : own > other ? leaders : 1 - leaders;
  }
  // Of the powers tried, the fourth left the hint the least to gain.
  let total = 0;
  for (let each = 0; each < PLAYER_COUNT; each++) {
    const square = (chips[each]! / own) ** 2;
    total += square * square;
  }
  return winners / (total + winners - 1);
};
