import { describe, expect, test } from 'vitest';
import { inTransaction, PLAN_ONCE } from '../../src/db/database.js';
import { RUNS_PER_PLAN } from '../../src/db/embedded/prepared.js';
import { StatementError, UniqueViolation } from '../../src/db/errors.js';
import { POSTGRES_URL } from '../support/database.js';
import { useStore } from '../support/store.js';

describe.skipIf(POSTGRES_URL)('a statement that the embedded database plans once', () => {
  const store = useStore();
  const run = (sql, ...values) =>
    store.database.queries.$queryRawUnsafe(PLAN_ONCE + sql, ...values);
  const preparedAs = (sql) =>
    store.database.queries.$queryRaw`
      SELECT name, generic_plans::int AS reuses FROM pg_prepared_statements
      WHERE statement = ${PLAN_ONCE + sql}`;

  test('answers as any other does, and reuses its plan', async () => {
    const sql =
      'SELECT $1::int AS n, $2::text[] AS words, $3::json AS data, $4::timestamp AS at, $5::text AS none';
    for (let n = 0; n < 10; n++) {
      const values = [n, ['a,"b', "é'\\"], JSON.stringify({ n }), new Date(n), null];
      expect(await run(sql, ...values)).toEqual(
        await store.database.queries.$queryRawUnsafe(sql, ...values),
      );
    }

    const [{ reuses }] = await preparedAs(sql);
    expect(reuses).toBeGreaterThan(0);
  });

  test('fails if it cannot be prepared, run or committed, and works afterwards', async () => {
    const insert = (n) => run('INSERT INTO once VALUES (1 / $1::int) RETURNING n', n);

    await expect(insert(1)).rejects.toThrow(StatementError);
    await store.sql('CREATE TABLE once (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
    await expect(insert(0)).rejects.toThrow(StatementError);
    await insert(1);
    await expect(insert(1)).rejects.toThrow(UniqueViolation);
    await insert(2);

    expect(await store.sql('SELECT n FROM once ORDER BY n')).toEqual([{ n: 0 }, { n: 1 }]);
  });

  test('is not undone by a transaction that was open when it was sent', async () => {
    await store.sql('CREATE TABLE kept (n int)');
    let inserted;

    const undone = inTransaction(store.database, async (queries) => {
      inserted = run('INSERT INTO kept VALUES ($1)', 1).then(() => true);
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
      await queries.$queryRaw`SELECT 1 / 0`;
    });

    await expect(undone).rejects.toThrow(StatementError);
    await inserted;
    expect(await store.sql('SELECT n FROM kept')).toEqual([{ n: 1 }]);
  });

  test('turns to an index once its table has grown', async () => {
    const sql = 'SELECT n FROM grown WHERE n = $1';
    async function planAfter(runs) {
      for (let n = 0; n < runs; n++) await run(sql, n);
      const [{ name }] = await preparedAs(sql);
      return JSON.stringify(await store.sql(`EXPLAIN EXECUTE ${name}(1)`));
    }
    await store.sql('CREATE TABLE grown (n int PRIMARY KEY)');
    await store.sql('VACUUM ANALYZE grown');
    expect(await planAfter(10)).toContain('Seq Scan');

    await store.sql('INSERT INTO grown SELECT generate_series(1, 20000)');

    expect(await planAfter(RUNS_PER_PLAN)).toContain('Index');
  });
});
