import { t } from '../../../src/text/translate.ts';
import { idle } from './headless.ts';

/** Keeps a tab's writes from the disk until the function that it gives is called. */
export function holdSaves(tab) {
  const { database } = tab.store.writer;
  const write = database.write.bind(database);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  database.write = (...given) => released.then(() => write(...given));
  return async () => {
    delete database.write;
    release();
    await idle();
  };
}

/** All that the player, a screen reader and an embedding page have been told of the game. */
export const allTold = ({ table, heard, reports }) => ({
  view: table.presenter.view.value,
  chips: table.presenter.chips.value,
  status: t(table.status.value.line),
  heard: [...heard],
  reports: [...reports],
});

const handsOf = ({ dealer, dealerIds, spots }) => [
  { cards: dealer, ids: dealerIds },
  ...spots.flatMap(({ hands }) => hands),
];

export const facesIn = (view) =>
  handsOf(view)
    .flatMap(({ cards }) => cards)
    .sort((a, b) => a.localeCompare(b));

export const faceDownIn = (view) => handsOf(view).flatMap(({ cards, ids }) => ids.slice(cards.length));
