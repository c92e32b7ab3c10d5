import type { Container, Texture } from 'pixi.js';
// Either renderer needs these, and they compress better in one file with the rest of Pixi.
import './pixi-parts.ts';

/** Draws a scene graph on a clear canvas. The felt under it is the page's background. */
export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** The size is in CSS pixels. */
  resize(width: number, height: number, resolution: number): void;
  draw(root: Container): void;
  /** Moves a painted texture's pixels to the GPU, leaving no copy. They are gone if the context is lost. */
  moveToGpu?(texture: Texture): void;
}

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  // Not every browser counts a software driver as a caveat. Firefox names the driver here, and warns of the extension.
  let driver = String(gl.getParameter(gl.RENDERER));
  const details = driver.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  if (details) driver = String(gl.getParameter(details.UNMASKED_RENDERER_WEBGL));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_DRIVERS.test(driver);
}

export const createPlainRenderer = async (canvas: HTMLCanvasElement): Promise<Renderer> =>
  (await import('./canvas-renderer.ts')).createCanvasRenderer(canvas);

/** WebGL on a GPU. Without one a 2D canvas is many times faster. Only the one chosen is downloaded. */
export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  return hasGpu()
    ? (await import('./webgl-renderer.ts')).createWebGlRenderer(canvas)
    : createPlainRenderer(canvas);
}
