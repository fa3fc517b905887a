import type { Context } from '../../common/context.js';
import { isMatchEvent } from '../../match/events.js';
import { isHost, requireSeat } from '../../match/match.js';
import type { BlockLookups } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import { DELETED, lastNumberBefore, type ChatRecord } from './queries/messages.js';

/** Which of a game's messages a player may read. */
export class ChatVisibility {
  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'read'>,
    private readonly blocks: BlockLookups,
  ) {}

  /** The last message from before a host, or a stranger in a public lobby, sat down. Refuses one with no seat. */
  async lastBeforeJoining(gameId: string, playerId: string): Promise<number> {
    const { match, events } = await this.games.read(gameId);
    const { visibility, reservedFor } = match.terms;
    requireSeat(match, playerId);
    const isInsider =
      playerId === match.creatorId || visibility === 'private' || reservedFor !== null;
    if (isInsider && !isHost(match, playerId)) return 0;
    const joined = events.findLast(
      (event) =>
        isMatchEvent(event) && event.type === 'playerJoined' && event.data.playerId === playerId,
    );
    return joined ? lastNumberBefore(this.context.database.queries, gameId, joined.seq) : 0;
  }

  /** Leaves out what was deleted, and what was said by anyone whom the viewer blocks. */
  async readable(viewer: string, rows: readonly ChatRecord[]): Promise<ChatRecord[]> {
    const authorIds = rows.map(({ playerId }) => playerId);
    const blocked = await this.blocks.among(viewer, authorIds);
    return rows.filter(({ text, playerId }) => text !== DELETED && !blocked.has(playerId));
  }
}
