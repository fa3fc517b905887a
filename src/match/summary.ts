import type { Seat } from '../engine/seats.js';
import { isOver, type Match, type Occupant } from './match.js';
import { isoTime, showDeadline, showSeats, type Directory, type GameView } from './view.js';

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

/** The public facts about a game that moves do not change. Listings store this. */
export interface Listing extends StableFields {
  readonly occupants: readonly Pick<Occupant, 'playerId' | 'level' | 'control'>[];
}

/** The public facts that every move changes. */
export interface Progress {
  readonly seq: number;
  readonly waitingOn: readonly Seat[];
  readonly deadline: number | null;
}

export type Summary = StableFields &
  Pick<GameView, 'players' | 'seq' | 'waitingOn' | 'deadline' | 'expiresAt'>;

export function listingOf(match: Match): Listing {
  const { terms } = match;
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
  };
}

export function showSummary(listing: Listing, progress: Progress, directory: Directory): Summary {
  const { occupants, ...settled } = listing;
  return {
    ...settled,
    players: showSeats(occupants, directory),
    seq: progress.seq,
    waitingOn: progress.waitingOn,
    ...showDeadline(listing.status, progress.deadline),
  };
}
