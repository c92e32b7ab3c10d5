import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PressGuard } from '../../../src/platform/ui/double-press.ts';
import { shortcutFor } from '../../../src/table/scene/keys.ts';

test.each([
  [{ key: 'h', code: 'KeyH' }, 'hit'],
  [{ key: 'S', code: 'KeyS' }, 'stand'],
  [{ key: 'р', code: 'KeyH' }, 'hit'],
  [{ key: 'δ', code: 'KeyD' }, 'double'],
  [{ key: '้', code: 'KeyH' }, 'hit'],
  [{ key: 'd', code: 'KeyH' }, 'double'],
  [{ key: 'ö', code: 'KeyR' }, null],
  [
    { key: '=', code: 'Equal' },
    { type: 'step', direction: 1 },
  ],
  [
    { key: '-', code: 'NumpadSubtract' },
    { type: 'step', direction: -1 },
  ],
  [{ key: 'x', code: 'KeyX' }, { type: 'double' }],
  [
    { key: '2', code: 'Numpad2' },
    { type: 'spots', count: 2 },
  ],
  [{ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, null],
  [{ key: '?', code: 'Slash' }, 'hint'],
  [{ key: 's', code: 'KeyS', ctrlKey: true }, null],
  [{ key: '+', code: 'Equal', metaKey: true }, null],
  [{ key: 'Shift', code: 'ShiftLeft' }, null],
])('%o is %s', (press, shortcut) => expect(shortcutFor(press, true)).toEqual(shortcut));

test('with letter keys off, only Enter and Space are left', () => {
  expect(['h', '?', '+', 'Enter', ' '].map((key) => shortcutFor({ key, code: '' }, false))).toEqual([
    null,
    null,
    null,
    'proceed',
    'proceed',
  ]);
});

describe('the guard', () => {
  const [SPOT, BESIDE, FAR] = [100, 110, 250].map((x) => ({ x, y: 100 }));
  let guard;
  beforeEach(() => {
    vi.useFakeTimers();
    guard = new PressGuard();
  });
  afterEach(() => vi.useRealTimers());

  function press(at, wait = 0) {
    vi.advanceTimersByTime(wait);
    guard.note(at, Date.now());
    return guard;
  }

  test('taps on a skip’s spot are more of the skip, until a pause or a press that was aimed', () => {
    const skip = () => {
      press(SPOT, 2000).ignore();
      guard.hold();
    };
    skip();
    for (const wait of [200, 600, 1200, 1200]) expect(press(BESIDE, wait).isStillSkipping).toBe(true);
    expect(press(SPOT, 1600).isStillSkipping).toBe(false);
    skip();
    expect(press(FAR, 400).isStillSkipping).toBe(false);
    guard.latest.outcome = 'clicked';
    expect(press(FAR, 200).isStillSkipping).toBe(false);
  });

  test('slow drumming on one spot stays ignored, but a tap elsewhere counts', () => {
    press(SPOT).ignore();
    expect(press(BESIDE, 450).isTooSoonToMove).toBe(true);
    guard.ignore();
    expect(press(FAR, 450).isTooSoonToMove).toBe(false);
  });

  test.each([
    [SPOT, 300, SPOT, true],
    [SPOT, 400, SPOT, false],
    ['h', 300, 'h', true],
    ['h', 400, 'h', false],
    ['h', 100, 's', true],
    ['h', 250, 's', false],
    [SPOT, 50, 's', false],
  ])('a move by %o, then %i ms later %o: ignored is %s', (first, wait, second, ignored) => {
    press(first).settle();
    expect(press(second, wait).isTooSoonToMove).toBe(ignored);
  });

  test.each(
    [100, 400, 700, 1400].flatMap((pace) => [
      [pace, SPOT],
      [pace, 'enter'],
    ]),
  )('pressing every %i ms on %o never reaches what can’t be undone, until a pause', (pace, at) => {
    press(at);
    guard.hold();
    for (let count = 0; count < 50; count++) expect(press(at, pace).isTooSoonToCommit).toBe(true);
    expect(press(at, 1600).isTooSoonToCommit).toBe(false);
  });

  test.each([
    [SPOT, FAR, false],
    ['tab', 'enter', false],
    ['s', 'enter', true],
  ])('after %o, what can’t be undone waits at %o: %s', (first, second, waits) => {
    press(first).hold();
    expect(press(second, 600).isTooSoonToCommit).toBe(waits);
  });

  test('what appears by itself takes no press that was already on its way, and then waits no longer', () => {
    press('s');
    vi.advanceTimersByTime(2000);
    guard.holdBriefly();
    expect(press('enter', 200).isTooSoonToCommit).toBe(true);
    guard.holdBriefly();
    expect(press('enter', 600).isTooSoonToCommit).toBe(true);
    vi.advanceTimersByTime(2000);
    guard.holdBriefly();
    expect(press('enter', 400).isTooSoonToCommit).toBe(false);
  });

  test('whoever was skipping has to pause, wherever the next tap falls', () => {
    press(SPOT).ignore();
    guard.hold();
    expect(press(FAR, 600).isTooSoonToCommit).toBe(true);
  });
});
