// Pixi would otherwise build its shader glue with `new Function`, which a strict Content-Security-Policy forbids.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer, Ticker } from 'pixi.js';

export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  // The stage draws only when something changes. Pixi's own tickers would ask for every frame.
  Ticker.system.autoStart = false;
  Ticker.shared.autoStart = false;
  return autoDetectRenderer({
    canvas,
    preference: ['webgl', 'canvas'],
    skipExtensionImports: true,
    background: '#06261c',
    antialias: false,
    // The felt covers everything.
    clearBeforeRender: false,
    // Every sprite frees its own texture, and the atlas should stay loaded however long the player thinks.
    gcActive: false,
  });
}
