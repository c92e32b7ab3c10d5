import { expect, onTestFinished } from 'vitest';
import { listenTo } from '../support/remarks-support.ts';

const voices = new WeakMap();

/** Only a figure who plays at a real table speaks, and of a result only once it shows. */
export function expectFittingRemarks(tab) {
  if (!voices.has(tab)) onTestFinished(voices.set(tab, listenTo(tab)).get(tab).stop);
  const { remarks, said, read } = voices.get(tab);
  for (const { speaker, occasion, view, seats } of said.splice(0)) {
    expect(seats.company.map(({ figure }) => figure)).toContain(speaker.figure);
    if (['win', 'out', 'heavyLoss', 'lead', 'leadLost'].includes(occasion)) expect(view.phase).toBe('over');
  }
  const activity = tab.table.activity.value;
  const mayTalk =
    tab.store.settings.current.value.remarks && (activity === tab.navigation.home || activity.topicsAt);
  if (!mayTalk) expect(remarks.text.value).toBeNull();
  if (!tab.table.presenter.moving.value) read();
}
