import { CannotOpen, messageOf } from '../errors.js';
import { restrict, secureTree } from '../files.js';
import { pendingMigrations } from '../migrations/history.js';
import { knownMigrations, migrate } from '../migrations/migrate.js';
import type { Report } from '../progress.js';
import type { BackupFolder } from './backup-folder.js';
import { sessionOn, withCluster } from './cluster-session.js';
import type { DataDir } from './data-dir.js';
import { Engine } from './engine.js';

/** Starts the database in a locked folder, which it first creates or upgrades if need be. */
export async function startMigrated(
  dataDir: DataDir,
  backups?: BackupFolder,
  report?: Report,
): Promise<Engine> {
  const known = await knownMigrations();
  if (!dataDir.hasCluster) {
    report?.(`Creating the database in ${dataDir.location}`);
    await dataDir.createCluster((draft) =>
      withCluster(dataDir, draft, (session) => migrate(session, known)),
    );
  }
  // A folder that was copied here may be open to everyone.
  restrict(dataDir.cluster, 0o700);

  const engine = await Engine.start(dataDir.cluster);
  try {
    const session = sessionOn(engine);
    const [next] = await pendingMigrations(session, known);
    if (!next) return engine;
    // Releases before 0.3.0 synced nothing, and let everyone read the files.
    secureTree(dataDir.cluster);
    if (backups && next !== known[0]) {
      report?.(`Backing up to ${backups.location} before migrating`);
      await backups.add(session, new Date(), { before: next.name }).catch(refuseToMigrate);
    }
    await migrate(session, known, 'public', report);
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

function refuseToMigrate(cause: unknown): never {
  throw new CannotOpen(
    `The database was not migrated, as it could not be backed up first. ${messageOf(cause)} ` +
      'Mend that, set another BACKUP_DIR, or set BACKUP_KEEP=0 to go on with no backup.',
    { cause },
  );
}
