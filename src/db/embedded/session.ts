import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import type { SessionMode, SessionWork } from '../session.js';
import { withCluster } from './cluster-session.js';
import { CannotLock, DataDir } from './data-dir.js';
import { removeAbandonedCopies, withLiveCopy } from './live-copy.js';

export async function withEmbeddedSession<T>(
  path: string,
  { create, copyIfInUse }: SessionMode,
  work: SessionWork<T>,
): Promise<T> {
  const dataDir = new DataDir(path);
  if (!create) dataDir.requireCluster();
  const existed = existsSync(dataDir.location);
  let lock;
  try {
    lock = await dataDir.lock();
  } catch (error) {
    if (!copyIfInUse || !(error instanceof CannotLock)) return dataDir.cannotUse(error);
    return withLiveCopy(dataDir, copyIfInUse.signal, work);
  }
  try {
    await removeAbandonedCopies(dataDir).catch(dataDir.cannotUse);
    const workIn = (cluster: string) => withCluster(dataDir, cluster, work);
    return await (dataDir.hasCluster ? workIn(dataDir.cluster) : dataDir.createCluster(workIn));
  } finally {
    const unused = !dataDir.hasCluster;
    if (unused) await rm(dataDir.lockFile, { force: true });
    await lock.close();
    if (unused && !existed) await rmdir(dataDir.location).catch(() => undefined);
  }
}
