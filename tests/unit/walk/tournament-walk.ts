import { expect } from 'vitest';
import { legalMoves } from '../../../src/core/engine/index.ts';
import { KNOCKOUT, ROOMS, TWELVE_ROUNDS } from '../../../src/core/tournament/rooms.ts';
import { changePlan, planIn } from '../../../src/features/tournament/own/plan.ts';
import { continueOwn, startOwn, unfinishedOwn } from '../../../src/features/tournament/own/start.ts';
import { replaySetupOf } from '../../../src/features/tournament/results/replay-setup.ts';
import { tallyAfter } from '../../../src/features/tournament/results/tally.ts';
import { startRetry } from '../../../src/features/tournament/retry/retry.ts';
import { reviewOf } from '../../../src/features/tournament/review/analysis.ts';
import { meetingsWith } from '../../../src/features/tournament/rivals/meetings.ts';
import { starsByRoom } from '../../../src/features/tournament/rooms/room-facts.ts';
import { analyst, idle } from '../support/headless.ts';

const CHALLENGE = { room: 2, seed: '0123456789abcdef0123456789abcdef', place: 2, chips: 1180 };

async function anyRecord({ lists: { tournament: list } }, pick) {
  const { entries } = await list.entries(1, list.length.value).catch(() => ({ entries: [] }));
  return entries.length > 0 ? pick(entries) : null;
}

/** The random walk's steps in tournaments. Each is [weight, what the player does]. */
export const tournamentSteps = (pick) => ({
  rooms: [
    0.4,
    ({ navigation }) => void navigation.open('tournaments', pick([undefined, 'emerald', 'royal'])),
  ],
  tournament: [
    2,
    (tab) =>
      tab.start(
        'tournament',
        pick([
          { room: 0 },
          { room: 0 },
          { room: 1 },
          { key: 'emerald' },
          { challenge: { ...CHALLENGE, place: pick([1, 2]), format: pick([KNOCKOUT, TWELVE_ROUNDS]) } },
        ]),
      ),
  ],
  ownFormat: [
    1,
    async ({ store, navigation, services }) => {
      await navigation.open('ownGame');
      const choices = {
        people: pick([1, 2, 2, 3, 4]),
        hasHints: pick([true, false]),
        rounds: pick([4, 4, 5, 30]),
        cutCount: pick([0, 1, 2]),
        cuts: [pick([1, 4]), pick([2, 6])],
        winners: pick([1, 2]),
        table: pick(['classic', 'single', 'european']),
      };
      void changePlan(store, () => choices);
      // Another tab may have begun a game that this one has not heard of.
      const unfinished = unfinishedOwn(store);
      const goesOn = unfinished && pick([true, false]);
      await navigation.start(goesOn ? continueOwn(services) : startOwn(services, planIn(store), unfinished));
    },
  ],
  setBet: [1, ({ table }) => table.editBets({ type: 'set', amount: pick([10, 185, 500]) })],
  // Each finished tournament of one person is a meeting with each of its rivals, whatever else is under way.
  askAboutRival: [
    0.5,
    async ({ store, navigation, table }) => {
      const figure = pick(['JH', ...(table.seats.value.company ?? []).map((each) => each.figure)]);
      if (table.activity.value.shows.room)
        navigation.openDialog('rival', { figure, skill: 'expert', format: { rounds: 8, cuts: [4, 6] } });
      else navigation.openDialog('companion', figure);
      const list = store.lists.tournament;
      const read = await Promise.all([list.entries(1, list.length.value), meetingsWith(store, figure)]).catch(
        () => null,
      );
      if (!read) return;
      const [{ entries }, meetings] = read;
      expect(meetings).toHaveLength(
        entries.filter(({ people, rivals }) => people === 1 && rivals.includes(figure)).length,
      );
    },
  ],
  // A result's time is up.
  timePasses: [1, ({ table }) => !table.isBusy.value && table.controls.value.goOn?.()],
  // Left to single steps, a walk would seldom see a tournament's end.
  playOn: [
    1.5,
    async ({ table }) => {
      for (let presses = 0; presses < 12 && table.activity.value.shows.room; presses++) {
        const { type } = table.controls.value;
        if (type === 'betting') table.editBets({ type: 'set', amount: 500 });
        if (type === 'moves') table.move(pick(legalMoves(table.presenter.game.value)));
        else table.proceed();
        await idle();
      }
    },
  ],
  replayTournament: [
    0.3,
    async (tab) => {
      const record = await anyRecord(tab.store, pick);
      if (!record) return;
      const round = pick(record.rounds);
      await tab.start('replay', round, replaySetupOf(record, round.number - 1));
    },
  ],
  reviewAndRetry: [
    0.8,
    async ({ store, navigation, services }) => {
      const record = await anyRecord(store, pick);
      if (!record) return;
      const player = pick([0, 1, 2, 3].slice(0, record.people));
      const { costliest, isWorkedOut, start, luck, givenUp, rounds } = await reviewOf(
        analyst,
        record,
        player,
      );
      const played = record.rounds.filter(({ spots }) => spots.some((spot) => spot.player === player));
      expect([isWorkedOut, rounds.length]).toEqual([false, played.length + Number(record.gaveUp)]);
      expect(record.places[player] === 1 ? [100] : [0, 100]).toContain(start + luck - givenUp);
      if (costliest)
        await navigation.start(startRetry(services, record, costliest.position, costliest.choice));
    },
  ],
});

/** Every finished tournament has a record, a friend's win is in the tally, and a room has the most stars that its records show. */
export async function expectTournamentsToAddUp({ store }) {
  const [finished, stars] = [
    store.lists.tournament.length.value,
    starsByRoom(store.values.tournaments.current.value),
  ];
  const { entries, unreadable } = await store.lists.tournament.entries(1, finished);
  expect([entries.length, unreadable]).toEqual([finished, []]);
  for (const record of entries.filter(({ people }) => people > 1)) {
    const { games, wins, rivalWins } = await tallyAfter(store, record);
    const winner = record.places.indexOf(1);
    expect([Math.max(...wins) + rivalWins <= games, (wins[winner] ?? 1) > 0]).toEqual([true, true]);
  }
  expect(stars).toEqual(
    ROOMS.map(({ name: room }) =>
      Math.max(0, ...entries.filter((each) => each.room === room).map((each) => each.stars)),
    ),
  );
}
