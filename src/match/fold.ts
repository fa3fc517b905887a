import { itemAt, updateAt } from '../base/lists.js';
import { rulesOf } from '../engine/registry.js';
import { unknownEvent, type GameEvent, type Move } from '../engine/rules.js';
import type { Seat } from '../engine/seats.js';
import { hasNoShowRule } from './clock.js';
import {
  FORMAT_VERSION,
  isMatchEvent,
  OTHERS_RESIGNED,
  type Entrant,
  type MatchEvent,
  type StoredEvent,
} from './events.js';
import { afterPauseEvent, NEVER_PAUSED, noLongerAwaiting } from './fold-pause.js';
import type { Invitation, InvitationStatus, Match, Occupant } from './match.js';

/** Rebuilds a game from its events. Pass only the first few to get an earlier state. */
export function fold(id: string, events: readonly StoredEvent[]): Match {
  const [first, ...rest] = events;
  if (!first) throw new Error(`Game ${id} has no events`);
  return rest.reduce(evolve, created(id, first));
}

export function evolve(match: Match, event: StoredEvent): Match {
  const { seq, at, deadline } = event;
  if (seq !== match.seq + 1) throw new Error(`Game ${match.id} has no event ${match.seq + 1}`);
  return isMatchEvent(event)
    ? { ...afterMatchEvent(match, event, seq, at), seq, updatedAt: at, deadline }
    : afterPlay(match, event);
}

function created(id: string, stored: StoredEvent): Match {
  const event: GameEvent = stored;
  if (!isMatchEvent(event) || event.type !== 'gameCreated' || stored.seq !== 1) {
    throw new Error(`Game ${id} does not begin with gameCreated`);
  }
  const terms = event.data;
  if (terms.versions.format > FORMAT_VERSION) {
    throw new Error(`Game ${id} was stored by a newer Outcry, in format ${terms.versions.format}`);
  }
  return {
    id,
    seq: 1,
    rules: rulesOf(terms.type),
    terms,
    status: 'lobby',
    seats: terms.seats,
    occupants: [],
    creatorId: terms.hostId ?? null,
    invitations: (terms.reservedFor ?? []).map((playerId) => invitation(playerId, 1, stored.at)),
    removed: [],
    resigned: [],
    state: null,
    waitingOn: [],
    promptSeq: 0,
    promptAt: stored.at,
    secondsGivenBack: 0,
    pause: NEVER_PAUSED,
    deadline: stored.deadline,
    deadlineSetAt: stored.at,
    result: null,
    createdAt: stored.at,
    updatedAt: stored.at,
  };
}

function afterMatchEvent(match: Match, event: MatchEvent, seq: number, at: number): Match {
  const { occupants, resigned, invitations, removed, pause } = match;
  switch (event.type) {
    case 'gameCreated':
      throw new Error(`Game ${match.id} is created twice`);
    case 'playerJoined':
      return afterJoining(match, event.data);
    case 'playerLeft':
      return {
        ...match,
        occupants: occupants.toSpliced(event.data.seat, 1),
        removed: event.data.removed ? [...removed, event.data.playerId] : removed,
      };
    case 'playerInvited':
      return { ...match, invitations: [...invitations, invitation(event.data.playerId, seq, at)] };
    case 'invitationDeclined':
      return { ...match, invitations: closed(invitations, 'declined', event.data.playerId) };
    case 'invitationWithdrawn':
      return { ...match, invitations: closed(invitations, 'withdrawn', event.data.playerId) };
    case 'seatsDrawn':
      return { ...match, occupants: event.data.order.map((seat) => itemAt(occupants, seat)) };
    case 'gameStarted': {
      const { seats } = event.data;
      const state = match.rules.initial(match.terms.options, seats);
      return {
        ...match,
        status: 'active',
        seats,
        state,
        invitations: closed(invitations, 'lapsed'),
      };
    }
    case 'controlChanged': {
      const { seat, control, byAdmin, leftTournament } = event.data;
      return {
        ...match,
        occupants: updateAt(occupants, seat, (was) => ({
          ...was,
          control,
          byAdmin,
          leftTournament,
          timeoutsInARow: 0,
        })),
        resigned: control === 'resigned' ? [...resigned, seat] : resigned,
        pause: control === 'player' ? pause : noLongerAwaiting(pause, seat),
      };
    }
    case 'deadlineExtended': {
      const secondsGivenBack = match.secondsGivenBack + event.data.seconds;
      return { ...match, deadlineSetAt: at, secondsGivenBack };
    }
    case 'reserveUsed': {
      const { seat, seconds } = event.data;
      const spend = (was: Occupant) => ({ ...was, reserveSeconds: was.reserveSeconds - seconds });
      return { ...match, occupants: updateAt(occupants, seat, spend) };
    }
    case 'pauseProposed':
    case 'pauseAgreed':
    case 'pauseDeclined':
    case 'gamePaused':
    case 'gameResumed':
      return { ...match, pause: afterPauseEvent(pause, event, seq, at) };
    case 'gameCancelled':
      return {
        ...match,
        status: 'cancelled',
        invitations: closed(invitations, 'lapsed'),
        waitingOn: [],
        pause: NEVER_PAUSED,
      };
    case 'gameFinished': {
      const { reason, result } = event.data;
      const { rules, state } = match;
      const ended = state && reason === OTHERS_RESIGNED ? rules.endEarly?.(state) : undefined;
      return {
        ...match,
        status: 'finished',
        state: ended?.state ?? state,
        waitingOn: [],
        pause: NEVER_PAUSED,
        result,
      };
    }
    default:
      return unknownEvent(event);
  }
}

