import { type Signal, signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { Box, Viewport } from './geometry.ts';
import { Motion } from './motion.ts';
import { canvasRestored } from './paint.ts';
import { createPlainRenderer, type Renderer } from './renderer.ts';

/** The longest side that every GPU takes for a texture. */
const LONGEST_SIDE = 4096;
const SHARPEST = 3;
/** How long WebGL is given to come back. Chromium takes a second, or else never does. */
const WEBGL_WAIT_MS = 3000;

/** Its lengths are the stage's own: CSS pixels, magnified by `zoom`. */
export interface Screen extends Viewport {
  /** Device pixels for each of the stage's. */
  resolution: number;
  /** The browser's text size over the usual, and as much of that as the screen has room to be magnified by. */
  textScale: number;
  zoom: number;
}

/** The page's one renderer, kept the size of the screen. */
export class Stage {
  readonly root = new Container();
  readonly motion = new Motion(() => this.draw());
  /** Set anew whenever what is painted for the screen needs painting again. */
  readonly screen: Signal<Screen>;
  private readonly afterFrame: (() => void)[] = [];
  private readonly knownFonts = new WeakSet([...document.fonts].filter(({ status }) => status === 'loaded'));
  renderer: Renderer;
  private readonly safeArea: HTMLElement;

  /** `safeArea` is an element that the style sheet insets from the screen's unsafe edges. */
  constructor(renderer: Renderer, safeArea: HTMLElement) {
    this.renderer = renderer;
    this.safeArea = safeArea;
    this.screen = signal(this.measureScreen());
    this.resizeRenderer(this.screen.value);
    const observer = new ResizeObserver(() => this.refit());
    observer.observe(safeArea);
    this.watchPixelDensity();
    this.watchWebGl(renderer.canvas);
    canvasRestored.on(() => this.motion.requestFrame());
    this.afterEachFrame(() => this.watchFonts());
  }

  afterEachFrame(listener: () => void): void {
    this.afterFrame.push(listener);
  }

  /** Where an element of the page is, on the stage. */
  placeOf(element: Element): Box {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { zoom } = this.screen.peek();
    return { x: x / zoom, y: y / zoom, width: width / zoom, height: height / zoom };
  }

  /** For when a font or a style sheet has arrived late. */
  async repaint(): Promise<void> {
    await this.motion.whenStill();
    this.screen.value = { ...this.screen.value };
    this.motion.requestFrame();
  }

  private refit(): void {
    const screen = this.measureScreen();
    if (JSON.stringify(screen) === JSON.stringify(this.screen.value)) return;
    this.motion.finishAll();
    this.resizeRenderer(screen);
    this.screen.value = screen;
    // Resizing blanks the canvas, and waiting for the next frame would show that.
    this.draw();
  }

  private watchPixelDensity(): void {
    const onChange = (): void => {
      this.refit();
      this.watchPixelDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  /** Each font is watched by itself, because Safari never fires `loadingdone`. */
  private watchFonts(): void {
    for (const font of document.fonts) {
      if (this.knownFonts.has(font)) continue;
      this.knownFonts.add(font);
      font.loaded.then(
        () => this.repaint(),
        () => {},
      );
    }
  }

  /** After a second restart of its graphics process, Chromium gives a page no more WebGL. */
  private watchWebGl(canvas: HTMLCanvasElement): void {
    let [frame, timer] = [0, 0];
    canvas.addEventListener('webglcontextlost', () => {
      // A page in the background may get it back only when it is shown.
      frame = requestAnimationFrame(() => {
        timer = window.setTimeout(() => void this.leaveWebGl(), WEBGL_WAIT_MS);
      });
    });
    canvas.addEventListener('webglcontextrestored', () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      canvasRestored.emit();
    });
  }

  private async leaveWebGl(): Promise<void> {
    // A canvas keeps its first kind of context for good.
    const lost = this.renderer.canvas;
    this.renderer = await createPlainRenderer(lost.cloneNode() as HTMLCanvasElement);
    lost.replaceWith(this.renderer.canvas);
    // Pixi made it a render group, and the 2D canvas can't follow one inside its own.
    this.root.disableRenderGroup();
    this.resizeRenderer(this.screen.peek());
    canvasRestored.emit();
  }

  private measureScreen(): Screen {
    const { clientWidth, clientHeight } = this.renderer.canvas;
    // A frame that its host has not shown yet has no size.
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    const { offsetTop: top, offsetLeft: left, offsetWidth, offsetHeight } = this.safeArea;
    const { paddingTop, paddingLeft } = getComputedStyle(this.safeArea);
    const [textScale, zoom] = [parseFloat(paddingTop) / 16, parseFloat(paddingLeft) / 8 || 1];
    const [right, bottom] = [width - left - offsetWidth, height - top - offsetHeight];
    return {
      width: width / zoom,
      height: height / zoom,
      insets: { top: top / zoom, left: left / zoom, right: right / zoom, bottom: bottom / zoom },
      resolution: zoom * Math.min(devicePixelRatio, SHARPEST, LONGEST_SIDE / Math.max(width, height)),
      textScale: textScale || 1,
      zoom,
    };
  }

  private resizeRenderer({ width, height, resolution }: Screen): void {
    this.renderer.resize(width, height, resolution);
  }

  private draw(): void {
    this.renderer.draw(this.root);
    for (const listener of this.afterFrame) listener();
  }
}
