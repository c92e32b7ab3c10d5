import { vi } from 'vitest';
import { hint } from '../../../src/core/strategy/index.ts';
import { createTournament, playTournament, standings } from '../../../src/core/tournament/index.ts';
import { starsByRoom } from '../../../src/features/tournament/rooms/room-facts.ts';

const seedOf = (number) => number.toString(16).padStart(32, '0');

/** The same tournament through the package's own calls: flat bets, and the chart unless `moveIn` says otherwise. */
export function playedOut(room, seed, bet, moveIn = hint) {
  let tournament = createTournament({ room, seed });
  while (standings(tournament).place === null) {
    const { game } = tournament;
    const move = game.round && game.round.phase !== 'over' ? moveIn(game) : 'deal';
    ({ tournament } = playTournament(tournament, {
      move,
      bet: Math.min(bet, game.chips - (game.chips % 5)),
    }));
  }
  return { ...standings(tournament), rounds: tournament.rounds };
}

export function seedThat(isWanted, bet, moveIn) {
  for (let number = 1; ; number++)
    if (isWanted(playedOut(0, seedOf(number), bet, moveIn))) return seedOf(number);
}

export const WINNING = seedThat(({ place }) => place === 1, 100);
/** Cut after the sixth round. */
export const LOSING = seedThat(({ place, rounds }) => place === 3 && rounds.length === 6, 100);

export async function enterRoom(tab, seed, room = 0) {
  const random = vi.spyOn(crypto, 'getRandomValues');
  random.mockImplementationOnce((bytes) => (bytes.set(Buffer.from(seed, 'hex')), bytes));
  await tab.start('tournament', { room });
  random.mockRestore();
  return tab;
}

/** A bet, a move, or the press that ends the pause after a result. */
export async function step(tab, bet = 100, moveIn = hint) {
  const { type } = tab.table.controls.value;
  const { chips } = tab.view();
  if (type === 'betting') tab.table.editBets({ type: 'set', amount: Math.min(bet, chips - (chips % 5)) });
  await tab.play(type === 'moves' ? moveIn(tab.table.presenter.game.value) : 'enter');
}

export async function playUntil(tab, isThere, bet, moveIn) {
  while (!isThere()) await step(tab, bet, moveIn);
  return tab;
}

export const toTheCard = (tab, bet, moveIn) => playUntil(tab, () => tab.table.panel.value, bet, moveIn);
export const toAMove = (tab) => playUntil(tab, () => tab.table.controls.value.type === 'moves');
export const stored = ({ store }) => ({
  stars: starsByRoom(store.values.tournaments.current.value),
  games: store.activities.all.value.tournament,
  finished: store.lists.tournament.length.value,
});
export const records = async (tab) =>
  (await tab.store.lists.tournament.entries(1, 99)).entries.map((record) => ({
    ...record,
    number: undefined,
  }));
export const plates = (tab) => tab.table.seats.value.standings;
