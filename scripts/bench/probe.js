// @ts-nocheck -- Runs in the page before the game, and wraps built-ins to watch it from outside.
const probe = (window.probe = {
  frames: [],
  taps: [],
  keyedAt: 0,
  stoppedAt: 0,
  readyAt: 0,
  recording: false,
});

let draws = 0;
let hasDrawn = false;
let tappedAt = 0;
let renderer;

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
    if (!probe.recording) return callback(time);
    const isMoving = document.querySelector('.dock.moving') !== null;
    const start = performance.now();
    [draws, hasDrawn] = [0, false];
    callback(time);
    // Queued last, so that it takes in the HTML updates that the frame caused.
    queueMicrotask(() => {
      if (!(draws > 0 || hasDrawn) || !isMoving) return;
      probe.stoppedAt = performance.now();
      probe.frames.push({ at: start, script: performance.now() - start, draws });
      console.timeStamp('animated');
      if (tappedAt) probe.taps.push(performance.now() - tappedAt);
      tappedAt = 0;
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
