import type { SocketWriter } from '../../../http/socket/writer.js';
import { latestInvitation } from '../../../match/match.js';
import type { Followers } from '../followers.js';

/** Sends `invitation` once for each of a player's, those already waiting too. Returns how to stop. */
export function announceInvitations(
  followers: Followers,
  playerId: string,
  writer: SocketWriter,
): () => void {
  const announced = new Map<string, number>();
  const stop = followers.followPlayer(playerId, ({ match }) => {
    const invitation = latestInvitation(match, playerId);
    if (invitation?.status !== 'pending') {
      announced.delete(match.id);
    } else if (invitation.seq !== announced.get(match.id)) {
      announced.set(match.id, invitation.seq);
      writer.send({ type: 'invitation', gameId: match.id });
    }
  });
  followers.catchUpOn('invitations', playerId);
  return stop;
}
