import { describe, expect, test } from 'vitest';
import { FEATURES } from '../../../../src/app/features.ts';
import { DECK } from '../../../../src/core/engine/cards.ts';
import { crownCount, latestAttempt } from '../../../../src/features/tournament/crown/attempt.ts';
import { lineUpsOf } from '../../../../src/features/tournament/crown/stages.ts';
import { checkShoe } from '../../../../src/table/replay/shoe-check.ts';
import { loadSlots } from '../../../../src/table/slot.tsx';
import { t } from '../../../../src/text/translate.ts';
import { ATTEMPT, crownBackup, stageEndingIn } from '../../support/crown-saves.ts';
import { browser, newBrowser, openTab, readBackup, sideBySide, tamperWith } from '../../support/headless.ts';
import { records, stored, toTheCard } from '../../support/tournament-support.ts';

const [SECOND, SEMI_WON, SEMI_LOST, CROWNED, RUNNER_UP] = [
  [0, 2],
  [1, 1],
  [1, 3],
  [2, 1],
  [2, 2],
].map(([stage, place]) => stageEndingIn(stage, place));

async function tabAt(save, crowns) {
  const tab = await openTab();
  await tab.restore(crownBackup(save, crowns));
  await tab.start('tournament', { crown: true });
  return tab;
}

async function ended({ lastMove }, crowns) {
  const tab = await tabAt(lastMove, crowns);
  await tab.play('stand enter');
  return tab;
}

const saved = (tab) => stored(tab).games.crown;
const crowns = ({ store }) => crownCount(store.values.tournaments.current.value);
const attempt = ({ store }) => latestAttempt(store.activities.all.value);
const endings = ({ reports }) => reports.filter(({ type }) => type !== 'roundFinished');

test('an attempt draws nine different figures, and each of the twelve comes to each stage about as often', () => {
  const court = DECK.filter((card) => 'JQK'.includes(card[0]));
  const attempts = Array.from({ length: 1200 }, (_, seed) => lineUpsOf(String(seed)));
  for (const lineUps of attempts) expect(new Set(lineUps.flat()).size).toBe(9);
  // A quarter of 1,200, within four standard errors.
  for (const figure of court)
    for (const stage of [0, 1, 2])
      expect(Math.abs(attempts.filter((each) => each[stage].includes(figure)).length - 300)).toBeLessThan(60);
});

