import { describe, expect, test, vi } from 'vitest';
import { inRound, legalMoves, TABLES, unseenCards } from '../../../../src/core/engine/index.ts';
import { RandomStream, sha256Hex } from '../../../../src/core/engine/random.ts';
import { hint } from '../../../../src/core/strategy/index.ts';
import { writeCsv } from '../../../../src/features/record/stats/csv.ts';
import { currentDecisions, usualLuck } from '../../../../src/features/record/stats/decisions.ts';
import { currentTotals, usualCounts } from '../../../../src/features/record/stats/totals.ts';
import { replayRound } from '../../../../src/model/replay.ts';
import { checkShoe } from '../../../../src/table/replay/shoe-check.ts';
import { t } from '../../../../src/text/translate.ts';
import { analyst, idle, openTab, stackedTab } from '../../support/headless.ts';
import { played } from '../../support/support.ts';

/** Five seats against a 6: the company has 17 and 11, and the player 8-8, 20 and a blackjack. The dealer makes 19. */
const FIVE_SEATS = 'TH 8S KD AS 6D 6C 7S 8D QD KS 5D TC 3H TS 9H 2C 3C';
const fullTab = (settings) =>
  stackedTab(FIVE_SEATS, { bet: [10, 20, 30], settings: { company: 2, ...settings } });

describe('three spots between two computer players', () => {
  test('are played in order, and only the player’s chips, moves and result are the player’s', async () => {
    const tab = await fullTab();
    await tab.play('enter');
    expect(tab.view()).toMatchObject({ turn: 1, chips: 1000 - 10 - 20 + 45 });
    expect(unseenCards(tab.table.presenter.game.value).reduce((sum, count) => sum + count)).toBe(312 - 11);
    await tab.play('hint');
    expect(tab.banner()).toMatch(/^Split/);
    await tab.play('split double stand stand');
    expect(tab.banner()).toBe('You win +75 The dealer has 19. Hands: 1 blackjack, 2 won, 1 lost.');
    expect(tab.reports).toEqual([{ type: 'roundFinished', result: 'win' }]);

    const [round] = await tab.store.history.rounds(1, 1);
    expect(round.spots.map(({ player, seat, moves, net }) => [player, seat, moves, net])).toEqual([
      [1, 0, 'stand', -25],
      [0, 1, 'split double stand', 10],
      [0, 2, 'stand', 20],
      [0, 3, '', 45],
      [2, 4, 'double', -100],
    ]);
    const { file } = await writeCsv(tab.store);
    expect(await file.text()).toContain(
      ',60,8S 3H 10S | 8D 9H || KD QD || AS KS,21 | 17 || 20 || 21,6C 10C 3C,19,split double stand || stand || ,1,win | loss || win || blackjack,0,75,1075',
    );
    expect(await currentTotals(tab.store)).toMatchObject({
      counts: { wins: 1, blackjacks: 1 },
      spots: { played: 3, pairs: 6, counts: { wins: 3 } },
    });
    expect(await currentDecisions(tab.store, analyst)).toMatchObject({
      helped: { decisions: 1 },
      unaided: { decisions: 3, mistakes: 0 },
    });
  });

  test('are told by name, and the coach says which hand it means', async () => {
    const tab = await fullTab({ coach: true });
    await tab.play('enter stand');
    expect(tab.heard.join(' ')).toMatch(/Judith.*Hand 1/);
    expect(t(tab.table.banner.value.title)).toMatch(/Hand 1/i);
  });

  test('replay to the same end', async () => {
    const tab = await fullTab();
    await tab.play('enter split double stand stand');
    const end = tab.view();
    await tab.start('replay', (await tab.store.history.rounds(1, 1))[0]);
    for (let press = 0; tab.view().phase !== 'over' && press < 10; press++) await tab.play('enter');
    expect(tab.view()).toMatchObject({ dealer: end.dealer, spots: end.spots, chips: 1075 });
  });

  test('are dealt by a practice link too', async () => {
    const tab = await openTab(`?bet=10,20,30&company=2&cards=${FIVE_SEATS.replaceAll(' ', ',')}`);
    await tab.play('enter split double stand stand');
    expect(tab.view().chips).toBe(1075);
  });

  test('keep their seats to the end of the round when the setting changes', async () => {
    const tab = await fullTab();
    await tab.play('enter');
    await tab.store.changeSettings({ company: 4 });
    await tab.play('split double stand stand');
    expect([tab.view().chips, tab.bets()]).toEqual([1075, { 2: 20 }]);
  });
});

