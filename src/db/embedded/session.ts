import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import type { Session, SessionWork } from '../session.js';
import { DataDir } from './data-dir.js';

export function sessionOn(pglite: PGlite): Session {
  return { script: (sql) => pglite.exec(sql), query: (sql, values) => pglite.query(sql, values) };
}

export async function withEmbeddedSession<T>(
  path: string,
  create: boolean,
  work: SessionWork<T>,
): Promise<T> {
  const dataDir = new DataDir(path);
  if (!create) dataDir.requireCluster();
  const refuse = (error: unknown) => Promise.reject(dataDir.cannotUse(error));

  async function workIn(cluster: string): Promise<T> {
    const pglite = await PGlite.create(cluster).catch(refuse);
    try {
      return await work(sessionOn(pglite), { location: dataDir.location, schema: 'public' });
    } finally {
      await pglite.close();
    }
  }

  const existed = existsSync(dataDir.location);
  const lock = await dataDir.lock().catch(refuse);
  try {
    return await (dataDir.hasCluster ? workIn(dataDir.cluster) : dataDir.createCluster(workIn));
  } finally {
    const unused = !dataDir.hasCluster;
    if (unused) await rm(dataDir.lockFile, { force: true });
    await lock.close();
    if (unused && !existed) await rmdir(dataDir.location).catch(() => undefined);
  }
}
