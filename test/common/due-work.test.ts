import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/base/lists.js';
import { Background } from '../../src/common/background.js';
import { BACKOFF_MS, DueWork, tryEach } from '../../src/common/due-work.js';
import { DatabaseUnavailable } from '../../src/db/errors.js';
import { TestClock } from '../support/clock.js';
import { eventually } from '../support/eventually.js';

/** Every item stays due. Handling one throws its entry in `errors`, if it has one. */
function setUp(ids: string[], errors: Record<string, Error> = {}) {
  const [clock, log] = [new TestClock(), { error: vi.fn() }];
  const background = new Background(log);
  onTestFinished(() => background.stop());
  const handle = vi.fn(async (id) => {
    if (errors[id]) throw errors[id];
  });
  const findDue = async () => ids;
  const job = new DueWork(
    { background, clock, log },
    { name: 'work', everyMs: 3600_000, idField: 'itemId', findDue, handle },
  );
  async function run() {
    handle.mockClear();
    await job.run();
    return handle.mock.calls.flat();
  }
  return { clock, log, background, handle, job, run };
}

test('an item that fails is logged once, and skipped for a minute while the others go on', async () => {
  const err = new Error('A bug');
  const { clock, log, job, run } = setUp(['bad', 'good'], { bad: err });

  expect(await run()).toEqual(['bad', 'good']);
  clock.advance(BACKOFF_MS / 1000 - 1);
  job.wake('bad');
  expect(await run()).toEqual(['good']);
  expect(log.error.mock.calls).toEqual([[{ err, itemId: 'bad' }, 'Failed to work']]);

  clock.advance(1);
  expect(await run()).toEqual(['bad', 'good']);
  expect(log.error).toHaveBeenCalledTimes(2);
});

test('no number of failing items starves another, or is retried early', async () => {
  const bad = range(1, 12_000).map(String);
  const err = new Error('A bug');
  const { run } = setUp([...bad, 'good'], Object.fromEntries(bad.map((id) => [id, err])));

  expect((await run()).at(-1)).toBe('good');
  expect(await run()).toEqual(['good']);
});

test('an outage counts against no item, and an item that times out holds up no other', async () => {
  const { log, run } = setUp(['slow', 'other'], { slow: new DatabaseUnavailable() });

  expect(await run()).toEqual(['slow', 'other']);
  expect(await run()).toEqual(['slow', 'other']);
  expect(log.error).not.toHaveBeenCalled();
});

test('the wakes that come during an attempt share one more, and hold up no other item', async () => {
  const { background, handle, job } = setUp([]);
  let release;
  handle.mockReturnValueOnce(new Promise((resolve) => (release = resolve)));

  for (const id of ['slow', 'slow', 'slow', 'other']) job.wake(id);
  expect(handle.mock.calls.flat()).toEqual(['slow', 'other']);
  release();
  await background.stop();

  expect(handle.mock.calls.flat()).toEqual(['slow', 'other', 'slow']);
});

test('a job that is woken while it runs, runs again without its pause', async () => {
  const { background, handle, job } = setUp(['item']);
  handle.mockImplementationOnce(async () => background.wake(job));

  background.start([job]);

  await eventually(() => expect(handle).toHaveBeenCalledTimes(2));
});

test('every step of an item is tried, and a bug is thrown in preference to an outage', async () => {
  const bug = new Error('A bug');
  const step = vi
    .fn()
    .mockResolvedValue(null)
    .mockRejectedValueOnce(new DatabaseUnavailable())
    .mockRejectedValueOnce(bug);

  await expect(tryEach([1, 2, 3], step)).rejects.toBe(bug);

  expect(step.mock.calls.flat()).toEqual([1, 2, 3]);
});
