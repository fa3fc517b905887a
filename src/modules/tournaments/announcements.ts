import { entriesWith, isOver, type Tournament } from './tournament.js';

/** News for players, who get it as a notice and over the socket. */
export interface Announcement {
  readonly type: 'tournamentInvited' | 'tournamentStarted' | 'tournamentOver';
  readonly tournamentId: string;
  readonly playerIds: readonly string[];
}

/** Of one change. `before` is null for a new tournament. */
export function announcementOf(before: Tournament | null, after: Tournament): Announcement | null {
  const to = (type: Announcement['type'], playerIds: readonly string[]) =>
    playerIds.length > 0
      ? { type, tournamentId: after.id, playerIds: [...new Set(playerIds)] }
      : null;

  if (before === null || before.status === after.status) {
    // Only a first invitation, so that inviting and removing in turn cannot pester anyone.
    const known = new Set(before?.entries.map(({ playerId }) => playerId));
    const invited = entriesWith(after, 'invited').map(({ playerId }) => playerId);
    const invitedFirst = invited.filter((id) => !known.has(id));
    return to('tournamentInvited', invitedFirst);
  }
  const players = entriesWith(after, 'playing').flatMap((one) => (one.level ? [] : one.playerId));
  return isOver(after)
    ? to('tournamentOver', [...players, after.organiserId])
    : to('tournamentStarted', players);
}
