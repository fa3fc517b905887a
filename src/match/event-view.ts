import { unknownEvent, type Viewer } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { isMatchEvent, type MatchEvent, type StoredEvent, type Terms } from './events.js';
import { isOver, type Match } from './match.js';
import { isoTime, type Directory, type Player } from './view.js';

export interface EventView {
  readonly seq: number;
  readonly at: string;
  readonly type: string;
  readonly data: object;
  readonly player?: Player;
  readonly text?: string | null;
}

/** `match` is the game as it stands now, which decides what is still secret. */
export function showEvents(
  match: Match,
  events: readonly StoredEvent[],
  seat: Seat | null,
): EventView[] {
  const viewer: Viewer = { seat, gameOver: isOver(match) };
  return events.map((event) => ({
    seq: event.seq,
    at: isoTime(event.at),
    type: event.type,
    data: isMatchEvent(event)
      ? showMatchEvent(event, viewer)
      : match.rules.showEvent(event, viewer),
  }));
}

/** Names the player whom each lobby event is about, as the Game may no longer have them. */
export function withPlayers(events: EventView[], directory: Directory): EventView[] {
  return events.map((event) => {
    const { playerId } = event.data as { playerId?: string };
    const player = playerId === undefined ? undefined : directory.get(playerId);
    return player ? { ...event, player } : event;
  });
}

function showMatchEvent(event: MatchEvent, { gameOver }: Viewer): object {
  switch (event.type) {
    case 'gameCreated':
      return gameOver ? { ...showTerms(event.data), seed: event.data.seed } : showTerms(event.data);
    case 'playerJoined': {
      const { seat, playerId, entropy, level } = event.data;
      return { seat, playerId, entropy, level };
    }
    case 'playerLeft': {
      const { seat, playerId, removed } = event.data;
      return { seat, playerId, ...(removed && { removed }) };
    }
    case 'playerInvited':
    case 'invitationDeclined':
    case 'invitationWithdrawn':
      return { playerId: event.data.playerId };
    case 'seatsDrawn':
      return { order: event.data.order };
    case 'gameStarted':
      return { seats: event.data.seats };
    case 'controlChanged': {
      const { seat, control, byAdmin, leftTournament } = event.data;
      return {
        seat,
        control,
        ...(byAdmin && { byAdmin }),
        ...(leftTournament && { leftTournament }),
      };
    }
    case 'deadlineExtended':
      return { seconds: event.data.seconds };
    case 'reserveUsed':
      return { seat: event.data.seat, seconds: event.data.seconds };
    case 'pauseProposed': {
      const { seat, until, awaiting } = event.data;
      return { seat, until: isoTime(until), awaiting };
    }
    case 'pauseAgreed':
    case 'pauseDeclined':
    case 'gameResumed':
      return { seat: event.data.seat };
    case 'gamePaused':
      return { until: isoTime(event.data.until) };
    case 'gameCancelled':
      return { reason: event.data.reason };
    case 'gameFinished':
      return { reason: event.data.reason, result: event.data.result };
    default:
      return unknownEvent(event);
  }
}

function showTerms(terms: Terms): Omit<Terms, 'seed' | 'invite'> {
  return {
    type: terms.type,
    seats: terms.seats,
    options: terms.options,
    visibility: terms.visibility,
    turnSeconds: terms.turnSeconds,
    autoplayForced: terms.autoplayForced,
    rated: terms.rated,
    commitment: terms.commitment,
    chosenSeed: terms.chosenSeed,
    rematchOf: terms.rematchOf,
    reservedFor: terms.reservedFor,
    versions: terms.versions,
    ...optionalTermsOf(terms),
    ...(terms.utcOffsets && { utcOffsets: terms.utcOffsets }),
  };
}

/** Only those that are set. All are public. */
export function optionalTermsOf(terms: Terms) {
  const { name, seating, reserveSeconds, quietHours, tournament, hostId } = terms;
  return {
    ...(name !== undefined && { name }),
    ...(seating && { seating }),
    ...(reserveSeconds !== undefined && { reserveSeconds }),
    ...(quietHours && { quietHours }),
    ...(tournament && { tournament }),
    ...(hostId !== undefined && { hostId }),
  };
}
