import { range } from '../../base/lists.js';
import { invalidField } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { keyed, type KeyedRequest, type Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { hintListeners } from '../../common/listeners.js';
import { longPoll } from '../../common/long-poll.js';
import { pageOfList, type PageRequest } from '../../common/pages.js';
import type { Announce } from '../../db/change-feed.js';
import type { Queries } from '../../db/database.js';
import { GAMES, rulesOf } from '../../engine/registry.js';
import type { Rules } from '../../engine/rules.js';
import type { Caller } from '../../http/access.js';
import type { BotLevel } from '../../match/events.js';
import type { Games } from '../games/index.js';
import { TICKET_TOPIC, type MatchSeater } from './match-seater.js';
import {
  countAway,
  countWaiting,
  findTickets,
  insertTicket,
  lockPool,
  updateTickets,
  type Pool,
  type TicketRecord,
} from './queries/tickets.js';
import {
  expiryFrom,
  noSuchTicket,
  notWaiting,
  showTicket,
  isPresent,
  type Ticket,
} from './ticket-view.js';

/** Announced with each change that may alter how many wait. */
export const POOLS_TOPIC = 'pools';

/** How long a request that would start a game waits for the others to read their tickets again. */
const ROLL_CALL_MS = 1500;

const POOLS: readonly Pool[] = GAMES.flatMap((rules) => {
  const { min, max } = seatRangeOf(rules);
  return range(min, max).map((seats) => ({ type: rules.type, seats }));
});

/**
 * First come, first seated. Every change locks its pool. The ticket that completes a table is matched
 * in the transaction that adds it or brings it back, so a pool never has enough present for a game.
 * Those whose long poll began a while ago are first set aside, which ends their polls: whoever is there reads again.
 */
export class Queue {
  private readonly changes;

  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'requireRoom'>,
    private readonly seater: MatchSeater,
  ) {
    this.changes = hintListeners(context.feed, POOLS_TOPIC);
  }

  /** A player who already waits in this pool keeps their ticket and their place. */
  async join(
    caller: Caller,
    wanted: Pool & { ratedOnly?: boolean },
    key?: string,
  ): Promise<Ticket> {
    const playerId = caller.player.id;
    const tokenId = caller.scopes ? caller.tokenId : null;
    const { type, seats, ratedOnly = true } = wanted;
    const rules = rulesOf(type);
    const { min, max } = seatRangeOf(rules);
    if (seats < min || seats > max) {
      throw invalidField('seats', `${rules.name} seats ${min} to ${max}`);
    }

    await this.callRoll(async (queries, now) => {
      const others = presentBeside(playerId, await lockPool(queries, wanted, now));
      return others.length + 1 < seats ? [] : others;
    });
    const request = keyed(playerId, key, 'joinQueue', type, seats, ratedOnly);
    return this.once(request, playerId, false, async (queries, now, announce) => {
      const waiting = await lockPool(queries, wanted, now);
      const renewal = {
        ratedOnly,
        tokenId,
        expiresAt: expiryFrom(now),
        away: false,
        longPolled: false,
      };
      const held = waiting.find((ticket) => ticket.playerId === playerId);
      const others = presentBeside(playerId, waiting);
      if (held) {
        await updateTickets(queries, { id: held.id }, renewal);
        return this.matchIfFull(queries, announce, { ...held, ...renewal }, others);
      }

      const fresh = { id: newId(now.getTime()), playerId, type, seats, createdAt: now };
      const ticket = await insertTicket(queries, { ...fresh, ...renewal });
      return this.matchIfFull(queries, announce, ticket, others);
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
      return this.matchIfFull(queries, announce, { ...ticket, away: false }, others);
    });
  }

  /** Starts a game now, with whoever else is there and has offered to play unrated. */
  async fillWithBots({ playerId, key }: Requester, id: string, level: BotLevel): Promise<Ticket> {
    await this.callRoll(async (queries, now) => {
      const { ticket, others } = await lockTicket(queries, playerId, id, now);
      return ticket.status === 'waiting' ? others.filter(({ ratedOnly }) => !ratedOnly) : [];
    });
    const request = keyed(playerId, key, 'fillWithBots', id, level);
    return this.once(request, playerId, true, async (queries, now) => {
      const { ticket, others } = await lockTicket(queries, playerId, id, now);
      // It was matched with real opponents first, which is a success too.
      if (ticket.gameId !== null) return ticket;
      if (ticket.status !== 'waiting') throw notWaiting(showTicket(ticket, now));
      const willing = others.filter((other) => !other.ratedOnly && isPresent(other, now));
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
    change: (queries: Queries, now: Date, announce: Announce) => Promise<TicketRecord>,
  ): Promise<Ticket> {
    const { idempotency, feed, uptime } = this.context;
    await uptime.confirm();
    const ticket = await this.games.requireRoom(playerId, withBots).then(
      () =>
        feed.announcing((announce) =>
          idempotency.once(request, async (queries) => {
            const now = this.now();
            const changed = await change(queries, now, announce);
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

  /** Gives those who are about to be seated a moment to show that they are there. */
  private async callRoll(find: (queries: Queries, now: Date) => Promise<TicketRecord[]>) {
    const { database, feed, uptime } = this.context;
    await uptime.confirm();
    const now = this.now();
    const called = await feed.transaction(database, async (queries, announce) =>
      setAsideUnread(queries, announce, await find(queries, now), now),
    );
    if (called.length === 0) return;
    await longPoll(
      () => countAway(database.queries, called),
      (away) => away === 0,
      (changed) => this.changes.add('', () => changed()),
      AbortSignal.timeout(ROLL_CALL_MS),
    );
  }

  private async matchIfFull(
    queries: Queries,
    announce: Announce,
    ticket: TicketRecord,
    others: readonly TicketRecord[],
  ) {
    if (others.length + 1 < ticket.seats) return ticket;
    const unread = await setAsideUnread(queries, announce, others, this.now());
    return unread.length > 0 ? ticket : this.giveGame(queries, ticket, others, null);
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

/** Returns their ids. */
async function setAsideUnread(
  queries: Queries,
  announce: Announce,
  tickets: readonly TicketRecord[],
  now: Date,
): Promise<string[]> {
  const unread = tickets.filter((ticket) => !isPresent(ticket, now));
  if (unread.length > 0) await setAside(queries, announce, unread);
  return unread.map(({ id }) => id);
}

/** They keep their places. Any poll that is held on one ends, so that its client reads it again. */
export async function setAside(
  queries: Queries,
  announce: Announce,
  tickets: readonly Pick<TicketRecord, 'id' | 'playerId'>[],
): Promise<void> {
  const ids = tickets.map(({ id }) => id);
  await updateTickets(queries, { id: { in: ids }, status: 'waiting' }, { away: true });
  await announce(queries, TICKET_TOPIC, [...new Set(tickets.map(({ playerId }) => playerId))]);
  await announce(queries, POOLS_TOPIC, ['']);
}

function presentBeside(playerId: string, waiting: readonly TicketRecord[]): TicketRecord[] {
  return waiting.filter((ticket) => ticket.playerId !== playerId && !ticket.away);
}

/** Queue games are played with the default options. */
function seatRangeOf(rules: Rules) {
  return rules.seatRange(rules.resolveOptions({}));
}
