import { EventEmitter } from 'node:events';
import type { BaseLogger } from 'pino';
import type { ChangeFeed } from '../db/change-feed.js';
import { inTransaction, type Database, type Queries } from '../db/database.js';
import { DatabaseBusy, DatabaseUnavailable } from '../db/errors.js';
import {
  beatIfRecent,
  findOutages,
  lockHeartbeat,
  pulseIfRecent,
  requireDiskSpace,
  restartHeartbeat,
  STORE_BEAT_EVERY_MS,
} from '../db/heartbeat.js';
import type { Outage } from '../match/outages.js';
import type { Job } from './background.js';
import type { Clock } from './clock.js';
import { Hooks } from './hooks.js';

// docs/architecture.md#outages explains this file.

/** A longer time without any node's heartbeat is an outage. */
export const MAX_HEARTBEAT_GAP_MS = 3000;
/** Out of disk, or read-only. */
const STOPS_MOVES_TOO = /^(53100|25006)/;
/** Out of connections or memory, which may fail one query while moves go through. */
const OUT_OF_RESOURCES = /^53/;
const WARN_AGAIN_MS = 60_000;
/** Recording an outage may take this many times the longest gap. */
const GAPS_TO_RECORD = 5;
const DISK_FULL_TOPIC = 'diskFull';

interface Events {
  /** With the database's snapshot, unless the beat itself changed that. */
  beat: [snapshot?: string];
  /** `outages` has changed. */
  outages: [];
}

/** Keeps the heartbeat, and so knows whether moves can be taken, and when they could not. */
export class Uptime extends EventEmitter<Events> implements Job {
  readonly name = 'record the heartbeat';
  readonly everyMs = 1000;
  /** Oldest first. It may lack the latest, unless `confirm` has just succeeded. */
  outages: readonly Outage[] = [];
  private revision: number | undefined;
  private lastBeatAt: number | undefined;
  private storedAt = -Infinity;
  private mustStore = false;
  /** The latest failed write, until a heartbeat succeeds after it. */
  private failure: DatabaseUnavailable | undefined;
  /** The first of those failures. */
  private failing: { readonly since: number; readonly wasPulse: boolean } | undefined;
  private readonly loggedCauses = new Set<string>();
  private warnedAt = -Infinity;
  private beating: Promise<void> | undefined;
  /** They run in the transaction that records an outage, so exactly once. */
  readonly onOutage = new Hooks<[Queries, Outage]>();

  constructor(
    private readonly database: Database,
    private readonly feed: ChangeFeed,
    private readonly clock: Clock,
    private readonly log: BaseLogger,
    private readonly maxGapMs = MAX_HEARTBEAT_GAP_MS,
  ) {
    super();
    database.failures.on('unavailable', (error) => {
      if (STOPS_MOVES_TOO.test(error.sqlState ?? '')) this.noteFailure(error);
      else if (OUT_OF_RESOURCES.test(error.sqlState ?? '')) this.warnOfRefusal(error);
    });
    feed.onHint(DISK_FULL_TOPIC, () =>
      this.noteFailure(new DatabaseUnavailable("Another node found the database's disk full")),
    );
  }

  /** Whether the last heartbeat is recent, and nothing has failed since. */
  get isUp(): boolean {
    if (this.failure || this.lastBeatAt === undefined) return false;
    return this.clock.now() - this.lastBeatAt <= this.maxGapMs;
  }

  /** Call before treating anything as expired. Throws while an outage lasts. */
  async confirm(): Promise<void> {
    // Twice at most: the heartbeat under way may have begun before the trouble did.
    for (let beats = 0; beats < 2 && !this.isUp; beats++) await this.run();
    if (!this.isUp) throw this.failure ?? new DatabaseBusy('The heartbeat is late');
  }

  /** For a write that the database did not take. The next heartbeat records an outage. */
  noteFailure(error: unknown, { wasPulse = false } = {}): void {
    if (!(error instanceof DatabaseUnavailable) || error instanceof DatabaseBusy) return;
    const cause = error.sqlState ?? 'none given';
    if (!this.loggedCauses.has(cause)) {
      this.log.warn(`The database cannot take moves: ${error.message}`);
      this.loggedCauses.add(cause);
    }
    this.failure = error;
    this.failing ??= { since: this.clock.now(), wasPulse };
  }

  storeNextBeat(): void {
    this.mustStore = true;
  }

