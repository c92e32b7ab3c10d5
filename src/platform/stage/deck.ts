import { type DeckIndex, REPEATED_HALF } from './atlas-format.ts';
import { loadImage } from './images.ts';
import { newBrush } from './paint.ts';

const RETRY_AFTER_MS = 30_000;

/** Fetches a file when it is first asked for, and again some time after a failure. */
class LazyFile<Content> {
  content: Content | undefined;
  private isRequested = false;
  private readonly load: () => Promise<Content>;
  private readonly onLoad: () => void;

  constructor(load: () => Promise<Content>, onLoad: () => void) {
    this.load = load;
    this.onLoad = onLoad;
  }

  request(): void {
    if (this.content || this.isRequested) return;
    this.isRequested = true;
    this.load().then(
      (content) => {
        this.content = content;
        this.onLoad();
      },
      () => setTimeout(() => (this.isRequested = false), RETRY_AFTER_MS),
    );
  }
}

let decksMade = 0;

/** One set of pictures in its two sizes, as atlas-format.ts describes. */
export class Deck {
  readonly id = decksMade++;
  readonly index: DeckIndex;
  readonly small: LazyFile<ImageBitmap>;
  readonly large: LazyFile<Map<string, Blob>>;

  constructor(index: DeckIndex, smallUrl: string, largeUrl: string, onLoad: () => void) {
    this.index = index;
    this.small = new LazyFile(() => loadImage(smallUrl), onLoad);
    this.large = new LazyFile(async () => this.split(await (await fetch(largeUrl)).arrayBuffer()), onLoad);
  }

  /** The small sheet must have arrived. */
  cutSmall(name: string): HTMLCanvasElement {
    const { small, repeatsHalf } = this.index[name]!;
    const { x, y, width, height } = small;
    const sheet = this.small.content!;
    const brush = newBrush(width, height);
    brush.drawImage(sheet, -x, -y);
    if (repeatsHalf) {
      const { from, to } = REPEATED_HALF;
      brush.setTransform(-1, 0, 0, -1, to.x + to.width, to.y + to.height);
      brush.drawImage(sheet, x + from.x, y + from.y, from.width, from.height, 0, 0, to.width, to.height);
    }
    return brush.canvas;
  }

  /** The large file must have arrived. Browsers decode a blob off the main thread. */
  decodeLarge(name: string): Promise<ImageBitmap> {
    return createImageBitmap(this.large.content!.get(name)!);
  }

  private split(file: ArrayBuffer): Map<string, Blob> {
    const bytes = new DataView(file);
    let end = 0;
    // A WebP's header has the length of all that follows its first eight bytes.
    const next = (): Blob => new Blob([file.slice(end, (end += 8 + bytes.getUint32(end + 4, true)))]);
    const pictures = new Map(Object.keys(this.index).map((name) => [name, next()]));
    if (end !== file.byteLength) throw new Error('The large pictures are incomplete.');
    return pictures;
  }
}
