import type { Context } from '../../common/context.js';
import { DueWork } from '../../common/due-work.js';
import { hintListeners, Listeners } from '../../common/listeners.js';
import { inTransaction } from '../../db/database.js';
import { dueIfAny } from '../../db/next-due.js';
import { bot, type Games } from '../games/index.js';
import { findGamesToSeat, findSeating, updateTickets } from './queries/tickets.js';
import { QUEUE_TURN_SECONDS } from './ticket-view.js';

export const TICKET_TOPIC = 'ticket';

/**
 * Creates the game for a set of matched tickets. The queue stores the game's id on the tickets first,
 * so after a crash any node can create it, and concurrent attempts create only one.
 */
export class MatchSeater {
  /** By player: told when a ticket of theirs may have changed. */
  readonly listeners: Listeners<void>;
  /** Games are seated at once. This finds those that a crash left. */
  readonly job: DueWork;

  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'arrange'>,
  ) {
    this.listeners = hintListeners(context.feed, TICKET_TOPIC);
    this.job = new DueWork(context, {
      name: 'seat matched players',
      everyMs: 10_000,
      nextDue: dueIfAny("tickets WHERE status = 'seating' ORDER BY type, seats"),
      idField: 'gameId',
      findDue: () => findGamesToSeat(context.database.queries),
      handle: (gameId) => this.seat(gameId),
    });
  }

  async seat(gameId: string): Promise<void> {
    const { database, feed } = this.context;
    const tickets = await findSeating(database.queries, gameId);
    if (!tickets[0]) return;

    const { type, seats, botLevel } = tickets[0];
    const playerIds = tickets.map(({ playerId }) => playerId);
    const bots = botLevel ? Array.from({ length: seats - tickets.length }, () => botLevel) : [];
    await this.games.arrange({
      id: gameId,
      type,
      turnSeconds: QUEUE_TURN_SECONDS,
      entrants: [...playerIds.map((playerId) => ({ playerId, level: null })), ...bots.map(bot)],
      rated: bots.length === 0,
    });
    try {
      await inTransaction(database, async (queries) => {
        await updateTickets(queries, { gameId, status: 'seating' }, { status: 'matched' });
        await feed.hint(queries, TICKET_TOPIC, ...playerIds);
      });
    } finally {
      for (const playerId of playerIds) this.listeners.emit(playerId);
    }
  }
}
