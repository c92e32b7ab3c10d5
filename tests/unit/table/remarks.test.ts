import { afterEach, describe, expect, test, vi } from 'vitest';
import { linesIn, remarksIn } from '../../../scripts/build/translations.ts';
import { RandomStream, sha256Hex } from '../../../src/core/engine/random.ts';
import { KNOCKOUT, ROOMS } from '../../../src/core/tournament/rooms.ts';
import { hasWon, historyOf } from '../../../src/features/tournament/table/record.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { setLanguage } from '../../../src/text/translate.ts';
import { idle, openTab } from '../support/headless.ts';
import { listenTo, newNote } from '../support/remarks-support.ts';
import {
  enterRoom,
  playedOut,
  playUntil,
  records,
  step,
  toTheCard,
  WINNING,
} from '../support/tournament-support.ts';

const LARGE = ['win', 'heavyLoss', 'out'];
const GREETINGS = ['greeting', 'wasAhead', 'wasBehind'];
const seedOf = (number) => sha256Hex(`remarks ${number}`).slice(0, 32);

const listeners = [];
const listen = (tab, note) => listeners[listeners.push(listenTo(tab, note)) - 1];

afterEach(async () => {
  listeners.splice(0).forEach(({ stop }) => stop());
  vi.restoreAllMocks();
  vi.useRealTimers();
  await setLanguage('en', []);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const counts = (lines) =>
    Object.entries(lines).map(([figure, occasions]) => [
      figure,
      Object.entries(occasions).map(([name, all]) => [name, all.length]),
    ]);

  test('all twelve have as many lines for each occasion as Caesar has in English', () => {
    const [, wanted] = counts(linesIn('en')).find(([figure]) => figure === 'KD');
    const figures = ['J', 'Q', 'K'].flatMap((rank) => ['S', 'H', 'D', 'C'].map((suit) => rank + suit));
    expect(Object.fromEntries(counts(linesIn(language)))).toEqual(
      Object.fromEntries(figures.map((figure) => [figure, wanted])),
    );
  });

  test('no two lines are the same, and each is a few words', () => {
    const lines = remarksIn(language);
    expect(lines.filter((line, index) => lines.indexOf(line) !== index)).toEqual([]);
    expect(lines.filter((line) => !line || line.length > (language === 'ja' ? 24 : 52))).toEqual([]);
  });
});

/** Plays a tournament out, and gives its remarks, each with the round that was on show. */
async function played(tab, voices, setup) {
  const said = [];
  const take = (round) => said.push(...voices.said.splice(0).map((remark) => ({ ...remark, round })));
  await tab.navigation.open('lobby');
  await tab.start('tournament', setup);
  for (;;) {
    take(tab.table.status.value.round.index);
    voices.read();
    take(tab.table.status.value.round.index);
    if (tab.table.panel.value) return said;
    await step(tab, 50);
  }
}

/** By the record's own purses and places. */
function expectTrue({ occasion, speaker: { player, figure }, round, view }, record, earlier) {
  const [rounds, { places }] = [historyOf(record).rounds, record];
  const [before, after] = [rounds[round - 1]?.purses ?? [1000, 1000, 1000, 1000], rounds[round].purses];
  const others = rounds[round].spots.map((spot) => spot.player).filter((each) => each !== player);
  const { bet } = rounds[round].spots.find((spot) => spot.player === player);
  const leads = (purses) => others.every((other) => purses[player] > purses[other]);
  const hands = view.spots.find((spot) => spot.player === player)?.hands;
  const isIn = (index) => rounds[index]?.spots.some((spot) => spot.player === player) ?? false;
  const isOver = view.phase === 'over';
  const isTrue = {
    greeting: () => round === 0,
    wasAhead: () => round === 0 && earlier.places[player] < earlier.places[0],
    wasBehind: () => round === 0 && earlier.places[player] > earlier.places[0],
    bigBet: () => bet >= 100 && bet >= before[player] / 5,
    smallBet: () => bet <= 25,
    bust: () => hands.some(({ outcome }) => outcome === 'bust'),
    blackjack: () => /^(A[TJQK]|[TJQK]A)$/.test(hands[0].cards.map(([rank]) => rank).join('')),
    heavyLoss: () => isOver && after[player] <= (before[player] * 2) / 3,
    lead: () => isOver && leads(after) && !leads(before),
    leadLost: () => isOver && leads(before) && !leads(after),
    cut: () => [3, 5].includes(round) && (rounds[round + 1]?.spots.length ?? 0) <= others.length,
    duel: () => others.length === 1,
    out: () => isOver && !isIn(round + 1) && places[player] > 1,
    win: () => isOver && round === rounds.length - 1 && places[player] === 1,
  }[occasion]();
  expect([figure, occasion, round, isTrue]).toEqual([
    record.rivals[player - record.people],
    occasion,
    round,
    true,
  ]);
}

