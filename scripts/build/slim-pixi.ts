import type { Plugin } from 'vite';

/**
 * Parts that Pixi imports whatever is drawn, each with what stands in for it. They serve WebGPU, particles, uniform
 * buffers, compressed textures and colours given as text, and would add 9 kB to the first download.
 */
export const LEFT_OUT: Record<string, string> = {
  'colord/index.mjs':
    'export const extend = () => {}, colord = () => { throw Error("Give Pixi colours as numbers.") }',
  'colord/plugins/names.mjs': 'export default null',
  'pixi.js/lib/rendering/renderers/gpu/shader/GpuProgram.mjs': 'export const GpuProgram = { from() {} }',
  'pixi.js/lib/rendering/renderers/gpu/GpuUboSystem.mjs': 'export class GpuUboSystem {}',
  'pixi.js/lib/rendering/renderers/gl/GlUboSystem.mjs': 'export class GlUboSystem {}',
  'pixi.js/lib/rendering/renderers/shared/shader/UboSystem.mjs': 'export class UboSystem {}',
  'pixi.js/lib/unsafe-eval/ubo/generateUboSyncPolyfill.mjs':
    'export let generateUboSyncPolyfillSTD40, generateUboSyncPolyfillWGSL',
  'pixi.js/lib/scene/particle-container/shared/ParticleBuffer.mjs': 'export class ParticleBuffer {}',
  'pixi.js/lib/unsafe-eval/particle/generateParticleUpdatePolyfill.mjs':
    'export let generateParticleUpdatePolyfill',
  'pixi.js/lib/rendering/renderers/gl/texture/uploaders/glUploadCompressedTextureResource.mjs':
    'export let glUploadCompressedTextureResource',
};

/**
 * As it is imported, Pixi's index registers sprite sheets, masks, video, `Texture.from` and the stock renderers'
 * extensions. The game uses none of them, so the bundler may take only what is imported by name.
 */
export const slimPixi = (): Plugin => ({
  name: 'slim-pixi',
  apply: 'build',
  load: {
    order: 'pre',
    filter: { id: Object.keys(LEFT_OUT).map((file) => `**/node_modules/${file}`) },
    handler: (id) => LEFT_OUT[id.split('/node_modules/').at(-1)!],
  },
  transform: {
    filter: { id: /pixi\.js\/lib\/(index|(spritesheet|rendering)\/init|.*\/textureFrom)\.mjs$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
});
