import type { Context } from '../../common/context.js';
import type { Match } from '../../match/match.js';
import { playerIn, showGame, type Directory, type GameView } from '../../match/view.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import { invitationIn, isOutdated, RESUMED, type Notice } from './causes.js';
import { delayedUntil } from './delays.js';
import type { Details } from './message.js';
import type { Channel } from './queries/channels.js';
import { isBurstAnnounced } from './queries/chat.js';
import { updateClaim, type Claim } from './queries/claims.js';
import type { GameNoticeType } from './types.js';

/** Reads what a notice has to say from how its game stands now. */
export class NoticeContent {
  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'readAfterOutageCredit'>,
    private readonly chat: Pick<ChatModule, 'unreadIn'>,
  ) {}

  /** Null if it is outdated, or a date if it is to wait until then. */
  async read(
    claim: Claim & { type: GameNoticeType; gameId: string },
    channel: Channel,
  ): Promise<{ game: GameView; details: Details } | Date | null> {
    const { type, gameId, promptId, subject } = claim;
    const { playerId } = channel;
    const hosted = await this.games.readAfterOutageCredit(gameId);
    const notice = { type, playerId, promptId, subject, at: claim.at.getTime() };
    const now = this.context.clock.now();
    if (isOutdated(notice, hosted.match, now)) return null;
    // Bots play by webhooks, so those never wait.
    const dueAt = channel.type === 'webhook' ? now : delayedUntil(notice, hosted, now);
    if (dueAt > Math.max(notice.at, now)) return new Date(dueAt);

    const details =
      type === 'chat'
        ? await this.unreadChat(claim, playerId)
        : detailsOf(notice, hosted.match, hosted.directory);
    if (details === null || details instanceof Date) return details;
    return { game: showGame(hosted, hosted.directory, playerId), details };
  }

  private async unreadChat(claim: Claim & { gameId: string }, playerId: string) {
    const { queries } = this.context.database;
    const unread = await this.chat.unreadIn(playerId, claim.gameId);
    // Its own message may be deleted, or from a blocked player, while older ones are unread.
    if (!unread || unread.lastNumber < Number(claim.subject)) return null;
    if (unread.readTo >= Number(claim.subject) && claim.attempts === 1) {
      // The player is following the talk, and gets as long to read the latest message.
      const at = new Date(unread.lastAt);
      await updateClaim(queries, claim, { subject: String(unread.lastNumber), at });
      return at;
    }
    if (await isBurstAnnounced(queries, claim, unread.readTo)) return null;
    return { from: unread.from, unread: unread.count };
  }
}

function detailsOf(notice: Notice, match: Match, directory: Directory): Details {
  const from = (id?: string | null) => (id ? [playerIn(directory, id)] : []);
  switch (notice.type) {
    case 'yourTurn':
      return notice.subject === RESUMED ? { resumed: true } : {};
    case 'invited':
      return { from: from(match.creatorId) };
    case 'invitationAnswered': {
      const answered = invitationIn(match, notice);
      return { from: from(answered?.playerId), accepted: answered?.status === 'accepted' };
    }
    case 'pauseProposed':
      return { from: from(match.occupants[match.pause.proposal?.seat ?? -1]?.playerId) };
    default:
      return {};
  }
}
