import { setImmediate as nextTurn } from 'node:timers/promises';
import { pause } from '../../common/background.js';
import { MAX_READ_REST_MS } from './limits.js';
import { tablesOf, type Tournament } from './tournament.js';

// Many times what it takes to answer a reader, and to show a table.
const REST_MS_PER_READER = 10;
const REST_MS_PER_TABLE = 0.1;

interface Group {
  readers: number;
  readonly read: Promise<Tournament>;
}

/**
 * Gives those who wait under one key the same version, so that they can share its page, and then rests.
 * So however fast a tournament changes, its readers take a small share of the node's time.
 */
export class PacedReads {
  private readonly waiting = new Map<string, Group>();
  private readonly rests = new Map<string, Promise<unknown>>();

  constructor(private readonly stopping: AbortSignal) {}

  /** A reader never joins a group that has begun to read, so they see every earlier change. */
  join(key: string, read: () => Promise<Tournament>): Promise<Tournament> {
    const group = this.waiting.get(key) ?? this.open(key, read);
    group.readers++;
    return group.read;
  }

  private open(key: string, read: () => Promise<Tournament>): Group {
    const turn = (this.rests.get(key) ?? nextTurn()).then(() => this.waiting.delete(key));
    const group = { readers: 0, read: turn.then(read) };
    const rest: Promise<unknown> = group.read
      .then((tournament) => this.rest(tournament, group.readers))
      // Its readers are told of a failure.
      .catch(() => undefined)
      .then(() => this.rests.get(key) === rest && this.rests.delete(key));
    this.waiting.set(key, group);
    this.rests.set(key, rest);
    return group;
  }

  private async rest(tournament: Tournament, readers: number): Promise<void> {
    const ms = (readers - 1) * REST_MS_PER_READER + tablesOf(tournament).length * REST_MS_PER_TABLE;
    if (ms >= 1) await pause(Math.min(ms, MAX_READ_REST_MS), this.stopping);
  }
}
