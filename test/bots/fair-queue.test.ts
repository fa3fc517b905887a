import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FairQueue } from '../../src/bots/fair-queue.js';

const TASK_MS = 10;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function queueWithBacklog(threads = 1) {
  const queue = new FairQueue(threads, 1000);
  const done = { heavy: 0, light: 0 };
  const run = (owner, ms = TASK_MS) =>
    queue.run(owner, async () => {
      await new Promise((resolve) => setTimeout(resolve, ms));
      done[owner]++;
    });
  for (let task = 0; task < 500; task++) void run('heavy', TASK_MS + (threads > 1 ? task % 3 : 0));
  return { run, done };
}

test('an owner with a backlog runs flat out while nobody else is there', async () => {
  const { done } = queueWithBacklog();
  await vi.advanceTimersByTimeAsync(100 * TASK_MS);
  expect(done.heavy).toBe(100);
});

test('it rests while another owner is present, who then need not wait, and goes on after', async () => {
  const { run, done } = queueWithBacklog();
  void run('light');
  await vi.advanceTimersByTimeAsync(5 * TASK_MS);
  void run('light');
  await vi.advanceTimersByTimeAsync(TASK_MS);
  expect(done).toEqual({ heavy: 2, light: 2 });

  await vi.advanceTimersByTimeAsync(80 * TASK_MS);
  expect(done.heavy).toBe(22);
  await vi.advanceTimersByTimeAsync(600 * TASK_MS);
  expect(done.heavy).toBe(500);
});

test('with several threads it rests on all of them', async () => {
  const { run, done } = queueWithBacklog(4);
  void run('light');
  await vi.advanceTimersByTimeAsync(80 * TASK_MS);
  expect(done.heavy).toBeGreaterThan(40);
  expect(done.heavy).toBeLessThanOrEqual(80);
});
