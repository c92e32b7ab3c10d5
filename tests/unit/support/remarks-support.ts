import { effect } from '@preact/signals';
import { Memory } from '../../../src/table/remarks/memory.ts';
import { Remarks } from '../../../src/table/remarks/remarks.ts';

/** As `localStorage` keeps it. */
export function newNote(text = null) {
  return { get: () => text, set: (next) => (text = next) };
}

/** Lets the figures at a tab's table speak, as its page does. `said` has each remark, with what was on show. */
export function listenTo(tab, note = newNote()) {
  const remarks = new Remarks(tab.services, tab.table, new Memory(note));
  const [said, announced] = [[], []];
  const stops = [
    remarks.follow((line) => (announced.push(line), tab.heard.push(line))),
    effect(() => {
      const [remark, text] = [remarks.current.value, remarks.text.peek()];
      if (remark)
        said.push({ ...remark, text, view: tab.table.presenter.view.peek(), seats: tab.table.seats.peek() });
    }),
  ];
  return {
    remarks,
    said,
    announced,
    /** The player has had time to read. */
    read: () => (remarks.current.value = null),
    stop: () => stops.forEach((stop) => stop()),
  };
}
