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
  const named = Prisma.sql`id IN (
    SELECT id FROM tournaments
    WHERE organiser_id = ${viewer}::uuid OR named_by = ${viewer}::uuid OR options_by = ${viewer}::uuid
    UNION SELECT tournament_id FROM tournament_entries WHERE player_id = ${viewer}::uuid
  )`;
  const isInIt = Prisma.sql`organiser_id = ${viewer}::uuid OR own.status = ANY (${PLAYER_STATUSES}::text[])`;
  const takesEntries = Prisma.sql`
    tournaments.status = 'open' OR tournaments.status = 'running' AND settings ->> 'lateEntry' = 'true'`;
  const scopes = {
    public: Prisma.sql`visibility = 'public'`,
    mine: Prisma.sql`${named} AND (${isInIt} OR own.status = 'invited' AND (${takesEntries}))`,
    stored: named,
    all: Prisma.sql`true`,
  };
  const conditions = [
    scopes[scope],
    status && Prisma.sql`tournaments.status = ${status}`,
    type && Prisma.sql`type = ${type}`,
    endedAfter && Prisma.sql`ended_at > ${new Date(endedAfter)}`,
  ].filter((condition) => typeof condition === 'object');
  return readPage(filter, BY_ID, (beforeId, take) => {
    const isOlder = beforeId ? Prisma.sql`id < ${beforeId}::uuid` : Prisma.sql`true`;
    return queries.$queryRaw<Listed[]>`
      SELECT ${SUMMARY_COLUMNS}, players AS "playerCount", own.status AS "entryStatus", own.rank,
        tournaments.status = 'finished' AND NOT EXISTS (
          SELECT FROM tournament_rounds
          WHERE tournament_id = id AND number = (settings ->> 'roundCount')::int
        ) AS "endedEarly"
      FROM tournaments
      LEFT JOIN tournament_entries AS own ON tournament_id = id AND player_id = ${viewer}::uuid
      WHERE ${Prisma.join(conditions, ' AND ')} AND ${isOlder} ORDER BY id DESC LIMIT ${take}`;
  });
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
