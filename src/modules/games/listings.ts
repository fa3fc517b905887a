import { z } from 'zod';
import type { Context } from '../../common/context.js';
import { pageOf, parseCursor, type Page, type PageRequest } from '../../common/pages.js';
import type { Status } from '../../match/match.js';
import { Refusal } from '../../match/refusal.js';
import { showSummary, type Summary } from '../../match/summary.js';
import type { Players } from '../accounts/index.js';
import {
  findGamesOf,
  findInvited,
  findPublicGames,
  type Listed,
  type ListingFilter,
} from './queries/listings.js';

export interface ListingQuery extends PageRequest {
  readonly status?: Status;
  readonly type?: string;
}

/** Summaries, newest first, from the projection: listing folds no game. */
export class Listings {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  publicGames(query: ListingQuery): Promise<Page<Summary>> {
    return this.page(query, (filter) => findPublicGames(this.context.database.queries, filter));
  }

  /** Private games are listed only to the player themselves. */
  async gamesOf(
    playerId: string,
    viewer: string | null,
    query: ListingQuery,
  ): Promise<Page<Summary>> {
    await this.players.get(playerId);
    return this.page(query, (filter) =>
      findGamesOf(this.context.database.queries, playerId, filter, viewer !== playerId),
    );
  }

  async invited(invite: string): Promise<Summary> {
    const listed = await findInvited(this.context.database.queries, invite);
    const [summary] = await this.summaries(listed ? [listed] : []);
    if (!summary)
      throw new Refusal('not_found', 'This invite opens no game: check that it is whole.');
    return summary;
  }

  private async page(
    { status, type, limit, cursor }: ListingQuery,
    find: (filter: ListingFilter) => Promise<Listed[]>,
  ): Promise<Page<Summary>> {
    const rows = await find({
      status,
      type,
      beforeId: parseCursor(cursor, z.guid()),
      take: limit + 1,
    });
    const page = pageOf(rows, limit, ({ listing }) => listing.id);
    return { ...page, items: await this.summaries(page.items) };
  }

  private async summaries(rows: readonly Listed[]): Promise<Summary[]> {
    const occupants = rows.flatMap(({ listing }) => listing.occupants);
    const directory = await this.players.directoryOf(
      occupants.filter(({ level }) => level === null).map(({ playerId }) => playerId),
    );
    return rows.map(({ listing, progress }) => showSummary(listing, progress, directory));
  }
}
