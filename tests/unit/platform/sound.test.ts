import { expect, test } from 'vitest';
import { ContextState } from '../../../src/platform/audio/context-state.ts';

/** A context that answers a request only when told to. */
async function running() {
  const waiting = [];
  const request = (name, result) => () => {
    context.calls.push(name);
    return new Promise((resolve, reject) =>
      waiting.push((fails) => (fails ? reject(new Error('refused')) : resolve((context.state = result)))),
    );
  };
  const context = {
    state: 'suspended',
    calls: [],
    suspend: request('suspend', 'suspended'),
    resume: request('resume', 'running'),
    async answer({ fails = false } = {}) {
      while (waiting.length > 0) {
        waiting.shift()(fails);
        await new Promise(setImmediate);
      }
    },
  };
  const state = new ContextState(context);
  state.setRunning(true);
  await context.answer();
  context.calls = [];
  return { context, state };
}

test.each([
  [true, ['suspend', 'resume'], 'running'],
  [false, ['suspend'], 'suspended'],
])('a flood of changes that ends in %s asks for %j', async (last, calls, end) => {
  const { context, state } = await running();
  for (let change = 0; change < 10_000; change++) state.setRunning(change % 2 === 1);
  state.setRunning(last);
  expect(context.calls).toEqual(['suspend']);
  await context.answer();
  expect([context.calls, context.state]).toEqual([calls, end]);
});

test('a change of volume or a tap asks nothing of a running context', async () => {
  const { context, state } = await running();
  state.setRunning(true);
  state.onGesture();
  expect(context.calls).toEqual([]);
});

test('after an app switch it suspends, waits for the answer, and resumes', async () => {
  const { context, state } = await running();
  state.restart();
  expect(context.calls).toEqual(['suspend']);
  await context.answer();
  expect([context.calls, context.state]).toEqual([['suspend', 'resume'], 'running']);
});

test('a muted game stays suspended through an app switch and a tap', async () => {
  const { context, state } = await running();
  state.setRunning(false);
  state.restart();
  state.onGesture();
  await context.answer();
  expect(context.calls).not.toContain('resume');
});

test('a tap after a phone call restarts the context', async () => {
  const { context, state } = await running();
  context.state = 'interrupted';
  state.onGesture();
  await context.answer();
  expect([context.calls, context.state]).toEqual([['suspend', 'resume'], 'running']);
});

test('a tap asks again when a request to resume is refused or unanswered', async () => {
  const { context, state } = await running();
  context.state = 'suspended';
  state.onGesture();
  await context.answer({ fails: true });
  expect(context.calls).toEqual(['resume']);
  state.onGesture();
  state.onGesture();
  expect(context.calls).toEqual(['resume', 'resume', 'resume']);
});
