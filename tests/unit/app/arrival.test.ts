import { expect, test } from 'vitest';
import { openTab } from '../support/headless.ts';

test.each([
  ['drill withdrawn classic lobby', { scene: 'lobby' }],
  ['drill withdrawn classic school drills', { scene: 'school', part: 'drills' }],
  ['drill withdrawn classic table', { scene: 'table' }],
  ['lesson withdrawn classic', { scene: 'school' }],
  ['tournament withdrawn', { scene: 'tournaments' }],
])('when “%s” can’t be opened again, a reload leads to where it was begun', async (bookmark, place) => {
  const { navigation } = await openTab('', { comesBack: true, memory: { note: `|${bookmark}` } });
  expect(navigation.place.value).toMatchObject(place);
  expect(navigation.place.value.activity ?? navigation.home).toBe(navigation.home);
});
