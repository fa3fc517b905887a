import { Refusal } from '../base/refusal.js';
import { Draft, type Change } from './draft.js';
import {
  isInvited,
  latestInvitation,
  requireCreator,
  requireLobby,
  requireUnheldSeat,
  requireVisible,
  seatOf,
  type Position,
} from './match.js';

/** Withdrawn and declined ones count too, as each stays in the log. */
const MAX_INVITATIONS_PER_GAME = 50;

/** Holds a seat for a player. Changes nothing if they have one, held or taken. */
export function invite(
  position: Position,
  playerId: string,
  inviteeId: string,
  now: number,
): Change {
  requireCreator(position.match, playerId, 'invite players');
  requireLobby(position.match, 'nobody can be invited');
  return holdSeat(new Draft(position, now), inviteeId);
}

export function holdSeat(draft: Draft, playerId: string): Draft {
  const { match } = draft;
  if (seatOf(match, playerId) !== null || isInvited(match, playerId)) return draft;
  requireUnheldSeat(match, 'withdraw an invitation first');
  if (match.invitations.length >= MAX_INVITATIONS_PER_GAME) {
    const detail = `This game has had ${MAX_INVITATIONS_PER_GAME} invitations, the most allowed: pass on its link instead.`;
    throw new Refusal('limit_reached', detail);
  }
  return draft.record({ type: 'playerInvited', data: { playerId } });
}

export function withdraw(
  position: Position,
  playerId: string,
  inviteeId: string,
  now: number,
): Change {
  const { match } = position;
  requireCreator(match, playerId, 'withdraw an invitation');
  requireLobby(match, 'no invitation is open');
  if (!isInvited(match, inviteeId)) {
    const isSeated = seatOf(match, inviteeId) !== null;
    const fix = isSeated ? ' They have taken it: remove them from it instead.' : '';
    throw new Refusal('not_found', `No seat is held for that player.${fix}`);
  }
  return new Draft(position, now).record({
    type: 'invitationWithdrawn',
    data: { playerId: inviteeId },
  });
}

/** Changes nothing for a player who has declined already. */
export function decline(position: Position, playerId: string, now: number): Change {
  const { match } = position;
  requireVisible(match, playerId);
  requireLobby(match, 'there is no invitation to decline');
  const draft = new Draft(position, now);
  if (seatOf(match, playerId) !== null) {
    throw new Refusal('wrong_status', 'You have taken your seat: leave the lobby instead.');
  }
  if (isInvited(match, playerId)) draft.record({ type: 'invitationDeclined', data: { playerId } });
  else if (latestInvitation(match, playerId)?.status !== 'declined') {
    throw new Refusal('not_found', 'This game holds no seat for you.');
  }
  return draft;
}
