import type { Plugin } from 'vite';

/**
 * As it is imported, Pixi's index registers sprite sheets, masks, video, `Texture.from` and the stock renderers'
 * extensions. The game uses none of them, so the bundler may take only what is imported by name.
 */
export const slimPixi = (): Plugin => ({
  name: 'slim-pixi',
  transform: {
    filter: { id: /pixi\.js\/lib\/(index|(spritesheet|rendering)\/init|.*\/textureFrom)\.mjs$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
});
