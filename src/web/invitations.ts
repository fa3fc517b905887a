import type { Game, Player, Summary } from '../client/index.js';
import { nameInText } from './words.js';

type Lobby = Game | Summary;

/** Those who have yet to answer. */
export function inviteesOf({ invitations }: Lobby): Player[] {
  return invitations.filter(({ status }) => status === 'pending').map(({ player }) => player);
}

/** Leaves out those who declined and later took a seat. */
export function declinersOf({ invitations, players }: Lobby): Player[] {
  return invitations
    .filter(
      ({ status, player }) => status === 'declined' && !players.some(({ id }) => id === player.id),
    )
    .map(({ player }) => player);
}

export function isInvited(game: Lobby, playerId: string | undefined): boolean {
  return inviteesOf(game).some(({ id }) => id === playerId);
}

/** Neither taken nor held for an invitee. */
export function openSeats(game: Lobby): number {
  return Math.max(0, game.seats - game.players.length - inviteesOf(game).length);
}

/** In a lobby, the creator has the first seat. */
export function offerOf({ players: [creator], rematchOf }: Lobby): string {
  const name = creator ? nameInText(creator) : 'Someone';
  return `${name} ${rematchOf ? 'wants a rematch' : 'invites you to play'}`;
}
