/** An init script that makes the browser's software WebGL look like a GPU, so that the game chooses it. */
const FAKE_GPU = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const UNMASKED_RENDERER = 0x9246;
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'Mali-G57' : getParameter.call(this, name);
  };
}`;

/** An init script that takes WebGL away, so that the game chooses the 2D canvas on any machine. */
const NO_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}`;

/** The init script that leads the game to each of its renderers. */
export const RENDERERS = { Canvas: NO_WEBGL, WebGL: FAKE_GPU };
