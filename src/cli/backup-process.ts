import { BackupFolder } from '../db/embedded/backup-folder.js';
import { DataDir } from '../db/embedded/data-dir.js';
import { withLiveCopy } from '../db/embedded/live-copy.js';
import { messageOf } from '../db/errors.js';

// Makes one daily backup for daily-backups.ts, which reads the cause of a failure from stderr.

const [location = '', path = '', keep, now] = process.argv.slice(2);
const dataDir = new DataDir(location);
const folder = new BackupFolder(dataDir, path, Number(keep));

const stopping = new AbortController();
const { signal } = stopping;
for (const event of ['SIGINT', 'SIGTERM']) process.on(event, () => stopping.abort());

try {
  await withLiveCopy(dataDir, signal, (session) =>
    folder.add(session, new Date(Number(now)), { signal }),
  );
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
