import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { inject, vi } from 'vitest';
import { openDatabase, withSession } from '../../src/db/open.js';
import './reuse-wasm-memory.js';
import { sql } from './sql.js';

export { sql };

/** A Postgres on which the tests may create databases. Without it they use the embedded one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export interface TestDatabase {
  /** The settings that point a server at it. */
  env: { DATABASE_URL?: string; DATA_DIR?: string };
  drop(): Promise<void>;
}

export function scratchFolder() {
  return mkdtemp(join(inject('scratch'), 'folder-'));
}

/** An empty database, of whichever kind this run uses. */
export function freshDatabase(): Promise<TestDatabase> {
  return POSTGRES_URL ? freshPostgres(POSTGRES_URL) : freshEmbedded();
}

export async function freshPostgres(serverUrl: string): Promise<TestDatabase> {
  const name = `outcry_test_${randomUUID().replaceAll('-', '')}`;
  await sql(serverUrl, `CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    env: { DATABASE_URL: url.href },
    drop: async () => void (await sql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

/** Copied from a template, as making one takes seconds. */
export function freshEmbedded(): Promise<TestDatabase> {
  return copyOf('migrated', async (dataDir) => {
    await rename((await blankEmbedded()).env.DATA_DIR, dataDir);
    await (await openDatabase({ url: null, dataDir })).close();
  });
}

/** With no tables yet, for a test that applies migrations itself. */
export function blankEmbedded(): Promise<TestDatabase> {
  return copyOf('blank', async (dataDir) => {
    await withSession({ url: null, dataDir, create: true }, async () => {});
    await dropTemplates(dataDir);
    // Each start zeroes this memory, and the default is 128 MB.
    await appendFile(join(dataDir, 'postgres/postgresql.conf'), 'shared_buffers = 8MB\n');
  });
}

/** As 0.1.0 left it, with a finished game. It stands for people's folders: never record it again. */
export function releasedEmbedded(): Promise<TestDatabase> {
  return copyOf('released', async (dataDir) => {
    const archive = await readFile(new URL('../fixtures/data-dir-0.1.0.tar.br', import.meta.url));
    const loadDataDir = new Blob([brotliDecompressSync(archive)]);
    await mkdir(dataDir);
    await (await PGlite.create(join(dataDir, 'postgres'), { loadDataDir })).close();
    await dropTemplates(dataDir);
  });
}

/** Postgres's own template databases are two thirds of the files, and nothing reads them. */
async function dropTemplates(dataDir: string) {
  for (const oid of ['1', '4'])
    await rm(join(dataDir, 'postgres/base', oid), { recursive: true, force: true });
}

/** The first worker to ask makes the template, and the others wait for that. */
async function copyOf(name: string, make: (dataDir: string) => Promise<void>) {
  const template = join(inject('scratch'), name);
  const draft = `${template}-draft`;
  const isFirst = await mkdir(draft).then(
    () => true,
    () => false,
  );
  if (isFirst) {
    await make(join(draft, 'data'));
    await rename(join(draft, 'data'), template);
  }
  await vi.waitUntil(() => existsSync(template), { timeout: 100_000 });

  const folder = await scratchFolder();
  await cp(template, folder, { recursive: true });
  return { env: { DATA_DIR: folder }, drop: () => rm(folder, { recursive: true, maxRetries: 5 }) };
}
