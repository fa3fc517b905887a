import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { openDatabase } from '../../src/db/open.js';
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
export async function freshEmbedded(): Promise<TestDatabase> {
  const template = join(inject('scratch'), 'template');
  if (!existsSync(template)) {
    const draft = await scratchFolder();
    await (await openDatabase({ url: null, dataDir: draft })).close();
    // Another worker may have got there first.
    await rename(draft, template).catch(() => undefined);
  }
  const folder = await scratchFolder();
  await cp(template, folder, { recursive: true });
  return { env: { DATA_DIR: folder }, drop: () => rm(folder, { recursive: true }) };
}
