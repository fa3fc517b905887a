import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { longPoll } from '../../common/long-poll.js';
import {
  firstOf,
  MAX_PAGE_BYTES,
  parseCursor,
  SMALL_PAGE_BYTES,
  type Page,
  type PageRequest,
} from '../../common/pages.js';
import { Semaphore } from '../../db/semaphore.js';
import { matchAt } from '../../match/history.js';
import { isInvited, wrongStatus, type Status } from '../../match/match.js';
import { progressFor, showSummary, type Listing, type Summary } from '../../match/summary.js';
import type { Players } from '../accounts/index.js';
import type { Followers } from './followers.js';
import { findInvitingGames } from './queries/invitations.js';
import {
  findAmong,
  findGames,
  findGamesOf,
  readListed,
  type Listed,
  type ListingFilter,
} from './queries/listings.js';

export interface ListingQuery extends PageRequest {
  readonly status?: Status;
  readonly type?: string;
}

/** Summaries, newest first, from the projection. Only the viewer's own games under way are folded. */
export class Listings {
  private readonly largeReads = new Semaphore();

  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly followers: Followers,
  ) {}

  /** Without `visibility`, private games too: that is for admins. */
  list(query: ListingQuery, viewer: string | null, visibility?: 'public'): Promise<Page<Summary>> {
    return this.page(query, viewer, (filter) =>
      findGames(this.context.database.queries, { ...filter, visibility }),
    );
  }

  /** Those of `ids`, whatever their visibility. */
  among(
    ids: readonly string[],
    query: ListingQuery,
    viewer: string | null,
  ): Promise<Page<Summary>> {
    return this.page(query, viewer, (filter) =>
      findAmong(this.context.database.queries, ids, filter),
    );
  }

  /** Private games, and those that they only host, are listed only to the player themselves. */
  async gamesOf(
    playerId: string,
    viewer: string | null,
    query: ListingQuery,
  ): Promise<Page<Summary>> {
    await this.players.get(playerId);
    return this.page(query, viewer, (filter) =>
      findGamesOf(this.context.database.queries, playerId, filter, viewer !== playerId),
    );
  }

  /** The games that await the player's answer. `until` holds a poll open until it aborts. */
  invitationsOf(
    playerId: string,
    query: PageRequest,
    until: AbortSignal | null,
  ): Promise<Page<Summary>> {
    const { queries } = this.context.database;
    return longPoll(
      () => this.page(query, playerId, (filter) => findInvitingGames(queries, playerId, filter)),
      ({ items }) => items.length > 0,
      (changed) =>
        this.followers.followPlayer(playerId, ({ match }) => {
          if (isInvited(match, playerId)) changed();
        }),
      until,
    );
  }

  /** After the lobby, only its players and host are answered: whoever was removed has the code too. */
  async byInviteCode(invite: string, viewer: string | null): Promise<Summary> {
    const [summary] = await this.summaries(
      await findGames(this.context.database.queries, { invite, take: 1 }),
      viewer,
    );
    if (!summary)
      throw new Refusal('not_found', 'This invite opens no game: check that it is whole.');
    const { status, players, host } = summary;
    if (status === 'lobby' || [...players, host].some((one) => one?.id === viewer)) return summary;
    throw wrongStatus(summary, 'its invite is of no more use');
  }

  private async page(
    { status, type, limit, cursor }: ListingQuery,
    viewer: string | null,
    find: (filter: ListingFilter) => Promise<string[]>,
  ): Promise<Page<Summary>> {
    const beforeId = parseCursor(cursor, z.guid());
    const ids = await find({ status, type, beforeId, take: limit + 1 });
    const items = await this.summaries(ids.slice(0, limit), viewer);
    const covered = ids.findLastIndex((id) => id === items.at(-1)?.id) + 1;
    return { ...firstOf(ids, covered, (id) => id), items };
  }

  private async read(ids: readonly string[]): Promise<Listed[]> {
    const { queries } = this.context.database;
    const first = await readListed(queries, ids, SMALL_PAGE_BYTES);
    const last = first.at(-1);
    if (!last || last.bytes < SMALL_PAGE_BYTES) return first;
    const rest = ids.slice(ids.indexOf(last.listing.id) + 1);
    const read = () => readListed(queries, rest, MAX_PAGE_BYTES - last.bytes);
    return first.concat(await this.largeReads.run(read));
  }

  private async summaries(ids: readonly string[], viewer: string | null): Promise<Summary[]> {
    const rows = ids.length > 0 ? await this.read(ids) : [];
    const named = rows.flatMap(({ listing: { occupants, invitations = [], hostId } }) => [
      ...occupants.filter(({ level }) => level === null),
      ...invitations,
      ...(hostId === undefined ? [] : [{ playerId: hostId }]),
    ]);
    const directory = await this.players.directoryOf(named.map(({ playerId }) => playerId));
    const own = await this.followers.readUpTo(
      rows
        .filter(({ listing }) => isUnderWayFor(listing, viewer))
        .map(({ listing, progress }) => ({ gameId: listing.id, seq: progress.seq })),
    );
    return rows.map(({ listing, progress }) => {
      const summary = showSummary(listing, progress, directory);
      const game = own.get(listing.id);
      if (!game || game.match.seq < progress.seq) return summary;
      // As of the row, since the game may have ended by now.
      return { ...summary, ...progressFor(matchAt(game, progress.seq), game.events, viewer) };
    });
  }
}

function isUnderWayFor({ status, hostId, occupants }: Listing, viewer: string | null): boolean {
  const isTheirs = hostId === viewer || occupants.some(({ playerId }) => playerId === viewer);
  return status === 'active' && isTheirs;
}
