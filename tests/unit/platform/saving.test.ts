import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { withReviews } from '../../../src/coach/review.ts';
import { legalMoves, shoeFingerprint, TABLES } from '../../../src/core/engine/index.ts';
import { cellInPlay } from '../../../src/core/strategy/chart.ts';
import { houseChart } from '../../../src/core/strategy/house-charts.ts';
import { hint } from '../../../src/core/strategy/index.ts';
import { masteryOf } from '../../../src/features/school/strategy/mastery.ts';
import { t } from '../../../src/text/translate.ts';
import { answer, isAsking, isOver } from '../support/counting-support.ts';
import { readBackup } from '../support/headless.ts';
import {
  analyst,
  browser,
  everythingStored,
  idle,
  inStorage,
  newBrowser,
  openTab,
  sideBySide,
  stackedTab,
  tamperWith,
} from '../support/headless.ts';
import { damaged, seeded } from '../support/support.ts';
import {
  enterRoom,
  LOSING,
  records,
  step,
  stored,
  toAMove,
  toTheCard,
  WINNING,
} from '../support/tournament-support.ts';

// Every activity is saved in the same way, so each of these is asked of them all.

const anotherTab = () => openTab('', { comesBack: true });
const saveOf = ({ store }) => store.activities.all.value;
const told = (tab) => [tab.banner(), t(tab.table.panel.value?.text ?? []), ...tab.alerts()].join(' ');

/** Takes whatever step comes next, until one has been saved. */
async function moveOn(tab) {
  const before = JSON.stringify(saveOf(tab));
  for (let presses = 0; presses < 9 && JSON.stringify(saveOf(tab)) === before; presses++) {
    const { type, entry, suggested } = tab.table.controls.value;
    if (type === 'answer') await answer(tab, entry.scale.picks?.[0] ?? 1);
    else if (type === 'moves') await tab.play(suggested ?? hint(tab.table.presenter.game.value));
    else await tab.play('enter');
  }
}

async function begun(id) {
  const tab = await openTab();
  await tab.store.values.school.update((progress) => ({ ...progress, movesOn: false }));
  await (id === 'tournament' ? enterRoom(tab, LOSING) : tab.start('lesson', id));
  await moveOn(tab);
  return tab;
}

describe.each(['tournament', 'first', 'hard', 'count-running', 'count-true', 'count-test'])('%s', (id) => {
  test('drops the step of a tab that has fallen behind, and says so', async () => {
    const [ahead, behind] = [await begun(id), await anotherTab()];
    for (let steps = 0; steps < 4; steps++) await moveOn(ahead);
    await moveOn(behind);
    expect([saveOf(behind), saveOf(await openTab())]).toEqual([saveOf(ahead), saveOf(ahead)]);
    expect(told(behind)).toContain('another tab');
    await moveOn(behind);
    expect(saveOf(await openTab())).not.toEqual(saveOf(ahead));
  });

  test('is followed by a second window, which leaves the first in peace', async () => {
    const [playing, watching] = sideBySide(await begun(id), await anotherTab());
    for (let steps = 0; steps < 4; steps++) await moveOn(playing);
    expect(saveOf(watching)).toEqual(saveOf(playing));
    expect([told(watching).includes('another tab'), playing.heard.join().includes('another tab')]).toEqual([
      true,
      false,
    ]);
  });

  test('stays erased when a second tab moves', async () => {
    const [tab, other] = [await begun(id), await openTab()];
    await other.saves.erase();
    await moveOn(tab);
    const { store } = await openTab();
    expect([store.activities.all.value, store.values.school.current.value.cells]).toEqual([
      { tournament: {}, lesson: {} },
      {},
    ]);
    expect(told(tab)).toMatch(/no longer saved|erased in another tab/);
  });

  test('is saved again, and says so, at the first step that finds room', async () => {
    const tab = await begun(id);
    browser.isFull = true;
    await moveOn(tab);
    expect(t(tab.table.status.value.line)).toBe('Not saved');
    browser.isFull = false;
    await moveOn(tab);
    expect([tab.store.status.value, saveOf(await openTab())]).toEqual(['saved', saveOf(tab)]);
    expect(tab.heard).toContain('Saving works again.');
  });

  test('sets aside the steps that wait when another tab moves on, and can go back to them', async () => {
    const [tab, other] = [await begun(id), await anotherTab()];
    browser.isFull = true;
    for (let steps = 0; steps < 3; steps++) await moveOn(tab);
    const unsaved = saveOf(tab);
    browser.isFull = false;
    await moveOn(other);
    await tab.store.catchUp();
    expect([saveOf(tab), tab.alerts()]).toEqual([
      saveOf(other),
      [expect.stringContaining('unsaved play is kept')],
    ]);

    const later = await openTab();
    const [{ activity, save }] = await later.store.setAside.all();
    await later.saves.goBackToPlay({ ...activity, save });
    expect(saveOf(await openTab())).toEqual(unsaved);
  });
});

