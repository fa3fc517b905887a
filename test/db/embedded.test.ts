import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { chmod, mkdir, readdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inTransaction } from '../../src/db/database.js';
import { POSTGRES_MAJOR } from '../../src/db/embedded/version.js';
import { CannotOpen, DatabaseUnavailable, UniqueViolation } from '../../src/db/errors.js';
import { vacuum, vacuumChurned } from '../../src/db/vacuum.js';
import { verify } from '../../src/match/verify/index.js';
import { backupOf, onDatabase } from '../support/backups.js';
import {
  freshEmbedded,
  POSTGRES_URL,
  releasedEmbedded,
  scratchFolder,
} from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { IS_WINDOWS } from '../support/platform.js';
import { runOutcry } from '../support/process.js';
import { startNode } from '../support/server.js';
import { open, useStore } from '../support/store.js';

function openToOthers(folder) {
  const isOpen = (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.mode & 0o077;
  return IS_WINDOWS ? [] : readdirSync(folder, { recursive: true }).filter(isOpen);
}

describe.skipIf(POSTGRES_URL)('an open embedded database', () => {
  const store = useStore();
  const inCluster = (...path) => join(store.place.env.DATA_DIR, 'postgres', ...path);

  test('is the Postgres major that released folders have', async () => {
    // If this fails, users cannot open their DATA_DIR. See docs/host/database.md#upgrading.
    expect((await readFile(inCluster('PG_VERSION'), 'utf8')).trim()).toBe(POSTGRES_MAJOR);
  });

  test('recycles its WAL', async () => {
    const segments = async () => (await readdir(inCluster('pg_wal'))).filter((n) => /^0/.test(n));
    for (let filled = 0; filled < 8; filled++)
      await store.sql(`SELECT pg_logical_emit_message(true, '', '')::text, pg_switch_wal()::text`);

    await eventually(async () => {
      await store.sql('SELECT 1');
      expect((await segments()).length).toBeLessThanOrEqual(4);
    });
  });

  test('does not grow by being vacuumed', async () => {
    await store.sql('CREATE TABLE wide AS SELECT md5(n::text) FROM generate_series(1, 500) AS n');
    async function sizeAfterADay() {
      for (let hour = 0; hour < 24; hour++) await vacuum(store.database.queries);
      return (await store.sql(`SELECT pg_total_relation_size('pg_statistic')::int AS n`))[0].n;
    }

    const first = await sizeAfterADay();

    expect(await sizeAfterADay()).toBeLessThanOrEqual(first);
  });

  test('clears the dead index entries of a table that has churned, and leaves the others', async () => {
    for (const [table, rows] of Object.entries({ busy: 3000, calm: 300 })) {
      await store.sql(`CREATE TABLE ${table} AS SELECT generate_series(1, ${rows}) AS due`);
      await store.sql(`CREATE INDEX ON ${table} (due)`);
      await store.sql(`UPDATE ${table} SET due = NULL`);
    }
    await store.sql('SELECT pg_stat_force_next_flush()::text');

    await vacuumChurned(store.database.queries);

    const dead = await store.sql(`SELECT n_dead_tup::int AS n FROM pg_stat_user_tables
      WHERE relname IN ('busy', 'calm') ORDER BY relname`);
    expect(dead).toEqual([{ n: 0 }, { n: 300 }]);
  });

  test('does not acknowledge a transaction whose COMMIT fails', async () => {
    await store.sql('CREATE TABLE late (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
    const insertTwice = (queries) => queries.$executeRaw`INSERT INTO late VALUES (1), (1)`;

    await expect(inTransaction(store.database, insertTwice)).rejects.toThrow(UniqueViolation);
  });

  test('names the cause of a crash, and comes back with all that it acknowledged', async () => {
    const listener = { heard: vi.fn(), lost: vi.fn(), regained: vi.fn() };
    await store.database.listen(listener);
    await store.sql('CREATE TABLE kept AS SELECT 1 AS n');
    // A checkpoint that cannot replace this file panics.
    const obstacle = inCluster('pg_logical', 'replorigin_checkpoint.tmp');
    await mkdir(obstacle);

    const error = await inTransaction(store.database, async (queries) => {
      await queries.$executeRaw`INSERT INTO kept VALUES (2)`;
      await queries.$executeRaw`CHECKPOINT`;
    }).catch((error) => error);

    expect(error).toBeInstanceOf(DatabaseUnavailable);
    expect(error.message).toMatch(/crashed: could not remove file .*replorigin/);
    await eventually(() => expect(store.sql('SELECT 1')).rejects.toThrow(/restart: .*replorigin/));
    await rmdir(obstacle);
    expect(await eventually(() => store.sql('SELECT n FROM kept'))).toEqual([{ n: 1 }]);
    expect(listener.lost).toHaveBeenCalledExactlyOnceWith(error);
    expect(listener.regained).toHaveBeenCalledOnce();
  });
});

describe.skipIf(POSTGRES_URL)('a DATA_DIR', () => {
  test('that 0.1.0 wrote is migrated, served and closed to other users', async () => {
    const database = await releasedEmbedded();

    const { api, close } = await startNode(database);
    onTestFinished(close);

    const { items } = await api.read('/v1/games?status=finished');
    expect(verify(await api.read(`/v1/games/${items[0].id}/export`)).status).toBe('verified');
    expect(openToOthers(database.env.DATA_DIR)).toEqual([]);
  });

  test('that exists already, and is open to all, gets only private files', async () => {
    const DATA_DIR = await scratchFolder();
    await chmod(DATA_DIR, 0o777);

    const { backups, close } = await startNode(
      { env: { DATA_DIR } },
      { env: { BACKUP_KEEP: '1' } },
    );
    await eventually(async () => expect((await backups.status()).last).not.toBeNull());
    await close();

    expect(openToOthers(DATA_DIR)).toEqual([]);
  });

  test.runIf(process.getuid?.() === 0)(
    "gets none of root's files if it is another user's",
    async () => {
      const { DATA_DIR } = (await freshEmbedded()).env;
      execFileSync('chown', ['-R', '65534', DATA_DIR]);

      expect((await runOutcry(['backup', '-'], { DATA_DIR })).code).toBe(0);
      expect((await runOutcry(['rebuild'], { DATA_DIR })).stderr).toContain('not as root');

      expect(String(execFileSync('find', [DATA_DIR, '-user', '0']))).toBe('');
    },
  );

  test('of another Postgres major is refused with the way out, and one of none is left alone', async () => {
    const { env, drop } = await freshEmbedded();
    onTestFinished(drop);
    const versionFile = join(env.DATA_DIR, 'postgres', 'PG_VERSION');
    await writeFile(versionFile, '17\n');

    for (const attempt of [() => open({ env }), () => onDatabase(env, backupOf)]) {
      await expect(attempt()).rejects.toThrow(CannotOpen);
      await expect(attempt()).rejects.toThrow(/written by Postgres 17.*`outcry backup` with the/);
    }
    await rm(versionFile);
    await expect(open({ env })).rejects.toThrow(/PG_VERSION/);
  });

  test.runIf(process.platform === 'linux')('is refused in one line on Alpine', async () => {
    const isAlpine = `import fs from 'node:fs'; const { existsSync } = fs;
      fs.existsSync = (path) => path === '/etc/alpine-release' || existsSync(path);`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(isAlpine)}`;

    const { code, stderr } = await runOutcry(['serve'], {
      NODE_OPTIONS,
      PORT: '0',
      DATA_DIR: await scratchFolder(),
    });

    expect(code).toBe(1);
    expect(stderr).toMatch(/^outcry: .*Alpine.*set DATABASE_URL.*\n$/);
  });
});
