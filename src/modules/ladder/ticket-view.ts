import { Refusal } from '../../base/refusal.js';
import type { TicketRecord } from './queries/tickets.js';

export const TICKET_STATUSES = ['waiting', 'matched', 'left', 'expired'] as const;

/** A ticket expires this long after it was last read: time for two long polls and a restart. */
export const TICKET_SECONDS = 120;
/** A ticket is seated only this soon after a read begins, as a held poll outlasts a frozen page. */
export const PRESENT_SECONDS = 5;
/** Short, as strangers are waiting: an absent player takes three timeouts before a bot stands in. */
export const QUEUE_TURN_SECONDS = 60;

export type Ticket = ReturnType<typeof showTicket>;

/** A `seating` ticket shows as matched, so create its game before sending this to anyone. */
export function showTicket(record: TicketRecord, now: Date) {
  const { id, type, seats, ratedOnly, gameId, createdAt, expiresAt } = record;
  const stored = record.status === 'seating' ? 'matched' : record.status;
  const status = stored === 'waiting' && expiresAt <= now ? 'expired' : stored;
  return {
    id,
    type,
    seats,
    ratedOnly,
    status,
    gameId,
    createdAt: createdAt.toISOString(),
    expiresAt: status === 'waiting' ? expiresAt.toISOString() : null,
  };
}

export function expiryFrom(now: Date): Date {
  return new Date(now.getTime() + TICKET_SECONDS * 1000);
}

/** A client that reads without waiting is taken to be there until its ticket expires. */
export function isPresent({ expiresAt, longPolled }: TicketRecord, now: Date): boolean {
  return !longPolled || expiryFrom(now).getTime() - expiresAt.getTime() <= PRESENT_SECONDS * 1000;
}

export function noSuchTicket(): Refusal {
  return new Refusal('not_found', 'You have no such ticket.');
}

export function notWaiting({ status, gameId }: Ticket): Refusal {
  return new Refusal(
    'wrong_status',
    gameId === null
      ? `This ticket has ${status === 'left' ? 'left the queue' : 'expired'}: join the queue again.`
      : `This ticket was matched: play game ${gameId}, or resign from it.`,
  );
}
