import type { Plugin } from 'vite';

/** As it is imported, Pixi registers sprite sheets, masks, video and `Texture.from`. The game uses none of them. */
export const slimPixi = (): Plugin => ({
  name: 'slim-pixi',
  enforce: 'pre',
  load: (id) => (/pixi\.js\/lib\/(spritesheet|rendering)\/init\.mjs$/.test(id) ? '' : null),
});
