import { tableView } from '../../src/core/engine/index.ts';
import { createTournament, playTournament, standings } from '../../src/core/tournament/index.ts';
import { showdownIn } from '../../src/features/tournament/table/showdown.ts';
import { challengeCode } from '../../src/model/links/challenge.ts';

const KEYS = ['End', 'Enter', 's', 'End', 'Enter', 's'];
const COMMANDS = [
  { move: 'deal', bet: 500 },
  { move: 'stand' },
  { move: 'deal', bet: 500 },
  { move: 'stand' },
];

function isLostAtOnce(seed) {
  let tournament = createTournament({ room: 0, seed });
  for (const command of COMMANDS) {
    if ((tournament.game.round?.phase === 'playing') !== (command.move === 'stand')) return false;
    ({ tournament } = playTournament(tournament, command));
  }
  return standings(tournament).place === 4;
}

const SEEDS = Array.from({ length: 99 }, (_, number) => String(number).padStart(32, '0'));
const seed = SEEDS.find(isLostAtOnce);

/** A challenge in the first room, and the keys that come last in it after two rounds. */
export const QUICK_LOSS = {
  query: `?challenge=${challengeCode({ room: 0, seed, place: 1, chips: 1200 })}`,
  keys: KEYS,
};

const format = { rounds: 3, cuts: [1, 2] };

function survivesAShowdown(each) {
  const { tournament: dealt } = playTournament(createTournament({ room: 0, seed: each, format }), {
    move: 'deal',
    bet: 50,
  });
  if (dealt.game.round.phase !== 'playing') return false;
  const { tournament, events } = playTournament(dealt, { move: 'stand' });
  const ofTheEngine = events.filter(({ type }) => type !== 'betPlaced');
  return (
    standings(tournament).place === null && showdownIn(tournament, 0, tableView(dealt.game), ofTheEngine)
  );
}

/** A challenge with a cut after its first round. With a bet of 50 and a stand, the dealer's total decides it. */
export const EARLY_CUT = `?challenge=${challengeCode({ room: 0, seed: SEEDS.find(survivesAShowdown), format, place: 1, chips: 1200 })}`;