function afterJoining(match: Match, { playerId, entropy, level }: Entrant): Match {
  const { occupants, invitations, creatorId, terms } = match;
  const occupant: Occupant = {
    playerId,
    entropy,
    level,
    control: 'player',
    timeoutsInARow: 0,
    hasMoved: false,
    wasMovedFor: false,
    reserveSeconds: hasNoShowRule(terms) ? 0 : (terms.reserveSeconds ?? 0),
  };
  return {
    ...match,
    occupants: [...occupants, occupant],
    creatorId: creatorId ?? playerId,
    removed: match.removed.filter((id) => id !== playerId),
    // `reservedFor` names a rematch's creator too, who did not invite themselves.
    invitations:
      creatorId === null
        ? invitations.filter((one) => one.playerId !== playerId)
        : closed(invitations, 'accepted', playerId),
  };
}

function invitation(playerId: string, seq: number, at: number): Invitation {
  return { playerId, seq, at, status: 'pending' };
}

/** Closes one player's pending invitation, or everyone's. */
function closed(
  invitations: readonly Invitation[],
  status: InvitationStatus,
  playerId?: string,
): Invitation[] {
  return invitations.map((one) =>
    one.status === 'pending' && (playerId ?? one.playerId) === one.playerId
      ? { ...one, status }
      : one,
  );
}

function afterPlay(match: Match, event: StoredEvent): Match {
  const { rules } = match;
  if (match.state === null) throw new Error(`Game ${match.id} has ${event.type} before its start`);
  const state = rules.evolve(match.state, event);
  const waitingOn = rules.waitingOn(state);
  const isNewPrompt = !isSameDecision(match.waitingOn, waitingOn);
  // Fields are listed because a spread is several times slower, and this runs for every move.
  return {
    id: match.id,
    seq: event.seq,
    rules,
    terms: match.terms,
    status: match.status,
    seats: match.seats,
    occupants: countMove(match, rules.moveOf(event)),
    creatorId: match.creatorId,
    invitations: match.invitations,
    removed: match.removed,
    resigned: match.resigned,
    state,
    waitingOn,
    promptSeq: isNewPrompt ? event.seq : match.promptSeq,
    promptAt: isNewPrompt ? event.at : match.promptAt,
    secondsGivenBack: isNewPrompt ? 0 : match.secondsGivenBack,
    pause: match.pause,
    deadline: event.deadline,
    deadlineSetAt: isNewPrompt ? event.at : match.deadlineSetAt,
    result: match.result,
    createdAt: match.createdAt,
    updatedAt: event.at,
  };
}

/** A sealed round keeps the same prompt id and deadline while its players submit one by one. */
function isSameDecision(before: readonly Seat[], after: readonly Seat[]): boolean {
  return after.length < before.length && after.every((seat) => before.includes(seat));
}

function countMove({ occupants, terms }: Match, move: Move | null): readonly Occupant[] {
  if (move?.by === 'timeout') {
    return updateAt(occupants, move.seat, (was) => ({
      ...was,
      timeoutsInARow: was.timeoutsInARow + 1,
      wasMovedFor: true,
    }));
  }
  if (move?.by === 'bot' && !itemAt(occupants, move.seat).wasMovedFor) {
    return updateAt(occupants, move.seat, (was) => ({ ...was, wasMovedFor: true }));
  }
  if (move?.by !== 'player') return occupants;
  const { hasMoved, timeoutsInARow } = itemAt(occupants, move.seat);
  if (hasMoved && timeoutsInARow === 0) return occupants;
  const bank = !hasMoved && hasNoShowRule(terms) && { reserveSeconds: terms.reserveSeconds ?? 0 };
  return updateAt(occupants, move.seat, (was) => ({
    ...was,
    ...bank,
    hasMoved: true,
    timeoutsInARow: 0,
  }));
}