test.each([0, 1])('ten tournaments in room %i have true remarks, few repeats and no flood', async (room) => {
  const random = new RandomStream(sha256Hex('lines'));
  vi.spyOn(Math, 'random').mockImplementation(() => random.below(65_536) / 65_536);
  const tab = await openTab();
  const voices = listen(tab);
  const games = [];
  for (let number = 0; number < 10; number++)
    games.push(
      await played(tab, voices, {
        challenge: { room, seed: seedOf(number), place: 2, chips: 900, format: KNOCKOUT },
      }),
    );
  const all = await records(tab);

  games.forEach((said, number) => {
    for (const remark of said) expectTrue(remark, all[number], all[number - 1]);
    expect(GREETINGS).toContain(said[0].occasion);
    historyOf(all[number]).rounds.forEach(({ spots, purses }, round, rounds) => {
      const inRound = said
        .filter((remark) => remark.round === round)
        .map(({ occasion }) => LARGE.includes(occasion));
      expect(['', 'false', 'true', 'false,true']).toContain(inRound.join());
      const had = (player) => rounds[round - 1]?.purses[player] ?? 1000;
      if (
        spots.some(
          ({ player }) => player > 0 && had(player) - purses[player] >= Math.max(300, had(player) / 2),
        )
      )
        expect(inRound).toContain(true);
    });
  });
  const said = games.flat();
  const texts = said.map(({ text }) => text);
  const rounds = all.reduce((sum, record) => sum + record.rounds.length, 0);
  expect(texts.length / rounds).toBeGreaterThan(0.6);
  expect(texts.length / rounds).toBeLessThan(1.2);
  expect(new Set(texts).size / texts.length).toBeGreaterThan(0.9);
  // A line comes again only after its fellows.
  said.forEach(({ speaker, occasion, text }, index) => {
    if (texts.indexOf(text) < index)
      expect(texts.slice(0, index)).toEqual(expect.arrayContaining(linesIn('en')[speaker.figure][occasion]));
  });
  expect(said.map(({ occasion }) => occasion)).toEqual(
    expect.arrayContaining(['wasAhead', 'wasBehind', 'duel', 'out']),
  );
  expect(voices.announced.map((line) => /“(.*)”/.exec(line)[1])).toEqual(
    said.filter(({ occasion }) => LARGE.includes(occasion)).map(({ text }) => text),
  );
});

test('among friends, with two winning places and no cuts, nobody claims a memory, a cut or a duel', async () => {
  const tab = await openTab();
  const voices = listen(tab);
  await played(tab, voices, { room: 0 });
  const friends = ['blue', 'amber'].map((colour) => ({ name: '', colour }));
  const format = { rounds: 4, cuts: [], winners: 2 };
  const said = [];
  for (let number = 0; number < 5; number++) {
    const setup = {
      room: 'emerald',
      seed: seedOf(number),
      format,
      people: 2,
      toBeat: null,
      own: { friends, hasHints: true },
    };
    const remarks = await played(tab, voices, { key: 'own', setup });
    const record = (await records(tab)).at(-1);
    for (const remark of remarks) expectTrue(remark, record);
    for (const { occasion, speaker } of remarks)
      if (occasion === 'out') expect(hasWon(record, speaker.player)).toBe(false);
    said.push(...remarks.map(({ occasion }) => occasion));
  }
  expect(said).toEqual(expect.arrayContaining(['greeting', 'out']));
  expect(said.filter((occasion) => ['wasAhead', 'wasBehind', 'cut', 'duel'].includes(occasion))).toEqual([]);
});

