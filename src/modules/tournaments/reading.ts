import type { Context } from '../../common/context.js';
import { longPoll } from '../../common/long-poll.js';
import { nextSlice } from '../../common/slices.js';
import { typedNamesIn } from '../../match/typed-text.js';
import type { Directory } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { pageOfListed, type ListFilter } from './queries/listings.js';
import type { TournamentStore } from './store.js';
import {
  entryOf,
  gameIdsOf,
  isOver,
  isVisibleTo,
  isVisibleWithEntry,
  mayWatch,
  requireVisible,
  tablesOf,
  type Tournament,
} from './tournament.js';
import { showOverview, showSummary, showTournament, type TournamentView } from './view.js';

const NOT_STARTED = {
  status: 'open',
  startedAt: null,
  endedAt: null,
  nextRoundAt: null,
  rounds: [],
} as const;

/** A viewer is a player's id, or null for nobody. */
export class TournamentReading {
  constructor(
    private readonly context: Context,
    private readonly store: TournamentStore,
    private readonly players: Players,
  ) {}

  /** `until` holds a poll open until it aborts. */
  async get(
    id: string,
    viewer: string | null,
    { invite, after = Infinity }: { invite?: string; after?: number } = {},
    until: AbortSignal | null = null,
  ): Promise<TournamentView> {
    const tournament = await longPoll(
      () => this.visible(id, viewer, invite),
      (read) => (after === Infinity ? isOver(read) : read.seq > after),
      (changed) => this.store.listeners.add(id, () => changed()),
      until,
    );
    return this.show(tournament, viewer, invite);
  }

  /**
   * A retried request may come from someone who has since left a private tournament. They see
   * neither its players nor its progress.
   */
  async show(
    tournament: Tournament,
    viewer: string | null,
    invite?: string | null,
  ): Promise<TournamentView> {
    const own = entryOf(tournament, viewer);
    const shown = isVisibleTo(tournament, viewer, invite)
      ? tournament
      : { ...tournament, ...NOT_STARTED, entries: own ? [own] : [] };
    return showTournament(shown, await this.directoryOf(shown), viewer);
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

  /** In the order of the rounds. */
  async gameIds(id: string, viewer: string | null): Promise<string[]> {
    const tournament = await this.visible(id, viewer);
    const isWatcher = mayWatch(tournament, viewer, entryOf(tournament, viewer)?.status);
    return isWatcher ? gameIdsOf(tablesOf(tournament)) : [];
  }

  /** It also lets other requests in first, as showing the largest tournament takes several milliseconds. */
  private async directoryOf({ organiserId, entries }: Tournament): Promise<Directory> {
    const named = entries.flatMap(({ playerId, level }) => (level ? [] : playerId));
    const directory = await this.players.directoryOf([organiserId, ...named]);
    await nextSlice();
    return directory;
  }

  private async visible(id: string, viewer: string | null, invite?: string): Promise<Tournament> {
    const tournament = await this.store.read(id);
    requireVisible(tournament, viewer, invite);
    return tournament;
  }
}
