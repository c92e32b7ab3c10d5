// @ts-nocheck -- Runs in the page before the game, and counts every picture that it holds, wherever that is.
{
  const pictures = new Set();
  const uploads = new Map();
  const track = (picture) => (pictures.add(new WeakRef(picture)), picture);

  const createElement = document.createElement.bind(document);
  document.createElement = (tag, options) => {
    const element = createElement(tag, options);
    return tag === 'canvas' || tag === 'img' ? track(element) : element;
  };
  for (const name of ['Image', 'OffscreenCanvas'])
    window[name] = new Proxy(window[name], { construct: (Kind, args) => track(new Kind(...args)) });
  const decode = window.createImageBitmap;
  window.createImageBitmap = (...args) => decode(...args).then(track);

  const bytesOf = (picture) =>
    4 * (picture.naturalWidth ?? picture.width) * (picture.naturalHeight ?? picture.height);

  function watch(method, note) {
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...args) {
      note(this.getParameter(this.TEXTURE_BINDING_2D), args);
      return original.apply(this, args);
    };
  }
  watch('texImage2D', (bound, args) =>
    uploads.set(bound, args.length === 6 ? bytesOf(args[5]) : 4 * args[3] * args[4]),
  );
  watch('generateMipmap', (bound) => uploads.set(bound, (uploads.get(bound) * 4) / 3));
  watch('deleteTexture', (_, [texture]) => uploads.delete(texture));

  const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);
  const memory = (window.memory = { peak: 0 });
  memory.now = () => {
    for (const picture of pictures) if (!picture.deref()) pictures.delete(picture);
    const held = [...pictures].map((picture) => bytesOf(picture.deref())).filter((bytes) => bytes > 0);
    const uploaded = [...uploads.values()];
    return { count: held.length + uploaded.length, bytes: total(held) + total(uploaded) };
  };

  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      callback(time);
      memory.peak = Math.max(memory.peak, memory.now().bytes);
    });
}
