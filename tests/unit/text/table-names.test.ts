import { expect, test } from 'vitest';
import { briefTableName, customRules, fullTableName } from '../../../src/model/links/rule-list.ts';
import { parseTable } from '../../../src/model/table-code.ts';
import { t } from '../../../src/text/translate.ts';
import { stackedTab } from '../support/headless.ts';

test.each([
  ['european', 'European', 'European', ''],
  ['4d', 'Custom (4 decks)', 'Custom (4 decks)', 'Custom rules: 4 decks.'],
  [
    '2d-h17',
    'Custom (2 decks, Dealer hits soft 17)',
    'Custom (2 decks…)',
    'Custom rules: 2 decks, Dealer hits soft 17.',
  ],
])('the table %s is named %s', (code, full, brief, sentence) => {
  const rules = parseTable(code);
  expect([t(fullTableName(rules)), t(briefTableName(rules)), t(customRules(rules) || [])]).toEqual([
    full,
    brief,
    sentence,
  ]);
});

test('a lesson opens with a custom table’s rules, and a drill names the first of them', async () => {
  const tab = await stackedTab('', { rules: parseTable('2d-h17') });
  await tab.start('lesson', 'hard');
  expect(t(tab.table.panel.value.detail)).toBe('For the Custom table (2 decks, Dealer hits soft 17)');
  await tab.start('drill', 'soft');
  expect(t(tab.table.status.value.line)).toBe('Soft hands · Custom (2 decks…)');
});
