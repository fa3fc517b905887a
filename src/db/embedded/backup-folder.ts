import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { backUp } from '../backup/backup.js';
import { BackupFailure } from '../backup/format.js';
import { writeBackup } from '../backup/write-file.js';
import { makeFolder } from '../files.js';
import type { Session } from '../session.js';
import { CONTROL_FILE, type DataDir } from './data-dir.js';
import { freeBytes, MB, RESERVE_MB } from './disk.js';

/** So that a backup is never what fills the disk and stops play. */
const SPARE_MB = 2 * RESERVE_MB;
/** outcry-TIME-DATABASE[-before-MIGRATION].jsonl.gz, with a further ending while it is written. */
const FILE_NAME =
  /^outcry-([\d-]{10}T\d\d)(\d\d)(\d\d)Z-(\w{6})(?:-before-(\w+))?\.jsonl\.gz(\.\w+\.partial)?$/;

export interface StoredBackup {
  readonly path: string;
  readonly at: Date;
  /** The migration that it was made before. */
  readonly before: string | undefined;
  readonly isPartial: boolean;
}

/** The backups that an embedded database makes of itself. Other files in the folder are left alone. */
export class BackupFolder {
  readonly location: string;

  constructor(
    readonly dataDir: DataDir,
    path: string,
    readonly keep: number,
  ) {
    this.location = resolve(path);
  }

  async latest(now: Date): Promise<StoredBackup | undefined> {
    return (await this.list(now)).find(({ isPartial }) => !isPartial);
  }

  /** Old backups go only once the new one is whole and synced. */
  async add(
    session: Session,
    now: Date,
    { before, signal }: { before?: string; signal?: AbortSignal },
  ): Promise<void> {
    makeFolder(this.location);
    const found = await this.list(now);
    await remove(found.filter(({ isPartial }) => isPartial));
    const earlier = found.filter(({ isPartial }) => !isPartial);

    const time = now.toISOString().replace(/:|\.\d+/g, '');
    const name = `outcry-${time}-${await this.databaseId()}${before ? `-before-${before}` : ''}`;
    const text = this.stopIfDiskFills(backUp(session, now, () => undefined));
    await writeBackup(join(this.location, `${name}.jsonl.gz`), text, signal);

    // A migration that fails at each restart must not push the daily backups out.
    const isReplaced = (old: StoredBackup) => before !== undefined && old.before === before;
    const kept = earlier.filter((old) => !isReplaced(old)).slice(0, this.keep - 1);
    await remove(earlier.filter((old) => !kept.includes(old)));
  }

  /** Newest first. Any dated after `now` are left out, so a wrong clock never removes the latest. */
  private async list(now: Date): Promise<StoredBackup[]> {
    const ownId = await this.databaseId();
    const names = existsSync(this.location) ? await readdir(this.location) : [];
    return names
      .sort()
      .reverse()
      .flatMap((name) => {
        const [, toHour, minutes, seconds, id, before, partial] = FILE_NAME.exec(name) ?? [];
        const at = new Date(`${toHour}:${minutes}:${seconds}Z`);
        const backup = { path: join(this.location, name), at, before, isPartial: !!partial };
        return id === ownId && at <= now ? [backup] : [];
      });
  }

  /** Keeps a new or restored database from removing the backups of the one that it replaced. */
  private async databaseId(): Promise<string> {
    const control = await readFile(join(this.dataDir.cluster, CONTROL_FILE));
    const systemIdentifier = control.subarray(0, 8);
    return createHash('sha256').update(systemIdentifier).digest('hex').slice(0, 6);
  }

  private async *stopIfDiskFills(text: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const chunk of text) {
      if (freeBytes(this.location) < SPARE_MB * MB) {
        throw new BackupFailure(`It would leave under ${SPARE_MB} MB free in ${this.location}.`);
      }
      yield chunk;
    }
  }
}

async function remove(backups: readonly StoredBackup[]): Promise<void> {
  for (const { path } of backups) await rm(path, { force: true });
}
