import { z } from 'zod';
import type { Context } from '../../common/context.js';
import { pageOf, parseCursor, type Page, type PageRequest } from '../../common/pages.js';
import { requireSeat } from '../../match/match.js';
import type { Directory, Player } from '../../match/view.js';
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

const listPlace = z.tuple([z.iso.datetime().regex(/^[1-9]/), z.guid()]);

export interface UnreadChat {
  readonly gameId: string;
  readonly type: string;
  readonly name: string | null;
  readonly readTo: number;
  readonly count: number;
  readonly from: Player[];
  readonly lastNumber: number;
  readonly lastAt: string;
}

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
    await markRead(this.context.database.queries, playerId, gameId, number);
    return this.mark(playerId, gameId);
  }

  /** Null if the player has nothing to read there, or has no seat. */
  async inGame(playerId: string, gameId: string): Promise<UnreadChat | null> {
    const record = await findUnreadIn(this.context.database.queries, playerId, gameId);
    return record ? showUnread(record, await this.players.directoryOf(record.authorIds)) : null;
  }

  async list(playerId: string, { limit, cursor }: PageRequest): Promise<Page<UnreadChat>> {
    const before = parseCursor(cursor, listPlace);
    const rows = await findUnread(this.context.database.queries, playerId, before, limit + 1);
    const page = pageOf(rows, limit, ({ unreadAt, gameId }) => [unreadAt, gameId]);
    const directory = await this.players.directoryOf(rows.flatMap(({ authorIds }) => authorIds));
    return { ...page, items: page.items.map((record) => showUnread(record, directory)) };
  }

  /** For the player's own export. */
  async marksOf(playerId: string, { limit, cursor }: PageRequest) {
    const after = parseCursor(cursor, z.guid());
    const rows = await findMarksOf(this.context.database.queries, playerId, after, limit + 1);
    return pageOf(rows, limit, ({ gameId }) => gameId);
  }
}

function showUnread(record: UnreadRecord, directory: Directory): UnreadChat {
  const { gameId, type, name, readTo, count, lastNumber } = record;
  const from = record.authorIds.flatMap((id) => directory.get(id) ?? []);
  const lastAt = record.lastAt.toISOString();
  return { gameId, type, name, readTo, count, from, lastNumber, lastAt };
}
