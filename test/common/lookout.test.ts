import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Background } from '../../src/common/background.js';
import { startLookout } from '../../src/common/lookout.js';
import { Prisma } from '../../src/db/generated/client.js';
import { TestClock } from '../support/clock.js';
import { holdTimers } from '../support/held-timers.js';

/** A job that runs four times a second while awake, on a database that says what `stored` holds. */
async function restingJob(dueInSeconds: number) {
  holdTimers();
  let elapsed = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => elapsed);
  const [clock, log] = [new TestClock(), { error: vi.fn() }];
  const stored = { snapshot: 'first', times: [clock.now() + dueInSeconds * 1000] };
  const look = vi.fn(async () => [{ ...stored }]);
  const database = { queries: { $queryRaw: look }, commits: new EventEmitter() };
  const uptime = Object.assign(new EventEmitter(), { storeNextBeat: vi.fn() });
  const background = new Background(log);
  onTestFinished(() => background.stop().then(() => now.mockRestore()));
  const job = { name: 'work', everyMs: 250, nextDue: () => Prisma.empty, run: vi.fn() };
  startLookout({ background, clock, database, uptime }, [job]);
  background.start([job]);

  /** Returns how often the job ran in that time. */
  async function beatFor(seconds: number) {
    job.run.mockClear();
    for (let passed = 0; passed < seconds; passed++) {
      uptime.emit('beat', stored.snapshot);
      await vi.advanceTimersByTimeAsync(1000);
      elapsed += 1000;
      clock.advance(1);
    }
    return job.run.mock.calls.length;
  }
  await beatFor(5);
  return { beatFor, clock, database, job, look, stored, uptime };
}

test('while nothing changes, nothing is asked, and a job wakes in time for its work', async () => {
  const { beatFor, look } = await restingJob(60);

  expect(await beatFor(50)).toBe(0);
  await beatFor(4);

  expect(await beatFor(1)).toBe(4);
  expect(look).toHaveBeenCalledTimes(1);
});

test('work that this node commits is begun at once', async () => {
  const { clock, database, job, stored } = await restingJob(Infinity);
  job.run.mockClear();

  stored.times = [clock.now()];
  database.commits.emit('commit');
  await nextTurn();

  expect(job.run).toHaveBeenCalledTimes(1);
});

test('work that another node left is found at the next beat, and then the job rests again', async () => {
  const { beatFor, clock, stored } = await restingJob(Infinity);

  Object.assign(stored, { snapshot: 'second', times: [clock.now()] });
  expect(await beatFor(1)).toBeGreaterThan(0);

  Object.assign(stored, { snapshot: 'third', times: [null] });
  await beatFor(5);
  expect(await beatFor(5)).toBe(0);
});

test('a job looks for itself while the times cannot be read', async () => {
  const { beatFor, look, stored } = await restingJob(Infinity);

  look.mockRejectedValue(new Error('A bug'));
  stored.snapshot = 'second';

  expect(await beatFor(2)).toBeGreaterThan(0);
});

test('every beat is stored once something is due within ten minutes', async () => {
  const { beatFor, uptime } = await restingJob(620);
  uptime.storeNextBeat.mockClear();

  await beatFor(15);
  expect(uptime.storeNextBeat).not.toHaveBeenCalled();
  await beatFor(3);
  expect(uptime.storeNextBeat).toHaveBeenCalledTimes(3);
});