describe('the Crown', () => {
  test('is closed until Royal is won', async () => {
    const tab = await openTab();
    await tab.start('tournament', { crown: true });
    expect([tab.alerts().join(), saved(tab)]).toEqual([
      expect.stringContaining('Win the Royal Room first'),
      undefined,
    ]);
  });

  test('is opened by a win in Royal, whose ending leads to it', async () => {
    const { crown: _, ...royal } = CROWNED.lastMove;
    const tab = await openTab();
    await tab.restore(
      JSON.stringify({
        ...JSON.parse(crownBackup()),
        tournaments: {},
        activities: { tournament: { royal } },
      }),
    );
    await tab.start('tournament', { key: 'royal' });
    await tab.play('stand enter');
    await tab.press('The Crown');
    expect(tab.navigation.place.value).toMatchObject({ scene: 'tournaments', part: 'crown' });
    await tab.start('tournament', { crown: true });
    expect([saved(tab).crown.stage, crowns(tab)]).toEqual([0, 0]);
  });

  test('begins once at a double press, with shoes apart from the line-ups, and says what is needed', async () => {
    const tab = await openTab();
    await tab.restore(crownBackup());
    await Promise.all([tab.start('tournament', { crown: true }), tab.start('tournament', { crown: true })]);
    const { crown, seed, rivals } = saved(tab);
    expect([crown.stage, rivals, seed === crown.seed]).toEqual([0, lineUpsOf(crown.seed)[0], false]);
    expect(tab.banner()).toBe('Top two go through Last place goes out after rounds 4 and 6.');
    const again = await tab.reload();
    await again.start('tournament', { crown: true });
    expect(saved(again)).toEqual(saved(tab));
  });

  test('aims the last bet of a stage at the top two', async () => {
    const tab = await tabAt(SECOND.lastBet);
    await tab.play('enter');
    const said = t(tab.table.activity.value.describe(tab.table.presenter.shown.value).flat());
    expect([t(tab.table.status.value.line), said]).toEqual([
      'Qualifier · Top two go through',
      expect.stringContaining(': Top two'),
    ]);
    await tab.play('hint');
    expect(tab.banner()).toMatch(/Top two: (about|over|under) \d+%\.$/);
  });

  test('second place goes through, is recorded without stars, and waits over a reload', async () => {
    let tab = await ended(SECOND);
    expect([
      tab.table.panel.value.type,
      t(tab.table.activityBanner.value.spoken.title),
      tab.buttons(),
    ]).toEqual(['stageEnd', 'Through to the semifinal', ['Later', 'Play the semifinal']]);
    expect(endings(tab)).toEqual([
      { type: 'contestEnded', kind: 'crown', people: 1, place: 2, result: 'won', stage: 0 },
    ]);
    const [record] = await records(tab);
    expect([record.stars, record.crown, stored(tab).stars, crowns(tab)]).toEqual([
      0,
      { seed: ATTEMPT, stage: 0 },
      [3, 2, 1, 2, 1],
      0,
    ]);
    for (const shoe of record.shoes)
      expect(await checkShoe({ rounds: async () => record.rounds }, shoe)).toMatchObject({
        fingerprintMatches: true,
        cardsDiffering: 0,
      });

    tab = await tab.reload();
    expect(attempt(tab)).toMatchObject({ state: 'next', stage: 1 });
    await tab.press('Play the semifinal');
    expect(saved(tab)).toMatchObject({
      crown: { seed: ATTEMPT, stage: 1 },
      rivals: lineUpsOf(ATTEMPT)[1],
      end: null,
    });
  });

  test.each([
    ['Out in the semifinal', SEMI_LOST],
    ['Out in the final', RUNNER_UP],
  ])('“%s” ends the attempt for good', async (title, stage) => {
    const tab = await (await ended(stage)).reload();
    expect([t(tab.table.activityBanner.value.spoken.title), crowns(tab)]).toEqual([title, 0]);
    await tab.press('New attempt');
    expect(saved(tab).crown).toEqual({ seed: expect.not.stringMatching(ATTEMPT), stage: 0 });
  });

  test('giving up ends the attempt', async () => {
    const tab = await tabAt(SEMI_LOST.lastBet);
    await tab.play('enter');
    await tab.press('Give up');
    await tab.press('Yes, give up');
    expect(attempt(tab)).toMatchObject({ state: 'out', stage: 1 });
  });

  test('another tab follows from the semifinal into the final’s eight rounds', async () => {
    const tab = await ended(SEMI_WON);
    const [, other] = sideBySide(tab, await openTab());
    await other.start('tournament', { key: 'crown' });
    await tab.press('Play the final');
    const { seed } = saved(tab);
    expect([other.table.status.value.round, t(other.table.activity.value.shows.room.name)]).toEqual([
      { index: 0, of: 8 },
      'The Crown: Final',
    ]);
    await other.start('tournament', { crown: true });
    expect(saved(other).seed).toBe(seed);
  });

  test('a crown is stored before it is shown, is played out once, and can be skipped', async () => {
    const tab = await tabAt(CROWNED.lastMove, { earlier: 1 });
    tab.animator.holds = true;
    await tab.play('stand');
    expect([crowns(tab), tab.table.panel.value, endings(tab)]).toEqual([2, null, []]);
    expect(t(tab.table.status.value.line)).not.toMatch(/yours|crowns/);
    tab.table.presenter.finish();
    await tab.play('enter');
    expect([tab.table.panel.value.type, tab.table.controls.value.type]).toEqual(['coronation', 'pause']);
    await tab.play('enter');
    expect([tab.table.panel.value.skip, tab.buttons()]).toEqual([undefined, ['New attempt', 'Lobby']]);
    expect(endings(tab)).toMatchObject([{ kind: 'crown', stage: 2, result: 'won' }]);
    const again = await tab.reload();
    expect([again.table.panel.value.skip, crowns(again), endings(again)]).toEqual([undefined, 2, []]);
  });

  test('a crown won in two tabs, one with full storage, counts once', async () => {
    const tab = await tabAt(CROWNED.lastMove);
    const other = await openTab();
    await other.start('tournament', { crown: true });
    browser.isFull = true;
    await tab.play('stand');
    browser.isFull = false;
    await other.play('stand');
    await tab.store.catchUp();
    expect([crowns(tab), crowns(await openTab())]).toEqual([1, 1]);
  });

  test('stages played with full storage are all stored once there is room', async () => {
    const tab = await tabAt(SECOND.lastMove);
    browser.isFull = true;
    await tab.play('stand enter');
    await tab.press('Play the semifinal');
    await toTheCard(tab, 500);
    browser.isFull = false;
    await tab.store.catchUp();
    const later = await openTab();
    expect([attempt(later), (await records(later)).map(({ crown }) => crown.stage)]).toEqual([
      attempt(tab),
      [0, 1],
    ]);
  });

  test('a backup carries the crowns and an attempt between stages', async () => {
    const { text } = await (await ended(SEMI_WON, { one: 1, two: 2 })).backUp();
    newBrowser();
    const tab = await openTab();
    await loadSlots(FEATURES);
    await tab.saves.restore(await readBackup(new Blob([text])));
    expect(tab.outcome()).toContain('Crowns: 2.');
    expect([crowns(tab), attempt(tab)]).toMatchObject([2, { seed: ATTEMPT, stage: 2, state: 'next' }]);
  });

  test('a damaged stage is set aside, and the crowns stay', async () => {
    await ended(SEMI_WON, { one: 1 });
    await tamperWith('tournament', (save) => (save.rounds[0].purses[0] += 5));
    const tab = await openTab();
    expect(attempt(tab)).toBeNull();
    await tab.start('tournament', { crown: true });
    expect([saved(tab).crown.stage, crowns(tab), tab.alerts().join()]).toEqual([
      0,
      1,
      expect.stringContaining('damaged'),
    ]);
  });
});
