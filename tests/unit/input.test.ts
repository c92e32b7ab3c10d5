import { afterEach, describe, expect, test, vi } from 'vitest';
import { InputGuard } from '../../src/scenes/table/input-guard.ts';
import { shortcutFor } from '../../src/scenes/table/keys.ts';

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

describe('after a move', () => {
  const SPOT = { x: 100, y: 100 };
  afterEach(() => vi.useRealTimers());

  test('slow drumming on one spot stays ignored, but a tap elsewhere counts', () => {
    vi.useFakeTimers();
    const guard = new InputGuard();
    guard.isBurst(SPOT, 0);
    guard.noteIgnored();
    vi.advanceTimersByTime(450);
    expect(guard.isBurst({ x: 110, y: 95 }, 450)).toBe(true);
    guard.noteIgnored();
    vi.advanceTimersByTime(450);
    expect(guard.isBurst({ x: 250, y: 100 }, 900)).toBe(false);
  });

  function nextIsBurst(first, wait, second) {
    vi.useFakeTimers();
    const guard = new InputGuard();
    guard.isBurst(first, 1000);
    guard.arm();
    vi.advanceTimersByTime(wait);
    return guard.isBurst(second, 1000 + wait);
  }

  test.each([
    [SPOT, 300, SPOT, true],
    [SPOT, 400, SPOT, false],
    ['hit', 300, 'hit', true],
    ['hit', 400, 'hit', false],
    ['hit', 100, 'stand', true],
    ['hit', 250, 'stand', false],
    [SPOT, 50, 'stand', false],
  ])('%o, then %i ms later %o: ignored is %s', (first, wait, second, ignored) =>
    expect(nextIsBurst(first, wait, second)).toBe(ignored),
  );
});
