import { z } from 'zod';
import {
  deleteTicketsBefore,
  findTickets,
  renewTicket,
  type TicketRecord,
} from './queries/tickets.js';
import type { Context } from '../../common/context.js';
import { longPoll } from '../../common/long-poll.js';
import { pageOf, placeIn, type Page, type PageRequest } from '../../common/pages.js';
import { expiryFrom, noSuchTicket, showTicket, type Ticket } from './ticket-view.js';
import type { MatchSeater } from './match-seater.js';

const KEPT_MS = 24 * 3600_000;
const PRUNE_EVERY_MS = 3600_000;

/** A player's own tickets. Reading one renews it, as it shows that they are still there. */
export class Tickets {
  constructor(
    private readonly context: Context,
    private readonly seater: MatchSeater,
  ) {
    const { background, database, clock } = context;
    background.every(PRUNE_EVERY_MS, 'prune tickets', () =>
      deleteTicketsBefore(database.queries, new Date(clock.now() - KEPT_MS)),
    );
  }

  async get(playerId: string, id: string, until: AbortSignal | null): Promise<Ticket> {
    const [ticket] = await this.poll(playerId, id, 1, until);
    if (!ticket) throw noSuchTicket();
    return ticket;
  }

  async list(
    playerId: string,
    { limit, cursor }: PageRequest,
    until: AbortSignal | null,
  ): Promise<Page<Ticket>> {
    const tickets = await this.poll(playerId, { lt: placeIn(cursor, z.guid()) }, limit + 1, until);
    return pageOf(tickets, limit, ({ id }) => id);
  }

  /** Holds while some are waiting, until one of them stops. */
  private poll(
    playerId: string,
    which: Parameters<typeof findTickets>[2],
    take: number,
    until: AbortSignal | null,
  ): Promise<Ticket[]> {
    const waited = new Set<string>();
    return longPoll(
      async () => {
        const records = await findTickets(this.context.database.queries, playerId, which, take);
        return Promise.all(records.map((record) => this.attend(record)));
      },
      (tickets) => {
        for (const { id, status } of tickets) if (status === 'waiting') waited.add(id);
        const settled = ({ id, status }: Ticket) => waited.has(id) && status !== 'waiting';
        return waited.size === 0 || tickets.some(settled);
      },
      (changed) => this.seater.listeners.add(playerId, () => changed()),
      until,
    );
  }

  private async attend(record: TicketRecord): Promise<Ticket> {
    const { database, clock } = this.context;
    const { id, status, gameId } = record;
    if (status === 'seating' && gameId !== null) await this.seater.seat(gameId);

    const now = new Date(clock.now());
    const expiresAt = expiryFrom(now);
    const renewed =
      status === 'waiting' && (await renewTicket(database.queries, id, now, expiresAt));
    return showTicket(renewed ? { ...record, expiresAt } : record, now);
  }
}
