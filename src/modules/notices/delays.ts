import type { Move } from '../../engine/rules.js';
import { deadlineOf } from '../../match/clock.js';
import type { StoredEvent } from '../../match/events.js';
import { botsWaitedOn, seatOf, type Match } from '../../match/match.js';
import { quietPeriodFrom } from '../../match/quiet-hours.js';
import type { Notice } from './causes.js';

/** A player who moved this recently is taken to be at the table still. */
const RECENT_MS = 10 * 60_000;
const TURN_DELAY_MS = 60_000;
const CHAT_DELAY_MS = 15_000;
/** Bots that move first may soon bring a turn, whose notice then tells of the start too. */
const OPENING_BOTS_MS = 5000;

interface Game {
  readonly match: Match;
  readonly events: readonly StoredEvent[];
}

/**
 * When a person should hear of a notice that is due. One who is at the table gets a while to move or
 * to read first, which outdates it.
 */
export function delayedUntil(notice: Notice, game: Game, now: number): number {
  switch (notice.type) {
    case 'yourTurn':
      return notice.at + timeToMove(notice, game);
    case 'gameStarted':
      return notice.at + (botsWaitedOn(game.match).length > 0 ? OPENING_BOTS_MS : 0);
    case 'chat':
      return notice.at + CHAT_DELAY_MS;
    case 'deadlineSoon':
      return outsideQuietHours(game.match, now);
    default:
      return notice.at;
  }
}

/** The log says who is at the table, so every node agrees, and a move costs nothing more. */
function timeToMove({ playerId, at }: Notice, { match, events }: Game): number {
  const seat = seatOf(match, playerId);
  const isRecent = (event: StoredEvent) => event.at > at - RECENT_MS;
  const latest = events.findLast((event) => {
    const move = event.data as Partial<Pick<Move, 'seat' | 'by'>>;
    return !isRecent(event) || (move.by === 'player' && move.seat === seat);
  });
  if (seat === null || !latest || !isRecent(latest)) return 0;
  // Someone who has walked away keeps half of a short turn.
  return Math.min(TURN_DELAY_MS, Math.floor(((deadlineOf(match, seat) ?? Infinity) - at) / 2));
}

/** A warning falls due while the clock runs, but may be sent late, or just as it stops. */
function outsideQuietHours({ terms: { quietHours, utcOffsets } }: Match, now: number): number {
  const quiet = quietHours && quietPeriodFrom(quietHours, now, utcOffsets);
  return quiet && quiet.from <= now ? quiet.until : now;
}
