import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FairQueue } from '../../src/bots/fair-queue.js';

const TASK_MS = 10;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function queueWithBacklog() {
  const queue = new FairQueue(1, 1000);
  const done = { heavy: 0, light: 0 };
  const run = (owner) =>
    queue.run(owner, async () => {
      await new Promise((resolve) => setTimeout(resolve, TASK_MS));
      done[owner]++;
    });
  for (let task = 0; task < 500; task++) void run('heavy');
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
