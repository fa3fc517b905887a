import type { Seat } from '../engine/seats.js';
import { optionalTermsOf } from './event-view.js';
import { isOver, type Invitation, type Match, type Occupant } from './match.js';
import {
  isoTime,
  lobbyInvitations,
  showDeadline,
  showInvitations,
  showSeats,
  type Directory,
  type GameView,
} from './view.js';

type StableFields = Pick<
  GameView,
  | 'id'
  | 'type'
  | 'status'
  | 'seats'
  | 'options'
  | 'visibility'
  | 'turnSeconds'
  | 'autoplayForced'
  | 'rated'
  | 'rematchOf'
  | 'reservedFor'
  | 'createdAt'
  | 'result'
> & { readonly chosenSeed: boolean; readonly endedAt: string | null };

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

/** The public facts about a game that moves do not change. Listings store this. */
export interface Listing extends StableFields, Partial<typeof DEFAULTS> {
  readonly invitations?: readonly Pick<Invitation, 'playerId' | 'status'>[];
  readonly occupants: readonly Pick<Occupant, 'playerId' | 'level' | 'control'>[];
}

/** The public facts that every move changes. */
export interface Progress {
  readonly seq: number;
  readonly waitingOn: readonly Seat[];
  readonly deadline: number | null;
}

export type Summary = StableFields &
  typeof DEFAULTS &
  Pick<GameView, 'players' | 'invitations' | 'seq' | 'waitingOn' | 'deadline' | 'expiresAt'>;

export function listingOf(match: Match): Listing {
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

export function showSummary(listing: Listing, progress: Progress, directory: Directory): Summary {
  const { occupants, invitations = [], ...settled } = listing;
  return {
    ...DEFAULTS,
    ...settled,
    players: showSeats(occupants, directory),
    invitations: showInvitations(invitations, directory),
    seq: progress.seq,
    waitingOn: progress.waitingOn,
    ...showDeadline(listing.status, progress.deadline),
  };
}