test('remarks change no card, and a large one is spoken after its result', async () => {
  const tab = await openTab();
  const voices = listen(tab);
  await enterRoom(tab, WINNING);
  await playUntil(tab, () => voices.announced.length > 0);
  expect(tab.heard.at(-1)).toMatch(/^(Caesar|La Hire|Argine): “.+”$/);
  await toTheCard(tab);
  expect(historyOf((await records(tab))[0]).rounds.map(({ purses }) => purses)).toEqual(
    playedOut(0, WINNING, 100).rounds.map(({ purses }) => purses),
  );
});

test('nobody speaks of a result before it shows, and a screen reader waits for the chips', async () => {
  const tab = await openTab();
  const voices = listen(tab);
  await enterRoom(tab, WINNING);
  tab.animator.holds = true;
  while (!LARGE.includes(voices.said.at(-1)?.occasion)) {
    if (tab.table.presenter.moving.value) tab.animator.step();
    else await step(tab);
  }
  await idle();
  expect([tab.view().phase, tab.table.presenter.moving.value, voices.announced]).toEqual(['over', true, []]);
  tab.table.presenter.finish();
  await idle();
  expect(voices.announced).toHaveLength(1);
});

test('a reload repeats neither the greeting nor any later remark', async () => {
  const note = newNote();
  let tab = await enterRoom(await openTab(), WINNING);
  let voices = listen(tab, note);
  await idle();
  expect(voices.said.map(({ occasion }) => occasion)).toEqual(['greeting']);
  const shown = () => [tab.table.status.value.round.index, tab.view().phase];
  let repeatable = 0;
  while (!tab.table.panel.value) {
    const before = shown();
    repeatable += voices.said.length;
    voices.stop();
    tab = await tab.reload();
    voices = listen(tab, note);
    await idle();
    if (shown().join() !== before.join()) await step(tab);
    expect(voices.said).toEqual([]);
    if (!tab.table.panel.value) await step(tab);
  }
  expect(repeatable).toBeGreaterThan(4);
});

test('the setting silences them at once, and a remark follows the language', async () => {
  const tab = await enterRoom(await openTab(), WINNING);
  const voices = listen(tab);
  await idle();
  const [{ speaker }] = voices.said;
  expect(ROOMS[0].rivals).toContain(speaker.figure);
  await tab.store.changeSettings({ remarks: false });
  expect(voices.remarks.text.value).toBeNull();
  await playUntil(tab, () => tab.table.status.value.round.index === 5);
  expect([voices.said.length, voices.announced]).toEqual([1, []]);
  await setLanguage('de', []);
  await tab.store.changeSettings({ remarks: true });
  await toTheCard(tab);
  expect(remarksIn('de')).toContain(voices.said.at(-1).text);
});

test('a remark stays for a few seconds, not counting those behind a dialog', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const tab = await enterRoom(await openTab(), WINNING);
  const { remarks } = listen(tab);
  await vi.waitFor(() => expect(remarks.text.value).not.toBeNull(), { interval: 1 });
  tab.navigation.dialog.value = { name: 'settings' };
  vi.advanceTimersByTime(60_000);
  tab.navigation.dialog.value = null;
  vi.advanceTimersByTime(3000);
  expect(remarks.text.value).not.toBeNull();
  vi.advanceTimersByTime(3000);
  expect(remarks.text.value).toBeNull();
  vi.useRealTimers();
});

describe('the company', () => {
  async function saidIn(rounds, settings) {
    const tab = await openTab();
    await tab.store.changeSettings({ company: 4, ...settings });
    const voices = listen(tab);
    for (let round = 0; round < rounds; round++) await tab.playRounds(1);
    return { tab, ...voices };
  }

  test('speaks rarely, of its own hands, and never to a screen reader', async () => {
    const { said, announced } = await saidIn(32);
    expect(said.length).toBeGreaterThan(0);
    expect(said.length).toBeLessThanOrEqual(4);
    expect(said.filter(({ occasion }) => !['bust', 'blackjack'].includes(occasion))).toEqual([]);
    expect(announced).toEqual([]);
  });

  test('is silent while the player keeps the count', async () => {
    expect((await saidIn(16, { count: true, countMode: 'asked' })).said).toEqual([]);
  });

  test('is silent in a replay', async () => {
    const { tab, said } = await saidIn(12);
    said.length = 0;
    for (const round of await tab.store.history.rounds(1, 12)) {
      await tab.start('replay', round);
      await tab.play('enter enter');
    }
    expect(said).toEqual([]);
  });
});
