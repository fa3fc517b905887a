import type { Game, OpenTable, Player } from '../client/index.js';
import { nameInText } from './words.js';

type Lobby = Game | OpenTable;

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

/** Only in a lobby, where a creator who is not its host has the first seat. */
export function creatorOf({ host, players }: Lobby): Player | undefined {
  return host ?? players[0];
}

/** Whether the player sits in the game, or hosts it. */
export function isPartOf({ host, players }: Lobby, playerId: string | undefined): boolean {
  return [...players, host].some((one) => one !== null && one.id === playerId);
}

export function offerOf(game: Lobby): string {
  const creator = creatorOf(game);
  const name = creator ? nameInText(creator) : 'Someone';
  return `${name} ${game.rematchOf ? 'wants a rematch' : 'invites you to play'}`;
}
