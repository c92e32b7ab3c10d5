import { expect, test } from 'vitest';
import { idle, openTab, sideBySide } from '../../support/headless.ts';
import { backupWith, playedByTheBook } from '../../support/trophy-support.ts';

const looksIn = ({ store }) => [store.settings.current.value.back, store.settings.current.value.chips];

test('a chosen back and chips reach another tab, outlast a reload and travel in a backup', async () => {
  const [tab, other] = sideBySide(await openTab(), await openTab());
  expect(looksIn(tab)).toEqual([null, null]);
  await tab.store.changeSettings({ back: 'laurel', chips: 'pearl' });
  await idle();
  expect(looksIn(other)).toEqual(['laurel', 'pearl']);
  expect(looksIn(await tab.reload())).toEqual(['laurel', 'pearl']);

  const elsewhere = await openTab('?slot=elsewhere');
  await elsewhere.restore((await tab.backUp()).text);
  expect(looksIn(elsewhere)).toEqual(['laurel', 'pearl']);
});

test('a backup that names an unknown look is refused for that, and changes nothing', async () => {
  const tab = await openTab();
  await tab.store.changeSettings({ back: 'fan' });
  await expect(
    tab.restore(backupWith(playedByTheBook(1), { settings: { back: 'pearl' } })),
  ).rejects.toThrow();
  expect(looksIn(tab)).toEqual(['fan', null]);
});
