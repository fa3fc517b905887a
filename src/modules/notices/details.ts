import { itemAt } from '../../base/lists.js';
import { latestInvitation, requireSeat, type Match } from '../../match/match.js';
import { isoTime, playerIn, type Directory } from '../../match/view.js';
import { invitationIn, RESUMED, type Notice } from './causes.js';
import type { Details } from './message.js';

/** What a notice says besides its Game. It must not be outdated. */
export function detailsOf(notice: Notice, match: Match, directory: Directory): Details {
  const { playerId, subject } = notice;
  const from = (id?: string | null) => (id ? [playerIn(directory, id)] : []);
  const fromSeat = (seat = -1) => from(match.occupants[seat]?.playerId);
  switch (notice.type) {
    case 'yourTurn': {
      if (subject === RESUMED) return { resumed: true };
      const occupant = itemAt(match.occupants, requireSeat(match, playerId));
      if (occupant.timeoutsInARow > 0) return { timeouts: occupant.timeoutsInARow };
      // A later first turn follows a `gameStarted` that was sent.
      const isUnderWay = match.occupants.some(
        (one) => !one.level && (one.hasMoved || one.wasMovedFor),
      );
      return isUnderWay ? {} : { firstTurn: true };
    }
    case 'timedOut':
      return { timeouts: Number(subject) };
    case 'invited':
      return { from: from(match.creatorId) };
    case 'invitationAnswered': {
      const answered = invitationIn(match, notice);
      return { from: from(answered?.playerId), accepted: answered?.status === 'accepted' };
    }
    case 'invitationClosed':
      return { from: from(match.creatorId), reason: whyClosed(match, playerId) };
    case 'playerLeft':
      return { from: from(subject) };
    case 'pauseProposed':
      return { from: fromSeat(match.pause.proposal?.seat) };
    case 'pauseAnswered': {
      const until = Number(subject);
      const accepted = match.pause.until === until;
      const refuser = accepted ? undefined : match.pause.refusal?.refusedBy;
      return { from: fromSeat(refuser), accepted, until: isoTime(until) };
    }
    default:
      return {};
  }
}

function whyClosed(match: Match, playerId: string): Details['reason'] {
  if (latestInvitation(match, playerId)?.status !== 'lapsed') return 'withdrawn';
  return match.state === null ? 'cancelled' : 'started';
}
