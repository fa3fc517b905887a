import { expect, onTestFinished, test, vi } from 'vitest';
import { POSTGRES_URL, sql } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';

const MONTH_MS = 30 * 24 * 3600_000;

// The embedded database reads this process's clock, so the two cannot disagree.
const server = POSTGRES_URL && useServer();

test.skipIf(!POSTGRES_URL).each([
  ['ahead of', MONTH_MS],
  ['behind', -MONTH_MS],
])("a node 30 days %s Postgres says so, and goes by Postgres's time", async (which, skewMs) => {
  const player = await server.api.signUp();
  const create = () => player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
  const [lobby, table] = [await create(), await Table.start(server.api)];
  const before = await table.game();

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + skewMs, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const warning = new RegExp(`"warn".*clock is 259\\d{4} s ${which} the database's`);
  await eventually(() => expect(server.logs.join()).toMatch(warning));
  await server.modules.games.internals.sweep.run();
  await server.restart();
  await server.modules.games.internals.sweep.run();
  const skewed = await create();

  expect(server.logs.join()).toMatch(warning);
  expect(await table.game()).toEqual(before);
  const [{ now }] = await sql(server.database.env.DATABASE_URL, 'SELECT now()');
  const { headers } = await player.get('/v1/me');
  for (const time of [skewed.createdAt, headers.date]) {
    expect(Math.abs(Date.parse(time) - now)).toBeLessThan(3600_000);
  }

  vi.useRealTimers();
  const latest = await create();
  const { items } = await player.read('/v1/games?mine=true&status=lobby');
  expect(items.map(({ id }) => id)).toEqual([latest.id, skewed.id, lobby.id]);
});
