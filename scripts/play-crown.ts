import { roomNumber } from '../src/core/tournament/rooms.ts';
import { FINAL, setupOfStage } from '../src/features/tournament/crown/stages.ts';
import { type Played, playedFrom, type Player } from './play-rooms.ts';

/** Each attempt is its stages, as far as the first that was lost. */
export function playCrown(player: Player, count: number, seed: string): Played[][] {
  return Array.from({ length: count }, (_, index) => {
    const stages: Played[] = [];
    for (let stage = 0; stage <= FINAL && stages.every(({ isWon }) => isWon); stage++) {
      const setup = setupOfStage(
        { seed: `${seed} crown ${index}`, stage },
        `${seed} shoes ${index} ${stage}`,
      );
      stages.push(playedFrom({ ...setup, room: roomNumber(setup.room) }, player));
    }
    return stages;
  });
}
