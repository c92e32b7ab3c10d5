import { describe, expect, test } from 'vitest';
import { hint } from '../../../../src/core/strategy/index.ts';
import { createTournament, suggest } from '../../../../src/core/tournament/index.ts';
import { replaySetupOf } from '../../../../src/features/tournament/results/replay-setup.ts';
import { costlyBets } from '../../../../src/features/tournament/review/choices.ts';
import { chipsByRound } from '../../../../src/features/tournament/table/record.ts';
import { checkShoe } from '../../../../src/table/replay/shoe-check.ts';
import { t } from '../../../../src/text/translate.ts';
import {
  browser,
  everythingStored,
  idle,
  newBrowser,
  openTab,
  readBackup,
  tamperWith,
} from '../../support/headless.ts';
import {
  enterRoom,
  LOSING,
  plates,
  playedOut,
  playUntil,
  records,
  seedThat,
  step,
  stored,
  toAMove,
  toTheCard,
  WINNING,
} from '../../support/tournament-support.ts';

describe('a tournament at the table', () => {
  test('goes as the package plays it, is recorded whole, and leaves the run alone', async () => {
    const tab = await openTab();
    await tab.playRounds(1);
    const run = tab.save();
    await toTheCard(await enterRoom(tab, WINNING));
    const expected = playedOut(0, WINNING, 100);
    const [record] = await records(tab);
    expect(tab.table.panel.value.record).toEqual(record);
    expect(chipsByRound(record).slice(1)).toEqual(expected.rounds.map(({ purses }) => purses));
    const stars = costlyBets(record.choices).length > 0 ? 2 : 3;
    expect([record.places[0], record.stars, stored(tab).stars, tab.buttons()]).toEqual([
      1,
      stars,
      [stars, 0, 0, 0, 0],
      ['Again', 'Next room'],
    ]);
    expect(tab.reports.filter(({ type }) => type !== 'roundFinished')).toEqual([
      { type: 'tournamentEnded', room: 0, place: 1 },
    ]);
    expect([tab.save(), (await tab.store.history.rounds(1, 99)).length]).toEqual([run, 1]);

    for (const shoe of record.shoes)
      expect(await checkShoe({ rounds: async () => record.rounds }, shoe)).toEqual({
        fingerprintMatches: true,
        cardsCompared: shoe.dealt,
        cardsDiffering: 0,
      });
    await tab.start('replay', record.rounds[4], replaySetupOf(record, 4));
    await playUntil(tab, () => tab.view().phase === 'over');
    // The fifth round is played by those whom the first cut left.
    const { spots, purses } = expected.rounds[4];
    expect(Object.fromEntries(plates(tab).map(({ player, chips }) => [player, chips]))).toEqual(
      Object.fromEntries(spots.map(({ player }) => [player, purses[player]])),
    );
  });

  test('a hint costs two stars, even after a reload, and a mistake costs one', async () => {
    let tab = await enterRoom(await openTab(), WINNING);
    await tab.play('hint');
    expect(tab.banner()).toContain(`Bet ${tab.bet()}`);
    tab = await toTheCard(await openTab('', { comesBack: true }));
    expect(stored(tab).stars[0]).toBe(1);

    const standsOnLow = (game) =>
      game.round.spots[game.round.turn].hands[0].cards.length === 2 && hint(game) === 'double'
        ? 'stand'
        : hint(game);
    let mistakes = 0;
    const countingMistakes = (game) => ((mistakes += standsOnLow(game) !== hint(game)), standsOnLow(game));
    // The standings may excuse one in each of the last two rounds.
    const winsWithMistakes = ({ place }) => {
      const made = mistakes;
      mistakes = 0;
      return place === 1 && made > 2;
    };
    await toTheCard(
      await enterRoom(tab, seedThat(winsWithMistakes, 100, countingMistakes)),
      100,
      countingMistakes,
    );
    expect([mistakes > 0, (await records(tab))[1].stars, stored(tab).stars[0]]).toEqual([true, 2, 2]);
  });

  test('a lost room can be played again at once, with new shoes, and opens no other', async () => {
    const tab = await toTheCard(await enterRoom(await openTab(), LOSING));
    expect([stored(tab).stars, tab.buttons()]).toEqual([
      [0, 0, 0, 0, 0],
      ['Rooms', 'Again'],
    ]);
    await tab.play('enter');
    expect([tab.view().phase, plates(tab).map(({ chips }) => chips)]).toEqual([
      'empty',
      [1000, 1000, 1000, 1000],
    ]);
    expect(stored(tab).games.emerald.seed).not.toBe(LOSING);
    await tab.start('tournament', { room: 1 });
    expect(tab.alerts().join()).toContain('not open yet');
  });

  test('plates keep the chips from before the round until its result shows, and later bets stay hidden', async () => {
    const tab = await toAMove(await enterRoom(await openTab(), LOSING));
    const before = plates(tab).map(({ chips }) => chips);
    tab.animator.holds = true;
    await tab.play('stand');
    for (; tab.view().phase !== 'over'; tab.animator.step())
      expect(plates(tab).map(({ chips }) => chips)).toEqual(before);
    expect(plates(tab).map(({ chips }) => chips)).toEqual(
      plates(tab).map(({ player }) => tab.view().purses[player]),
    );
    tab.animator.holds = false;
    await playUntil(tab, () => tab.table.controls.value.type === 'betting');
    const fromButton = [...plates(tab), ...plates(tab)]
      .slice(plates(tab).findIndex(({ hasButton }) => hasButton))
      .slice(0, 4);
    const own = fromButton.findIndex(({ player }) => player === 0);
    expect(fromButton.map(({ bet }) => bet !== null)).toEqual([0, 1, 2, 3].map((index) => index < own));
  });

  test('a hidden count can be asked for', async () => {
    const tab = await toAMove(await enterRoom(await openTab(), LOSING));
    await tab.store.changeSettings({ count: true, countMode: 'asked' });
    tab.table.askForCount();
    expect(tab.table.aids.isCountAsked.value).toBe(true);
  });

  test('giving up asks first, and counts as last place', async () => {
    const tab = await enterRoom(await openTab(), LOSING);
    await playUntil(tab, () => tab.buttons().includes('Give up'));
    await tab.press('Give up');
    await tab.play('enter');
    expect(stored(tab).finished).toBe(0);
    await tab.press('Give up');
    await tab.press('Yes, give up');
    const [{ places, stars }] = await records(tab);
    expect([places[0], Math.min(...places.slice(1)), stars, tab.reports.at(-1)]).toEqual([
      4,
      1,
      0,
      { type: 'tournamentEnded', room: 0, place: 4 },
    ]);
  });
});

