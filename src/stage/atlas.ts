import { ImageSource, Rectangle, Texture } from 'pixi.js';
import fourColourLarge from '../../assets/atlas/four-colour-large.json';
import fourColourLargeUrl from '../../assets/atlas/four-colour-large.webp';
import fourColourSmall from '../../assets/atlas/four-colour-small.json';
import fourColourSmallUrl from '../../assets/atlas/four-colour-small.webp';
import tableLarge from '../../assets/atlas/table-large.json';
import tableLargeUrl from '../../assets/atlas/table-large.webp';
import tableSmall from '../../assets/atlas/table-small.json';
import tableSmallUrl from '../../assets/atlas/table-small.webp';
import { loadImage } from './images.ts';

interface Sheet {
  url: string;
  frames: Record<string, { frame: { x: number; y: number; w: number; h: number } }>;
}

const SHEETS = {
  table: { small: { ...tableSmall, url: tableSmallUrl }, large: { ...tableLarge, url: tableLargeUrl } },
  fourColour: {
    small: { ...fourColourSmall, url: fourColourSmallUrl },
    large: { ...fourColourLarge, url: fourColourLargeUrl },
  },
} satisfies Record<string, Record<string, Sheet>>;

const SMALL_CARD_WIDTH = tableSmall.frames.back.frame.w;

function cutUp(sheet: Sheet, image: HTMLImageElement): Map<string, Texture> {
  const source = new ImageSource({ resource: image, autoGenerateMipmaps: true });
  return new Map(
    Object.entries(sheet.frames).map(([name, { frame }]) => [
      name,
      new Texture({ source, frame: new Rectangle(frame.x, frame.y, frame.w, frame.h) }),
    ]),
  );
}

/** Cards and chips. The small sheet comes with the page; sharper and four-colour ones follow when they are wanted. */
export class Atlas {
  /** Hears when `texture` may give something else. */
  onChange = (): void => {};
  private readonly loaded = new Map<Sheet, Map<string, Texture>>();
  private readonly requested = new Set<Sheet>([SHEETS.table.small]);
  private bestFirst: Sheet[] = [SHEETS.table.small];

  constructor(smallImage: HTMLImageElement) {
    this.loaded.set(SHEETS.table.small, cutUp(SHEETS.table.small, smallImage));
  }

  texture(name: string): Texture {
    for (const sheet of this.bestFirst) {
      const texture = this.loaded.get(sheet)?.get(name);
      if (texture) return texture;
    }
    throw new Error(`The atlas has no ${name}.`);
  }

  /** `cardPixels` is how many device pixels wide a card is drawn. */
  choose(cardPixels: number, fourColour: boolean): void {
    const sizes = cardPixels > SMALL_CARD_WIDTH ? (['large', 'small'] as const) : (['small'] as const);
    const decks = fourColour ? [SHEETS.fourColour, SHEETS.table] : [SHEETS.table];
    this.bestFirst = decks.flatMap((deck) => sizes.map((size) => deck[size]));
    this.onChange();
    for (const sheet of this.bestFirst) if (!this.requested.has(sheet)) void this.load(sheet);
  }

  private async load(sheet: Sheet): Promise<void> {
    this.requested.add(sheet);
    try {
      this.loaded.set(sheet, cutUp(sheet, await loadImage(sheet.url)));
      this.onChange();
    } catch {
      // The small sheet serves meanwhile, and the next choice tries again.
      this.requested.delete(sheet);
    }
  }
}
