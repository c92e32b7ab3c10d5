import {
  BackgroundSystem,
  BatcherPipe,
  BlendModePipe,
  GCSystem,
  GlobalUniformSystem,
  RendererInitHook,
  RenderGroupPipe,
  RenderGroupSystem,
  type RendererType,
  SchedulerSystem,
  type SharedRendererOptions,
  SpritePipe,
  Ticker,
  ViewSystem,
} from 'pixi.js';
import { forgetBatchedTextures, SpriteRenderer } from './pixi-patches.ts';

type Part = new (...args: never[]) => object;

/** What one kind of renderer adds, under the names by which Pixi's parts find each other. */
interface Parts {
  name: string;
  type: RendererType;
  systems: Record<string, Part>;
  pipes: Record<string, Part>;
  batchAdaptor: Part;
}

/** Pixi's types ask for parts that suit every renderer, which its own do not. */
const listed = <List>(parts: Record<string, Part>): List =>
  Object.entries(parts).map(([name, value]) => ({ name, value })) as List;

forgetBatchedTextures();

/**
 * A Pixi renderer with only the parts that draw sprites. The stock ones also bring vector graphics, masks, meshes and
 * filters, which would add up to 35 kB to the first download.
 */
export async function assembleRenderer(
  { name, type, systems, pipes, batchAdaptor }: Parts,
  options: Partial<SharedRendererOptions>,
): Promise<SpriteRenderer> {
  // The stage draws only when something changes. Pixi's own tickers would ask for every frame.
  Ticker.system.autoStart = false;
  Ticker.shared.autoStart = false;
  const renderer = new SpriteRenderer({
    name,
    type,
    systems: listed({
      background: BackgroundSystem,
      view: ViewSystem,
      globalUniforms: GlobalUniformSystem,
      renderGroup: RenderGroupSystem,
      gc: GCSystem,
      scheduler: SchedulerSystem,
      ...systems,
      initHook: RendererInitHook,
    }),
    renderPipes: listed({
      blendMode: BlendModePipe,
      batch: BatcherPipe,
      sprite: SpritePipe,
      renderGroup: RenderGroupPipe,
      ...pipes,
    }),
    renderPipeAdaptors: [{ name: 'batch', value: batchAdaptor }],
  });
  // Textures are freed by their owners.
  await renderer.init({ skipExtensionImports: true, backgroundAlpha: 0, gcActive: false, ...options });
  return renderer;
}
