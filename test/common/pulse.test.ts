import { randomUUID } from 'node:crypto';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Uptime } from '../../src/common/uptime.js';
import { ChangeFeed } from '../../src/db/change-feed.js';
import { inTransaction } from '../../src/db/database.js';
import { DatabaseUnavailable } from '../../src/db/errors.js';
import { earliestDueIn, findDueTimes } from '../../src/db/next-due.js';
import { TestClock } from '../support/clock.js';
import { useStore } from '../support/store.js';

// Beats that are not stored must show the same outages as those that are.

const store = useStore();
const clock = new TestClock();
const log = { info: vi.fn(), warn: vi.fn() };

beforeEach(async () => {
  clock.advance(3600);
  store.database.failures.removeAllListeners();
  await store.sql('DELETE FROM heartbeat');
  await store.sql('DELETE FROM outages');
});

async function started() {
  const node = new Uptime(store.database, new ChangeFeed('unused'), clock, log);
  await node.run();
  return node;
}

async function beatFor(seconds: number, node: Uptime) {
  for (let passed = 0; passed < seconds; passed++) {
    clock.advance(1);
    await node.run();
  }
}

const secondsOut = ({ outages }: Uptime) => outages.map((o) => (o.endedAt - o.beganAt) / 1000);
const secondsSinceStored = async (queries = store.database.queries) =>
  (clock.now() - +(await queries.heartbeat.findFirstOrThrow()).at) / 1000;

test('one beat in ten is stored, unless one is asked for', async () => {
  const node = await started();

  await beatFor(9, node);
  expect(await secondsSinceStored()).toBe(9);
  await beatFor(1, node);
  expect(await secondsSinceStored()).toBe(0);
  node.storeNextBeat();
  await beatFor(2, node);
  expect(await secondsSinceStored()).toBe(1);
});

test.each([
  [2, []],
  [4, [4]],
])('a restart or a stall of %i s is timed from the last pulse', async (seconds, outages) => {
  await beatFor(5, await started());
  clock.advance(seconds);
  const node = await started();
  expect(secondsOut(node)).toEqual(outages);

  await beatFor(5, node);
  clock.advance(seconds);
  await node.run();
  expect(secondsOut(node)).toEqual([...outages, ...outages]);
});

test("one node's pulses cover another's absence, and tell it of an outage", async () => {
  const [away, serving] = [await started(), await started()];
  await beatFor(8, serving);
  await away.run();
  expect(secondsOut(away)).toEqual([]);

  serving.noteFailure(new DatabaseUnavailable());
  await beatFor(1, serving);
  await away.run();
  expect(secondsOut(away)).toEqual([1]);
});

test('a write that fails is an outage since the last one that went through', async () => {
  const node = await started();
  await beatFor(7, node);

  node.noteFailure(new DatabaseUnavailable());
  await beatFor(1, node);

  expect(secondsOut(node)).toEqual([8]);
});

test('a pulse that fails is an outage since the one before', async () => {
  const node = await started();
  await beatFor(7, node);

  const query = vi.spyOn(store.database.queries, '$queryRaw');
  onTestFinished(() => query.mockRestore());
  query.mockRejectedValueOnce(new DatabaseUnavailable());
  await expect(beatFor(1, node)).rejects.toThrow(DatabaseUnavailable);
  await beatFor(1, node);

  expect(secondsOut(node)).toEqual([2]);
});

test('a pulse from before a restore hides none of the time since the backup', async () => {
  await beatFor(5, await started());
  await store.sql(`UPDATE heartbeat SET at = at - interval '1000 s'`);

  expect(secondsOut(await started())).toEqual([1005]);
});

test('a pulse by a clock that was then put back hides no later outage', async () => {
  const node = await started();
  await beatFor(5, node);
  clock.advance(-10);
  await beatFor(1, node);

  clock.advance(8);
  await node.run();

  expect(secondsOut(node)).toEqual([8]);
});

test('a role that has rights on the tables alone stores every beat', async () => {
  const node = await started();
  const role = `node_${randomUUID().slice(0, 8)}`;
  const rolledBack = inTransaction(store.database, async (queries) => {
    await queries.$executeRawUnsafe(`CREATE ROLE ${role} BYPASSRLS`);
    await queries.$executeRawUnsafe(`GRANT ALL ON heartbeat TO ${role}`);
    await queries.$executeRawUnsafe(`SET LOCAL ROLE ${role}`);
    Object.assign(node, { database: { queries } });
    await beatFor(2, node);
    throw new Error(`Stored ${await secondsSinceStored(queries)} s ago`);
  });

  await expect(rolledBack).rejects.toThrow('Stored 0 s ago');
});

test('a beat shows that there was a commit, and a look gives the time that it made due', async () => {
  const node = await started();
  const look = () => findDueTimes(store.database.queries, [earliestDueIn('games')], new Date(9000));
  const before = await look();
  await store.sql(`INSERT INTO games (id, version, seq, waiting_on, due_at, orders)
    VALUES (gen_random_uuid(), 1, 1, '{}', '1970-01-01 00:00:05', '[]')`);
  const heard = vi.fn();
  node.on('beat', heard);

  await beatFor(1, node);

  expect(heard.mock.calls).toEqual([[expect.any(String)]]);
  expect(heard).not.toHaveBeenCalledWith(before.snapshot);
  expect([before.times, (await look()).times]).toEqual([[Infinity], [5000]]);
});
