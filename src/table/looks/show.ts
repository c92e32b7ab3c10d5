import type { Felt } from '../../model/felts.ts';
import type { Back, ChipSet, Look } from '../../model/looks.ts';
import { Deck } from '../../platform/stage/deck.ts';
import { loadImage } from '../../platform/stage/images.ts';
import { filesOf, rackUrlOf } from '../../platform/stage/look-files.ts';
import type { App } from '../feature.ts';
import './rack.css';

/** Only those in use, so that no other keeps its pictures in memory. */
let decks = new Map<Felt | Look, Promise<Deck>>();

/** If its sheet does not come, the atlas draws the house's and tries again later. */
async function fetchDeck({ stage }: App, look: Felt | Look): Promise<Deck> {
  const { index, smallUrl, largeUrl } = filesOf(look);
  const deck = new Deck(index, smallUrl, largeUrl, () => stage.motion.requestFrame());
  deck.small.content = await loadImage(smallUrl).catch(() => undefined);
  return deck;
}

/** The address of the rack's picture, once that has come. */
async function fetchRack(set: ChipSet): Promise<string | null> {
  const image = Object.assign(new Image(), { src: rackUrlOf(set) });
  return image.decode().then(
    () => image.src,
    () => null,
  );
}

/** What is on show stays until all that replaces it has come. */
export async function showLooks(app: App, back: Felt | Back, chips: ChipSet | null): Promise<void> {
  // Emerald's back is on the table's own sheet.
  const looks = [back === 'emerald' ? null : back, chips].filter((look) => look !== null);
  const wanted = new Map(looks.map((look) => [look, decks.get(look) ?? fetchDeck(app, look)]));
  decks = wanted;
  const [ready, rack] = await Promise.all([Promise.all(wanted.values()), chips && fetchRack(chips)]);
  if (decks !== wanted) return;
  app.atlas.setLooks(ready);
  const { style, dataset } = document.documentElement;
  style.setProperty('--back-in-play', `url("${filesOf(back).smallUrl}")`);
  style.setProperty('--rack', rack && `url("${rack}")`);
  if (rack) dataset.chips = chips!;
  else delete dataset.chips;
}
