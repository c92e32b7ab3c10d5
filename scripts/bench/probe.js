// @ts-nocheck -- Runs in the page before the game, and wraps built-ins to watch it from outside.
const probe = (window.probe = {
  frames: [],
  keyedAt: 0,
  stoppedAt: 0,
  readyAt: 0,
  recording: false,
});

let draws = 0;
let hasDrawn = false;
let tappedAt = 0;
let renderer;
let afterDrawing = null;

function after(owner, method, note) {
  const original = owner[method];
  owner[method] = function (...args) {
    note();
    return original.apply(this, args);
  };
}
after(WebGL2RenderingContext.prototype, 'drawElements', () => draws++);
after(CanvasRenderingContext2D.prototype, 'drawImage', () => (hasDrawn = true));

const requestFrame = window.requestAnimationFrame;
window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    if (!probe.recording && !afterDrawing) return callback(time);
    const isMoving = document.querySelector('.dock.moving') !== null;
    const start = performance.now();
    [draws, hasDrawn] = [0, false];
    callback(time);
    // Queued last, so that it takes in the HTML updates that the frame caused.
    queueMicrotask(() => {
      if (!(draws > 0 || hasDrawn)) return;
      afterDrawing?.(performance.now());
      if (!isMoving) return;
      probe.stoppedAt = performance.now();
      probe.frames.push({ at: start, draws });
      console.timeStamp('animated');
    });
  });

addEventListener('pointerup', (event) => (tappedAt = event.timeStamp), true);
addEventListener('keydown', (event) => (probe.keyedAt = event.timeStamp), true);

new MutationObserver(() => {
  if (document.querySelector('#notice')?.dataset.state === 'ready') probe.readyAt ||= performance.now();
}).observe(document, { subtree: true, attributeFilter: ['data-state'] });

// The hook that Pixi offers to its own developer tools.
window.__PIXI_RENDERER_INIT__ = (created) => (renderer = created);
const sizeOf = (container) => container.children.reduce((sum, child) => sum + sizeOf(child), 1);
probe.sprites = () => sizeOf(renderer.lastObjectRendered);

/** The edges of each sprite that is plain to see: at least half opaque, and not under the dock. */
function spritesOnShow(dockTop) {
  const edges = new Map();
  (function visit(node) {
    if (!node.visible || node.groupAlpha < 0.5) return;
    const { minX, minY, maxX, maxY } = node.texture ? node.getBounds() : {};
    if (maxY < dockTop) edges.set(node, [minX, minY, maxX, maxY]);
    node.children.forEach(visit);
  })(renderer.lastObjectRendered);
  return edges;
}

/** `probe.tap` gets the time from the next tap until a frame is drawn in which such a sprite is new, or 2 px elsewhere. */
probe.watchTap = () => {
  const dockTop = document.querySelector('.dock').getBoundingClientRect().top;
  const before = spritesOnShow(dockTop);
  const hasMoved = ([sprite, edges]) =>
    !before.has(sprite) || edges.some((edge, index) => Math.abs(edge - before.get(sprite)[index]) >= 2);
  tappedAt = 0;
  probe.tap = new Promise((resolve) => {
    afterDrawing = (now) => {
      if (!tappedAt || ![...spritesOnShow(dockTop)].some(hasMoved)) return;
      afterDrawing = null;
      resolve(now - tappedAt);
    };
  });
};

/** The centre of the button that carries the game on: Hit on 11 or less, else Stand, or the main button. */
probe.nextButton = () => {
  const total = Number(
    /Total (?:soft )?(\d+)\. Bet/.exec(document.querySelector('[aria-label=Table]')?.textContent)?.[1],
  );
  const button =
    (total > 11 && document.querySelector('.dock .stand')) ||
    document.querySelector('.dock :is(.hit, [data-main])');
  if (button?.ariaDisabled !== 'false') return null;
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, name: button.textContent };
};
