import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/index.ts';
import { KNOCKOUT, TWELVE_ROUNDS } from '../../../../src/core/tournament/index.ts';
import { emptyTournament } from '../../../../src/core/tournament/setup.ts';
import { setupOf } from '../../../../src/features/tournament/kind.ts';
import { lettersOf, tidyName } from '../../../../src/features/tournament/own/letters.ts';
import { nameFaults } from '../../../../src/features/tournament/own/names.ts';
import {
  changePlan,
  formatOf,
  planIn,
  setupFrom,
  withFormat,
  withSwapped,
} from '../../../../src/features/tournament/own/plan.ts';
import { startOwn, unfinishedOwn } from '../../../../src/features/tournament/own/start.ts';
import { fullTableCode } from '../../../../src/model/table-code.ts';
import { t } from '../../../../src/text/translate.ts';
import { browser, idle, inStorage, openTab } from '../../support/headless.ts';
import { seeded } from '../../support/support.ts';

const SEED = '0'.repeat(32);

const faults = (names, rivals = []) =>
  nameFaults(names, ['blue', 'amber', 'violet', 'teal'], rivals).map((fault) => fault && t(fault));

async function start(tab, replaced) {
  await tab.navigation.open('ownGame');
  await tab.navigation.start(startOwn(tab.services, planIn(tab.store), replaced));
  await idle();
}

describe('a name', () => {
  test.each(['Zoe\u0308', 'さくら', 'ｶﾞｸ', '𠮷田', '지민', 'लक्ष्मी', 'น้ำฝน', 'مُحَمَّد', '👩‍👩‍👧‍👦👍🏽❤️', '🇧🇷🇯🇵🏴󠁧󠁢󠁷󠁬󠁳󠁿1️⃣'])(
    '%s has the letters that Unicode gives it, and is kept whole',
    (name) => {
      expect(lettersOf(name)).toEqual([...new Intl.Segmenter().segment(name)].map(({ segment }) => segment));
      expect(tidyName(name)).toBe(name.normalize());
    },
  );

  test('may have twelve letters, however many code units they take', () => {
    expect(faults(['👩‍👩‍👧‍👦'.repeat(12), 'é'.normalize('NFD').repeat(13)])).toEqual([
      null,
      'At most 12 letters: this has 13.',
    ]);
  });

  test('can’t hide its length in marks that take up room', () => {
    expect(faults([`क${'ा'.repeat(150)}`])[0]).toMatch(/^At most 12 letters/);
  });

  test('loses only what would reach beyond it', () => {
    const typed = ['  Ann \n\t Lee ', '\u202Eann', `a${'\u0334'.repeat(40)}`, '\u3164\u200D ', '<b>{x}</b>'];
    expect(typed.map((name) => tidyName(name))).toEqual([
      'Ann Lee',
      'ann',
      'a\u0334\u0334\u0334',
      '',
      '<b>{x}</b>',
    ]);
  });

  test('is nobody else’s at the table', () => {
    const taken = 'Another player has this name.';
    expect(faults(['Ann', 'ａｎｎ', 'A\u00ADnn ', 'Änn'])).toEqual([null, taken, taken, null]);
    expect(faults(['amber', '', ''])).toEqual([taken, null, null]);
    expect(faults(['Amber', 'Blue'])).toEqual([null, null]);
    expect(faults(['judith', 'David'], ['QH', 'JS'])).toEqual([expect.stringMatching(/^A rival/), null]);
  });
});

