import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { TABLES } from '../../../../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../../src/core/engine/random.ts';
import { cellFromKey, cellInPlay, cellKey } from '../../../../src/core/strategy/chart.ts';
import { houseChart } from '../../../../src/core/strategy/house-charts.ts';
import { hint } from '../../../../src/core/strategy/index.ts';
import { LESSONS, schoolStanding } from '../../../../src/features/school/course.ts';
import { keepResult } from '../../../../src/features/school/progress.ts';
import { MOVE_ON_MS } from '../../../../src/features/school/runner/question-set.ts';
import { SchoolSchema } from '../../../../src/features/school/stored.ts';
import { countKnown, masteryOf, weightOf } from '../../../../src/features/school/strategy/mastery.ts';
import { readValue } from '../../../../src/platform/storage/read-value.ts';
import { t } from '../../../../src/text/translate.ts';
import { analyst, browser, idle, openTab, tamperWith, wrongMove } from '../../support/headless.ts';
import { damaged, seeded } from '../../support/support.ts';

const CLASSIC = houseChart(TABLES.classic);

beforeEach(() => {
  const random = new RandomStream(sha256Hex('school'));
  vi.spyOn(Math, 'random').mockImplementation(() => random.below(65_536) / 65_536);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const readSchoolProgress = (data) => readValue(SchoolSchema, data).value;
const unfinishedIn = (tab) => tab.store.activities.all.value.lesson;
const progressOf = (tab) => tab.store.values.school.current.value;
const change = (tab, changes) => tab.store.values.school.update((progress) => ({ ...progress, ...changes }));
const score = (tab) =>
  Object.values(tab.table.status.value.score)
    .map((part) => t(part))
    .join(' ');
const cardsOn = (tab) => [tab.view().dealer[0], ...tab.view().hands[0].cards];
const panel = (tab) => tab.table.panel.value;

/** A lesson at its first hand, where Enter brings the next. */
async function lesson(id, changes = {}, search = '') {
  const tab = await openTab(search);
  await change(tab, { movesOn: false, ...changes });
  await tab.start('lesson', id);
  await tab.play('enter');
  return tab;
}

/** Answers the hand on the table, goes on, and gives the hand's cell. */
async function answer(tab, how = 'rightly') {
  const { game } = tab.table.activity.value;
  const best = hint(game);
  await tab.play(`${{ rightly: best, helped: `hint ${best}`, wrongly: wrongMove(tab) }[how]} enter`);
  return best === 'decline' ? 'insurance' : cellKey(cellInPlay(await analyst.chart(game.rules), game));
}

async function answerMany(tab, count, how) {
  const keys = [];
  while (keys.length < count) keys.push(await answer(tab, how));
  return keys;
}

describe('a set', () => {
  test('has 20 hands, ends with a summary, keeps the best result and leaves the run alone', async () => {
    const tab = await lesson('doubling');
    const save = tab.save();
    await answerMany(tab, 2, 'wrongly');
    await answer(tab, 'helped');
    await answerMany(tab, 17);
    expect(panel(tab)).toMatchObject({ result: { right: 17, asked: 20, stars: 1 }, misses: { length: 2 } });
    expect(t(panel(tab).text)).toBe(
      'For the next star, get 18 of 20 right. 1 answer did not count, because you had help.',
    );
    expect(t(schoolStanding(tab.store).line)).toBe('Next: Soft hands');

    await tab.press('Try again');
    await answerMany(tab, 20, 'wrongly');
    expect([t(panel(tab).title), t(panel(tab).text)]).toEqual([
      'Not passed yet',
      expect.stringMatching(/^To pass, get 16 of 20 right. Your best: 17 of 20 right in /),
    ]);
    expect(score(tab)).toBe('0/20 Right');
    await tab.press('Next lesson');
    expect(t(panel(tab).title)).toBe('Soft hands');
    const later = await openTab();
    expect(progressOf(later)).toMatchObject({ results: { doubling: { right: 17 } } });
    expect([unfinishedIn(later), tab.save(), tab.reports]).toEqual([{}, save, []]);
  });

  test('brings a missed hand back until it is right twice in a row', async () => {
    const tab = await lesson('hard');
    const owed = () =>
      Object.entries(tab.store.values.drills.current.value.hands).map(([key, { left }]) => [key, left]);
    const missed = await answer(tab, 'wrongly');
    const mastery = () => masteryOf(progressOf(tab), CLASSIC, cellFromKey(missed));
    expect([owed(), mastery()]).toEqual([[[missed, 2]], 'weak']);
    expect((await answerMany(tab, 3)).indexOf(missed)).toBe(2);
    expect([owed(), mastery()]).toEqual([[[missed, 1]], 'weak']);
    expect((await answerMany(tab, 6)).indexOf(missed)).toBe(5);
    expect([owed(), mastery(), score(tab)]).toEqual([[], 'known', '11/20 9 right']);
  });

  test('comes back at the same hand after a reload, which does not undo a hint', async () => {
    const first = await lesson('long', { table: 'european' });
    await answerMany(first, 3);
    await first.play('hint');
    const tab = await first.reload();
    expect([cardsOn(tab), tab.view().rules, score(tab)]).toEqual([
      cardsOn(first),
      TABLES.european,
      '4/20 3 right',
    ]);
    await answer(tab);
    expect(score(tab)).toBe('5/20 3 right');
    await tab.start('lesson', 'long');
    await tab.press('Start again');
    expect(t(panel(tab).title)).toBe('Start again?');
    await tab.play('enter');
    expect([t(panel(tab).title), score(tab)]).toEqual(['Three or more cards', '5/20 3 right']);
    await tab.press('Start again');
    await tab.press('Start again');
    expect(score(tab)).toBe('1/20 0 right');
  });

  test('moves on after a right answer, and neither that nor its clock runs out of view', async () => {
    const tab = await openTab();
    await analyst.table(TABLES.classic);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    // Waiting for imports goes by the real clock.
    const wait = async (ms) => (await vi.advanceTimersByTimeAsync(ms), idle());
    const away = async () => {
      tab.navigation.hidden.value = true;
      await wait(60_000);
      tab.navigation.hidden.value = false;
    };
    await tab.start('drill', 'pairs');
    await wait(2000);
    await away();
    await wait(1000);
    await tab.play(hint(tab.table.activity.value.game));
    await away();
    expect([tab.heard.at(-1), score(tab)]).toEqual([expect.stringMatching(/^Right: \w+\.$/), '1/20 1 right']);
    await wait(MOVE_ON_MS);
    expect([score(tab), Object.values(unfinishedIn(tab))[0].state.ms]).toEqual(['2/20 1 right', 3000]);
  });

  test('keeps no time when untimed, and plays on while storage is full', async () => {
    const tab = await lesson('mixed', { isTimed: false, table: 'casino' });
    expect(t(tab.table.status.value.line)).toBe('Mixed hands');
    browser.isFull = true;
    await answerMany(tab, 20);
    expect([t(tab.table.status.value.line), score(tab)]).toEqual(['Not saved', '20/20 Not saved']);
    expect(panel(tab).result).toEqual({ right: 20, asked: 20, ms: null, stars: 3 });
  });

  test('on surrender and insurance has both, even for Classic', async () => {
    const tab = await lesson('surrender');
    const keys = await answerMany(tab, 20);
    expect(keys).toEqual(expect.arrayContaining(['insurance', 'hard 16 T']));
  });

  test.each([
    ['classic', 'The Classic table has neither, but this lesson teaches both.'],
    ['european', 'The European table has no surrender, but this lesson teaches it.'],
    ['casino', undefined],
  ])('on surrender and insurance says what %s lacks', async (table, words) => {
    const tab = await openTab();
    await change(tab, { table });
    await tab.start('lesson', 'surrender');
    expect(panel(tab).text.map((line) => t(line))[1]).toBe(words);
  });

  test.each([
    ['hard', [/^hard 12/, /^hard 1[3-6]/, /^hard 17/]],
    ['pairs', ['[237]', 4, 5, 6, '[8A]', 9, 'T'].map((ranks) => new RegExp(`^pairs ${ranks}`))],
  ])('on %s asks every rule, even if chance favours the first few', async (id, rules) => {
    const tab = await lesson(id);
    const random = Math.random.getMockImplementation();
    Math.random.mockImplementation(() => random() / 4);
    const keys = await answerMany(tab, 20);
    expect(rules.filter((rule) => !keys.some((key) => rule.test(key)))).toEqual([]);
  });

  test('in a tab that was left behind takes up where the other tab is', async () => {
    const behind = await lesson('soft');
    const ahead = await lesson('soft');
    await answerMany(ahead, 5);
    await answer(behind, 'wrongly');
    expect([score(behind), cardsOn(behind)]).toEqual(['6/20 5 right', cardsOn(ahead)]);
  });

  test('keeps what another tab has begun since, when Try again is pressed', async () => {
    const finished = await lesson('soft');
    await answerMany(finished, 20);
    await answerMany(await lesson('soft'), 2);
    await finished.store.catchUp();
    await finished.press('Try again');
    expect([t(panel(finished).text), score(finished)]).toEqual([
      expect.stringContaining('another tab'),
      '3/20 2 right',
    ]);
  });

  test('says that a right answer after a hint does not count', async () => {
    const tab = await lesson('pairs');
    await tab.play(`hint ${hint(tab.table.activity.value.game)}`);
    expect(tab.banner()).toMatch(/^Right: \w+ You had help/);
  });

  test('whose saved place is damaged starts afresh', async () => {
    const tab = await lesson('soft');
    await tamperWith('lesson', ({ state }) => (state.asked[0].question.deal.moves = 'split split'));
    expect((await tab.reload()).buttons()).toEqual(['Start']);
  });
});

describe('a drill', () => {
  test('returns to the lobby, also after another drill', async () => {
    const tab = await openTab();
    await tab.navigation.open('lobby');
    await tab.start('drill', 'hard');
    await tab.start('drill', 'soft');
    await tab.table.activity.value.wayBack.run();
    expect(tab.navigation.place.value).toEqual({ scene: 'lobby' });
  });

  test('from a lesson has its rules, and gives it back, also to a reload', async () => {
    const tab = await lesson('pairs', { table: 'european' });
    const cards = cardsOn(tab);
    await tab.start('drill', 'hard');
    expect([tab.view().rules, t(tab.table.status.value.line)]).toEqual([
      TABLES.european,
      'Hard hands · European',
    ]);
    await tab.table.activity.value.wayBack.run();
    const later = await openTab('', { comesBack: true });
    expect([cardsOn(tab), cardsOn(later)]).toEqual([cards, cards]);
  });

  test('from a tournament has the room’s rules, and returns to it', async () => {
    const tab = await openTab('?table=single');
    await tab.start('tournament', { room: 0 });
    const [tournament, view] = [tab.table.activity.value, tab.view()];
    await tab.start('drill', 'hard');
    expect([tab.view().rules, t(tab.table.status.value.line)]).toEqual([
      view.rules,
      'Hard hands · The Emerald Room',
    ]);
    await tab.table.activity.value.wayBack.run();
    expect([tab.table.activity.value === tournament, tab.view()]).toEqual([true, view]);
  });
});

test('a wrong answer gives both moves’ values, the reason and the rule', async () => {
  const tab = await openTab();
  const deal = { table: 'classic', chips: 1000, bet: 10, cards: 'AS TH 3D 7C', moves: '' };
  await tab.store.values.drills.update(() => ({ upTo: 0, hands: { 'soft 14 T': { left: 2, deal } } }));
  await tab.start('drill', 'mistakes');
  await tab.play('double');
  expect(tab.heard.at(-1)).toBe('Chart, Next?');
  expect(tab.heard.at(-2)).toMatch(
    /^Hit, not Double\. A double risks .* A,2 and A,3: double against 5 and 6, otherwise hit\. Average result for a bet of 100\. Hit: −13\.\d\d\. Double: −5\d\.\d\d\.$/,
  );
});

test('the exam asks every cell once without help, across a reload', async () => {
  const first = await lesson('exam');
  expect([first.table.controls.value.hint, first.table.activity.value.aids]).toEqual([undefined, []]);
  const keys = await answerMany(first, 14, 'wrongly');
  const tab = await first.reload();
  keys.push(...(await answerMany(tab, 266)));
  expect([new Set(keys).size, countKnown(progressOf(tab), CLASSIC)]).toEqual([280, 266]);
  expect(panel(tab).result).toMatchObject({ right: 266, asked: 280, stars: 2 });
}, 30_000);

test('the first lesson takes only the move that it explains, and resumes in mid-hand', async () => {
  const first = await lesson('first');
  await first.play('enter stand');
  expect(first.banner()).toContain('Press Hit');
  await first.play('hit');
  const tab = await first.reload();
  expect([cardsOn(tab), tab.banner()]).toEqual([
    ['KC', '6H', '2S', 'JD'],
    expect.stringMatching(/^Now you have 18/),
  ]);
  await tab.play('stand enter hit hit enter double enter split stand stand enter');
  expect(tab.banner()).toContain('It pays 3 to 2');
  await tab.play('enter enter');
  expect([t(panel(tab).title), tab.navigation.home.game.chips]).toEqual(['Hard hands', 1000]);
});

describe('mastery', () => {
  test('is shared by tables only where they agree', async () => {
    const tab = await openTab();
    await change(tab, { cells: { 'hard 11 A H': 2, 'hard 16 7 H': 2 } });
    // Where the dealer hits soft 17, 11 doubles against an ace.
    const strip = await analyst.chart(TABLES.strip);
    expect([countKnown(progressOf(tab), CLASSIC), countKnown(progressOf(tab), strip)]).toEqual([2, 1]);
  });

  test('makes weak and costly cells weigh more', async () => {
    const analysis = await analyst.table(TABLES.classic);
    const weigh = (key, cells = {}) => weightOf({ cells }, analysis, cellFromKey(key), false);
    const [missed, unasked, known] = [0, undefined, 2].map((level) =>
      weigh('hard 13 2', { 'hard 13 2 S': level }),
    );
    expect(missed).toBeGreaterThan(2 * unasked);
    expect(unasked).toBeGreaterThan(2 * known);
    // Hard 17 against a ten is common and clear. A,2 against a 5 is rare and all but a toss-up.
    expect(weigh('hard 17 T')).toBeGreaterThan(2 * weigh('soft 13 5'));
  });
});

describe('progress', () => {
  test('from two tabs is merged, goes through a backup, and is erased', async () => {
    const tabs = [await lesson('soft'), await lesson('pairs')];
    const result = (right) => ({ right, asked: 20, ms: 1000, stars: 1 });
    await Promise.all(tabs.map((tab, index) => keepResult(tab.store, 'hard', result(17 - index))));
    for (const tab of tabs) await answer(tab);
    const [tab, other] = [await openTab(), await openTab('?slot=other')];
    await other.restore((await tab.backUp()).text);
    const progress = progressOf(other);
    expect([
      countKnown(progress, CLASSIC),
      Object.keys(unfinishedIn(other)).length,
      progress.results,
    ]).toEqual([2, 2, { hard: result(17) }]);
    await other.store.erase();
    expect(schoolStanding(other.store)).toEqual({
      line: { id: 'school.upNext', values: { lesson: LESSONS[0].title } },
      share: 0,
    });
  });

  test('is read from any data, and one bad field costs no other', async () => {
    const tab = await lesson('soft');
    await answerMany(tab, 2);
    const whole = progressOf(tab);
    fc.assert(
      fc.property(fc.jsonValue(), (data) => typeof readSchoolProgress(data).movesOn === 'boolean'),
      seeded(100),
    );
    fc.assert(
      fc.property(damaged(whole), (data) => {
        const read = readSchoolProgress(data);
        return (
          Object.keys(whole).filter((name) => JSON.stringify(read[name]) !== JSON.stringify(whole[name]))
            .length <= 1
        );
      }),
      seeded(200),
    );
  });
});
