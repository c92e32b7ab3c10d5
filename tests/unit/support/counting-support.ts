import { fullTableCode, parseTable } from '../../../src/model/table-code.ts';
import { t } from '../../../src/text/translate.ts';
import { idle, openTab } from './headless.ts';

/** Hi-Lo, by the names that a screen reader says. */
const tagOf = (name) => (/^[2-6]$/.test(name) ? 1 : /^[789]$/.test(name) ? 0 : -1);

export const cardsHeard = (lines) =>
  [...lines.join(' ').matchAll(/(\w+) of (?:spades|hearts|diamonds|clubs)/g)].map(([, name]) => name);

export const countHeard = (lines) => cardsHeard(lines).reduce((sum, name) => sum + tagOf(name), 0);

export async function lessonTab(id, table = 'classic', options = {}) {
  const tab = await openTab();
  const code = fullTableCode(parseTable(table));
  await tab.store.values.school.update((progress) => ({ ...progress, table: code, movesOn: false }));
  await tab.store.values.counting.update((progress) => ({ ...progress, ...options }));
  await tab.start('lesson', `count-${id}`);
  return tab;
}

/** By the keys, as a player would. */
export async function answer(tab, value) {
  const { entry } = tab.table.controls.value;
  for (const key of String(value)) tab.table.type(key);
  await idle();
  if (tab.table.controls.value.entry === entry) await tab.play('enter');
}

export const isAsking = (tab) => tab.table.controls.value.type === 'answer';
export const isOver = (tab) => tab.table.panel.value?.kind === 'summary';
export const figuresOf = (tab) =>
  Object.fromEntries(tab.table.panel.value.figures.map(({ name, value }) => [t(name), t(value)]));
export const numberIn = (text) => Number(text.replace('−', '-'));
