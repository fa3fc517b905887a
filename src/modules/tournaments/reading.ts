import { LRUCache } from 'lru-cache';
import type { Context } from '../../common/context.js';
import { isCutShort, longPoll } from '../../common/long-poll.js';
import { nextSlice } from '../../common/slices.js';
import { SharedJson, type JoinedJson } from '../../http/shared-json.js';
import { typedNamesIn } from '../../match/typed-text.js';
import type { Directory } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { PacedReads } from './paced-reads.js';
import { pageOfListed, type ListFilter } from './queries/listings.js';
import type { TournamentStore } from './store.js';
import {
  entryOf,
  gameIdsOf,
  isOver,
  isRoundOver,
  isVisibleTo,
  isVisibleWithEntry,
  mayWatch,
  requireVisible,
  tablesOf,
  unfinishedTables,
  type Tournament,
} from './tournament.js';
import {
  showOverview,
  showOwn,
  showShared,
  showSummary,
  type SharedView,
  type TournamentView,
} from './view.js';

const NOT_STARTED = {
  status: 'open',
  startedAt: null,
  endedAt: null,
  nextRoundAt: null,
  rounds: [],
} as const;

const MAX_CACHED_PAGES = 1000;
const MAX_CACHED_PAGE_BYTES = 16 * 1024 * 1024;
/** Rounds count from 1. */
const NO_ROUND = 0;

export type TournamentPage = JoinedJson<TournamentView>;

interface PageQuery {
  readonly invite?: string | null;
  /** A round's number, `current` or `none`. */
  readonly round?: string;
}

/** A viewer is a player's id, or null for nobody. */
export class TournamentReading {
  private readonly paced: PacedReads;
  private readonly pages = new LRUCache<
    string,
    { json: SharedJson<SharedView>; directory: Directory }
  >({
    max: MAX_CACHED_PAGES,
    maxSize: MAX_CACHED_PAGE_BYTES,
    sizeCalculation: ({ json }) => json.text.length,
  });

  constructor(
    private readonly context: Context,
    private readonly store: TournamentStore,
    private readonly players: Players,
  ) {
    this.paced = new PacedReads(context.background.signal);
  }

  /** `until` holds a poll open until it aborts. */
  async get(
    id: string,
    viewer: string | null,
    { after = Infinity, ...query }: PageQuery & { after?: number } = {},
    until: AbortSignal | null = null,
  ): Promise<TournamentPage> {
    const seen = await longPoll(
      () => this.visible(id, viewer, query.invite),
      (read) => (after === Infinity ? isOver(read) : read.seq > after),
      (changed) => this.store.listeners.add(id, () => changed()),
      until,
    );
    if (this.keptPage(seen, query) || isCutShort(until)) return this.show(seen, viewer, query);

    // Followers wait apart, so that they do not delay someone who has just opened the page.
    const later = await this.paced.join(until ? `${id} held` : id, () => this.store.read(id));
    if (isCutShort(until)) return this.show(seen, viewer, query);
    requireVisible(later, viewer, query.invite);
    return this.show(later, viewer, query);
  }

  /**
   * A retried request may come from someone who has since left a private tournament. They see
   * neither its players nor its progress.
   */
  async show(
    tournament: Tournament,
    viewer: string | null,
    query: PageQuery = {},
  ): Promise<TournamentPage> {
    if (isVisibleTo(tournament, viewer, query.invite))
      return (await this.sharedPage(tournament, query)).with(showOwn(tournament, viewer));
    const own = entryOf(tournament, viewer);
    const shown = { ...tournament, ...NOT_STARTED, entries: own ? [own] : [] };
    const json = new SharedJson(showShared(shown, await this.directoryOf(shown)));
    return json.with(showOwn(shown, viewer));
  }

  async standings(id: string, viewer: string | null, invite?: string): Promise<SharedView> {
    const tournament = await this.visible(id, viewer, invite);
    return showShared(tournament, await this.directoryOf(tournament), NO_ROUND);
  }

  /** For a notice or an admin, so it does not check that the player may see it. */
  async overview(id: string, playerId: string) {
    const tournament = await this.store.read(id);
    return showOverview(tournament, await this.directoryOf(tournament), playerId);
  }

  async list(filter: ListFilter) {
    const { scope, viewer } = filter;
    const page = await pageOfListed(this.context.database.queries, filter);
    // The `stored` scope names private tournaments that the viewer is out of.
    const visible = page.items.filter(
      (one) => scope !== 'stored' || isVisibleWithEntry(one, viewer, one.entryStatus),
    );
    const directory = await this.players.directoryOf(visible.map((one) => one.organiserId));
    return { ...page, items: visible.map((listed) => showSummary(listed, directory)) };
  }

  /** For a report: what each author typed. A `viewer` must be able to see it, or have been invited. */
  async typedText(id: string, viewer?: string, invite?: string) {
    const tournament = await this.store.read(id);
    if (viewer && !entryOf(tournament, viewer)) requireVisible(tournament, viewer, invite);
    const { namedBy, optionsBy, settings } = tournament;
    const cardNames = typedNamesIn(tournament);
    const named = { authorId: namedBy, text: settings.name };
    return optionsBy === namedBy || cardNames.length === 0
      ? [{ ...named, cardNames }]
      : [named, { authorId: optionsBy, text: null, cardNames }];
  }

  /** Those that may have this status, in the order of the rounds. */
  async gameIds(id: string, viewer: string | null, status?: string): Promise<string[]> {
    const tournament = await this.visible(id, viewer);
    const isWatcher = mayWatch(tournament, viewer, entryOf(tournament, viewer)?.status);
    if (!isWatcher) return [];
    return gameIdsOf(status === 'active' ? unfinishedTables(tournament) : tablesOf(tournament));
  }

  private async sharedPage(tournament: Tournament, query: PageQuery) {
    const directory = await this.directoryOf(tournament);
    const kept = this.keptPage(tournament, query);
    if (kept) return kept;
    const json = new SharedJson(showShared(tournament, directory, roundFor(tournament, query)));
    this.pages.set(pageKey(tournament, query), { json, directory });
    return json;
  }

  /** None outlasts the feed: names may change unheard, and after a failover a `seq` may be used again. */
  private keptPage(tournament: Tournament, query: PageQuery) {
    if (!this.context.feed.isConnected) return undefined;
    const page = this.pages.get(pageKey(tournament, query));
    return page && this.players.isCurrent(page.directory) ? page.json : undefined;
  }

  /** It also lets other requests in first, as showing the largest tournament takes several milliseconds. */
  private async directoryOf({ organiserId, entries }: Tournament): Promise<Directory> {
    const named = entries.flatMap(({ playerId, level }) => (level ? [] : playerId));
    const directory = await this.players.directoryOf([organiserId, ...named]);
    await nextSlice();
    return directory;
  }

  private async visible(
    id: string,
    viewer: string | null,
    invite?: string | null,
  ): Promise<Tournament> {
    const tournament = await this.store.read(id);
    requireVisible(tournament, viewer, invite);
    return tournament;
  }
}

function pageKey(tournament: Tournament, query: PageQuery): string {
  return [tournament.id, tournament.seq, roundFor(tournament, query)].join(' ');
}

function roundFor({ rounds }: Tournament, { round }: PageQuery): number | undefined {
  if (round === undefined) return undefined;
  if (round === 'none') return NO_ROUND;
  if (round !== 'current') return Number(round);
  return rounds.findIndex((one) => !isRoundOver(one)) + 1 || rounds.length;
}
