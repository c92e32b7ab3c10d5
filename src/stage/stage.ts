import { type Signal, signal } from '@preact/signals';
import { Container, type Renderer, RendererType, type Texture } from 'pixi.js';
import type { Viewport } from './geometry.ts';
import { Motion } from './motion.ts';

/** The longest side that every GPU takes for a texture. */
const LONGEST_SIDE = 4096;
const SHARPEST = 3;

export interface Screen extends Viewport {
  /** Device pixels for each CSS pixel. */
  resolution: number;
}

/** The page's one renderer, kept the size of the screen. */
export class Stage {
  readonly root = new Container();
  readonly motion = new Motion(() => this.draw());
  readonly screen: Signal<Screen>;
  private readonly renderer: Renderer;
  private readonly safeArea: HTMLElement;

  /** `safeArea` is an element that the style sheet insets from the screen's unsafe edges. */
  constructor(renderer: Renderer, safeArea: HTMLElement) {
    this.renderer = renderer;
    this.safeArea = safeArea;
    this.screen = signal(this.fitScreen());
    const observer = new ResizeObserver(() => this.refit());
    observer.observe(safeArea);
    this.watchPixelDensity();
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      // Pixi forgets only its first 16 texture bindings, and would draw the rest black.
      renderer.resetState();
      this.motion.requestFrame();
    });
  }

  /** Sends a texture to the GPU ahead of its first use. */
  upload(texture: Texture): void {
    this.renderer.texture.initSource(texture.source);
  }

  private refit(): void {
    const screen = this.fitScreen();
    if (JSON.stringify(screen) === JSON.stringify(this.screen.value)) return;
    this.motion.finishAll();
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

  private fitScreen(): Screen {
    const { clientWidth, clientHeight } = this.renderer.canvas;
    // A frame that its host has not shown yet has no size.
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    const { offsetTop: top, offsetLeft: left, offsetWidth, offsetHeight } = this.safeArea;
    const insets = { top, left, right: width - left - offsetWidth, bottom: height - top - offsetHeight };
    const resolution = Math.min(devicePixelRatio, SHARPEST, LONGEST_SIDE / Math.max(width, height));
    this.renderer.resize(width, height, resolution);
    return { width, height, insets, resolution };
  }

  private draw(): void {
    if (this.renderer.type === RendererType.CANVAS) {
      this.renderer.canvas.getContext('2d')!.imageSmoothingQuality = 'high';
    }
    this.renderer.render(this.root);
  }
}