test('a tournament won while storage is full keeps its stars and record when another tab moves in that room', async () => {
  const [tab, other] = [await toAMove(await enterRoom(await openTab(), WINNING)), await anotherTab()];
  browser.isFull = true;
  const { stars } = (await toTheCard(tab)).table.panel.value.record;
  expect(stars).toBeGreaterThan(0);
  browser.isFull = false;
  await step(other);
  await tab.store.catchUp();
  const later = await openTab();
  expect([stored(later).stars[0], (await records(later)).length, stored(later).games]).toEqual([
    stars,
    1,
    stored(other).games,
  ]);
  expect(await later.store.setAside.all()).toMatchObject([
    { isUnsaved: true, save: { end: { gaveUp: false } } },
  ]);
});

test.each([false, true])(
  'Erase also takes what waits in another tab (storage still full: %s)',
  async (isStillFull) => {
    const [tab, other] = sideBySide(await openTab(), await openTab());
    await tab.playRounds(2);
    browser.isFull = true;
    await toTheCard(await enterRoom(tab, WINNING));
    browser.isFull = isStillFull;
    await other.saves.erase();
    await idle();
    browser.isFull = false;
    await tab.store.catchUp();
    await idle();
    for (const each of [tab, other, await openTab()])
      expect([stored(each), each.save().roundsFinished, each.save().fingerprint]).toEqual([
        { stars: [0, 0, 0, 0, 0], games: {}, finished: 0 },
        0,
        tab.save().fingerprint,
      ]);
  },
);

test('a finished lesson stays finished when a second tab answers', async () => {
  const [tab, other] = [await begun('count-true'), await anotherTab()];
  while (!isOver(tab)) await moveOn(tab);
  await moveOn(other);
  const { store } = await openTab();
  expect([store.activities.all.value.lesson, Object.keys(store.values.school.current.value.results)]).toEqual(
    [{}, ['count-true']],
  );
});

describe('each tab comes back to its own place', () => {
  test('whatever another has done since, and a new tab to the latest', async () => {
    const [run, tournament] = [await openTab(), await enterRoom(await openTab(), LOSING)];
    const again = await run.reload();
    expect(again.table.activity.value).toBe(again.navigation.home);
    expect((await tournament.reload()).table.activity.value.shows.room.felt).toBe('emerald');
    expect((await anotherTab()).table.activity.value.shows.room.felt).toBe('emerald');
  });

  test('in two lessons', async () => {
    const tabs = [await begun('hard'), await begun('pairs')];
    for (const tab of tabs) expect((await tab.reload()).view().hands).toEqual(tab.view().hands);
  });

  test('in a drill, which still leads back to where it was started', async () => {
    const tab = await toAMove(await enterRoom(await openTab(), LOSING));
    const tournament = tab.view();
    await tab.start('drill', 'soft');
    await (await openTab()).navigation.open('lobby');
    const again = await tab.reload();
    expect([again.view().hands, t(again.table.status.value.line)]).toEqual([
      tab.view().hands,
      'Soft hands · The Emerald Room',
    ]);
    await again.table.activity.value.wayBack.run();
    expect(again.view()).toEqual(tournament);
  });

  test('under a link to a table, unless the link is a new one', async () => {
    const tab = await openTab('?table=casino');
    await tab.start('lesson', 'hard');
    await tab.play('enter');
    expect((await tab.reload()).view().hands).toEqual(tab.view().hands);
    const linked = await tab.reload('?table=european');
    expect([linked.table.activity.value, linked.view().rules]).toEqual([
      linked.navigation.home,
      TABLES.european,
    ]);
  });
});

