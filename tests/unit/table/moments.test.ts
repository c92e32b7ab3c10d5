import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, play, TABLES, tableView } from '../../../src/core/engine/index.ts';
import { resultBanner } from '../../../src/table/banners.ts';
import { frameFor } from '../../../src/table/scene/layout/frame.ts';
import { layOut } from '../../../src/table/scene/layout/layout.ts';
import { lieIn } from '../../../src/table/scene/layout/lie.ts';
import { writeScript } from '../../../src/table/script.ts';
import { t } from '../../../src/text/translate.ts';
import { stackedTab } from '../support/headless.ts';
import {
  anyChoices,
  anyRules,
  commandFor,
  played,
  playedWithEvents,
  seeded,
  spotsOf,
} from '../support/support.ts';

const standing = (cards, setup, staging?) => {
  const game = played(cards, '', setup);
  return writeScript(tableView(game), play(game, { move: 'stand' }).events, staging);
};
const resultOf = (script) => script.find(({ event }) => event?.type === 'roundEnded');
const soundsOf = (script) => script.flatMap(({ sounds }) => sounds.map(({ name }) => name));
const DEALER_BUSTS = 'TS 6H 3D TC KS';

const SCREENS = [
  [1180, 820],
  [800, 450],
  [390, 844],
  [320, 568],
];
const laidOut = (view, [width, height] = SCREENS[0]) =>
  layOut(view, {
    frame: frameFor({ width, height, insets: { top: 0, right: 0, bottom: 0, left: 0 } }, false),
    bets: null,
    company: [],
    shows: { bets: true },
  });

describe('a win', () => {
  test.each([
    [10, 1000, 'small', 'win'],
    [45, 1000, 'small', 'win'],
    [50, 1000, 'good', 'goodWin'],
    [245, 1000, 'good', 'goodWin'],
    [250, 1000, 'huge', 'hugeWin'],
    [250, 2500, 'good', 'goodWin'],
    [50, 100, 'huge', 'hugeWin'],
  ])('of %i to a purse of %i is %s, on the band and to the ear', (bet, chips, size, sound) => {
    const { view, wins, sounds } = resultOf(standing(DEALER_BUSTS, { bet, chips }));
    expect([resultBanner(view).size, wins, sounds[0].name]).toEqual([size, [{ player: 0, size }], sound]);
  });

  test.each([10, 100, 500])(
    'of %i is told, paid, carried home and counted, in that order and in about two seconds',
    (bet) => {
      const [result, pay, collect] = standing(DEALER_BUSTS, { bet }).slice(-3);
      const times = [result.shown, pay.start, collect.start, collect.balance.at];
      expect(times.slice(1).every((time, index) => time > times[index] + 0.3)).toBe(true);
      expect([pay.balance.chips, collect.balance.chips]).toEqual([1000 - bet, 1000 + bet]);
      expect(collect.balance.at + collect.balance.length - result.shown).toBeLessThan(2.1);
    },
  );

  test('of one hand, in a round that lost overall, gets nothing', () => {
    const { events } = playedWithEvents('TS TD 9H TC 6S 9C', 'stand stand', {
      spots: spotsOf('0:400 0:500'),
    });
    const script = writeScript(tableView(createGame({ rules: TABLES.classic, seed: '' })), events);
    const { view, wins, sounds } = resultOf(script);
    expect(view.hands.map(({ net }) => net)).toEqual([400, -500]);
    expect([wins, sounds[0].name, resultBanner(view).size, laidOut(view).light]).toEqual([
      [],
      'lose',
      undefined,
      null,
    ]);
  });

  test.each([
    [true, 'good'],
    [false, 'small'],
  ])('of half the purse gives way to the end of a tournament: won %s, it is %s', (isWon, size) =>
    expect(resultOf(standing(DEALER_BUSTS, { bet: 500 }, { ending: { isWon } })).wins[0].size).toBe(size),
  );

  test.each([undefined, { isWon: true }])(
    'is small for one who goes out, though the table’s ending is %o',
    (ending) => {
      const staging = { ending, endings: [{ isWon: false }] };
      expect(resultOf(standing(DEALER_BUSTS, { bet: 500 }, staging)).wins[0].size).toBe('small');
    },
  );
});

test.each([
  [true, []],
  [false, ['lose']],
])('a lost hand that ends a tournament, won %s, has the sounds %j', (isWon, sounds) =>
  expect(soundsOf([resultOf(standing('TS TH 8S KH', {}, { ending: { isWon } }))])).toEqual(sounds),
);

