import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/index.ts';
import { practiceLink } from '../../../../src/model/links/address.ts';
import { parseTable } from '../../../../src/model/table-code.ts';
import { MessageError, msg } from '../../../../src/text/message.ts';
import { t } from '../../../../src/text/translate.ts';
import { idle, openTab, stackedTab } from '../../support/headless.ts';
import { words } from '../../support/support.ts';

const BLACKJACKS = 'AS 6H KD 5C AH 6D KS 5S AD 6S KH 5H AC 6C KC 5D';
const ALL_IN_LOSS = '6S TH 5D TC 2S';

describe('a run', () => {
  test('that is won stays so through a reload, until the player plays on', async () => {
    const first = await stackedTab(BLACKJACKS, { bet: 500 });
    await first.play('enter enter enter');
    expect(first.reports.slice(-2)).toEqual([
      { type: 'roundFinished', result: 'win' },
      { type: 'runEnded', result: 'won' },
    ]);
    const tab = await openTab();
    expect([tab.banner(), tab.buttons()]).toEqual([
      'You won the run Blackjack +750. From 1,000 chips to 3,250.',
      ['New run', 'Play on'],
    ]);
    await tab.press('New run');
    expect([tab.navigation.dialog.value.name, tab.view().chips]).toEqual(['newRun', 3250]);
    await tab.press('Play on');
    const later = await openTab();
    await later.play('enter');
    expect([later.banner(), later.view().chips]).toEqual(['Blackjack +750 It pays 3 to 2.', 4000]);
  });

  test('is won and reported even if the record opens while the move is being saved', async () => {
    const tab = await stackedTab(BLACKJACKS, { bet: 500 });
    await tab.play('enter enter');
    tab.animator.holds = true;
    tab.table.proceed();
    void tab.navigation.open('record');
    await idle();
    tab.navigation.showTable();
    expect([tab.banner().startsWith('You won the run'), tab.reports.at(-1).result]).toEqual([true, 'won']);
  });

  test('that is lost offers a new one at any table', async () => {
    const tab = await stackedTab(ALL_IN_LOSS, { bet: 500 });
    await tab.play('enter double');
    tab.changeTable(TABLES.casino);
    await idle();
    expect([tab.banner(), tab.buttons()]).toEqual([
      'Out of chips A new run is free, and your record stays.',
      ['New run'],
    ]);
    await tab.play('enter');
    expect([tab.view().chips, tab.bet(), tab.view().rules]).toEqual([1000, 10, TABLES.casino]);
    expect(tab.reports.filter(({ type }) => type === 'runEnded')).toEqual([
      { type: 'runEnded', result: 'lost' },
    ]);
  });

  test('that is given up is reported as restarted', async () => {
    const tab = await openTab();
    tab.newRun();
    await idle();
    expect(tab.reports).toEqual([{ type: 'runEnded', result: 'restarted' }]);
  });

  test('gives nothing away before it is shown', async () => {
    const tab = await stackedTab('6S KH 5D AC 6H KS 5C AD', { bet: 500 });
    await tab.play('enter');
    tab.animator.holds = true;
    await tab.play('enter');
    expect([tab.navigation.home.game.chips, tab.view().chips, tab.bet(), tab.buttons()]).toEqual([
      0,
      500,
      500,
      [],
    ]);
    while (tab.view().phase !== 'over' || tab.view().dealer[0] !== 'KS') {
      expect(tab.banner()).not.toContain('Out of chips');
      tab.animator.step();
    }
    expect(tab.banner()).toBe('Dealer blackjack −500 A blackjack beats your 11.');
  });

  test('keeps a bet being built through a replay, a drill and a change of table', async () => {
    const tab = await stackedTab(BLACKJACKS);
    await tab.play('enter');
    for (const value of [25, 10]) tab.table.editBets({ type: 'chip', value });
    await tab.start('replay', (await tab.store.history.rounds(1, 1))[0]);
    await tab.start('drill', 'hard');
    tab.navigation.showTable();
    tab.changeTable(TABLES.casino);
    await idle();
    expect(tab.bet()).toBe(35);
    tab.table.editBets({ type: 'undo' });
    expect(tab.bet()).toBe(25);
  });

  test('remembers custom rules after a visit to Classic, and refuses a change in mid-round', async () => {
    const tab = await openTab('?table=2d-h17');
    tab.changeTable(TABLES.classic);
    await idle();
    expect(parseTable((await openTab()).store.settings.current.value.customTable)).toEqual(
      parseTable('2d-h17'),
    );
    const busy = await stackedTab('9D 7C 7D 9S');
    await busy.play('enter');
    busy.changeTable(TABLES.casino);
    await idle();
    for (const each of [busy, await openTab('?table=casino')])
      expect([each.view().rules, each.banner().includes('the table stays as it was')]).toEqual([
        TABLES.classic,
        true,
      ]);
  });

  test('makes one move of two that are sent before the first is saved', async () => {
    const tab = await stackedTab('2S 9H 2D 9C 2H 2C');
    await tab.play('enter');
    tab.table.move('hit');
    tab.table.move('hit');
    await idle();
    expect(tab.view().hands[0].cards).toHaveLength(3);
  });
});