describe('a second window', () => {
  test('has the balance, the shoe and the tournaments of the first', async () => {
    const [tab, other] = sideBySide(await stackedTab('AS 6H KD 5C'), await openTab());
    await tab.play('enter');
    tab.changeTable(TABLES.casino);
    await idle();
    await toTheCard(await enterRoom(tab, WINNING));
    expect([
      other.view().chips,
      shoeFingerprint(other.table.presenter.shoe.value),
      (await records(other)).length,
    ]).toEqual([1015, tab.save().fingerprint, 1]);
  });

  test('that shows the odds does not take the hand from the first', async () => {
    const cards = '2H 6C 3S TD 2D 2S 9C';
    const [tab, other] = sideBySide(await stackedTab(cards, { settings: { odds: true } }), await openTab());
    await tab.play('enter hit hit');
    expect([tab.view().hands[0].cards.length, other.table.aids.odds.value !== null]).toEqual([4, true]);
    expect(tab.heard.join()).not.toContain('another tab');
  });
});

describe('what can’t be read', () => {
  test('a bad field of a value is set aside and reported, and the rest is kept with what is unknown', async () => {
    await openTab();
    const found = { stars: { emerald: 3, harbour: 'two', attic: 1 }, medals: 2 };
    await inStorage((database) => database.put('state', found, 'tournaments'));
    const tab = await openTab();
    expect(tab.alerts()).toEqual([expect.stringContaining('Part of your settings or progress')]);
    expect(await everythingStored()).toMatchObject({
      state: expect.arrayContaining([
        ['tournaments', { stars: { emerald: 3, attic: 1 }, crowns: {}, medals: 2 }],
      ]),
      setAside: [[1, { value: 'tournaments', save: found }]],
    });
    expect((await openTab()).alerts()).toEqual([]);
  });

  test('a running count of 9e15 costs only its lesson', async () => {
    const tab = await begun('count-true');
    const save = await tamperWith('lesson', ({ state }) => (state.asked[0].question.running = 9e15));
    const again = await tab.reload();
    expect([again.buttons(), again.alerts()]).toEqual([
      ['Start'],
      [expect.stringContaining('An unfinished lesson')],
    ]);
    expect([await again.store.setAside.all(), (await tab.reload()).alerts()]).toMatchObject([[{ save }], []]);
  });

  test('an activity that fails to show itself is set aside, and leads to the player’s own table', async () => {
    const tab = await begun('hard');
    vi.spyOn(tab.table.activity.value, 'banner').mockImplementation(() => {
      throw new RangeError('no');
    });
    await tab.play(hint(tab.table.presenter.game.value));
    expect([tab.table.activity.value, saveOf(await openTab()).lesson, tab.alerts()]).toEqual([
      tab.navigation.home,
      {},
      [expect.stringContaining('set aside')],
    ]);
    expect(browser.faults.splice(0)).toEqual([new RangeError('no')]);
  });
});