  /** Concurrent calls share one heartbeat. */
  run(): Promise<void> {
    return (this.beating ??= this.beat()
      .catch(async (error: unknown) => {
        this.noteFailure(error);
        if (isDiskFull(error)) await this.tellOthersOfFullDisk();
        throw error;
      })
      .finally(() => (this.beating = undefined)));
  }

  private async beat(): Promise<void> {
    const mayPulse = !this.mustStore && this.clock.now() - this.storedAt < STORE_BEAT_EVERY_MS;
    const snapshot = mayPulse && this.isUp ? await this.pulse() : undefined;
    if (snapshot === undefined) await this.storeBeat();
    this.emit('beat', snapshot);
  }

  /** Returns the database's snapshot, or nothing if a pulse is not enough. */
  private async pulse(): Promise<string | undefined> {
    const [now, asked] = [this.clock.now(), performance.now()];
    const pulse = await pulseIfRecent(this.database.queries, new Date(now), this.maxGapMs).catch(
      (error: unknown) => {
        this.noteFailure(error, { wasPulse: true });
        throw error;
      },
    );
    if (!pulse || pulse.revision !== this.revision) return undefined;
    this.clock.adjust?.(pulse.time, asked);
    this.lastBeatAt = now;
    return this.isUp ? pulse.snapshot : undefined;
  }

  private async storeBeat(): Promise<void> {
    const { queries } = this.database;
    const { failure } = this;
    this.mustStore = false;
    await this.clock.sync?.();
    if (failure || this.lastBeatAt === undefined) await requireDiskSpace(queries);

    if (failure || !(await this.beatWithin(this.maxGapMs))) {
      await this.restartBeating();
      // A longer gap is allowed here, or recording one outage on a slow database would cause the next.
      await this.beatWithin(this.maxGapMs * GAPS_TO_RECORD);
    }
    if (failure && failure === this.failure) {
      this.failure = this.failing = undefined;
      this.loggedCauses.clear();
      this.log.info('The database takes moves again');
    }
  }

  /** False, and no beat, if the last heartbeat of any node is longer ago than `gapMs`. */
  private async beatWithin(gapMs: number): Promise<boolean> {
    const now = this.clock.now();
    const revision = await beatIfRecent(this.database.queries, new Date(now), gapMs);
    if (revision === undefined) return false;
    await this.readOutages(revision);
    this.lastBeatAt = this.storedAt = now;
    return true;
  }

  private async readOutages(revision: number): Promise<void> {
    if (revision === this.revision) return;
    this.outages = await findOutages(this.database.queries);
    this.revision = revision;
    this.emit('outages');
  }

  /** Records the time since the last heartbeat of any node, if it was an outage. */
  private async restartBeating(): Promise<void> {
    const { revision, outage } = await inTransaction(this.database, async (queries) => {
      const last = await lockHeartbeat(queries, new Date(this.clock.now()));
      const now = this.clock.now();
      const outage = this.outageBetween(last, now);
      if (outage) await this.onOutage.run(queries, outage);
      return { outage, revision: await restartHeartbeat(queries, new Date(now), outage) };
    });
    if (outage) {
      const seconds = Math.round((outage.endedAt - outage.beganAt) / 1000);
      this.log.info(`No node could take a move for ${seconds} s: players get that time back`);
    }
    await this.readOutages(revision);
  }

  private outageBetween(
    { storedAt, beatAt }: { storedAt: number; beatAt: number },
    now: number,
  ): Outage | null {
    // If the others went on beating long after this node began to fail, the trouble was its own.
    if (this.failing && beatAt - this.failing.since <= this.maxGapMs) {
      // Pulses go on while writes hang, so only a stored beat shows that those went through.
      return { beganAt: Math.min(this.failing.wasPulse ? beatAt : storedAt, now), endedAt: now };
    }
    return now - beatAt > this.maxGapMs ? { beganAt: beatAt, endedAt: now } : null;
  }

  private warnOfRefusal(error: DatabaseUnavailable): void {
    if (this.clock.now() - this.warnedAt < WARN_AGAIN_MS) return;
    this.warnedAt = this.clock.now();
    this.log.warn(`The database refused a query: ${error.message}`);
  }

  /** A node that stores no move would not notice, and its heartbeat would hide the outage. */
  private async tellOthersOfFullDisk(): Promise<void> {
    const hint = this.feed.hint(this.database.queries, DISK_FULL_TOPIC, '');
    await hint.catch(() => undefined);
  }
}

function isDiskFull(error: unknown): boolean {
  return error instanceof DatabaseUnavailable && error.sqlState === '53100';
}