describe('a practice link', () => {
  test('plays a round that needed 2,000 chips, and plays it again', async () => {
    const cards = words('8H 6C 8S TC 3D 9H TH 9S');
    const link = practiceLink('https://example.org/', {
      rules: TABLES.classic,
      chips: 2000,
      bets: [500],
      company: 0,
      cards,
    });
    const tab = await openTab(new URL(link).search);
    for (const again of [true, false]) {
      await tab.play('enter split double stand');
      expect(tab.view().chips).toBe(3500);
      if (again) await tab.press('Play it again');
    }
    expect(tab.save().roundsFinished).toBe(1);
    expect(t(tab.table.status.value.link.label)).toBe('Leave practice');
  });
});

test('a replay steps both ways, leaves the game alone, and Enter leaves it at its end', async () => {
  const tab = await stackedTab('8H 6C 8S TD 3S KH TC 9H 5S 9C 4D 7C');
  await tab.play('enter split double stand');
  const { hands, dealer } = tab.view();
  await tab.play('enter');
  const [inProgress, save] = [tab.view(), tab.save()];
  await tab.navigation.show({ scene: 'record', tab: 'rounds', from: tab.navigation.place.value });
  await tab.start('replay', (await tab.store.history.rounds(1, 1))[0]);
  await tab.play('enter enter hit');
  await tab.press('Previous');
  expect([tab.view().hands[0].cards, tab.buttons()]).toEqual([
    ['8H', '8S'],
    ['Previous', 'Next: Split'],
  ]);
  await tab.play('enter enter enter');
  expect(tab.view()).toMatchObject({ hands, dealer });
  await tab.play('enter');
  expect(tab.navigation.place.value).toMatchObject({ scene: 'record', tab: 'rounds' });
  tab.navigation.showTable();
  expect([tab.view(), tab.save(), tab.reports.length]).toEqual([inProgress, save, 1]);
});

describe('code that comes late', () => {
  test('is given up when the player cancels or goes elsewhere', async () => {
    let arrive;
    const hanging = new Promise((resolve) => (arrive = resolve));
    const { navigation } = await openTab('', { parts: { record: () => hanging, dialogs: async () => {} } });
    void navigation.open('record');
    expect(navigation.loading.value).not.toBeNull();
    navigation.openDialog('help');
    arrive();
    await idle();
    expect([navigation.place.value.scene, navigation.dialog.value]).toEqual(['table', { name: 'help' }]);
  });

  test('says so when it fails, and the table plays on', async () => {
    const fail = () => Promise.reject(new MessageError(msg('loading.failed')));
    const tab = await openTab('', { parts: { record: fail, dialogs: fail } });
    tab.navigation.openDialog('settings');
    await tab.playRounds(1);
    expect(tab.alerts()).toEqual([expect.stringContaining('did not load')]);
  });
});
