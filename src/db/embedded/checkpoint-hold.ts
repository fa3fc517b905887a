import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { CannotOpen } from '../errors.js';
import type { DataDir } from './data-dir.js';

// A backup asks the server to put off checkpoints by holding a shared lock on one file. The system
// frees that lock however the backup ends, so nothing stale is left.

export interface HoldWatch {
  isHeld(): boolean;
  close(): Promise<void>;
}

/** The server's side. Only it creates the file, so a backup run as root cannot lock it out of it. */
export async function watchHold({ holdFile }: DataDir): Promise<HoldWatch> {
  const { tryLock, unlock } = await import('fs-native-extensions');
  const file = await open(holdFile, 'a+', 0o600);
  return {
    isHeld() {
      if (!tryLock(file.fd)) return true;
      unlock(file.fd);
      return false;
    },
    close: () => file.close(),
  };
}

/** The backup's side. It is only a request, so `work` must check that no checkpoint came. */
export async function withHold<T>(dataDir: DataDir, work: () => Promise<T>): Promise<T> {
  if (!existsSync(dataDir.holdFile)) {
    throw new CannotOpen(
      `The database in ${dataDir.location} cannot be copied, as no Outcry of 0.2.0 or later has ` +
        "served it: stop its server, and back it up as the folder's owner.",
    );
  }
  const { tryLock } = await import('fs-native-extensions');
  const file = await open(dataDir.holdFile, 'r');
  try {
    tryLock(file.fd, { shared: true });
    return await work();
  } finally {
    await file.close();
  }
}
