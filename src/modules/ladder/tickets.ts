import type { Context } from '../../common/context.js';
import { longPoll } from '../../common/long-poll.js';
import { BY_ID, readPage, type Page, type PageRequest } from '../../common/pages.js';
import type { MatchSeater } from './match-seater.js';
import type { Poll } from './poll.js';
import {
  deleteTicketsBefore,
  findTickets,
  renewTicket,
  type TicketRecord,
} from './queries/tickets.js';
import { setAside, type Queue } from './queue.js';
import { expiryFrom, noSuchTicket, showTicket, type Ticket } from './ticket-view.js';

const KEPT_MS = 24 * 3600_000;

/** A player's own tickets. Reading one renews it, as it shows that they are still there. */
export class Tickets {
  constructor(
    private readonly context: Context,
    private readonly seater: MatchSeater,
    private readonly queue: Queue,
  ) {}

  async get(playerId: string, id: string, poll: Poll): Promise<Ticket> {
    const [ticket] = await this.watch(playerId, id, 1, poll);
    if (!ticket) throw noSuchTicket();
    return ticket;
  }

  list(playerId: string, page: PageRequest, poll: Poll): Promise<Page<Ticket>> {
    return readPage(page, BY_ID, (lt, take) => this.watch(playerId, { lt }, take, poll));
  }

  /** For the player's own export. Unlike `list`, it renews none. */
  stored(playerId: string, page: PageRequest): Promise<Page<Ticket>> {
    const { database, clock } = this.context;
    return readPage(page, BY_ID, async (lt, take) => {
      const records = await findTickets(database.queries, playerId, { lt }, take);
      return records.map((record) => showTicket(record, new Date(clock.now())));
    });
  }

  async prune(): Promise<void> {
    const { database, clock, uptime, background } = this.context;
    await uptime.confirm();
    await deleteTicketsBefore(database.queries, new Date(clock.now() - KEPT_MS), background.signal);
  }

  /** A long poll that ends when one of the waiting tickets stops waiting or is set aside, or none is waiting. */
  private async watch(
    playerId: string,
    which: Parameters<typeof findTickets>[2],
    take: number,
    poll: Poll,
  ): Promise<Ticket[]> {
    const waited = new Set<string>();
    let reads = 0;
    let wasSetAside = false;
    const answer = await longPoll(
      async () => {
        await this.context.uptime.confirm();
        const records = await findTickets(this.context.database.queries, playerId, which, take);
        // Only the request's arrival shows that the player is there.
        const renews = reads++ === 0;
        wasSetAside = !renews && records.some(({ id, away }) => away && waited.has(id));
        return Promise.all(records.map((record) => this.refresh(record, renews ? poll : null)));
      },
      (tickets) => {
        for (const { id, status } of tickets) if (status === 'waiting') waited.add(id);
        const hasStopped = ({ id, status }: Ticket) => waited.has(id) && status !== 'waiting';
        return waited.size === 0 || wasSetAside || tickets.some(hasStopped);
      },
      (changed) => this.seater.listeners.add(playerId, () => changed()),
      poll.until,
    );
    if (poll.wasCut() && waited.size > 0) {
      this.context.background.run('set tickets aside', () => this.stepAway(playerId, [...waited]));
    }
    return answer;
  }

  private stepAway(playerId: string, ids: string[]): Promise<void> {
    const { database, feed } = this.context;
    const tickets = ids.map((id) => ({ id, playerId }));
    return feed.transaction(database, (queries, announce) => setAside(queries, announce, tickets));
  }

  private async refresh(stored: TicketRecord, renewing: Poll | null): Promise<Ticket> {
    const { database, clock } = this.context;
    const now = new Date(clock.now());
    let record = stored;
    if (renewing && record.status === 'waiting') {
      const renewal = { expiresAt: expiryFrom(now), longPolled: renewing.until !== null };
      const renewed = await renewTicket(database.queries, record.id, now, renewal);
      record = renewed?.away
        ? await this.queue.comeBack(record.playerId, record.id)
        : (renewed ?? record);
    }
    if (record.status === 'seating' && record.gameId !== null)
      await this.seater.seat(record.gameId);
    return showTicket(record, now);
  }
}
