import type { Context } from '../../common/context.js';
import { isMatchEvent, type StoredEvent } from '../../match/events.js';
import { matchAt } from '../../match/history.js';
import { isVisibleTo, promptFor, type Match } from '../../match/match.js';
import { showGame, showPastGame, type GameView } from '../../match/view.js';
import type { ChatModule } from '../chat/index.js';
import type { Games } from '../games/index.js';
import { isOutdated, type Notice } from './causes.js';
import { delayedUntil } from './delays.js';
import { detailsOf } from './details.js';
import { MAX_LEAVINGS_TOLD } from './limits.js';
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
    const { match, events, directory } = hosted;
    if (isOutdated(notice, match, now) || hasLeftTooOften(notice, events)) return null;
    // Bots play by webhooks, so those never wait, and get each type that they asked for.
    const isForPerson = channel.type !== 'webhook';
    if (isForPerson && isCovered(notice, match, channel)) return null;
    const dueAt = isForPerson ? delayedUntil(notice, hosted, now) : now;
    if (dueAt > Math.max(notice.at, now)) return new Date(dueAt);

    const details =
      type === 'chat'
        ? await this.unreadChat(claim, playerId)
        : detailsOf(notice, match, directory);
    if (details === null || details instanceof Date) return details;
    // A private game that goes on without an invitee is shown as they could last see it.
    const isShutOut = type === 'invitationClosed' && !isVisibleTo(match, playerId);
    const game = isShutOut
      ? showPastGame(matchAt(hosted, Number(subject)), directory, playerId)
      : showGame(hosted, directory, playerId);
    return { game, details };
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

/** A start or a timeout causes several notices. A person gets only the one that says most, of those they want. */
function isCovered({ type, playerId }: Notice, match: Match, { notices }: Channel): boolean {
  const hearsOfTurn = notices.includes('yourTurn') && promptFor(match, playerId) !== null;
  const hasMoved = match.occupants.some((one) => one.playerId === playerId && one.hasMoved);
  if (type === 'timedOut') return hearsOfTurn;
  if (type === 'gameStarted') return hearsOfTurn || hasMoved;
  if (type !== 'invitationAnswered' || match.status !== 'active') return false;
  return hearsOfTurn || notices.includes('gameStarted');
}

/** So that nobody can flood a creator by joining and leaving. */
function hasLeftTooOften({ type, subject }: Notice, events: readonly StoredEvent[]): boolean {
  if (type !== 'playerLeft') return false;
  const leavings = events.filter(
    (event) => isMatchEvent(event) && event.type === type && event.data.playerId === subject,
  );
  return leavings.length > MAX_LEAVINGS_TOLD;
}
