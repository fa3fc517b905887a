import { describe, expect, onTestFinished, test } from 'vitest';
import { classifyRemoteError } from '../../src/db/classify-errors.js';
import { inTransaction } from '../../src/db/database.js';
import { DatabaseUnavailable, StatementError, UniqueViolation } from '../../src/db/errors.js';
import { POSTGRES_URL } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { DatabaseProxy } from '../support/proxy.js';
import { open, useStore } from '../support/store.js';

const store = useStore();
const classOf = (query) =>
  query.then(
    () => 'no error',
    ({ constructor }) => constructor,
  );
const raise = (sqlState, message) =>
  `DO $$ BEGIN RAISE '${message}' USING ERRCODE = '${sqlState}'; END $$`;

describe.each([
  ['a statement', (work) => work(store.database.queries)],
  ['a transaction', (work) => inTransaction(store.database, work)],
])('in %s', (_, run) => {
  test.each([
    ['23505', 'Doppelter Wert', UniqueViolation],
    ['22P02', 'Connection terminated', StatementError],
    ['53100', 'Kein Platz', DatabaseUnavailable],
    ['25006', 'Nur Lesen', DatabaseUnavailable],
    ['57014', 'Abgebrochen', DatabaseUnavailable],
  ])('SQLSTATE %s is classed by its code, though it says "%s"', async (code, message, expected) => {
    expect(await classOf(run((queries) => queries.$executeRawUnsafe(raise(code, message))))).toBe(
      expected,
    );
  });

  test("a model's query is classed too", async () => {
    const row = { key: 'twice', fullAt: new Date() };
    const insertTwice = (queries) => queries.mailAllowance.createMany({ data: [row, row] });
    expect(await classOf(run(insertTwice))).toBe(UniqueViolation);
  });
});

test("a transaction's own error is passed on, whatever it says", async () => {
  const own = new Error('Connection terminated');
  await expect(inTransaction(store.database, () => Promise.reject(own))).rejects.toBe(own);
});

test('a transaction that runs out of time counts as unavailable', async () => {
  const slow = (queries) =>
    eventually(() => expect(queries.$executeRaw`SELECT 1`).rejects.toThrow());
  expect(await classOf(inTransaction(store.database, slow, 10))).toBe(DatabaseUnavailable);
});

test("a bug in a query's values is not taken for an outage", () => {
  const bug = new TypeError('Converting circular structure');
  expect(classifyRemoteError(bug)).toBe(bug);
});

test.skipIf(!POSTGRES_URL)('a lost connection counts as unavailable', async () => {
  const proxy = await DatabaseProxy.start(store.place.env.DATABASE_URL);
  const database = await open({ env: { DATABASE_URL: proxy.url } });
  onTestFinished(async () => {
    await database.close();
    await proxy.close();
  });

  proxy.loseAnswerTo([/SELECT 42/]);
  expect(await classOf(database.queries.$queryRaw`SELECT 42`)).toBe(DatabaseUnavailable);
  proxy.refuse();
  expect(await classOf(database.queries.player.count())).toBe(DatabaseUnavailable);
  expect(await classOf(inTransaction(database, async () => {}))).toBe(DatabaseUnavailable);
});
