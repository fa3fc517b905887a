import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type QueryOptions, type Results } from '@electric-sql/pglite';
import { PLAN_ONCE } from '../database.js';
import { DatabaseUnavailable, messageOf } from '../errors.js';
import { DISK_FULL, isDiskFull } from './disk.js';
import { PreparedStatements } from './prepared.js';
import { SafeFs } from './safe-fs.js';
import { requireSameMajor } from './version.js';

const WAL_SEGMENT_BYTES = 16 * 2 ** 20;
/** A backup that is stopped while it copies must not fill the disk with WAL. */
const MAX_HELD_WAL_BYTES = 16 * WAL_SEGMENT_BYTES;
const CHECK_WAL_EVERY_MS = 500;
/** These two bound how many segments a checkpoint keeps for reuse. */
const WAL_PARAMS = ['-c', 'min_wal_size=32MB', '-c', 'max_wal_size=48MB'];
/** All of it is resident from the start, and the system caches the same files. The default is 128 MB. */
const BUFFER_PARAMS = ['-c', 'shared_buffers=16MB'];
/** `-F` turns syncing off. Postgres's usual method for the WAL, fdatasync, does nothing in PGlite. */
const SYNCING_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];
/** The status with which PGlite's main loop reports an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
const FATAL_LOG_LINE = /\] (?:PANIC|FATAL): +(.*)/;

/** PGlite, with what it lacks for running long: syncing, checkpoints, and a way to fail. */
export class Engine extends PGlite {
  /** Set once Postgres has crashed. Every query then throws it. */
  crash: DatabaseUnavailable | undefined;
  private isWatched = false;
  private walCheckedAt = -Infinity;
  private readonly fatalLines: string[];
  private readonly prepared = new PreparedStatements(this);

  private constructor(cluster: string, isTemporary: boolean) {
    const fatalLines: string[] = [];
    const baseParams = isTemporary ? PGlite.defaultStartParams : SYNCING_PARAMS;
    super({
      fs: new SafeFs(cluster),
      startParams: [...baseParams, ...WAL_PARAMS, ...BUFFER_PARAMS],
      initDbStartParams: BUFFER_PARAMS,
      onStderr(line) {
        fatalLines.push(...(FATAL_LOG_LINE.exec(line)?.slice(1) ?? []));
        return false;
      },
    });
    this.fatalLines = fatalLines;
  }

  /**
   * Creates the cluster if it is missing, and recovers it if it crashed. The caller holds its lock.
   * A temporary one, a draft or a copy, is not synced.
   */
  static async start(cluster: string, { isTemporary = false } = {}): Promise<Engine> {
    requireSameMajor(cluster);
    // A power cut can leave Postgres's own lock file empty, and it then refuses to start.
    rmSync(join(cluster, 'postmaster.pid'), { force: true });
    const engine = new Engine(cluster, isTemporary);
    try {
      await engine.waitReady;
      return engine;
    } catch (error) {
      engine.closeFiles();
      const cause = engine.fatalLines[0] ?? (isDiskFull(cluster) ? DISK_FULL : messageOf(error));
      throw new Error(cause, { cause: error });
    }
  }

  /** PGlite has no checkpointer, and only a checkpoint frees WAL. Call this between statements. */
  async checkpointIfDue(isHeld = () => false): Promise<void> {
    if (performance.now() - this.walCheckedAt < CHECK_WAL_EVERY_MS) return;
    this.walCheckedAt = performance.now();
    const dueAfter = isHeld() ? MAX_HELD_WAL_BYTES : WAL_SEGMENT_BYTES;
    const { rows } = await this.query(
      `SELECT FROM pg_control_checkpoint()
       WHERE pg_current_wal_insert_lsn() - redo_lsn >= ${dueAfter}`,
    );
    if (rows.length > 0) await this.exec('CHECKPOINT');
  }

  override query<Row>(
    sql: string,
    values?: unknown[],
    options?: QueryOptions,
  ): Promise<Results<Row>> {
    if (sql.startsWith(PLAN_ONCE)) return this.prepared.query(sql, values, options);
    return super.query(sql, values, options);
  }

  override execProtocolRawSync(message: Uint8Array): Uint8Array {
    if (this.crash) throw this.crash;
    if (!this.isWatched) this.watchMainLoop();
    try {
      return super.execProtocolRawSync(message);
    } catch (error) {
      throw this.crashed(error);
    }
  }

  override async close(): Promise<void> {
    // A shutdown checkpoint would write out whatever the crash left in memory.
    if (this.crash) this.closeFiles();
    else await super.close();
  }

  /**
   * PGlite swallows whatever its main loop throws and runs the loop again, which after a PANIC
   * spins for ever. Its `catch` calls `stackRestore` first, so that is the way out.
   */
  private watchMainLoop(): void {
    this.isWatched = true;
    const { _PostgresMainLoopOnce: runOnce, stackRestore } = this.Module;
    this.Module._PostgresMainLoopOnce = () => {
      try {
        runOnce();
      } catch (error) {
        const { status } = Object(error) as { status?: number };
        throw status === SQL_ERROR_STATUS ? error : this.crashed(error);
      }
    };
    this.Module.stackRestore = (pointer) => {
      if (this.crash) throw this.crash;
      return stackRestore(pointer);
    };
  }

  private crashed(error: unknown): DatabaseUnavailable {
    const cause = this.fatalLines[0] ?? messageOf(error);
    return (this.crash ??= new DatabaseUnavailable(`The embedded database crashed: ${cause}`));
  }

  private closeFiles(): void {
    (this.mod?.FS as { quit(): void } | undefined)?.quit();
  }
}
