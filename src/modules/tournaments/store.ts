import { LRUCache } from 'lru-cache';
import type { Context } from '../../common/context.js';
import { Hooks } from '../../common/hooks.js';
import type { KeyedRequest } from '../../common/idempotency.js';
import { KeyedQueue } from '../../common/keyed-queue.js';
import { hintListeners, Listeners } from '../../common/listeners.js';
import { retryOnConflict } from '../../common/version-check.js';
import { batched } from '../../db/batcher.js';
import type { Queries } from '../../db/database.js';
import { insertKey } from '../../db/idempotency-keys.js';
import type { GameCounts, TournamentLookups } from '../games/index.js';
import { announcementOf, type Announcement } from './announcements.js';
import { countOrganisedGames } from './queries/counts.js';
import { findSeqs, findTournament, saveTournament } from './queries/tournaments.js';
import { entryOf, mayWatch, noSuchTournament, tablesOf, type Tournament } from './tournament.js';

const CHANGE_TOPIC = 'tournament';
export const ANNOUNCEMENT_TOPIC = 'tournament news';

const MAX_CACHED_TOURNAMENTS = 1000;
const MAX_CACHED_TABLES_AND_ENTRIES = 100_000;

export type Decide = (tournament: Tournament, now: number) => Tournament | Promise<Tournament>;

/** What is stored in a change's transaction. */
export interface Alongside {
  readonly request?: KeyedRequest | null;
  /** Not called if nothing changes. */
  readonly record?: (queries: Queries, before: Tournament, after: Tournament) => Promise<void>;
}

/**
 * The only way that a tournament is read or changed. As with a game, a change is decided outside any
 * transaction, and is stored only if `seq` has not moved meanwhile.
 */
export class TournamentStore implements TournamentLookups {
  /** By tournament: told when it may have changed, on any node. */
  readonly listeners: Listeners<void>;
  /** They run in the transaction that stores the change. */
  readonly onAnnounced = new Hooks<[queries: Queries, news: Announcement, at: Date]>();
  private readonly changes = new KeyedQueue();
  private readonly loads = new KeyedQueue();
  /** Batched, as each change wakes every poll that is held on its tournament. */
  private readonly findSeq = batched((ids: string[]) =>
    findSeqs(this.context.database.queries, ids),
  );
  private readonly cache = new LRUCache<string, Tournament>({
    max: MAX_CACHED_TOURNAMENTS,
    maxSize: MAX_CACHED_TABLES_AND_ENTRIES,
    sizeCalculation: (tournament) => 1 + tournament.entries.length + tablesOf(tournament).length,
  });

  constructor(private readonly context: Context) {
    this.listeners = hintListeners(context.feed, CHANGE_TOPIC);
    // After a failover to a lagging standby, a cached `seq` may mean another state.
    context.feed.on('lost', () => this.cache.clear());
  }

  /** With every change that was made, on any node, before this call. */
  async read(id: string): Promise<Tournament> {
    const { queries } = this.context.database;
    const seq = await this.findSeq(id);
    if (seq === undefined) throw noSuchTournament();
    // Readers that come together share one load.
    return this.loads.run(id, async () => {
      const cached = this.cache.get(id);
      const tournament = cached && cached.seq >= seq ? cached : await findTournament(queries, id);
      if (!tournament) throw noSuchTournament();
      return tournament === cached ? cached : this.keep(tournament);
    });
  }

  async mayWatch(id: string, playerId: string): Promise<boolean> {
    const tournament = await this.read(id);
    return mayWatch(tournament, playerId, entryOf(tournament, playerId)?.status);
  }

  async hasRemoved(id: string, playerId: string): Promise<boolean> {
    return entryOf(await this.read(id), playerId)?.status === 'removed';
  }

  async authorOfOptions(id: string): Promise<string> {
    return (await this.read(id)).optionsBy;
  }

  countOrganisedGames(playerId: string): Promise<GameCounts> {
    return countOrganisedGames(this.context.database.queries, playerId);
  }

  async create(tournament: Tournament, request: KeyedRequest | null): Promise<Tournament> {
    const created = await this.commit(null, tournament, { request });
    if (!created) throw new Error(`Tournament ${tournament.id} exists`);
    return created;
  }

  /** `decide` may run more than once. It returns its argument to change nothing. */
  change(id: string, decide: Decide, alongside: Alongside = {}): Promise<Tournament> {
    const { request } = alongside;
    const { clock, database, idempotency } = this.context;
    const attempt = async () => {
      const before = await this.read(id);
      const decided = await decide(before, clock.now());
      if (decided !== before) return this.commit(before, decided, alongside);
      if (request) await insertKey(database.queries, idempotency.recordOf(request, { id }));
      return before;
    };
    return this.changes.run(id, () => retryOnConflict('tournament', attempt));
  }

  /** Null if another node changed it first. */
  private async commit(
    before: Tournament | null,
    decided: Tournament,
    { request, record }: Alongside,
  ): Promise<Tournament | null> {
    const { clock, database, feed, idempotency } = this.context;
    const after = { ...decided, seq: decided.seq + 1 };
    const { id } = after;
    const news = announcementOf(before, after);
    const now = clock.now();
    const isSaved = await feed.transaction(database, async (queries, announce) => {
      if (!(await saveTournament(queries, before, after, now))) return false;
      if (request) await insertKey(queries, idempotency.recordOf(request, { id }));
      if (before) await record?.(queries, before, after);
      await announce(queries, CHANGE_TOPIC, [id]);
      if (!news) return true;
      await this.onAnnounced.run(queries, news, new Date(now));
      const hints = news.playerIds.map((player) => [player, id, after.seq, after.status].join(' '));
      await announce(queries, ANNOUNCEMENT_TOPIC, hints);
      return true;
    });
    return isSaved ? this.keep(after) : null;
  }

  private keep(tournament: Tournament): Tournament {
    this.cache.set(tournament.id, tournament);
    return tournament;
  }
}
