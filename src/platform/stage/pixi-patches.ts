import { AbstractRenderer, BatchTextureArray, type SharedRendererOptions } from 'pixi.js';

// Everything that the running game changes inside Pixi. pixi-patches.test.ts says when an upgrade has outdated one.

/** Pixi's own keeps a slot for every texture that a batch has ever held, and each label and card is a new texture. */
export function forgetBatchedTextures(): void {
  BatchTextureArray.prototype.clear = function (this: BatchTextureArray): void {
    Object.assign(this, { textures: [], ids: {}, count: 0 });
  };
}

export class SpriteRenderer extends AbstractRenderer<unknown, SharedRendererOptions> {
  /** Nothing here needs `new Function`, and even trying it breaks a strict Content-Security-Policy. */
  override _unsafeEvalCheck(): void {}
}
