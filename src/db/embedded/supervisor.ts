import { setImmediate as nextTurn } from 'node:timers/promises';
import { classifyBySqlState } from '../classify-errors.js';
import type { Listener } from '../database.js';
import { DatabaseUnavailable, messageOf } from '../errors.js';
import type { HoldWatch } from './checkpoint-hold.js';
import type { DataDir } from './data-dir.js';
import { DISK_FULL, isDiskFull } from './disk.js';
import { Engine } from './engine.js';

/** Each attempt to restart blocks the process for a moment, so attempts are spaced out. */
const RESTART_AFTER_MS = 2000;
/** The check is a statement itself, and would double the cost of an idle server's few. */
const STATEMENTS_PER_WAL_CHECK = 10;

/** Keeps a server's engine usable: read-only while the disk is full, and restarted if it crashes. */
export class Supervisor {
  readonly listeners: Listener[] = [];
  private isReadOnly = false;
  private statements = 0;
  private outage: { readonly cause: DatabaseUnavailable; readonly retryAt: number } | undefined;
  private checking: Promise<void> | undefined;

  constructor(
    private engine: Engine,
    private readonly dataDir: DataDir,
    private readonly hold: HoldWatch,
  ) {}

  /** The engine, fit for one more statement or transaction. */
  async ready(): Promise<Engine> {
    // PGlite answers without any I/O, so a loop of queries would otherwise freeze the whole server.
    await nextTurn();
    await (this.checking ??= this.checkHealth().finally(() => (this.checking = undefined)));
    return this.engine;
  }

  /** Postgres itself would only say that the transaction is read-only. */
  classify(error: unknown): unknown {
    const classified = classifyBySqlState(error);
    if (!this.isReadOnly || !(classified instanceof DatabaseUnavailable)) return classified;
    return new DatabaseUnavailable(`Cannot write in ${this.dataDir.location}: ${DISK_FULL}`);
  }

  async close(): Promise<void> {
    await this.checking?.catch(() => undefined);
    await this.engine.close();
  }

  private async checkHealth(): Promise<void> {
    if (this.engine.crash) await this.restart(this.engine.crash);
    try {
      const isFull = isDiskFull(this.dataDir.location);
      if (isFull !== this.isReadOnly) {
        await this.engine.exec(`SET default_transaction_read_only = ${String(isFull)}`);
        this.isReadOnly = isFull;
      }
      if (!isFull && ++this.statements % STATEMENTS_PER_WAL_CHECK === 0) {
        await this.engine.checkpointIfDue(() => this.hold.isHeld());
      }
    } catch (error) {
      throw new DatabaseUnavailable(messageOf(error), { cause: error });
    }
  }

  /** Recovery replays the WAL, so every acknowledged write is back. */
  private async restart(crash: DatabaseUnavailable): Promise<void> {
    if (!this.outage) {
      this.outage = outageFrom(crash.message);
      for (const listener of this.listeners) listener.lost(crash);
      await this.engine.close();
    }
    if (performance.now() < this.outage.retryAt) throw this.outage.cause;
    try {
      this.engine = await Engine.start(this.dataDir.cluster);
    } catch (error) {
      this.outage = outageFrom(`The embedded database cannot restart: ${messageOf(error)}`);
      throw this.outage.cause;
    }
    this.outage = undefined;
    this.isReadOnly = false;
    for (const listener of this.listeners) listener.regained();
  }
}

function outageFrom(message: string) {
  return { cause: new DatabaseUnavailable(message), retryAt: performance.now() + RESTART_AFTER_MS };
}
