import { parseArgs } from 'node:util';
import { mostSpots } from '../src/core/engine/index.ts';
import { houseEdge } from '../src/core/strategy/index.ts';
import {
  CROWN_STAGES,
  type Format,
  KNOCKOUT,
  roomNumber,
  ROOMS,
  TWELVE_ROUNDS,
} from '../src/core/tournament/rooms.ts';
import { FINAL } from '../src/features/tournament/crown/stages.ts';
import { isTableCode, parseTable, TABLE_NAMES } from '../src/model/table-code.ts';
import { HintPlayer } from './play-by-hint.ts';
import { playCrown } from './play-crown.ts';
import { type Played, PLAYER_KINDS, playRoom } from './play-rooms.ts';
import { betsAboveMinimum, finalsInDoubt, overstated, percentOf, shareWon } from './room-figures.ts';
import { SpotPairs } from './spot-pairs.ts';

const ROOM_NAMES = ROOMS.map(({ name }) => name);
const PLAYER_NAMES = Object.keys(PLAYER_KINDS) as (keyof typeof PLAYER_KINDS)[];

const USAGE = `Plays the engine by the hint and prints the house edge, then plays tournaments and prints the shares won.

npm run simulate -- [--rounds 50000000] [--table classic] [--spots 1] [--seed text]
npm run simulate -- [--rooms] [--tournaments 500] [--room emerald] [--player hint] [--twelve] [--seed text]
npm run simulate -- --crown [--tournaments 500] [--player hint] [--seed text]

Without --table it plays Classic, then Casino. The named tables are ${TABLE_NAMES.join(', ')}.
Any other is written as in a link: see docs/player/links.md. --spots is from 1 to 5, or fewer with one deck.

An option from one line alone leaves out the other part. --tournaments is for each room and kind of player.
--twelve plays twelve rounds with no cut, instead of a knockout.
--crown plays only the Crown, with --tournaments attempts for each kind of player.
The rooms are ${ROOM_NAMES.join(', ')}. The players are ${PLAYER_NAMES.join(', ')}.`;

/** For one spot. */
const PUBLISHED: Record<string, string> = { classic: '0.427%', casino: 'about 0.36%' };
const PROGRESS_STEPS = 20;

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

function describePairs({ result, rates }: SpotPairs): string {
  const correlations = Object.entries(rates).map(([name, rate]) => `${name} ${rate.correlation.toFixed(4)}`);
  return (
    `The first two spots: variance ${result.variance.toFixed(4)}, covariance ${result.covariance.toFixed(4)}; ` +
    `correlation of ${correlations.join(', ')}`
  );
}

function simulate(table: string, rounds: number, spots: number, seed: string): void {
  if (!isTableCode(table)) throw new Error(`"${table}" is not a table.`);
  const rules = parseTable(table);
  if (spots > mostSpots(rules))
    throw new Error(`--spots is ${mostSpots(rules)} at most at ${table}, not ${spots}.`);
  const player = new HintPlayer(rules, `${seed} ${table}`, spots);
  const pairs = spots > 1 ? new SpotPairs() : null;
  while (player.rounds < rounds) {
    const batch = Math.min(Math.ceil(rounds / PROGRESS_STEPS), rounds - player.rounds);
    player.play(batch, (round) => pairs?.add(round));
    console.error(`${table}: ${Math.round((100 * player.rounds) / rounds)}% played`);
  }
  const published = spots === 1 && PUBLISHED[table] ? `; published: ${PUBLISHED[table]}` : '';
  console.log(
    `${table}: house edge ${percent(player.houseEdge)}, standard error ${percent(player.standardError)}, ` +
      `over ${rounds.toLocaleString('en')} rounds${pairs ? ` of ${spots} spots` : ''}; ` +
      `exact from a fresh shoe: ${percent(houseEdge(rules))}${published}`,
  );
  if (pairs) console.log(describePairs(pairs));
}

const printRow = (name: string, cells: string[]): void =>
  console.log(name.padEnd(9) + cells.map((cell) => cell.padStart(14)).join(''));

