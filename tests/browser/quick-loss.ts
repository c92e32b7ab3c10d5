import { createTournament, playTournament, standings } from '../../src/core/tournament/index.ts';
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

const seed = Array.from({ length: 99 }, (_, number) => String(number).padStart(32, '0')).find(isLostAtOnce);

/** A challenge in the first room, and the keys that come last in it after two rounds. */
export const QUICK_LOSS = {
  query: `?challenge=${challengeCode({ room: 0, seed, place: 1, chips: 1200 })}`,
  keys: KEYS,
};
