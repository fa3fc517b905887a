import { EventEmitter } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { withClassifiedErrors } from '../classify-errors.js';
import type { Database, Failures } from '../database.js';
import { PrismaClient } from '../generated/client.js';
import type { Report } from '../progress.js';
import { adapterFor } from './adapter.js';
import type { BackupFolder } from './backup-folder.js';
import { watchHold, type HoldWatch } from './checkpoint-hold.js';
import { DataDir } from './data-dir.js';
import type { Engine } from './engine.js';
import { removeAbandonedCopies } from './live-copy.js';
import { startMigrated } from './start.js';
import { Supervisor } from './supervisor.js';

export async function openEmbedded(
  path: string,
  backups?: BackupFolder,
  report?: Report,
): Promise<Database> {
  const dataDir = new DataDir(path);
  let lock: FileHandle | undefined;
  let hold: HoldWatch | undefined;
  try {
    lock = await dataDir.lock();
    await removeAbandonedCopies(dataDir);
    hold = await watchHold(dataDir);
    return databaseOn(await startMigrated(dataDir, backups, report), dataDir, lock, hold);
  } catch (error) {
    await hold?.close();
    await lock?.close();
    return dataDir.cannotUse(error);
  }
}

function databaseOn(engine: Engine, dataDir: DataDir, lock: FileHandle, hold: HoldWatch): Database {
  const supervisor = new Supervisor(engine, dataDir, hold);
  const failures: Failures = new EventEmitter();
  const adapter = withClassifiedErrors(
    adapterFor(() => supervisor.ready()),
    (error) => supervisor.classify(error),
    failures,
  );
  const queries = new PrismaClient({ adapter });
  return {
    queries,
    embedded: true,
    location: dataDir.location,
    channel: 'outcry',
    failures,
    commits: new EventEmitter(),
    // The lock rules out other nodes, so a listener hears only of crashes and restarts.
    listen(listener) {
      supervisor.listeners.push(listener);
      return Promise.resolve();
    },
    async close() {
      await queries.$disconnect();
      await supervisor.close();
      await hold.close();
      await lock.close();
    },
  };
}
