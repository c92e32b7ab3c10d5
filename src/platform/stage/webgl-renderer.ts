// Pixi would otherwise build its shader glue with `new Function`, which a strict Content-Security-Policy forbids.
import 'pixi.js/unsafe-eval';
import {
  ColorMaskPipe,
  GlBatchAdaptor,
  GlBufferSystem,
  GlColorMaskSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  RendererType,
} from 'pixi.js';
import { release } from './paint.ts';
import { assembleRenderer } from './pixi-parts.ts';
import type { SpriteRenderer } from './pixi-patches.ts';
import type { Renderer } from './renderer.ts';

const PARTS = {
  name: 'webgl',
  type: RendererType.WEBGL,
  systems: {
    context: GlContextSystem,
    limits: GlLimitsSystem,
    buffer: GlBufferSystem,
    texture: GlTextureSystem,
    renderTarget: GlRenderTargetSystem,
    geometry: GlGeometrySystem,
    uniformGroup: GlUniformGroupSystem,
    shader: GlShaderSystem,
    encoder: GlEncoderSystem,
    state: GlStateSystem,
    colorMask: GlColorMaskSystem,
  },
  pipes: { colorMask: ColorMaskPipe },
  batchAdaptor: GlBatchAdaptor,
};

/** Draws everything on every frame, which costs a GPU next to nothing. */
export async function createWebGlRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const pixi = (await assembleRenderer(PARTS, { canvas })) as SpriteRenderer & { texture: GlTextureSystem };
  // Pixi forgets only its first 16 texture bindings, and would draw the rest black.
  canvas.addEventListener('webglcontextrestored', () => pixi.resetState());
  return {
    canvas,
    resize: (width, height, resolution) => pixi.resize(width, height, resolution),
    draw: (root) => pixi.render(root),
    moveToGpu({ source }) {
      pixi.texture.initSource(source);
      release(source.resource);
    },
  };
}
