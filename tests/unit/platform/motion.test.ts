import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Motion, newTimeline } from '../../../src/platform/stage/motion.ts';

const frames = new Map();
let [now, lastId, reported] = [0, 0, []];

beforeEach(() => {
  frames.clear();
  [now, reported] = [0, []];
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('requestAnimationFrame', (callback) => (frames.set(++lastId, callback), lastId));
  vi.stubGlobal('cancelAnimationFrame', (id) => frames.delete(id));
  vi.stubGlobal('reportError', (error) => reported.push(error.message));
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function frameAfter(milliseconds) {
  now += milliseconds;
  const due = [...frames.values()];
  frames.clear();
  for (const callback of due) callback(now);
}

const failWith = (message) => () => {
  throw new Error(message);
};

/** Plays x from 0 to 100 in a second. */
function slide(motion, { speed = 1, onEnd = vi.fn(), halfway = () => {} } = {}) {
  const point = { x: 0 };
  const timeline = newTimeline().to(point, { x: 100, duration: 1, ease: 'none' }).call(halfway, [], 0.5);
  motion.play(timeline, speed, onEnd);
  return { point, onEnd };
}

test('a timeline keeps to the clock however slow the frames, and then the loop stops', () => {
  const motion = new Motion(() => {});
  const { point, onEnd } = slide(motion, { speed: 0.5 });
  frameAfter(1200);
  expect(point.x).toBeCloseTo(60);
  frameAfter(800);
  expect([point.x, onEnd.mock.calls.length, frames.size]).toEqual([100, 1, 0]);
});

test('a callback that throws is reported, its timeline ends, and the others play on', async () => {
  const draw = vi.fn();
  const motion = new Motion(draw);
  const broken = slide(motion, { halfway: failWith('callback') });
  const sound = slide(motion);
  const still = motion.whenStill();
  frameAfter(600);
  expect([reported, broken.point.x, broken.onEnd.mock.calls.length]).toEqual([['callback'], 100, 1]);
  expect(sound.point.x).toBeCloseTo(60);
  frameAfter(400);
  expect([reported.length, sound.onEnd.mock.calls.length, draw.mock.calls.length]).toEqual([1, 1, 2]);
  await still;
});

test.each([
  ['runs out', () => frameAfter(1000)],
  ['is skipped', (motion) => motion.finishAll()],
])('an onEnd that throws when its timeline %s stops nothing else', async (_, end) => {
  const motion = new Motion(() => {});
  slide(motion, { onEnd: failWith('onEnd') });
  const other = slide(motion);
  const still = motion.whenStill();
  end(motion);
  expect([reported, other.onEnd.mock.calls.length]).toEqual([['onEnd'], 1]);
  await still;

  const next = slide(motion);
  frameAfter(250);
  expect(next.point.x).toBeCloseTo(25);
});

test('drawing that keeps throwing ends what is playing, does not spin, and recovers', () => {
  const draw = vi.fn(failWith('draw'));
  const motion = new Motion(draw);
  const { point, onEnd } = slide(motion);
  for (let frame = 0; frame < 10; frame++) frameAfter(16);
  expect([reported, point.x, onEnd.mock.calls.length, frames.size]).toEqual([['draw', 'draw'], 100, 1, 0]);

  draw.mockImplementation(() => {});
  const next = slide(motion);
  frameAfter(250);
  expect(next.point.x).toBeCloseTo(25);
  expect(frames.size).toBe(1);
});

test('a pause asks for no frames, and what follows it comes on time', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [draw, cue, onEnd] = [vi.fn(), vi.fn(() => now), vi.fn(() => now)];
  new Motion(draw).play(newTimeline().call(cue, [], 1).call(cue, [], 2), 2, onEnd);
  for (let frame = 0; frame < 60; frame++) {
    frameAfter(20);
    vi.advanceTimersByTime(20);
  }
  vi.useRealTimers();
  expect([...cue.mock.results, ...onEnd.mock.results].map(({ value }) => value)).toEqual([500, 1000, 1000]);
  expect(draw).toHaveBeenCalledTimes(3);
});

test('a timeline can start part of the way in, be added to as it goes, and let other work go on', async () => {
  const [motion, point, onEnd] = [new Motion(() => {}), { x: 0 }, vi.fn()];
  const timeline = newTimeline().call(() => {}, [], 1);
  const prepare = (time) =>
    time >= 1 && timeline.duration() === 1 && timeline.to(point, { x: 100, duration: 1, ease: 'none' }, 1);
  motion.play(timeline, 2, onEnd, { from: 0.9, prepare, letsWorkGoOn: true });
  await motion.whenStill();
  frameAfter(300);
  expect([Math.round(point.x), onEnd.mock.calls.length]).toEqual([50, 0]);
});

test('a timeline that is not ready loses none of its start', () => {
  const [motion, point] = [new Motion(() => {}), { x: 0 }];
  let isReady = false;
  const timeline = newTimeline().to(point, { x: 100, duration: 1, ease: 'none' });
  motion.play(timeline, 1, () => {}, { from: 0.1, isReady: () => isReady });
  frameAfter(500);
  expect(point.x).toBe(0);
  isReady = true;
  frameAfter(100);
  expect(point.x).toBeCloseTo(20);
});
