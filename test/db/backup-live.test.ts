import fs from 'node:fs';
import { cp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { withHold } from '../../src/db/embedded/checkpoint-hold.js';
import { DataDir } from '../../src/db/embedded/data-dir.js';
import { Engine } from '../../src/db/embedded/engine.js';
import { withSession } from '../../src/db/open.js';
import type { Session } from '../../src/db/session.js';
import { backupOf, restoreText } from '../support/backups.js';
import { freshEmbedded, POSTGRES_URL, scratchFolder } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { IS_WINDOWS } from '../support/platform.js';
import { runOutcry, spawnOutcry } from '../support/process.js';
import { startNode } from '../support/server.js';
import { canMount, smallDisk } from '../support/small-disk.js';
import { open } from '../support/store.js';
import { Table } from '../support/table.js';

const copiesIn = async ({ DATA_DIR }: { DATA_DIR?: string }) =>
  (await readdir(DATA_DIR)).filter((name) => name.startsWith('backup-copy-'));

function onCopy<T>({ DATA_DIR }: { DATA_DIR?: string }, work: (session: Session) => Promise<T>) {
  const copyIfInUse = { signal: new AbortController().signal };
  return withSession({ url: null, dataDir: DATA_DIR, create: false, copyIfInUse }, work);
}

async function openFresh() {
  const place = await freshEmbedded();
  const database = await open(place);
  onTestFinished(() => database.close());
  return { env: place.env, run: (sql: string) => database.queries.$executeRawUnsafe(sql) };
}

/** Like `onCopy`, and calls `step` each time that so many more files have been copied. */
async function whileCopying(env, files: number, step: () => Promise<unknown>, work) {
  const { createWriteStream } = fs;
  let steps: Promise<unknown> = Promise.resolve();
  const copies = vi.spyOn(fs, 'createWriteStream').mockImplementation((path) => {
    if (copies.mock.calls.length % files === 0) steps = steps.then(step);
    return createWriteStream(path);
  });
  syncBuiltinESMExports();
  try {
    return await onCopy(env, work);
  } finally {
    copies.mockRestore();
    syncBuiltinESMExports();
    await steps;
  }
}

describe.skipIf(POSTGRES_URL)('a backup of the embedded database while a server runs', () => {
  test('restores whole, beside another whose reader stalls and which is then killed', async () => {
    const place = await freshEmbedded();
    const { env } = place;
    const node = await startNode(place);
    onTestFinished(() => node.close());
    const table = await Table.start(node.api);
    // More than a pipe holds.
    await node.context.database.queries.$executeRaw`
      CREATE TABLE bulk AS SELECT repeat('x', 1000) AS text FROM generate_series(1, 2000)`;
    const stalled = spawnOutcry(['backup', '-'], env);
    onTestFinished(() => void stalled.child.kill('SIGKILL'));
    await new Promise((begun) => stalled.child.stdout.once('data', begun));
    stalled.child.stdout.pause();

    await table.finish();
    const file = join(await scratchFolder(), 'backup');
    expect(await runOutcry(['backup', file], env)).toMatchObject({ code: 0 });
    const [copy, ...others] = await copiesIn(env);
    expect(others).toEqual([]);
    if (!IS_WINDOWS) expect((await stat(join(env.DATA_DIR, copy))).mode & 0o077).toBe(0);

    const events = await table.events();
    await node.close();
    stalled.child.kill('SIGKILL');
    stalled.child.stdout.resume();
    await stalled.exited;
    await (await open(place)).close();
    expect(await copiesIn(env)).toEqual([]);

    const target = await freshEmbedded();
    await restoreText(target.env, await readFile(file, 'utf8'));
    const restored = await startNode(target, { env: { PORT: new URL(node.url).port } });
    onTestFinished(() => restored.close());
    expect(await table.events()).toEqual(events);
  });

  test('is of one moment, whatever commits and is vacuumed during the copy', async () => {
    const { env, run } = await openFresh();
    await run('CREATE TABLE purses AS SELECT id, 0 AS coins FROM generate_series(1, 3000) AS id');
    await run('CREATE TABLE rounds AS SELECT 0 AS count');
    await run('CHECKPOINT');
    let rounds = 0;
    async function pay() {
      await run(`WITH paid AS (UPDATE purses SET coins = coins + 1)
        UPDATE rounds SET count = count + 1`);
      if (++rounds % 3 === 0) await run('VACUUM purses');
    }
    await pay();

    const counts = 'SELECT coins, count, count(*)::int AS purses FROM purses, rounds GROUP BY 1, 2';
    const { rows } = await whileCopying(env, 20, pay, (session) => session.query(counts));
    expect(rows).toEqual([{ coins: rows[0].count, count: rows[0].count, purses: 3000 }]);
    expect(rows[0].count).toBeGreaterThan(1);
  });

  test('puts off checkpoints only while it holds them', async () => {
    const { env, run } = await openFresh();
    const control = () => readFile(join(env.DATA_DIR, 'postgres/global/pg_control'), 'hex');
    const before = await control();
    await withHold(new DataDir(env.DATA_DIR), async () => {
      await run("SELECT pg_logical_emit_message(true, 'filler', repeat('x', 20000000))::text");
      const query = vi.spyOn(Engine.prototype, 'query');
      onTestFinished(() => query.mockRestore());
      await eventually(async () => {
        await run('SELECT 1');
        expect(query).toHaveBeenCalledWith(expect.stringContaining('pg_control_checkpoint()'));
      });
      expect(await control()).toBe(before);
    });
    await eventually(async () => {
      await run('SELECT 1');
      expect(await control()).not.toBe(before);
    });
  });

  test('is refused if the server has no file to hold, as 0.1.0 has none', async () => {
    const { env } = await openFresh();
    await rm(new DataDir(env.DATA_DIR).holdFile);
    await expect(onCopy(env, backupOf)).rejects.toThrow(/cannot be copied.*stop its server/);
    expect(await copiesIn(env)).toEqual([]);
  });

  test('is refused if the server keeps making checkpoints', async () => {
    const { env, run } = await openFresh();
    const backup = whileCopying(env, 200, () => run('CHECKPOINT'), backupOf);
    await expect(backup).rejects.toThrow(/changed too fast to be copied/);
    expect(await copiesIn(env)).toEqual([]);
  });

  test.runIf(canMount)('does not take the room that the server needs', async () => {
    const env = { DATA_DIR: join((await smallDisk(120)).path, 'data') };
    const fresh = await freshEmbedded();
    await cp(fresh.env.DATA_DIR, env.DATA_DIR, { recursive: true });
    const database = await open({ ...fresh, env });
    onTestFinished(() => database.close());
    await expect(onCopy(env, backupOf)).rejects.toThrow(/needs \d+ MB free in .*stop the server/);
    expect(await copiesIn(env)).toEqual([]);
  });
});
