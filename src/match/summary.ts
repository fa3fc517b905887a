import { itemAt } from '../base/lists.js';
import type { Seat } from '../engine/seats.js';
import { deadlineFor } from './clock.js';
import { optionalTermsOf } from './event-view.js';
import { isMatchEvent, type StoredEvent } from './events.js';
import { isOver, playersAndHost, seatOf, type Match } from './match.js';
import {
  isoTime,
  lobbyInvitations,
  showDeadline,
  showHost,
  showInvitations,
  showProposal,
  showSeats,
  timeOrNull,
  type Directory,
  type GameView,
} from './view.js';

export const MAX_LISTED_MOVES = 50;

/** A stored listing leaves out these fields when they have these values. */
const DEFAULTS: Pick<
  GameView,
  | 'name'
  | 'seating'
  | 'reserveSeconds'
  | 'quietHours'
  | 'pausedUntil'
  | 'pauseProposal'
  | 'tournament'
> = {
  name: null,
  seating: 'joined',
  reserveSeconds: 0,
  quietHours: null,
  pausedUntil: null,
  pauseProposal: null,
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
    ...(pause.proposal && { pauseProposal: showProposal(pause.proposal) }),
    ...(pause.refusal && {
      pauseRefusal: { ...pause.refusal, until: isoTime(pause.refusal.until) },
    }),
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
    stage: null as string | null,
    movesSinceYours: [] as readonly number[],
  };
}

/** A folded game's Summary. */
export function summaryFor(
  { match, events }: { match: Match; events: readonly StoredEvent[] },
  directory: Directory,
  viewer: string,
): Summary {
  const summary = showSummary(listingOf(match), match, directory);
  const isUnderWay = match.status === 'active' && playersAndHost(match).includes(viewer);
  return isUnderWay ? { ...summary, ...progressFor(match, events, viewer) } : summary;
}

/** What a player or host is told of a game under way, and no row stores. `events` may run past it. */
export function progressFor(match: Match, events: readonly StoredEvent[], viewer: string | null) {
  const { rules, state } = match;
  const seat = seatOf(match, viewer);
  const movesSinceYours: number[] = [];
  for (let seq = match.seq; seq > 0 && movesSinceYours.length < MAX_LISTED_MOVES; seq--) {
    const event = itemAt(events, seq - 1);
    const move = isMatchEvent(event) ? null : rules.moveOf(event);
    if (move?.seat === seat && move.by === 'player') break;
    if (move) movesSinceYours.unshift(seq);
  }
  return {
    deadline: timeOrNull(deadlineFor(match, viewer)),
    stage: state && rules.words.stage(rules.view(state, null)),
    movesSinceYours,
  };
}
