import { range } from '../../base/lists.js';
import { invalidField } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { keyed, type KeyedRequest, type Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { pageOfList, type PageRequest } from '../../common/pages.js';
import type { Queries } from '../../db/database.js';
import { GAMES, rulesOf } from '../../engine/registry.js';
import type { Rules } from '../../engine/rules.js';
import type { Caller } from '../../http/access.js';
import type { BotLevel } from '../../match/events.js';
import type { Games } from '../games/index.js';
import { TICKET_TOPIC, type MatchSeater } from './match-seater.js';
import {
  countWaiting,
  findTickets,
  insertTicket,
  lockPool,
  updateTickets,
  type Pool,
  type TicketRecord,
} from './queries/tickets.js';
import { expiryFrom, noSuchTicket, notWaiting, showTicket, type Ticket } from './ticket-view.js';

/** Announced with each change that may alter how many wait. */
export const POOLS_TOPIC = 'pools';

const POOLS: readonly Pool[] = GAMES.flatMap((rules) => {
  const { min, max } = seatRangeOf(rules);
  return range(min, max).map((seats) => ({ type: rules.type, seats }));
});

/**
 * First come, first seated. Every change locks its pool. The ticket that completes a table is matched
 * in the transaction that adds it or brings it back, so a pool never has enough present for a game.
 */
export class Queue {
  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'requireRoom'>,
    private readonly seater: MatchSeater,
  ) {}

  /** A player who already waits in this pool keeps their ticket and their place. */
  join(caller: Caller, wanted: Pool & { ratedOnly?: boolean }, key?: string): Promise<Ticket> {
    const playerId = caller.player.id;
    const tokenId = caller.scopes ? caller.tokenId : null;
    const { type, seats, ratedOnly = false } = wanted;
    const rules = rulesOf(type);
    const { min, max } = seatRangeOf(rules);
    if (seats < min || seats > max) {
      throw invalidField('seats', `${rules.name} seats ${min} to ${max}`);
    }

    const request = keyed(playerId, key, 'joinQueue', type, seats, ratedOnly);
    return this.once(request, playerId, false, async (queries, now) => {
      const waiting = await lockPool(queries, wanted, now);
      const renewal = { ratedOnly, tokenId, expiresAt: expiryFrom(now), away: false };
      const held = waiting.find((ticket) => ticket.playerId === playerId);
      const others = presentBeside(playerId, waiting);
      if (held) {
        await updateTickets(queries, { id: held.id }, renewal);
        return this.matchIfFull(queries, { ...held, ...renewal }, others);
      }

      const fresh = { id: newId(now.getTime()), playerId, type, seats, createdAt: now };
      const ticket = await insertTicket(queries, { ...fresh, ...renewal });
      return this.matchIfFull(queries, ticket, others);
    });
  }

  /** For a ticket that was away and has been read again. It may complete a table. */
  comeBack(playerId: string, id: string): Promise<TicketRecord> {
    const now = this.now();
    const { database, feed } = this.context;
    return feed.transaction(database, async (queries, announce) => {
      const { ticket, others } = await lockTicket(queries, playerId, id, now);
      if (ticket.status !== 'waiting') return ticket;
      await updateTickets(queries, { id }, { away: false });
      await announce(queries, POOLS_TOPIC, ['']);
      return this.matchIfFull(queries, { ...ticket, away: false }, others);
    });
  }

  /** Starts a game now, with whoever else waits and will play unrated. */
  fillWithBots({ playerId, key }: Requester, id: string, level: BotLevel): Promise<Ticket> {
    const request = keyed(playerId, key, 'fillWithBots', id, level);
    return this.once(request, playerId, true, async (queries, now) => {
      const { ticket, others } = await lockTicket(queries, playerId, id, now);
      // It was matched with real opponents first, which is a success too.
      if (ticket.gameId !== null) return ticket;
      if (ticket.status !== 'waiting') throw notWaiting(showTicket(ticket, now));
      const willing = others.filter(({ ratedOnly }) => !ratedOnly);
      return this.giveGame(queries, ticket, willing, level);
    });
  }

  async leave(playerId: string, id: string): Promise<Ticket> {
    const { database, feed, uptime } = this.context;
    await uptime.confirm();
    const now = this.now();
    const record = await feed.transaction<TicketRecord>(database, async (queries, announce) => {
      const { ticket } = await lockTicket(queries, playerId, id, now);
      if (ticket.status !== 'waiting') return ticket;
      await updateTickets(queries, { id }, { status: 'left' });
      await announce(queries, TICKET_TOPIC, [playerId]);
      await announce(queries, POOLS_TOPIC, ['']);
      return { ...ticket, status: 'left' };
    });

    const ticket = showTicket(record, now);
    if (ticket.gameId === null) return ticket;
    await this.seater.seat(ticket.gameId);
    throw notWaiting(ticket);
  }

  async pools(page: PageRequest) {
    return pageOfList((await this.counts()).pools, page);
  }

  /** A ticket that expires at `firstExpiry` changes them, and nothing announces that. */
  async counts() {
    const counts = await countWaiting(this.context.database.queries, this.now());
    const waitingIn = ({ type, seats }: Pool) =>
      counts.find((pool) => pool.type === type && pool.seats === seats)?.waiting ?? 0;
    const pools = POOLS.map((pool) => ({ ...pool, waiting: waitingIn(pool) }));
    const expiries = counts.map(({ firstExpiry }) => firstExpiry.getTime());
    return { pools, firstExpiry: expiries.length > 0 ? Math.min(...expiries) : null };
  }

  private async once(
    request: KeyedRequest | null,
    playerId: string,
    withBots: boolean,
    change: (queries: Queries, now: Date) => Promise<TicketRecord>,
  ): Promise<Ticket> {
    const { idempotency, feed, uptime } = this.context;
    await uptime.confirm();
    const ticket = await this.games.requireRoom(playerId, withBots).then(
      () =>
        feed.announcing((announce) =>
          idempotency.once(request, async (queries) => {
            const now = this.now();
            const changed = await change(queries, now);
            await announce(queries, POOLS_TOPIC, ['']);
            return showTicket(changed, now);
          }),
        ),
      // The first try may be what took the player to the cap.
      (error: unknown) => idempotency.firstResult(request, error) as Promise<Ticket>,
    );
    if (ticket.gameId !== null) await this.seater.seat(ticket.gameId);
    return ticket;
  }

  private matchIfFull(queries: Queries, ticket: TicketRecord, others: readonly TicketRecord[]) {
    return others.length + 1 < ticket.seats ? ticket : this.giveGame(queries, ticket, others, null);
  }

  private async giveGame(
    queries: Queries,
    ticket: TicketRecord,
    others: readonly TicketRecord[],
    botLevel: BotLevel | null,
  ): Promise<TicketRecord> {
    const ids = [ticket, ...others].slice(0, ticket.seats).map(({ id }) => id);
    const gameId = newId(this.context.clock.now());
    const seating = { status: 'seating', gameId, botLevel } as const;
    await updateTickets(queries, { id: { in: ids } }, seating);
    return { ...ticket, ...seating };
  }

  private now(): Date {
    return new Date(this.context.clock.now());
  }
}

async function lockTicket(queries: Queries, playerId: string, id: string, now: Date) {
  const read = async () => {
    const [ticket] = await findTickets(queries, playerId, id, 1);
    if (!ticket) throw noSuchTicket();
    return ticket;
  };
  const waiting = await lockPool(queries, await read(), now);
  // Again, as it may have been matched while we waited for the lock.
  return { ticket: await read(), others: presentBeside(playerId, waiting) };
}

function presentBeside(playerId: string, waiting: readonly TicketRecord[]): TicketRecord[] {
  return waiting.filter((ticket) => ticket.playerId !== playerId && !ticket.away);
}

/** Queue games are played with the default options. */
function seatRangeOf(rules: Rules) {
  return rules.seatRange(rules.resolveOptions({}));
}
