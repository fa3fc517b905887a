import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { BUSY_AFTER_MS, ping } from '../../src/db/database.js';
import { DatabaseBusy, DatabaseUnavailable } from '../../src/db/errors.js';
import { beatIfRecent, databaseTime } from '../../src/db/heartbeat.js';
import { connectionSlots } from '../../src/db/postgres/pool.js';
import { problemForFailure } from '../../src/http/problems.js';
import { freshDatabase, POSTGRES_URL } from '../support/database.js';
import { DatabaseProxy } from '../support/proxy.js';
import { startNode } from '../support/server.js';
import { open } from '../support/store.js';

afterEach(() => void vi.useRealTimers());

test('a query that waits too long for a connection is told of overload, and gives up its place', async () => {
  vi.useFakeTimers();
  const slots = connectionSlots(1);
  await slots.acquire();
  const late = slots.acquire().catch((error) => error);
  await vi.advanceTimersByTimeAsync(BUSY_AFTER_MS - 1);
  const next = slots.acquire();
  await vi.advanceTimersByTimeAsync(1);
  slots.release();

  await next;
  expect(await late).toBeInstanceOf(DatabaseBusy);
  const log = { info: vi.fn() };
  expect(problemForFailure(await late, 'id', log, 'signUp').detail).toMatch(
    /^The server is overloaded/,
  );
  expect(log.info.mock.calls[0][0].cause).toContain('waited 20 s');
});

describe.skipIf(!POSTGRES_URL)('with more work than connections', () => {
  async function behindProxy() {
    const place = await freshDatabase();
    const proxy = await DatabaseProxy.start(place.env.DATABASE_URL);
    onTestFinished(() => proxy.close().then(place.drop));
    return { ...place, env: { DATABASE_URL: proxy.url }, proxy };
  }

  test('60 sign-ups at once all succeed on a Postgres 200 ms away', async () => {
    const place = await behindProxy();
    place.proxy.latencyMs = 200;
    const { api, close } = await startNode(place);
    onTestFinished(close);

    expect(await api.signUpMany(60)).toHaveLength(60);
  });

  test('the heartbeat goes ahead of a queue of reads', async () => {
    const database = await open(await behindProxy());
    onTestFinished(() => database.close());
    const { queries } = database;
    let answered = 0;
    const reads = Array.from({ length: 100 }, () =>
      queries.$queryRaw`SELECT 1 FROM pg_sleep(0.2)`.then(() => answered++),
    );
    await reads[0];

    await databaseTime(queries);
    await beatIfRecent(queries, new Date(), 1000);

    expect(answered).toBeLessThan(70);
    await Promise.all(reads);
  });

  test('a node that stalls while it connects does not blame Postgres', async () => {
    const place = await behindProxy();
    const database = await open(place);
    onTestFinished(() => database.close());
    const loggingIn = place.proxy.delay([/application_name/]);

    const pinged = ping(database.queries);
    (await loggingIn)();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100);

    await expect(pinged).resolves.toBeUndefined();
  });

  test('a silent Postgres fails the whole queue as an outage, and every connection comes back', async () => {
    const place = await behindProxy();
    const database = await open(place);
    onTestFinished(() => database.close());
    const pings = () => Array.from({ length: 200 }, () => ping(database.queries));
    await Promise.all(pings());

    place.proxy.goSilent();
    // Ten at a time, most would wait long enough to count as overload.
    const errors = await Promise.all(pings().map((pinged) => pinged.catch((error) => error)));

    expect(new Set(errors.map((error) => error.constructor))).toEqual(
      new Set([DatabaseUnavailable]),
    );
    place.proxy.restore();
    const backend = () =>
      database.queries.$queryRaw`SELECT pg_backend_pid() AS pid FROM pg_sleep(0.5)`;
    const rows = (await Promise.all(Array.from({ length: 20 }, backend))).flat();
    expect(new Set(rows.map(({ pid }) => pid)).size).toBe(10);
  });
});
