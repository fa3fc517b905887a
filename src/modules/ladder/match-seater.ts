import { inTransaction } from '../../db/database.js';
import { isDatabaseUnavailable } from '../../db/errors.js';
import { findSeating, markMatched } from './queries/tickets.js';
import type { Context } from '../../common/context.js';
import { Listeners } from '../../common/listeners.js';
import type { Lobby } from '../games/lobby.js';
import { QUEUE_TURN_SECONDS } from './ticket-view.js';

export const TICKET_TOPIC = 'ticket';
const LOOK_EVERY_MS = 10_000;

/**
 * Creates the games that tickets were given. The queue commits a game's id first, so after a crash
 * any node can finish the job, and however many try, there is one game.
 */
export class MatchSeater {
  /** By player: told when a ticket of theirs may have changed. */
  readonly listeners = new Listeners<void>();

  constructor(
    private readonly context: Context,
    private readonly lobby: Lobby,
  ) {
    const { feed, background } = context;
    feed.onHint(TICKET_TOPIC, (playerId) => this.listeners.tell(playerId));
    feed.on('regained', () => {
      for (const playerId of this.listeners.keys()) this.listeners.tell(playerId);
    });
    background.every(LOOK_EVERY_MS, 'seat matched players', () => this.seatAll());
  }

  async seat(gameId: string): Promise<void> {
    const { database, feed } = this.context;
    const tickets = await findSeating(database.queries, gameId);
    if (!tickets[0]) return;

    const { type, seats, botLevel } = tickets[0];
    const playerIds = tickets.map(({ playerId }) => playerId);
    const bots = botLevel ? Array.from({ length: seats - tickets.length }, () => botLevel) : [];
    await this.lobby.arrange({
      id: gameId,
      type,
      turnSeconds: QUEUE_TURN_SECONDS,
      playerIds,
      bots,
      rated: bots.length === 0,
    });
    try {
      await inTransaction(database, async (queries) => {
        await markMatched(queries, gameId);
        for (const playerId of playerIds) await feed.hint(queries, TICKET_TOPIC, playerId);
      });
    } finally {
      for (const playerId of playerIds) this.listeners.tell(playerId);
    }
  }

  async seatAll(): Promise<void> {
    const tickets = await findSeating(this.context.database.queries);
    for (const gameId of new Set(tickets.flatMap((ticket) => ticket.gameId ?? []))) {
      await this.seat(gameId).catch((error: unknown) => {
        if (isDatabaseUnavailable(error)) throw error;
        this.context.log.error({ err: error, gameId }, 'Failed to seat matched players');
      });
    }
  }
}
