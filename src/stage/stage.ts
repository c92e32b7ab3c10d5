import { type Signal, signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { Box, Viewport } from './geometry.ts';
import { Motion } from './motion.ts';
import type { Renderer } from './renderer.ts';

/** The longest side that every GPU takes for a texture. */
const LONGEST_SIDE = 4096;
const SHARPEST = 3;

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
  readonly renderer: Renderer;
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
    for (const restored of ['webglcontextrestored', 'contextrestored'])
      renderer.canvas.addEventListener(restored, () => this.motion.requestFrame());
    document.fonts.addEventListener('loadingdone', () => void this.repaint());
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
