import { existsSync, statSync } from 'node:fs';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CannotOpen, messageOf } from '../errors.js';
import { makeFolder, restrict, secureTree, syncFolder } from '../files.js';

/** In a cluster. Rewritten by each checkpoint, start and stop, before any WAL is dropped. */
export const CONTROL_FILE = join('global', 'pg_control');

/** The folder is in use, or is another user's. A copy of it can still be read. */
export class CannotLock extends CannotOpen {}

/** The embedded database's folder. */
export class DataDir {
  readonly location: string;
  readonly cluster: string;
  readonly lockFile: string;
  readonly holdFile: string;

  constructor(path: string) {
    this.location = resolve(path);
    this.cluster = join(this.location, 'postgres');
    this.lockFile = join(this.location, 'lock');
    this.holdFile = join(this.location, 'checkpoint-hold');
  }

  get hasCluster(): boolean {
    return existsSync(this.cluster);
  }

  requireCluster(): void {
    try {
      // Unlike `existsSync`, this tells a missing folder from another user's.
      if (statSync(this.cluster, { throwIfNoEntry: false })) return;
    } catch (error) {
      this.cannotUse(error);
    }
    throw new CannotOpen(
      `There is no database in DATA_DIR ${this.location}: set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }

  /** PGlite has no lock, and two processes would lose rows. The system frees this one on a crash. */
  async lock(): Promise<FileHandle> {
    // Root would leave files that the owner cannot read.
    if (process.getuid?.() === 0 && this.hasCluster && statSync(this.cluster).uid !== 0) {
      throw new CannotLock(
        `The database in ${this.location} belongs to another user: run Outcry as that user, not as root.`,
      );
    }
    const { tryLock } = await import('fs-native-extensions').catch(noLockAddon);
    makeFolder(this.location);
    // Windows locks only a file that is open for reading or writing, and appending is neither.
    const lock = await open(this.lockFile, 'a+');
    restrict(this.lockFile, 0o600);
    if (tryLock(lock.fd)) return lock;
    await lock.close();
    throw new CannotLock(
      `DATA_DIR ${this.location} is in use by another Outcry process: stop that one, or set another DATA_DIR.`,
    );
  }

  /** Made in a temporary folder, synced and then renamed, so that no crash can leave half a database. */
  async createCluster<T>(fill: (draft: string) => Promise<T>): Promise<T> {
    const draft = `${this.cluster}.new`;
    const discard = () => rm(draft, { recursive: true, force: true });
    await discard();
    try {
      makeFolder(draft);
      const result = await fill(draft);
      secureTree(draft);
      await rename(draft, this.cluster);
      syncFolder(this.location);
      return result;
    } finally {
      await discard();
    }
  }

  readonly cannotUse = (cause: unknown): never => {
    if (cause instanceof CannotOpen) throw cause;
    throw new CannotOpen(`Cannot use DATA_DIR ${this.location}: ${messageOf(cause)}`, { cause });
  };
}

function noLockAddon(cause: unknown): never {
  throw new CannotOpen(
    'The embedded database cannot lock DATA_DIR on this system, as fs-native-extensions has no addon that loads here ' +
      '(Alpine and other musl systems have none): set DATABASE_URL, or use a glibc system such as the node:slim image.',
    { cause },
  );
}
