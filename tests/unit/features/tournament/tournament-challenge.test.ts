import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { KNOCKOUT, TWELVE_ROUNDS } from '../../../../src/core/tournament/rooms.ts';
import { emptyTournament } from '../../../../src/core/tournament/setup.ts';
import {
  challengeEnding,
  challengeOf,
  friendsResult,
} from '../../../../src/features/tournament/challenge/friend.ts';
import { challengeStatus } from '../../../../src/features/tournament/challenge/status.ts';
import { chipsByRound } from '../../../../src/features/tournament/table/record.ts';
import { parseAddress } from '../../../../src/model/links/address.ts';
import { challengeCode } from '../../../../src/model/links/challenge.ts';
import { t } from '../../../../src/text/translate.ts';
import { newBrowser, openTab } from '../../support/headless.ts';
import {
  enterRoom,
  LOSING,
  playedOut,
  playUntil,
  records,
  stored,
  toAMove,
  toTheCard,
  WINNING,
} from '../../support/tournament-support.ts';

const signed = (text) => `?challenge=${text}-${createHash('sha256').update(text).digest('hex').slice(0, 6)}`;
const linkTo = (challenge) => `?challenge=${challengeCode(challenge)}`;
const after = (round, gaveUp = false) => ({ round, gaveUp });
const statusOf = (tab) => t(tab.table.status.value.line);

const challenge = { room: 0, seed: WINNING, format: KNOCKOUT, place: 2, chips: 1012.5, exit: after(8) };
const code = challengeCode(challenge);

describe('a link', () => {
  test('holds the format and the result', () => {
    expect(linkTo(challenge)).toBe(signed(`0-${WINNING}-2-2025-8x4x6-8`));
    const gaveUp = { ...challenge, format: TWELVE_ROUNDS, place: 4, exit: after(11, true) };
    expect(parseAddress(linkTo(gaveUp)).challenge).toEqual(gaveUp);
  });

  test.each([
    `${code}.`,
    `${code}).`,
    code.toUpperCase(),
    `${code}&fbclid=x`,
    `%20${code.slice(0, 20)}%0A${code.slice(20)}`,
  ])('reads %s', (sent) => {
    expect(parseAddress(`?challenge=${sent}`).challenge).toEqual(challenge);
  });

  test('says so if it is cut anywhere or has any character changed', () => {
    const cut = Array.from(code, (_, end) => code.slice(0, end));
    const changed = Array.from(
      code,
      (old, at) => code.slice(0, at) + (old === '1' ? '2' : '1') + code.slice(at + 1),
    );
    for (const sent of [...cut, ...changed, '<img src=x>', code.repeat(9999)])
      expect(t(parseAddress(`?challenge=${sent}`).problem)).toMatch(
        /^Its challenge is cut short or has been changed/,
      );
  });

  test('with an impossible format is refused, and stores nothing', async () => {
    const tab = await openTab(signed(`0-${WINNING}-1-2000-8x6x4`));
    expect([tab.alerts(), stored(tab).games]).toEqual([[expect.stringContaining('has been changed')], {}]);
  });

  test('from before formats is of twelve rounds, as are Again and the link that it gives', async () => {
    const tab = await openTab(signed(`0-${LOSING}-2-2360`));
    expect(tab.banner()).toContain('Your friend finished 2nd with 1,180 chips.');
    const [record] = await records(await toTheCard(tab, 500));
    expect(parseAddress(linkTo(challengeOf(record))).challenge.format).toEqual(TWELVE_ROUNDS);
    await tab.press('Again');
    expect(stored(tab).games[`emerald-${LOSING}`]).toMatchObject({ format: TWELVE_ROUNDS, end: null });
    const knockout = await openTab(linkTo({ ...challenge, seed: LOSING }));
    expect(knockout.table.status.value.round.of).toBe(8);
  });
});

