import { mkdtemp, readdir, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { CannotOpen } from '../errors.js';
import type { SessionWork } from '../session.js';
import { withHold } from './checkpoint-hold.js';
import { withCluster } from './cluster-session.js';
import { copyCluster } from './copy-cluster.js';
import { DataDir } from './data-dir.js';

const PREFIX = 'backup-copy-';
const COPY_NAME = new RegExp(`^${PREFIX}\\w{6}$`);
const ATTEMPTS = 4;

/**
 * Opens a private copy of a database that another process has open. The server's one
 * connection is never used, so no backup can hold up a move, however slowly it is read.
 */
export async function withLiveCopy<T>(
  dataDir: DataDir,
  signal: AbortSignal,
  work: SessionWork<T>,
): Promise<T> {
  const { cannotUse } = dataDir;
  await removeAbandonedCopies(dataDir).catch(cannotUse);
  // Only its owner can open such a folder.
  const copy = new DataDir(await mkdtemp(join(dataDir.location, PREFIX)).catch(cannotUse));
  let lock: FileHandle | undefined;
  try {
    lock = await copy.lock().catch(cannotUse);
    await fill(copy, dataDir, signal).catch(cannotUse);
    return await withCluster(dataDir, copy.cluster, work);
  } finally {
    await discard(copy, lock);
  }
}

/** Those of backups that were killed. One that this user cannot remove is left to its owner. */
export async function removeAbandonedCopies({ location }: DataDir): Promise<void> {
  for (const name of await readdir(location)) {
    const copy = new DataDir(join(location, name));
    // Without a cluster, its backup may be about to lock it.
    if (!COPY_NAME.test(name) || !copy.hasCluster) continue;
    await copy
      .lock()
      .then((lock) => discard(copy, lock))
      .catch(() => undefined);
  }
}

async function fill(copy: DataDir, source: DataDir, signal: AbortSignal): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (await withHold(source, () => copyCluster(source.cluster, copy.cluster, signal))) return;
    await rm(copy.cluster, { recursive: true });
  }
  throw new CannotOpen(
    `The database in ${source.location} changed too fast to be copied: try when it is quieter, ` +
      'or stop its server first.',
  );
}

/** The lock file goes last, as Windows cannot remove a folder that holds an open file. */
async function discard(copy: DataDir, lock: FileHandle | undefined): Promise<void> {
  await rm(copy.cluster, { recursive: true, force: true }).finally(() => lock?.close());
  await rm(copy.location, { recursive: true, force: true });
}
