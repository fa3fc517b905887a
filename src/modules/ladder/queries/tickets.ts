import type { Queries } from '../../../db/database.js';
import { deleteInBatches } from '../../../db/delete-in-batches.js';
import { Prisma, type Ticket } from '../../../db/generated/client.js';
import { lockName } from '../../../db/lock.js';
import type { BotLevel } from '../../../match/events.js';
import { RECONNECT_MS, type Outage } from '../../../match/outages.js';

/** Those who wait for the same kind of table. */
export interface Pool {
  readonly type: string;
  readonly seats: number;
}

export interface TicketRecord extends Ticket {
  /** `seating`: it has been given a game, which may not exist yet. */
  readonly status: 'waiting' | 'seating' | 'matched' | 'left' | 'expired';
  readonly botLevel: BotLevel | null;
}

type NewTicket = Omit<TicketRecord, 'status' | 'gameId' | 'botLevel'>;
type Which = Partial<Pick<TicketRecord, 'status'>> &
  ({ id: string | { in: string[] } } | { gameId: string } | { playerId: string });

/** Takes a pool for the rest of a transaction, and returns its live tickets, oldest first. */
export async function lockPool(
  queries: Queries,
  { type, seats }: Pool,
  now: Date,
): Promise<TicketRecord[]> {
  await lockName(queries, `ladder ${type} ${seats}`);
  // Expiry is stored, so that a concurrent renewal cannot revive a ticket that was skipped.
  await queries.$executeRaw`
    UPDATE tickets SET status = 'expired'
    WHERE status = 'waiting' AND type = ${type} AND seats = ${seats} AND (
      expires_at <= ${now}
      OR EXISTS (SELECT FROM tokens WHERE tokens.id = token_id AND tokens.expires_at <= ${now})
    )`;
  return find(queries, { where: { status: 'waiting', type, seats }, orderBy: { id: 'asc' } });
}

export async function insertTicket(queries: Queries, ticket: NewTicket): Promise<TicketRecord> {
  return (await queries.ticket.create({ data: { ...ticket, status: 'waiting' } })) as TicketRecord;
}

/** Either lock their pool first, or name the `status` that they must still have. */
export async function updateTickets(queries: Queries, where: Which, data: Partial<TicketRecord>) {
  await queries.ticket.updateMany({ where, data });
}

/** Returns nothing for a ticket that has stopped waiting. */
export async function renewTicket(
  queries: Queries,
  id: string,
  now: Date,
  renewal: Pick<TicketRecord, 'expiresAt' | 'longPolled'>,
): Promise<TicketRecord | undefined> {
  const [renewed] = await queries.ticket.updateManyAndReturn({
    where: { id, status: 'waiting', expiresAt: { gt: now } },
    data: renewal,
  });
  return renewed as TicketRecord | undefined;
}

/** Gives the time lost to an outage back to the tickets that were waiting when it began. */
export function extendTickets(queries: Queries, { beganAt, endedAt }: Outage): Promise<number> {
  const [began, ended] = [new Date(beganAt), new Date(endedAt)];
  return queries.$executeRaw`
    UPDATE tickets SET expires_at = greatest(
      expires_at + (${ended}::timestamp - ${began}::timestamp),
      ${new Date(endedAt + RECONNECT_MS)})
    WHERE status = 'waiting' AND expires_at > ${began}`;
}

/** A player's tickets, or one of them. Newest first. */
export function findTickets(
  queries: Queries,
  playerId: string,
  id: string | { lt: string | undefined },
  take: number,
): Promise<TicketRecord[]> {
  return find(queries, { where: { playerId, id }, orderBy: { id: 'desc' }, take });
}

export async function findGamesToSeat(queries: Queries): Promise<string[]> {
  const rows = await queries.ticket.groupBy({ by: 'gameId', where: { status: 'seating' } });
  return rows.flatMap(({ gameId }) => gameId ?? []);
}

/** The tickets of a game that may not exist yet. Oldest first. */
export function findSeating(queries: Queries, gameId: string): Promise<TicketRecord[]> {
  return find(queries, { where: { status: 'seating', gameId }, orderBy: { id: 'asc' } });
}

export function countAway(queries: Queries, ids: string[]): Promise<number> {
  return queries.ticket.count({ where: { id: { in: ids }, status: 'waiting', away: true } });
}

export function countWaiting(
  queries: Queries,
  now: Date,
): Promise<(Pool & { waiting: number; firstExpiry: Date })[]> {
  return queries.$queryRaw`
    SELECT type, seats, count(*)::int AS waiting, min(expires_at) AS "firstExpiry" FROM tickets
    WHERE status = 'waiting' AND expires_at > ${now} AND NOT away GROUP BY type, seats`;
}

export function deleteTicketsBefore(
  queries: Queries,
  time: Date,
  stop: AbortSignal,
): Promise<void> {
  const isOld = Prisma.sql`expires_at < ${time} AND status <> 'seating'`;
  return deleteInBatches(queries, 'tickets', isOld, stop);
}

export function deleteTicketsOf(queries: Queries, playerId: string): Promise<void> {
  const isTheirs = Prisma.sql`player_id = ${playerId}::uuid AND status <> 'seating'`;
  return deleteInBatches(queries, 'tickets', isTheirs);
}

async function find(queries: Queries, query: Prisma.TicketFindManyArgs): Promise<TicketRecord[]> {
  return (await queries.ticket.findMany(query)) as TicketRecord[];
}