describe('a backup', () => {
  const FROZEN = readFileSync('tests/fixtures/format-2/backup.json', 'utf8');
  const edited = (edit) => {
    const file = JSON.parse(FROZEN);
    edit(file);
    return new Blob([JSON.stringify(file)]);
  };
  const refusal = (file) => readBackup(file).catch((error) => t(error.sentences));

  test.each([
    ['tournaments', (file) => (file.tournaments = 5)],
    ['tournaments.stars', (file) => file.tournaments.stars.pop()],
    ['tournaments.stars.1', (file) => (file.tournaments.stars[1] = 4)],
    ['tournaments.finished', (file) => (file.tournaments.finished = 1e9)],
    ['tournaments.games', (file) => (file.tournaments.games = [])],
    ['settings.volume', (file) => (file.settings.volume = 11)],
    ['school', (file) => (file.school = null)],
    ['school.results.doubling', (file) => (file.school.results.doubling.right = 21)],
    ['counting.plays', (file) => (file.counting.plays = 7)],
    ['drills.upTo', (file) => (file.drills.upTo = -1)],
    ['ramp', (file) => file.ramp.push(1)],
    ['roundsFinished', (file) => (file.save.roundsFinished = 1e15)],
    ['shoe.number', (file) => (file.save.shoe.number = 1e15)],
  ])('with a bad %s is refused, by that name', async (field, edit) =>
    expect(await refusal(edited(edit))).toContain(`is damaged. Its “${field}” is missing or wrong.`),
  );

  test.each(['{}', '[]', '0', '""'])('of millions of %s is refused before it is parsed', async (entry) => {
    const file = new Blob(['{"format":"soft-seventeen-backup","rounds":[', `${entry},`.repeat(4e6), '0]}']);
    const text = vi.spyOn(file, 'text');
    expect(await refusal(file)).toContain('far more entries');
    expect(text).not.toHaveBeenCalled();
  });

  test('with a damaged lesson says so, and restores the rest', async () => {
    const tab = await openTab();
    const key = Object.keys(JSON.parse(FROZEN).school.unfinished).find((each) =>
      each.startsWith('count-true'),
    );
    await tab.saves.askToRestore(
      edited(({ school }) => (school.unfinished[key].state.asked[0].question.running = 9e15)),
    );
    const { backup } = tab.saves.question.value;
    expect([backup.damaged, tab.alerts()]).toEqual([1, []]);
    await tab.saves.restore(backup);
    expect(Object.keys(saveOf(tab).lesson)).toEqual(
      Object.keys(JSON.parse(FROZEN).school.unfinished).filter((each) => each !== key),
    );
    expect((await tab.store.setAside.all()).at(-1).activity).toEqual({ kind: 'lesson', key });
  });

  test('with any one field of an activity damaged still opens it, or sets it aside', async () => {
    const { activities, ...rest } = await readBackup(new Blob([FROZEN]));
    const saves = Object.entries(activities).flatMap(([kind, all]) =>
      Object.entries(all).map((each) => [kind, ...each]),
    );
    const anyDamage = fc
      .constantFrom(...saves)
      .chain(([kind, key, save]) => damaged(save).map((data) => [kind, key, data]));
    await fc.assert(
      fc.asyncProperty(anyDamage, async ([kind, key, data]) => {
        newBrowser();
        const { store } = await openTab();
        await store.restore({
          ...rest,
          lists: {},
          setAside: [],
          activities: { [kind]: { [key]: data } },
        });
        const tab = await openTab('', { comesBack: true, memory: { note: `|${kind} ${key}` } });
        await tab.play(
          legalMoves(tab.table.presenter.game.value).includes('stand') ? 'stand enter' : 'enter enter',
        );
        expect(browser.faults).toEqual([]);
      }),
      seeded(60),
    );
  });
});

describe('what was done is judged as it was done', () => {
  test('a round judged late goes by the index plays if they were on at the move', async () => {
    // Four low cards and a ten in two decks: the index plays stand on 16, where the chart hits.
    const settings = { count: true, indexPlays: true };
    const tab = await stackedTab('4H TC 2S 9D 5D 5S TD', {
      rules: { ...TABLES.classic, decks: 2 },
      settings,
    });
    await tab.play('enter hit hit hit');
    await tab.store.changeSettings({ indexPlays: false });
    const [round] = await tab.store.history.rounds(1, 1);
    const [late] = await withReviews(tab.store, analyst, [{ ...round, review: null }]);
    expect(round.review.verdicts[0][2]).toMatchObject({ best: 'stand', trueCount: 1 });
    expect(late.review).toEqual(round.review);
  });

  test('Stand and then Hint at once costs no star', async () => {
    const tab = await toAMove(await enterRoom(await openTab(), LOSING));
    tab.table.move('stand');
    tab.table.askForHint();
    await idle();
    expect([stored(tab).games.emerald.wasHelped, tab.table.aids.hint.value]).toEqual([false, null]);
  });

  test('a right answer with a hint is no miss, and its hand returns', async () => {
    const tab = await begun('hard');
    const cell = () => cellInPlay(houseChart(TABLES.classic), tab.table.presenter.game.value);
    const [helped, later] = [cell(), []];
    await tab.play(`hint ${hint(tab.table.presenter.game.value)} enter`);
    expect(masteryOf(tab.store.values.school.current.value, houseChart(TABLES.classic), helped)).toBe('new');
    expect(tab.store.values.drills.current.value.hands).toEqual({});
    while (later.push(cell()) < 6) await tab.play(`${hint(tab.table.presenter.game.value)} enter`);
    expect(later).toContainEqual(helped);
  });

  test('a count quiz outlasts a reload, and so do the rounds toward the next', async () => {
    // Three rounds that count +4, +1 and 0.
    let tab = await stackedTab('2H 6C 3S 5D 9D 5H 9C 4S KD 7H 9H 8S 8D', {
      settings: { count: true, countMode: 'quiz' },
    });
    for (let round = 0; round < 3; round++) {
      await tab.playRounds(1);
      tab = await tab.reload();
    }
    expect(isAsking(tab)).toBe(true);
    await answer(tab, 5);
    expect(tab.table.banner.value.look).toBe('right');
    expect((await tab.reload()).table.controls.value.type).toBe('betting');
  });
});