test.each([
  ['casino', 2, 3],
  ['european', 4, 1],
  ['downtown-pen85', 3, 2],
  ['single-pen85', 4, 1],
])(
  'at %s with %i others and %i spots, a reload at any point returns to the same place',
  async (table, company, count) => {
    const random = new RandomStream(sha256Hex(table));
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => random.below(256)));
    let tab = await openTab(`?table=${table}`);
    await tab.store.changeSettings({ company });
    tab.table.editBets({ type: 'spots', count });
    while (tab.save().roundsFinished < 25) {
      const moves = legalMoves(tab.table.presenter.game.value);
      const move = moves.includes('split') ? 'split' : moves[random.below(moves.length)];
      await tab.play(move === 'deal' ? 'enter' : move);
      const [before, view] = [tab.table.presenter.game.value, tab.view()];
      const bets = inRound(before) || tab.bets();
      tab = await openTab();
      expect([tab.table.presenter.game.value, tab.view(), tab.alerts()]).toEqual([before, view, []]);
      expect(inRound(before) || tab.bets()).toEqual(bets);
    }
    vi.restoreAllMocks();

    const { history } = tab.store;
    const shoes = await history.shoes(1, 100);
    expect(shoes.length).toBeGreaterThan(0);
    for (const shoe of shoes)
      expect(await checkShoe(history, shoe)).toEqual({
        fingerprintMatches: true,
        cardsCompared: shoe.dealt,
        cardsDiffering: 0,
      });
    const steps = (await history.rounds(1, 25)).flatMap((round) => replayRound(round).slice(1));
    const theirs = steps.filter(({ before: { round } }) => round.spots[round.turn].player !== 0);
    expect(theirs.length).toBeGreaterThan(20);
    for (const { before, command } of theirs) expect(command.move).toBe(hint(before));
  },
);

test('insurance is offered spot by spot, and the coach is heard between the offers', async () => {
  const tab = await stackedTab('AS 9S AH KD 7S KC', {
    rules: TABLES.casino,
    bet: [10, 20],
    settings: { coach: true },
  });
  await tab.play('enter');
  expect(tab.banner()).toMatch(/^Even money on the left\? Insure for a sure 10/);
  await tab.play('insure');
  expect(tab.banner()).toMatch(/^Insure the middle spot\? Coach.*No insurance was better/);
  await tab.play('insure');
  expect(tab.banner()).toMatch(/^You win \+10 .*Insurance \+20/);
});

test('a table is changed at once, with the chips and as many spots as it has room for', async () => {
  const tab = await fullTab({ company: 0 });
  tab.changeTable(TABLES.single);
  await idle();
  expect([tab.view().rules, tab.view().chips, tab.bets()]).toEqual([TABLES.single, 1000, { 2: 20, 3: 30 }]);
});

test('split aces that may not hit are split again, though the chart would hit them', () => {
  const rules = { ...TABLES.classic, holeCard: false, resplitAces: true };
  expect(hint(played('AS AH AD', '', { rules }))).toBe('hit');
  expect(hint(played('AS AH AD AC', 'split', { rules }))).toBe('split');
});

test('the ranges for luck are wider where spots shared a dealer', async () => {
  const width = ([low, high]) => high - low;
  const [alone, shared] = [0, 6000].map((pairs) => width(usualCounts({ played: 3000, pairs }, 'wins', 1300)));
  expect(shared / alone).toBeCloseTo(Math.sqrt(1 + 2 * 0.416), 1);

  // A spot's variance and two spots' covariance, from a separate simulation.
  const tab = await fullTab();
  await tab.play('enter split double stand stand');
  const variance = 1.3324 * (100 + 400 + 900) + 2 * 0.4889 * (200 + 300 + 600);
  expect(usualLuck(await currentDecisions(tab.store, analyst)) / Math.sqrt(variance)).toBeCloseTo(1.96, 1);
});