function simulateRooms(
  rooms: typeof ROOM_NAMES,
  players: typeof PLAYER_NAMES,
  format: Format,
  count: number,
  seed: string,
): void {
  console.log(`Percent won of ${count.toLocaleString('en')} tournaments each, with its standard error`);
  printRow('room', players);
  const byHint = rooms.flatMap((room) => {
    const played = players.map((player) =>
      playRoom(roomNumber(room), format, PLAYER_KINDS[player], count, seed),
    );
    printRow(room, played.map(shareWon));
    return players.includes('hint') ? [{ room, played: played[players.indexOf('hint')]! }] : [];
  });
  if (byHint.length === 0) return;
  console.log(
    '\nFollowing the hint: percent of its bets above the minimum, and of its finals in doubt at the last bet',
  );
  printRow('room', ['above', 'in doubt']);
  for (const { room, played } of byHint)
    printRow(room, [betsAboveMinimum(played), finalsInDoubt(played, format.rounds)]);
  console.log('\nThe chance that it said at its bet, less the share then won, in points');
  printRow('round', rooms);
  for (let round = 0; round < format.rounds; round++)
    printRow(
      String(round + 1),
      byHint.map(({ played }) => overstated(played, round)),
    );
}

function simulateCrown(players: typeof PLAYER_NAMES, count: number, seed: string): void {
  console.log(
    `Percent won of ${count.toLocaleString('en')} attempts, and of each stage that was reached, with its standard error`,
  );
  printRow('player', ['crown', ...CROWN_STAGES.map((_, stage) => `stage ${stage + 1}`)]);
  const stagesBy = new Map(
    players.map((player): [string, Played[][]] => {
      const attempts = playCrown(PLAYER_KINDS[player], count, seed);
      const stages = CROWN_STAGES.map((_, stage) => attempts.flatMap((played) => played[stage] ?? []));
      printRow(player, [
        percentOf(attempts.map((played) => Number(played[FINAL]?.isWon ?? 0))),
        ...stages.map(shareWon),
      ]);
      return [player, stages];
    }),
  );
  const byHint = stagesBy.get('hint');
  if (!byHint) return;
  console.log('\nThe chance that the hint said at its bet, less the share then won, in points');
  for (let round = 0; round < CROWN_STAGES[FINAL]!.format.rounds; round++)
    printRow(`round ${round + 1}`, [
      '',
      ...byHint.map((played, stage) =>
        round < CROWN_STAGES[stage]!.format.rounds ? overstated(played, round) : '',
      ),
    ]);
}

function readCount(option: string, text: string): number {
  const count = Number(text.replaceAll(/[,_]/g, ''));
  if (Number.isSafeInteger(count) && count > 0) return count;
  throw new Error(`--${option} must be a whole number above 0, not "${text}".`);
}

/** The one that was asked for, or else all. */
function readChoice<Name extends string>(option: string, names: Name[], text: string | undefined): Name[] {
  const chosen = names.filter((name) => text === undefined || name === text.toLowerCase());
  if (chosen.length > 0) return chosen;
  throw new Error(`--${option} must be one of ${names.join(', ')}, not "${text}".`);
}

try {
  const { values } = parseArgs({
    options: {
      rounds: { type: 'string' },
      table: { type: 'string' },
      spots: { type: 'string' },
      rooms: { type: 'boolean' },
      tournaments: { type: 'string' },
      room: { type: 'string' },
      player: { type: 'string' },
      twelve: { type: 'boolean' },
      crown: { type: 'boolean' },
      seed: { type: 'string', default: 'soft seventeen' },
      help: { type: 'boolean' },
    },
  });
  const rounds = readCount('rounds', values.rounds ?? '50000000');
  const spots = readCount('spots', values.spots ?? '1');
  const tables = values.table ? [values.table.toLowerCase()] : ['classic', 'casino'];
  const tournaments = readCount('tournaments', values.tournaments ?? '500');
  const rooms = readChoice('room', ROOM_NAMES, values.room);
  const players = readChoice('player', PLAYER_NAMES, values.player);
  const asksForTables = Boolean(values.rounds ?? values.table ?? values.spots);
  const asksForRooms = Boolean(
    values.rooms ?? values.tournaments ?? values.room ?? values.player ?? values.twelve,
  );
  if (values.help) console.log(USAGE);
  else if (values.crown) simulateCrown(players, tournaments, values.seed);
  else {
    if (asksForTables || !asksForRooms)
      for (const table of tables) simulate(table, rounds, spots, values.seed);
    if (asksForRooms || !asksForTables)
      simulateRooms(rooms, players, values.twelve ? TWELVE_ROUNDS : KNOCKOUT, tournaments, values.seed);
  }
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
