import { PLAYER_KINDS } from '../../../scripts/play-rooms.ts';
import { backupText } from '../../../scripts/sample-record.ts';
import { createGame, TABLES } from '../../../src/core/engine/index.ts';
import { createTournament, isOver, placesOf, playTournament } from '../../../src/core/tournament/index.ts';
import { roomNumber } from '../../../src/core/tournament/rooms.ts';
import { setupOfStage } from '../../../src/features/tournament/crown/stages.ts';
import { startProgress } from '../../../src/model/progress.ts';

export const ATTEMPT = 'c0ffee'.padEnd(32, '0');

const savedAs = (setup, { bets, rounds }) => ({
  ...setup,
  bets,
  rounds,
  decisions: [],
  wasHelped: false,
  time: 1,
  end: null,
});

/** A stage's saves: before its last bet, and where a Stand ends its last round. The player is in `place` throughout that round. */
export function stageEndingIn(stage, place) {
  for (let number = 0; ; number++) {
    const setup = setupOfStage({ seed: ATTEMPT, stage }, String(number).padStart(32, '0'));
    let tournament = createTournament({ ...setup, room: roomNumber(setup.room) });
    const turns = [];
    while (!isOver(tournament)) {
      turns.push({ before: tournament, ...PLAYER_KINDS.tactics(tournament) });
      tournament = playTournament(tournament, turns.at(-1)).tournament;
    }
    const isWhole = tournament.rounds.length === setup.format.rounds && turns.at(-1).move === 'stand';
    const lastBet = turns.findLast(({ bet }) => bet).before;
    if (isWhole && [lastBet, tournament].every((each) => placesOf(each)[0] === place))
      return { lastBet: savedAs(setup, lastBet), lastMove: savedAs(setup, turns.at(-1).before) };
  }
}

/** Of a player who has won every room. */
export const crownBackup = (save, crowns = {}) =>
  JSON.stringify({
    ...JSON.parse(
      backupText({
        progress: startProgress(createGame({ rules: TABLES.classic, seed: '' })),
        rounds: [],
        shoes: [],
      }),
    ),
    tournaments: { stars: { emerald: 3, harbour: 2, claret: 1, lagoon: 2, royal: 1 }, crowns },
    activities: { tournament: save ? { crown: save } : {}, lesson: {} },
  });