describe('a challenge', () => {
  test('has the same button and shoes, wins no stars, and leaves the opener’s own tournament alone', async () => {
    const tab = await toAMove(await enterRoom(await openTab(), LOSING));
    const own = stored(tab).games.emerald;
    const friend = await openTab(linkTo(challenge));
    expect(friend.banner()).toMatch(
      /^Challenge: win this tournament Your friend lost the duel\..* no stars\./,
    );
    const [record] = await records(await toTheCard(friend));
    expect(chipsByRound(record).slice(1)).toEqual(
      playedOut(0, WINNING, 100).rounds.map(({ purses }) => purses),
    );
    expect([record.places[0], record.stars, stored(friend).stars[0], stored(friend).games.emerald]).toEqual([
      1,
      0,
      0,
      own,
    ]);
    expect(statusOf(friend)).toBe('Challenge won');
  });

  test('teaches a newcomer as a room does', async () => {
    const second = async (tab) => {
      await playUntil(
        tab,
        () => tab.table.status.value.round.index === 1 && tab.table.controls.value.type === 'betting',
      );
      return tab.banner();
    };
    const inARoom = await second(await enterRoom(await openTab(), WINNING));
    newBrowser();
    expect(await second(await openTab(linkTo(challenge)))).toBe(inARoom);
  });

  test('keeps the gap from before a round until its result shows', async () => {
    const tab = await toAMove(await openTab(linkTo(challenge)));
    const before = statusOf(tab);
    tab.animator.holds = true;
    await tab.play('stand');
    for (; tab.view().phase !== 'over'; tab.animator.step()) expect(statusOf(tab)).toBe(before);
    expect(statusOf(tab)).not.toBe(before);
  });

  test('opens in a closed room, and a second link keeps the game but has its own sender’s result', async () => {
    const first = await toAMove(await openTab(linkTo({ ...challenge, room: 1 })));
    const view = first.view();
    const same = await openTab(linkTo({ ...challenge, room: 1 }));
    expect([same.view(), same.alerts()]).toEqual([view, []]);
    const second = await openTab(linkTo({ ...challenge, room: 1, place: 4, exit: after(4) }));
    expect([second.view(), second.alerts()]).toEqual([
      view,
      [expect.stringContaining('out at the first cut')],
    ]);
    second.navigation.dismiss(second.navigation.alerts.value[0]);
    const [record] = await records(await toTheCard(second, 500));
    expect(t(challengeEnding(record, record.toBeat))).toMatch(/^Your friend went out at the first cut\./);
  });
});

test.each([
  [1, 1340, after(8), KNOCKOUT, 'won it with 1,340 chips'],
  [1, 0, after(8), KNOCKOUT, 'won it'],
  [2, 900, after(8), KNOCKOUT, 'lost the duel'],
  [2, 0, after(7), KNOCKOUT, 'lost the duel'],
  [2, 500, after(9), KNOCKOUT, 'lost the duel'],
  [3, 800, after(6), KNOCKOUT, 'went out at the second cut'],
  [4, 800, after(4), KNOCKOUT, 'went out at the first cut'],
  [4, 0, after(2), KNOCKOUT, 'ran out of chips, in 4th place'],
  [4, 800, after(4, true), KNOCKOUT, 'gave up after round 4'],
  [2, 1100, after(12), TWELVE_ROUNDS, 'finished 2nd with 1,100 chips'],
  [4, 0, undefined, TWELVE_ROUNDS, 'ran out of chips, in 4th place'],
])('place %i with %i chips and %j is said as what it was', (place, chips, exit, format, words) =>
  expect(t(friendsResult({ place, chips, exit }, format))).toBe(`Your friend ${words}.`),
);

test('the ending calls a challenge won just when the tournament is, whoever had more chips', () => {
  for (const own of [1, 2, 3, 4])
    for (const place of [1, 2, 3, 4]) {
      const line = t(
        challengeEnding({ format: KNOCKOUT, places: [own], gaveUp: false }, { place, chips: 9000 }),
      );
      expect([/challenge won/.test(line), /challenge (lost|was to win)/.test(line)]).toEqual([
        own === 1,
        own > 1,
      ]);
      expect([/better|higher/.test(line), /lower/.test(line)]).toEqual([own < place, own > place]);
    }
});

test.each([
  [3, [940, 985, 1150, 1075], KNOCKOUT, '45 below the cut'],
  [4, [1000, 985, 1150, 1075], KNOCKOUT, '15 above the cut'],
  [4, [985, 985, 1150, 1075], KNOCKOUT, 'tied for last'],
  [3, [1000, 0, 1150, 1075], KNOCKOUT, '75 below the cut'],
  [3, [1000, 0, 1150, 0], KNOCKOUT, '150 off the lead'],
  [8, [1200, 0, 1150, 0], KNOCKOUT, 'leading by 50'],
  [4, [1000, 985, 1150, 1075], TWELVE_ROUNDS, '150 off the lead'],
])('before round %i with %j, the status has the gap to the goal', (round, chips, format, gap) => {
  const tournament = emptyTournament({ room: 0, seed: 'gap', format, from: { round, chips, button: 0 } });
  expect(t(challengeStatus(tournament, round - 1, null))).toBe(`Challenge: ${gap}`);
});
