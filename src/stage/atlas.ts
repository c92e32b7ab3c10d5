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
import type { Stage } from './stage.ts';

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

/** Device pixels drawn for each pixel of the small sheet: above the first it looks soft, below the second it shimmers. */
const LARGE_ABOVE = 1.08;
const MIPMAPS_BELOW = 0.48;
const RETRY_AFTER_MS = 30_000;

/** Mipmaps blur whatever they touch, so they are only for sprites too small to do without. */
type Cuts = Record<'sharp' | 'mipmapped', Map<string, Texture>>;

function cutUp(sheet: Sheet, image: HTMLImageElement): Cuts {
  const cut = (autoGenerateMipmaps: boolean): Map<string, Texture> => {
    const source = new ImageSource({ resource: image, autoGenerateMipmaps });
    return new Map(
      Object.entries(sheet.frames).map(([name, { frame }]) => [
        name,
        new Texture({ source, frame: new Rectangle(frame.x, frame.y, frame.w, frame.h) }),
      ]),
    );
  };
  return { sharp: cut(false), mipmapped: cut(true) };
}

/** Cards and chips. The small sheet comes with the page; sharper and four-colour ones follow when they are wanted. */
export class Atlas {
  private readonly stage: Stage;
  private readonly loaded = new Map<Sheet, Cuts>();
  private readonly requested = new Set<Sheet>([SHEETS.table.small]);
  private fourColour = false;
  private mayFetch = false;

  constructor(stage: Stage, smallImage: HTMLImageElement) {
    this.stage = stage;
    this.loaded.set(SHEETS.table.small, cutUp(SHEETS.table.small, smallImage));
  }

  /** The best picture so far for a sprite `width` CSS pixels wide. */
  texture(name: string, width: number): Texture {
    const base: Sheet = SHEETS.table.small;
    const scale = (width * this.stage.screen.peek().resolution) / base.frames[name]!.frame.w;
    const deck = this.fourColour && name in SHEETS.fourColour.small.frames ? SHEETS.fourColour : SHEETS.table;
    const cuts =
      (scale > LARGE_ABOVE && this.cutsOf(deck.large)) || this.cutsOf(deck.small) || this.loaded.get(base)!;
    return cuts[scale < MIPMAPS_BELOW ? 'mipmapped' : 'sharp'].get(name)!;
  }

  /** Lets more sheets be fetched, starting with those that cards of `cardWidth` will need. */
  prepare(cardWidth: number, fourColour: boolean): void {
    this.mayFetch = true;
    this.fourColour = fourColour;
    for (const name of ['AS', 'AD']) this.texture(name, cardWidth);
    this.stage.motion.requestFrame();
  }

  private cutsOf(sheet: Sheet): Cuts | undefined {
    if (this.mayFetch && !this.requested.has(sheet)) void this.load(sheet);
    return this.loaded.get(sheet);
  }

  private async load(sheet: Sheet): Promise<void> {
    this.requested.add(sheet);
    try {
      const cuts = cutUp(sheet, await loadImage(sheet.url));
      // The first drawing of a large sheet takes long enough to make a moving card stutter.
      await this.stage.motion.whenStill();
      this.stage.upload(cuts.sharp.values().next().value!);
      this.loaded.set(sheet, cuts);
      this.stage.motion.requestFrame();
    } catch {
      setTimeout(() => this.requested.delete(sheet), RETRY_AFTER_MS);
    }
  }
}