describe('what is chosen', () => {
  test('is at first a knockout for two, with hints', async () => {
    expect(setupFrom(planIn((await openTab()).store), SEED)).toMatchObject({
      format: { rounds: 8, cuts: [4, 6], winners: 1 },
      people: 2,
      table: fullTableCode(TABLES.classic),
      own: { hasHints: true, friends: [{ name: '' }, { name: '' }] },
    });
  });

  test('gives way to other choices, and comes back when they allow it', async () => {
    const plan = planIn((await openTab()).store);
    expect(formatOf({ ...plan, rounds: 4 }).cuts).toEqual([2, 3]);
    expect(formatOf({ ...plan, cuts: [6, 6] }).cuts).toEqual([6, 7]);
    expect(formatOf({ ...plan, winners: 2 }).cuts).toEqual([4]);
    const twelve = { ...plan, ...withFormat(plan, TWELVE_ROUNDS) };
    expect([formatOf(twelve), formatOf({ ...twelve, cutCount: 2 }).cuts]).toEqual([
      { rounds: 12, cuts: [], winners: 1 },
      KNOCKOUT.cuts,
    ]);
    expect(withSwapped(['rose', 'blue', 'teal'], 0, 'teal')).toEqual(['teal', 'blue', 'rose']);
  });

  test('always makes a tournament that plays all its rounds, even at one deck', async () => {
    const plan = planIn((await openTab()).store);
    const between = (min, max) => fc.integer({ min, max });
    const choices = fc.record({
      people: between(1, 4),
      rounds: between(4, 30),
      cutCount: between(0, 2),
      cuts: fc.tuple(between(1, 30), between(1, 30)),
      winners: between(1, 2),
      table: fc.constantFrom('classic', 'single', '1d-4hands-rsa-nohole'),
    });
    fc.assert(
      fc.property(choices, (chosen) => {
        const { format } = emptyTournament(setupOf(setupFrom({ ...plan, ...chosen }, SEED)));
        expect(4 - format.cuts.length).toBeGreaterThan(chosen.winners);
      }),
      seeded(100),
    );
  });

  test('is remembered, merged between tabs, and in a backup', async () => {
    const [tab, other] = [await openTab(), await openTab()];
    await changePlan(tab.store, ({ names }) => ({ names: names.with(0, 'さくら'), rounds: 20 }));
    await changePlan(other.store, ({ names }) => ({ names: names.with(1, 'Ben'), people: 3 }));
    const again = await tab.reload();
    const chosen = { names: ['さくら', 'Ben', '', ''], rounds: 20, people: 3 };
    expect(planIn(again.store)).toMatchObject(chosen);
    const { text } = await again.backUp();
    await again.saves.erase();
    expect(planIn(again.store).rounds).toBe(8);
    await again.restore(text);
    expect(planIn(again.store)).toMatchObject(chosen);
  });

  test('loses only a field that is wrong', async () => {
    const tab = await openTab();
    const stored = {
      rounds: 99,
      people: 3,
      names: ['Ann', 5, '', ''],
      colours: Array(4).fill('rose'),
      table: 'x',
    };
    await inStorage((database) => database.put('state', stored, 'ownGame'));
    const { rounds, people, names, colours } = planIn((await tab.reload()).store);
    expect([rounds, people, names, new Set(colours).size]).toEqual([8, 3, ['Ann', '', '', ''], 4]);
  });
});

describe('starting', () => {
  test('replaces only the unfinished game that the player was asked about', async () => {
    const [tab, other] = [await openTab(), await openTab()];
    await start(tab);
    const first = unfinishedOwn(tab.store);
    await start(other);
    expect(other.alerts()).toEqual([expect.stringContaining('Another tab has an unfinished game')]);
    expect(unfinishedOwn(other.store).seed).toBe(first.seed);

    await changePlan(tab.store, () => ({ rounds: 30 }));
    await start(tab, first);
    expect(unfinishedOwn((await tab.reload()).store).format.rounds).toBe(30);
  });

  test('works when storage is full', async () => {
    const tab = await openTab();
    await start(tab);
    browser.isFull = true;
    await changePlan(tab.store, () => ({ rounds: 5 }));
    await start(tab, unfinishedOwn(tab.store));
    expect(tab.table.status.value).toMatchObject({ round: { of: 5 }, isFlagged: true });
  });
});
