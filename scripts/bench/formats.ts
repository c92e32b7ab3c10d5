import { inRound, TABLES } from '../../src/core/engine/index.ts';
import { sum } from '../../src/core/sum.ts';
import {
  chances,
  createTournament,
  type Tournament,
  TWELVE_ROUNDS,
} from '../../src/core/tournament/index.ts';
import { forFourPlayers, SKILLS } from '../../src/core/tournament/rooms.ts';
import { FIGURES } from '../../src/core/tournament/styles.ts';
import { anyFormat } from '../fit/positions.ts';
import { Random } from '../fit/random.ts';
import { finished, isWon } from '../play-rooms.ts';
import type { Figure } from './figures.ts';

const TOURNAMENTS = 1500;

interface Played {
  end: Tournament;
  /** At each of the player's bets. */
  said: number[];
}

/** At any named table against any rivals, a quarter of them over twelve rounds. */
function playOne(random: Random, index: number): Played {
  const start = createTournament({
    room: 0,
    seed: `formats ${index}`,
    format: index % 4 === 0 ? TWELVE_ROUNDS : anyFormat(random),
    rules: forFourPlayers(random.pick(Object.values(TABLES))),
    rivals: random.shuffled(FIGURES).slice(0, 3),
    skills: Array.from({ length: 3 }, () => random.pick(SKILLS)),
  });
  const said: number[] = [];
  const end = finished(start, (tournament) => {
    const { command, chance } = chances(tournament)[0]!;
    if (!inRound(tournament.game)) said.push(chance);
    return command;
  });
  return { end, said };
}

const KINDS: Record<string, (tournament: Tournament) => boolean> = {
  'Any format': () => true,
  'No cut': ({ format }) => format.cuts.length === 0,
  'No cut, against an expert': ({ format, skills }) => format.cuts.length === 0 && skills.includes('expert'),
  'Two winners': ({ format }) => format.winners === 2,
  'Over twelve rounds': ({ format }) => format.rounds > 12,
  'One deck at 6 to 5': ({ game }) => game.rules.decks === 1,
};

/** How far the hint's chance is from its wins against the real rivals, in formats of the player's own. */
export function benchFormats(): Figure[] {
  const random = new Random('formats');
  const all = Array.from({ length: TOURNAMENTS }, (_, index) => playOne(random, index));
  return Object.entries(KINDS).flatMap(([kind, isOfKind]) =>
    (['first', 'last'] as const).map((round) => {
      const errors = all.flatMap(({ end, said }) => {
        const chance = said[round === 'first' ? 0 : end.format.rounds - 1];
        return isOfKind(end) && chance !== undefined ? [100 * (chance - Number(isWon(end)))] : [];
      });
      const noise = Math.sqrt(sum(errors, (error) => error ** 2)) / errors.length;
      return {
        measure: `${kind}: said less won in the ${round} round, ±${noise.toFixed(1)}`,
        value: sum(errors) / errors.length,
        unit: 'points',
      };
    }),
  );
}
