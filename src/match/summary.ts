import type { Seat } from '../engine/seats.js';
import { optionalTermsOf } from './event-view.js';
import { isOver, type Match } from './match.js';
import {
  isoTime,
  lobbyInvitations,
  showDeadline,
  showHost,
  showInvitations,
  showSeats,
  type Directory,
  type GameView,
} from './view.js';

/** A stored listing leaves out these fields when they have these values. */
const DEFAULTS: Pick<
  GameView,
  'name' | 'seating' | 'reserveSeconds' | 'quietHours' | 'pausedUntil' | 'tournament'
> = {
  name: null,
  seating: 'joined',
  reserveSeconds: 0,
  quietHours: null,
  pausedUntil: null,
  tournament: null,
};

/** The public facts about a game that moves do not change. Listings store this, so only add to it. */
export type Listing = ReturnType<typeof listingOf>;

/** The public facts that every move changes. */
export interface GameProgress {
  readonly seq: number;
  readonly waitingOn: readonly Seat[];
  readonly deadline: number | null;
}

export type Summary = ReturnType<typeof showSummary>;

export function listingOf(match: Match) {
  const { terms, pause } = match;
  const invitations = lobbyInvitations(match);
  return {
    id: match.id,
    type: terms.type,
    status: match.status,
    seats: match.seats,
    options: terms.options,
    visibility: terms.visibility,
    turnSeconds: terms.turnSeconds,
    autoplayForced: terms.autoplayForced,
    rated: terms.rated,
    chosenSeed: terms.chosenSeed,
    rematchOf: terms.rematchOf,
    reservedFor: terms.reservedFor,
    createdAt: isoTime(match.createdAt),
    endedAt: isOver(match) ? isoTime(match.updatedAt) : null,
    result: match.result,
    occupants: match.occupants.map(({ playerId, level, control }) => ({
      playerId,
      level,
      control,
    })),
    ...optionalTermsOf(terms),
    ...(pause.until !== null && { pausedUntil: isoTime(pause.until) }),
    ...(invitations.length > 0 && { invitations }),
  };
}

export function showSummary(listing: Listing, progress: GameProgress, directory: Directory) {
  const { occupants, invitations = [], hostId, ...facts } = listing;
  return {
    ...DEFAULTS,
    ...facts,
    players: showSeats(occupants, directory),
    host: showHost(hostId, directory),
    invitations: showInvitations(invitations, directory),
    seq: progress.seq,
    waitingOn: progress.waitingOn,
    ...showDeadline(listing.status, progress.deadline),
  };
}
