import { type DeckIndex, REPEATED_HALF } from './atlas-format.ts';
import { sum } from './geometry.ts';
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

/** One set of pictures in its two sizes, as atlas-format.ts describes. */
export class Deck {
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
    const entries = Object.entries(this.index);
    if (file.byteLength !== sum(entries.map(([, { largeBytes }]) => largeBytes)))
      throw new Error('The large pictures are incomplete.');
    let end = 0;
    return new Map(
      entries.map(([name, { largeBytes }]) => [name, new Blob([file.slice(end, (end += largeBytes))])]),
    );
  }
}
