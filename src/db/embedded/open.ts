import type { FileHandle } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { classifyBySqlState, withClassifiedErrors } from '../classify-errors.js';
import type { Database } from '../database.js';
import { PrismaClient } from '../generated/client.js';
import { migrate } from '../migrations/migrate.js';
import { DataDir } from './data-dir.js';
import { sessionOn } from './session.js';

export async function openEmbedded(path: string): Promise<Database> {
  const dataDir = new DataDir(path);
  let lock: FileHandle | undefined;
  try {
    lock = await dataDir.lock();
    return await openLocked(dataDir, lock);
  } catch (error) {
    await lock?.close();
    throw dataDir.cannotUse(error);
  }
}

async function openLocked(dataDir: DataDir, lock: FileHandle): Promise<Database> {
  if (!dataDir.hasCluster) {
    await dataDir.createCluster(async (draft) => (await PGlite.create(draft)).close());
  }

  const pglite = await PGlite.create(dataDir.cluster);
  try {
    await migrate(sessionOn(pglite));
  } catch (error) {
    await pglite.close();
    throw error;
  }

  const adapter = withClassifiedErrors(new PrismaPGlite(pglite), classifyBySqlState);
  const queries = new PrismaClient({ adapter });
  return {
    queries,
    embedded: true,
    location: dataDir.location,
    // The lock rules out other nodes, so there is nobody to hear from.
    listen: () => Promise.resolve(),
    async close() {
      await queries.$disconnect();
      await pglite.close();
      await lock.close();
    },
  };
}
