import {
  CanvasBatchAdaptor,
  CanvasColorMaskPipe,
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasRenderTargetSystem,
  CanvasTextureSystem,
  Container,
  CustomRenderPipe,
  RenderContainer,
  RendererType,
} from 'pixi.js';
import { ChangedAreas } from './changed-areas.ts';
import { canvasRestored } from './paint.ts';
import { assembleRenderer } from './pixi-parts.ts';
import type { Renderer } from './renderer.ts';

const PARTS = {
  name: 'canvas',
  type: RendererType.CANVAS,
  systems: {
    canvasContext: CanvasContextSystem,
    limits: CanvasLimitsSystem,
    texture: CanvasTextureSystem,
    renderTarget: CanvasRenderTargetSystem,
  },
  pipes: { colorMask: CanvasColorMaskPipe, customRender: CustomRenderPipe },
  batchAdaptor: CanvasBatchAdaptor,
};

/** Redraws only the areas that changed, because without a GPU a frame costs what its pixels do. */
export async function createCanvasRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const pixi = await assembleRenderer(PARTS, { canvas, clearBeforeRender: false });
  const context = canvas.getContext('2d')!;
  const changes = new ChangedAreas();
  canvasRestored.on(() => changes.markAll());
  canvas.addEventListener('contextrestored', () => canvasRestored.emit());

  const screen = new Container();
  // As the first child this runs when Pixi has placed every sprite, and before it draws any.
  const clearChanges = new RenderContainer(() => {
    const areas = changes.take(screen, pixi.resolution, canvas);
    context.resetTransform();
    context.beginPath();
    for (const { x, y, width, height } of areas) {
      context.clearRect(x, y, width, height);
      context.rect(x, y, width, height);
    }
    context.clip();
  });
  screen.addChild(clearChanges);

  return {
    canvas,
    resize(width, height, resolution) {
      pixi.resize(width, height, resolution);
      changes.markAll();
    },
    draw(root) {
      if (root.parent !== screen) screen.addChild(root);
      context.save();
      try {
        pixi.render(screen);
      } catch (error) {
        changes.markAll();
        throw error;
      } finally {
        context.restore();
      }
    },
  };
}
