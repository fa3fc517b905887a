import { MAX } from 'uuid';
import { z } from 'zod';
import { BY_ID, byField, readPage, type PageRequest } from '../../../common/pages.js';
import type { Queries } from '../../../db/database.js';
import { Prisma } from '../../../db/generated/client.js';
import {
  PLAYER_STATUSES,
  type EntryStatus,
  type Status,
  type TournamentSummary,
} from '../tournament.js';
import { SUMMARY_COLUMNS } from './tournaments.js';

/** A tournament, with one player's part in it. */
export interface Listed extends TournamentSummary {
  readonly playerCount: number;
  readonly entryStatus: EntryStatus | null;
  readonly rank: number | null;
  readonly endedEarly: boolean;
}

export interface ListFilter extends PageRequest {
  /** `mine`: the viewer organises it, takes part or may still accept. `stored`: any that names them. */
  readonly scope: 'public' | 'mine' | 'stored' | 'all';
  readonly viewer: string | null;
  readonly status?: Status;
  readonly type?: string;
  /** An ISO time. */
  readonly endedAfter?: string;
}

/** Newest first. */
export function pageOfListed(queries: Queries, filter: ListFilter) {
  const { scope, viewer, status, type, endedAfter } = filter;
  const isInIt = Prisma.sql`organiser_id = ${viewer}::uuid OR own.status = ANY (${PLAYER_STATUSES}::text[])`;
  const takesEntries = Prisma.sql`
    tournaments.status = 'open' OR tournaments.status = 'running' AND settings ->> 'lateEntry' = 'true'`;
  const scopes = {
    public: Prisma.sql`visibility = 'public'`,
    mine: Prisma.sql`(${isInIt} OR own.status = 'invited' AND (${takesEntries}))`,
    stored: undefined,
    all: undefined,
  };
  const conditions = [
    scopes[scope],
    status && Prisma.sql`tournaments.status = ${status}`,
    type && Prisma.sql`type = ${type}`,
    endedAfter && Prisma.sql`ended_at > ${new Date(endedAfter)}`,
  ].filter((condition) => typeof condition === 'object');
  return readPage(filter, BY_ID, (beforeId = MAX, take) => {
    const isInReach =
      scope === 'mine' || scope === 'stored'
        ? namesPlayer(viewer, beforeId, conditions.length === 0 ? take : null)
        : Prisma.sql`id < ${beforeId}::uuid`;
    return queries.$queryRaw<Listed[]>`
      SELECT ${SUMMARY_COLUMNS}, players AS "playerCount", own.status AS "entryStatus", own.rank,
        tournaments.status = 'finished' AND NOT EXISTS (
          SELECT FROM tournament_rounds
          WHERE tournament_id = id AND number = (settings ->> 'roundCount')::int
        ) AS "endedEarly"
      FROM tournaments LEFT JOIN LATERAL (
        -- OFFSET keeps the planner from joining all of the player's entries to each page.
        SELECT status, rank FROM tournament_entries
        WHERE tournament_id = id AND player_id = ${viewer}::uuid OFFSET 0
      ) AS own ON true
      WHERE ${Prisma.join([isInReach, ...conditions], ' AND ')} ORDER BY id DESC LIMIT ${take}`;
  });
}

/** An SQL condition. Where no other narrows a page, `take` keeps it from reading all of the player's. */
function namesPlayer(playerId: string | null, beforeId: string, take: number | null): Prisma.Sql {
  const newest = (table: string, id: string, player: string) => Prisma.sql`(
    SELECT ${Prisma.raw(id)} FROM ${Prisma.raw(table)}
    WHERE ${Prisma.raw(player)} = ${playerId}::uuid AND ${Prisma.raw(id)} < ${beforeId}::uuid
    ORDER BY 1 DESC LIMIT (SELECT ${take}::int))`;
  const ways = [
    ...['organiser_id', 'named_by', 'options_by'].map((by) => newest('tournaments', 'id', by)),
    newest('tournament_entries', 'tournament_id', 'player_id'),
  ];
  return Prisma.sql`id = ANY (ARRAY(${Prisma.join(ways, ' UNION ')}))`;
}

/** For the player's own export. */
export function pageOfEntries(queries: Queries, playerId: string, page: PageRequest) {
  return readPage(page, byField('tournamentId', z.guid()), (afterId, take) =>
    queries.tournamentEntry.findMany({
      select: { tournamentId: true, status: true },
      where: { playerId, tournamentId: { gt: afterId } },
      orderBy: { tournamentId: 'asc' },
      take,
    }),
  );
}
