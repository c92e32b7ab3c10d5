import { expect, test, vi } from 'vitest';
import { sampleRecord } from '../../../../scripts/sample-record.ts';
import { followNews, spokenNews, takeNews, takeUnseen } from '../../../../src/features/trophies/news.ts';
import { followStore } from '../../../../src/features/trophies/upkeep.ts';
import { t } from '../../../../src/text/translate.ts';
import { browser, idle, openTab, sideBySide } from '../../support/headless.ts';
import {
  backupWith,
  cabinetIn,
  earnedAfresh,
  earnedIn,
  playedByTheBook,
  THREE_BLACKJACKS,
} from '../../support/trophy-support.ts';

const LONG = sampleRecord(450, { largestStake: 500 });

async function tabWith(record, more) {
  const tab = await openTab();
  await tab.restore(backupWith(record, more));
  return tab;
}

/** The cabinet's slices are tasks that `idle` does not see. */
async function settled(...tabs) {
  for (let turn = 0; turn < 3; turn++) {
    await Promise.all(tabs.map((tab) => cabinetIn(tab).catchUp()));
    await idle();
  }
}

function newsIn(tab) {
  const heard = [];
  followNews(tab, tab.table, cabinetIn(tab), (news) => heard.push(news));
  return heard;
}

test('a long record is read once, in slices, and a reload reads only what is new', async () => {
  const tab = await tabWith(LONG);
  const reads = vi.spyOn(tab.store.history, 'rounds');
  const earned = await earnedIn(tab);
  expect(earned).toHaveProperty('classic');
  expect(Math.max(...reads.mock.calls.map(([from, to]) => to - from + 1))).toBe(200);

  const again = await tab.reload();
  const rereads = vi.spyOn(again.store.history, 'rounds');
  expect(await earnedIn(again)).toEqual(earned);
  expect(rereads).not.toHaveBeenCalled();
});

test('a restore in the middle of a reading, and an erase, leave only what the record then supports', async () => {
  const tab = await tabWith(LONG);
  const reading = earnedIn(tab).catch(() => {});
  await vi.waitUntil(() => cabinetIn(tab).share.value > 0, { interval: 1 });
  await tab.restore(backupWith(THREE_BLACKJACKS));
  await reading;
  expect(await earnedIn(tab)).toEqual({});
  await tab.play('enter');
  expect(await earnedIn(tab)).toEqual({ blackJack: { round: 1 } });
  await tab.store.erase();
  expect([await earnedIn(tab), await earnedIn(await tab.reload())]).toEqual([{}, {}]);
});

test('a trophy is told once its result has been shown, and never again: after a reload, in another tab or from a backup', async () => {
  const [tab, other] = sideBySide(await tabWith(THREE_BLACKJACKS), await openTab());
  const [heard, overheard] = [newsIn(tab), newsIn(other)];
  await settled(tab, other);
  tab.animator.holds = true;
  await tab.play('enter');
  await settled(tab, other);
  expect([heard, overheard]).toEqual([[], []]);
  tab.table.presenter.finish();
  await settled(tab, other);
  await other.play('enter');
  await settled(tab, other);
  expect([heard, overheard]).toEqual([[['blackJack']], []]);

  const { text } = await tab.backUp();
  await tab.store.erase();
  await tab.restore(text);
  const again = await tab.reload();
  const later = newsIn(again);
  await settled(again);
  expect([later, await earnedIn(again)]).toEqual([[], { blackJack: { round: 1 } }]);
});

test('news that is noted only once the next deal has begun waits for the table to rest', async () => {
  const tab = await tabWith(THREE_BLACKJACKS);
  await tab.play('enter');
  const { writer } = tab.store;
  const commit = writer.commit.bind(writer);
  vi.spyOn(writer, 'commit').mockImplementationOnce(async (changes) => {
    await commit(changes);
    tab.animator.holds = true;
    await tab.play('enter');
  });
  const heard = newsIn(tab);
  await vi.waitFor(() => expect(tab.table.presenter.moving.value).toBe(true));
  await settled(tab);
  expect(heard).toEqual([]);
  tab.animator.holds = false;
  tab.table.presenter.finish();
  await settled(tab);
  expect(heard).toEqual([['blackJack']]);
});

test('a trophy that was told is new on the shelf, once', async () => {
  const tab = await tabWith(THREE_BLACKJACKS);
  newsIn(tab);
  await tab.play('enter');
  await settled(tab);
  const again = await tab.reload();
  expect(await takeUnseen(again.store, cabinetIn(again))).toEqual(['blackJack']);
  expect(await takeUnseen(again.store, cabinetIn(again))).toEqual([]);
});

test('two tabs that find the same trophies at once make one notice', async () => {
  const first = await tabWith(THREE_BLACKJACKS);
  await first.play('enter enter enter');
  const tabs = [await openTab(), await openTab()];
  await settled(...tabs);
  const news = await Promise.all(tabs.map((tab) => takeNews(tab.store, cabinetIn(tab))));
  expect(news).toEqual([['blackJack', 'hatTrick'], []]);
  expect(t(spokenNews(news[0]))).toBe(
    'Trophy earned: The Black Jack. Trophy earned: Hat Trick. On your shelf, in the lobby.',
  );
});

test('with storage full, a trophy is earned and told once, and kept when there is room', async () => {
  const tab = await tabWith(THREE_BLACKJACKS);
  const heard = newsIn(tab);
  browser.isFull = true;
  for (const _ of [1, 2]) {
    await tab.play('enter');
    await settled(tab);
  }
  browser.isFull = false;
  await tab.play('enter');
  await settled(tab);
  expect(heard).toEqual([['blackJack'], ['hatTrick']]);
  const again = await tab.reload();
  expect(await earnedIn(again)).toEqual(await earnedAfresh(tab));
  expect(await takeNews(again.store, cabinetIn(again))).toEqual([]);
});

test('a look stays while it is earned, and falls back when a restore takes its trophy away', async () => {
  const tab = await tabWith(playedByTheBook(100), { settings: { back: 'fan', chips: 'deco' } });
  const looks = () => [tab.store.settings.current.value.back, tab.store.settings.current.value.chips];
  followStore(tab.store, cabinetIn(tab));
  const heard = newsIn(tab);
  await settled(tab);
  expect(looks()).toEqual(['fan', null]);
  expect(heard.flat()).toContain('hundred');

  await tab.restore(backupWith(playedByTheBook(5)));
  await settled(tab);
  expect(looks()).toEqual([null, null]);
  expect(tab.store.values.trophies.current.value.told).toEqual([]);
});

test('a tab that is behind, or in practice, takes no look away', async () => {
  const behind = await openTab();
  followStore(behind.store, cabinetIn(behind));
  await settled(behind);
  await tabWith(playedByTheBook(100), { settings: { back: 'fan' } });
  await behind.store.changeSettings({ muted: true });
  const practice = await openTab('?cards=AS');
  followStore(practice.store, cabinetIn(practice));
  await settled(behind, practice);
  expect([behind, practice].map(({ store }) => store.settings.current.value.back)).toEqual(['fan', 'fan']);
});