describe('out of order', () => {
  test('a reload at every step, before it is shown, changes nothing', async () => {
    let tab = await enterRoom(await openTab(), LOSING);
    while (!tab.table.panel.value) {
      if (tab.view().phase === 'over') await tab.play('enter');
      tab.animator.holds = true;
      await step(tab);
      tab.navigation.open('record');
      tab = await openTab('', { comesBack: true });
    }
    expect(chipsByRound((await records(tab))[0]).at(-1)).toEqual(
      playedOut(0, LOSING, 100).rounds.at(-1).purses,
    );
    expect(stored(tab).finished).toBe(1);
  });

  test('a hint that comes late does not replace a bet that was set meanwhile', async () => {
    const tab = await enterRoom(await openTab(), LOSING);
    tab.table.askForHint();
    tab.table.editBets({ type: 'set', amount: 185 });
    await idle();
    expect([tab.banner(), tab.bet()]).toEqual([expect.stringMatching(/^Bet \d/), 185]);
    await tab.play('hint');
    expect(tab.bet()).toBe(suggest(createTournament({ room: 0, seed: LOSING })).bet);
  });

  test('a move in a tab that has fallen behind is dropped', async () => {
    const first = await toAMove(await enterRoom(await openTab(), LOSING));
    const second = await openTab('', { comesBack: true });
    await first.play('stand');
    await second.play('hit');
    expect([second.view(), second.banner()]).toEqual([first.view(), expect.stringContaining('another tab')]);
  });

  test('with storage full it is played to the end, and stored once there is room', async () => {
    const tab = await enterRoom(await openTab(), WINNING);
    browser.isFull = true;
    await toTheCard(tab);
    expect([t(tab.table.status.value.line), (await records(tab)).length]).toEqual(['Not saved', 1]);
    browser.isFull = false;
    await tab.play('enter');
    expect([(await records(await openTab())).length, tab.store.status.value]).toEqual([1, 'saved']);
  });

  test('one that is erased under the player leads to the rooms, and a damaged one is set aside', async () => {
    const tab = await toAMove(await enterRoom(await openTab(), LOSING));
    await (await openTab()).store.erase();
    await tab.play('stand');
    expect([tab.navigation.place.value.scene, tab.alerts()]).toEqual([
      'tournaments',
      [expect.stringContaining('no longer saved')],
    ]);

    await toAMove(await enterRoom(tab, LOSING));
    const save = await tamperWith(
      'tournament',
      ({ rounds }) => (rounds[0].spots[0].moves = ['split', 'split', 'surrender']),
    );
    const later = await tab.reload();
    expect([later.alerts(), stored(later).games, await later.store.setAside.all()]).toMatchObject([
      [expect.stringContaining('damaged')],
      {},
      [{ activity: { kind: 'tournament', key: 'emerald' }, save }],
    ]);
    await later.start('tournament', { room: 0 });
    expect(later.table.controls.value.type).toBe('betting');
  });

  test('a backup holds finished and unfinished ones, and an altered shoe in one is refused', async () => {
    const tab = await toTheCard(await enterRoom(await openTab(), WINNING));
    await toAMove(await enterRoom(tab, LOSING, 1));
    const [{ text }, view, kept] = [await tab.backUp(), tab.view(), await records(tab)];
    newBrowser();
    const other = await toTheCard(await enterRoom(await openTab(), LOSING), 500);
    await toTheCard(await enterRoom(other, LOSING), 500);
    await other.restore(text);
    await other.start('tournament', { room: 1 });
    expect([other.view(), await records(other), stored(other).stars[0]]).toEqual([view, kept, kept[0].stars]);
    expect((await everythingStored()).state.filter(([key]) => key[0] === 'tournament')).toHaveLength(1);

    const altered = JSON.parse(text);
    altered.tournamentRecords[0].shoes[0].salt = '0'.repeat(32);
    await expect(readBackup(new Blob([JSON.stringify(altered)]))).rejects.toThrow(
      'backup.tournamentDamaged damage.fingerprint',
    );
  });

  test('a restore says what it brings besides rounds, and the browser’s Back goes one step at a time', async () => {
    const tab = await toTheCard(await enterRoom(await openTab(), WINNING));
    await tab.saves.askToRestore(new Blob([(await tab.backUp()).text]));
    await tab.saves.restore(tab.saves.question.value.backup);
    expect(tab.outcome()).toBe(
      `Restored 0 rounds. Tournaments begun: 1. Stars: ${(await records(tab))[0].stars}.`,
    );
    const scenes = [];
    for (let press = 0; press < 3; press++)
      scenes.push(await tab.navigation.goBack().then(() => tab.navigation.place.value.scene));
    expect([scenes, tab.table.activity.value]).toEqual([
      ['tournaments', 'lobby', 'table'],
      tab.navigation.home,
    ]);
  });

  test('a returning player comes back to where they were, unless a link says otherwise', async () => {
    const tab = await openTab();
    await tab.navigation.open('lobby');
    await idle();
    expect((await openTab('', { comesBack: true })).navigation.place.value.scene).toBe('lobby');
    await enterRoom(tab, LOSING);
    const linked = await openTab('?table=casino', { comesBack: true });
    expect(linked.table.activity.value).toBe(linked.navigation.home);
  });
});
