import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { t } from '../../../src/text/translate.ts';
import { readBackup } from '../support/headless.ts';
import { inStorage, openTab } from '../support/headless.ts';
import { enterRoom, records, toTheCard, WINNING } from '../support/tournament-support.ts';

/** Does each write's work twice, as the database does when it hears nothing of a first try that did arrive. */
function repeatWrites({ store: { database } }) {
  const write = database.write.bind(database);
  vi.spyOn(database, 'write').mockImplementation((work) => write(work).then(() => write(work)));
}

describe('a write that arrived, and is tried again', () => {
  test('records a tournament once', async () => {
    const tab = await enterRoom(await openTab(), WINNING);
    repeatWrites(tab);
    await toTheCard(tab);
    expect(await records(await openTab())).toHaveLength(1);
  });

  test('edits a value once', async () => {
    const tab = await openTab();
    repeatWrites(tab);
    await tab.store.values.drills.update((drills) => ({ ...drills, upTo: drills.upTo + 1 }));
    expect((await openTab()).store.values.drills.current.value.upTo).toBe(1);
  });

  test('that ends an activity is not taken for another tab’s', async () => {
    const tab = await openTab();
    const save = tab.store.activities.open('lesson', 'any', (data) => data);
    await save.write(() => ({ state: 1 }));
    repeatWrites(tab);
    expect([await save.write(() => ({ state: undefined })), save.isCurrent]).toEqual([true, true]);
  });
});

test('a revision that is not text does not keep a step from being saved', async () => {
  await openTab();
  await inStorage((database) => database.put('state', {}, 'revision'));
  const tab = await openTab();
  const write = tab.store.database.write.bind(tab.store.database);
  const tries = vi.spyOn(tab.store.database, 'write');
  tries.mockImplementation((work) =>
    tries.mock.calls.length > 50 ? Promise.reject(new Error('It tries for ever')) : write(work),
  );
  await tab.play('enter');
  expect(tab.save().round).not.toBeNull();
  expect((await openTab()).save()).toEqual(tab.save());
});

test.each([
  ['activities.lesson', (file, many) => (file.school.unfinished = { ...many })],
  ['activities.tournament', (file, many) => (file.tournaments.games = { ...many })],
])('a backup with more in %s than anyone could begin is refused', async (field, edit) => {
  const file = JSON.parse(readFileSync('tests/fixtures/format-2/backup.json', 'utf8'));
  edit(file, Array(20_000).fill(0));
  const outcome = await readBackup(new Blob([JSON.stringify(file)])).then(
    () => 'accepted',
    (error) => t(error.sentences),
  );
  expect(outcome).toContain(`Its “${field}” is missing or wrong.`);
});
