import type { Queries } from '../../../db/database.js';
import type { GameCounts } from '../../games/index.js';

// What the caps count.

const UNFINISHED = { in: ['open', 'running'] };

export function countOrganised(queries: Queries, organiserId: string): Promise<number> {
  return queries.tournament.count({ where: { organiserId, status: UNFINISHED } });
}

/** With cancelled ones whose games are still being played. */
export function countWithGames(queries: Queries, organiserId: string): Promise<number> {
  const OR = [{ status: UNFINISHED }, { status: 'cancelled', openGames: { gt: 0 } }];
  return queries.tournament.count({ where: { organiserId, OR } });
}

export function countEntered(queries: Queries, playerId: string): Promise<number> {
  return queries.tournamentEntry.count({
    where: { playerId, status: 'playing', tournament: { status: UNFINISHED } },
  });
}

export async function countOrganisedGames(
  queries: Queries,
  organiserId: string,
): Promise<GameCounts> {
  const [counts] = await queries.$queryRaw<[GameCounts]>`
    SELECT coalesce(sum(open_games), 0)::int AS open,
      coalesce(sum(bots_only_games), 0)::int AS "botsOnly"
    FROM tournaments WHERE organiser_id = ${organiserId}::uuid AND status IN ('running', 'cancelled')`;
  return counts;
}

/** By player, in the organiser's tournaments that are open or were created `since`. */
export async function countUnaccepted(
  queries: Queries,
  organiserId: string,
  playerIds: string[],
  since: Date,
): Promise<Map<string, number>> {
  const rows = await queries.tournamentEntry.groupBy({
    by: 'playerId',
    _count: true,
    where: {
      playerId: { in: playerIds },
      status: { in: ['invited', 'declined', 'excluded'] },
      tournament: { organiserId, OR: [{ status: 'open' }, { createdAt: { gte: since } }] },
    },
  });
  return new Map(rows.map(({ playerId, _count }) => [playerId, _count]));
}