describe('a blackjack', () => {
  const SIDE_SPOT = 'AS 9H TD 7C KD 8S 6S TC';

  test.each(SCREENS)(
    'on a side spot keeps its name and its light to the end, at %i x %i',
    (width, height) => {
      for (const moves of ['', 'stand', 'stand stand']) {
        const view = tableView(
          played(SIDE_SPOT, moves, {
            spots: spotsOf('0:25 0:25 0:25').map((spot, index) => ({ ...spot, seat: index + 1 })),
          }),
        );
        const { cards, labels } = laidOut(view, [width, height]);
        const own = cards.filter(({ face }) => face === 'AS' || face === 'KD');
        const { box } = labels.find(({ value }) => value === 'Blackjack');
        expect(own.map(({ dim }) => dim)).toEqual([false, false]);
        expect(labels.filter(({ value }) => value.startsWith('21'))).toEqual([]);
        // Below the indices, and on its own cards.
        expect(box.y).toBeGreaterThan(own[0].y);
        expect(box.y + box.height).toBeLessThan(own[0].y + own[0].width * 0.7);
        expect(Math.abs(box.x + box.width / 2 - (own[0].x + own[1].x) / 2)).toBeLessThan(1);
      }
    },
  );

  test('on a side spot is counted apart in the result', () => {
    const view = tableView(
      played('AS TD 9C 9H KH 7C 9D TC', 'stand stand', { spots: spotsOf('0:50 0:25 0:25') }),
    );
    expect(t(resultBanner(view).text)).toBe('The dealer has 19. Hands: 1 blackjack, 2 lost.');
  });

  test('is not made of a split ace and a ten', () => {
    const { labels } = laidOut(tableView(played('AS 9H AD 9C KS KD', 'split')));
    expect(labels.filter(({ key }) => /^(total|blackjack)/.test(key)).map(({ value }) => value)).toEqual([
      '21',
      '21',
    ]);
  });

  test('of a computer player has a sound of its own', () => {
    const setup = { spots: spotsOf('1:10 0:10'), others: [500] };
    const start = tableView(createGame({ rules: TABLES.classic, seed: '', others: [500] }));
    const sounds = soundsOf(writeScript(start, playedWithEvents('AS 9H 7C KD 8S TC', '', setup).events));
    expect(sounds.filter((name) => /blackjack/i.test(name))).toEqual(['othersBlackjack']);
  });
});

describe('a long draw', () => {
  const waits = (script) => {
    const turns = script.filter(({ event }) => event && 'card' in event);
    return turns.slice(1).map(({ start }, index) => Number((start - turns[index].end).toFixed(3)));
  };

  test.each([10, 500])('builds with each card for a bet of %i, whatever the last will be', (bet) => {
    const [bust, made] = ['KH', '5H'].map((last) => standing(`TS 2D 9S 3C 2H 4S 5C ${last}`, { bet }));
    expect(waits(bust)).toEqual(waits(made));
    expect(waits(bust)).toEqual([...new Set(waits(bust))].sort((a, b) => a - b));
    for (const script of [bust, made])
      expect(soundsOf(script).filter((name) => name.startsWith('draw'))).toEqual(['draw1', 'draw2', 'draw3']);
  });

  test('does not build once the player is bust', () => {
    const setup = { spots: spotsOf('1:10 0:500'), others: [500] };
    const game = played('TS TD 2D 9S 6H 3C KD 2H 4S 5C KH', 'stand', setup);
    const script = writeScript(tableView(game), play(game, { move: 'hit' }).events);
    expect(script.at(-1).view.dealer).toHaveLength(6);
    expect(script.filter(({ tension }) => tension)).toEqual([]);
  });
});

test('each of a run’s milestones comes once, and is spoken', async () => {
  const tab = await stackedTab('TS 6H 3D TC KS '.repeat(3) + 'TH TD 8S TD TH 6S 3H TD KH', { bet: 500 });
  const reached = [];
  for (let round = 0; round < 5; round++) {
    await tab.play('enter stand');
    reached.push([tab.view().chips, tab.table.banner.value.milestone]);
  }
  expect(reached).toEqual([
    [1500, 1500],
    [2000, 2000],
    [2500, 2500],
    [2000, undefined],
    [2500, undefined],
  ]);
  expect(tab.heard.join(' ').match(/You have reached [\d,]+/g)).toHaveLength(3);
});

describe('how a card lies', () => {
  test('stays the same all round, through splits, doubles, insurance and a shuffle', () =>
    fc.assert(
      fc.property(anyRules, anyChoices, (rules, choices) => {
        let game = createGame({ rules, seed: String(choices[0]) });
        let first;
        for (const choice of choices) {
          const command = commandFor(game, choice);
          if (!command) return;
          const result = play(game, command);
          if (command.move === 'deal') first = undefined;
          const views = writeScript(tableView(game), result.events).map(({ view }) => view);
          for (const view of [...views, tableView(result.game)].filter(({ phase }) => phase !== 'empty'))
            expect(lieIn(view)(1)).toEqual((first ??= lieIn(view)(1)));
          ({ game } = result);
        }
      }),
      seeded(12),
    ));

  test('differs with the purse, and not with the cards or the shoe', () => {
    const lies = (cards, chips) =>
      laidOut(tableView(played(cards, '', { chips }))).cards.map(({ y, rotation }) => [y, rotation]);
    expect(lies('TS 6H 3D TC', 1000)).toEqual(lies('2C 9D 5H 4S KS', 1000));
    expect(lies('TS 6H 3D TC', 1000)).not.toEqual(lies('TS 6H 3D TC', 1010));
  });
});
