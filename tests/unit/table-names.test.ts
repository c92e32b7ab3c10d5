import { expect, test } from 'vitest';
import { briefTableName, customRules, fullTableName } from '../../src/links/rule-list.ts';
import { parseTable } from '../../src/links/table-code.ts';
import { t } from '../../src/text/translate.ts';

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
