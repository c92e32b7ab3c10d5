import { signal } from '@preact/signals';
import type { Coaching } from '../../../coach/coaching.ts';
import { sum } from '../../../core/sum.ts';
import type { Tournament } from '../../../core/tournament/types.ts';

/** It changes with each bet or move of the player's, and with nobody else's. */
function progressOf({ seed, bets, rounds }: Tournament, player: number): string {
  const made = [...rounds.flatMap(({ spots }) => spots), ...bets.map((bet) => ({ ...bet, moves: [] }))];
  return `${seed} ${sum(made, (spot) => (spot.player === player ? 1 + spot.moves.length : 0))}`;
}

/** What the coach said of each person's latest bet or move. It waits for their next turn. */
export class LastCoaching {
  private readonly byPlayer = signal<Partial<Record<number, { after: string; says: Coaching | null }>>>({});

  /** `tournament` is as that bet or move left it. */
  set(tournament: Tournament, player: number, says: Coaching | null): void {
    this.byPlayer.value = {
      ...this.byPlayer.value,
      [player]: { after: progressOf(tournament, player), says },
    };
  }

  of(tournament: Tournament, player: number): Coaching | null {
    const last = this.byPlayer.value[player];
    return last?.after === progressOf(tournament, player) ? last.says : null;
  }
}
