import { expect, test } from 'vitest';
import {
  lastMeeting,
  meetingIn,
  meetingsWith,
  scoreOf,
} from '../../../../src/features/tournament/rivals/meetings.ts';
import { rivalIn } from '../../../../src/features/tournament/rivals/rival.ts';
import { figureName } from '../../../../src/text/names.ts';
import { t } from '../../../../src/text/translate.ts';
import { openTab } from '../../support/headless.ts';
import {
  enterRoom,
  LOSING,
  playedOut,
  records,
  toTheCard,
  WINNING,
} from '../../support/tournament-support.ts';

const EMERALD = ['JH', 'KD', 'QC'];

test('the twelve have the names of the French court', () =>
  expect(
    ['K', 'Q', 'J'].map((rank) => ['S', 'H', 'D', 'C'].map((suit) => t(figureName(rank + suit)))),
  ).toEqual([
    ['David', 'Charles', 'Caesar', 'Alexander'],
    ['Pallas', 'Judith', 'Rachel', 'Argine'],
    ['Ogier', 'La Hire', 'Hector', 'Lancelot'],
  ]));

test('a rival fights as its tournament has it', () => {
  const format = { rounds: 5, cuts: [] };
  const setup = { room: 'emerald', people: 2, format, rivals: ['QS', 'KH'], skills: ['cuts', 'expert'] };
  expect(rivalIn(setup, 'KH')).toEqual({ figure: 'KH', skill: 'expert', format });
});

test('the record against a rival comes from the finished tournaments, the latest first', async () => {
  const tab = await openTab();
  expect(await lastMeeting(tab.store, 'JH')).toBeNull();
  for (const seed of [WINNING, LOSING]) await toTheCard(await enterRoom(tab, seed));
  const [won, lost] = [WINNING, LOSING].map((seed) => playedOut(0, seed, 100));

  for (const [index, figure] of EMERALD.entries()) {
    // The player was third, so only the fourth is behind.
    const latest = lost.places[index + 1] === 4 ? 'ahead' : 'behind';
    const meetings = await meetingsWith(tab.store, figure);
    expect(meetings).toMatchObject([
      { result: latest, place: 3, wasDuel: false },
      { result: 'ahead', place: 1, wasDuel: won.places[index + 1] === 2 },
    ]);
    expect(scoreOf(meetings)).toEqual(latest === 'ahead' ? { ahead: 2, behind: 0 } : { ahead: 1, behind: 1 });
    expect(await lastMeeting(tab.store, figure)).toEqual(meetings[0]);
  }
  expect(await meetingsWith(tab.store, 'KS')).toEqual([]);

  const [record] = await records(tab);
  expect(meetingIn({ ...record, people: 2, rivals: EMERALD.slice(1) }, 'KD')).toBeNull();

  // More than are read at once.
  const list = tab.store.lists.tournament;
  for (let time = 1; time <= 43; time++) list.hold({ ...record, time });
  const times = (await meetingsWith(tab.store, 'JH')).map(({ time }) => time);
  expect([times.length, times.slice(0, 43)]).toEqual([
    45,
    Array.from({ length: 43 }, (_, index) => 43 - index),
  ]);
});

test('a card that was opened from How to play leads back to it, and holds up the table meanwhile', async () => {
  const { navigation } = await enterRoom(await openTab(), WINNING);
  navigation.openDialog('rival', { figure: 'JH' });
  await expect.poll(() => navigation.dialog.value).toEqual({ name: 'rival', about: { figure: 'JH' } });
  expect(navigation.isTableInView.value).toBe(false);
  navigation.openDialog('help');
  await expect.poll(() => navigation.dialog.value).toEqual({ name: 'help' });
  navigation.openDialog('rival', { figure: 'KD' }, navigation.dialog.value);
  await expect.poll(() => navigation.dialog.value.from?.name).toBe('help');
});
