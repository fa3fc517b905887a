import { z } from 'zod';
import type { Context } from '../../common/context.js';
import { byField, readPage, type PageRequest } from '../../common/pages.js';
import { requireSeat } from '../../match/match.js';
import type { Directory } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import {
  findMarksOf,
  findReadTo,
  findUnread,
  findUnreadIn,
  markRead,
  type UnreadRecord,
} from './queries/marks.js';

/** Its hints are the players whose unread chat has changed. */
export const UNREAD_TOPIC = 'unreadChat';

const BY_LAST_MESSAGE = {
  schema: z.tuple([z.iso.datetime().regex(/^[1-9]/), z.guid()]),
  positionOf: ({ unreadAt, gameId }: UnreadRecord) => [unreadAt, gameId],
};

/** How far each player has read each game's chat. Nobody else is told. */
export class Unread {
  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'read'>,
    private readonly players: Players,
  ) {}

  async mark(playerId: string, gameId: string) {
    requireSeat((await this.games.read(gameId)).match, playerId);
    return { gameId, readTo: await findReadTo(this.context.database.queries, playerId, gameId) };
  }

  async markRead(playerId: string, gameId: string, number: number) {
    const { database, feed } = this.context;
    if (await markRead(database.queries, playerId, gameId, number))
      await feed.announcing((announce) => announce(database.queries, UNREAD_TOPIC, [playerId]));
    return this.mark(playerId, gameId);
  }

  /** Null if the player has nothing to read there, or has no seat. */
  async inGame(playerId: string, gameId: string) {
    const record = await findUnreadIn(this.context.database.queries, playerId, gameId);
    return record ? showUnread(record, await this.players.directoryOf(record.authorIds)) : null;
  }

  async list(playerId: string, query: PageRequest) {
    const page = await readPage(query, BY_LAST_MESSAGE, (before, take) =>
      findUnread(this.context.database.queries, playerId, before, take),
    );
    const directory = await this.players.directoryOf(page.items.flatMap((one) => one.authorIds));
    return { ...page, items: page.items.map((record) => showUnread(record, directory)) };
  }

  /** For the player's own export. */
  marksOf(playerId: string, page: PageRequest) {
    return readPage(page, byField('gameId', z.guid()), (after, take) =>
      findMarksOf(this.context.database.queries, playerId, after, take),
    );
  }
}

function showUnread(record: UnreadRecord, directory: Directory) {
  const { gameId, type, name, readTo, count, lastNumber } = record;
  const from = record.authorIds.flatMap((id) => directory.get(id) ?? []);
  const lastAt = record.lastAt.toISOString();
  return { gameId, type, name, readTo, count, from, lastNumber, lastAt };
}
