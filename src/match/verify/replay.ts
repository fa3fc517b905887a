import { itemAt } from '../../base/lists.js';
import { commitmentTo } from '../../engine/chance.js';
import type { Move } from '../../engine/rules.js';
import type { Seat } from '../../engine/seats.js';
import type { Change } from '../draft.js';
import { decline, invite, withdraw } from '../invitations.js';
import {
  addBot,
  cancel,
  cancelByAdmin,
  create,
  join,
  leave,
  removePlayer,
  startEarly,
} from '../lobby.js';
import { botOf, isOver, promptIdOf, type Match, type Position } from '../match.js';
import {
  act,
  actAsBot,
  finish,
  leaveTournament,
  reclaim,
  resign,
  suspend,
  timeOutOverdue,
} from '../moves.js';
import { extendDeadline } from '../outages.js';
import { declinePause, endExpiredPause, pause, resume } from '../pauses.js';
import { isoTime } from '../view.js';
import { Discrepancy, quote, requireSame, requireShape } from './fault.js';
import * as format from './format.js';
import type { RecordedEvent } from './format.js';

// Each function finds the command that an event claims to record, and runs it as the server would.

/** A placeholder: exports do not include the real invite. */
const INVITE = 'invite';

export function replayCreation(event: RecordedEvent): Change {
  requireSame(event.type, 'gameCreated', 'type');
  // Versions first: a newer export may have terms that this Outcry would call malformed.
  const rules = format.rulesFor(requireShape(format.versionedType, event.data, 'data'));
  const terms = requireShape(format.terms, event.data, 'data');
  const hash = commitmentTo(terms.seed);
  if (hash !== terms.commitment) {
    const message = `its SHA-256 is ${quote(hash)}, but the commitment is ${quote(terms.commitment)}`;
    throw new Discrepancy(message, 'data.seed');
  }
  const options = requireShape(rules.schemas.chosenOptions, terms.options, 'data.options');
  const game = { ...terms, options, invite: INVITE };
  return create('export', game, [], Date.parse(event.at), terms.versions);
}

export function replayCommand(position: Position, event: RecordedEvent): Change {
  const { match } = position;
  if (isOver(match)) throw new Discrepancy('the game was already over');
  const now = Date.parse(event.at);
  if (event.type === 'deadlineExtended') return replayExtension(position, event, now);
  const isByAdmin =
    event.type === 'gameCancelled' &&
    requireShape(format.cancellation, event.data, 'data').reason === 'admin';
  if (isByAdmin) return cancelByAdmin(position, now);
  return match.status === 'lobby'
    ? replayInLobby(position, event, now)
    : replayInPlay(position, event, now);
}

function replayInLobby(position: Position, { type, data }: RecordedEvent, now: number): Change {
  const { match } = position;
  const { creatorId } = match;
  if (creatorId === null) {
    requireSame(type, 'playerJoined', 'type');
    return join(position, requireShape(format.entrant, data, 'data'), INVITE, now);
  }
  switch (type) {
    case 'playerJoined': {
      const entrant = requireShape(format.entrant, data, 'data');
      if (entrant.level) return addBot(position, creatorId, entrant, now);
      return requireEvents(join(position, entrant, INVITE, now), 'that player was seated already');
    }
    case 'playerLeft': {
      const { seat, removed } = requireShape(format.leaver, data, 'data');
      return (removed ?? match.occupants[seat]?.level)
        ? removePlayer(position, creatorId, { seat }, now)
        : leave(position, playerIn(match, seat), now);
    }
    case 'playerInvited': {
      const change = invite(position, creatorId, inviteeIn(data), now);
      return requireEvents(change, 'that player had a seat already');
    }
    case 'invitationDeclined':
      return requireEvents(decline(position, inviteeIn(data), now), 'they had declined already');
    case 'invitationWithdrawn':
      return withdraw(position, creatorId, inviteeIn(data), now);
    case 'seatsDrawn':
    case 'gameStarted':
      return startEarly(position, creatorId, now);
    case 'gameCancelled':
      return requireShape(format.cancellation, data, 'data').reason === 'expired'
        ? replayDeadline(position, now)
        : cancel(position, creatorId, now);
    default:
      throw new Discrepancy(`found ${quote(type)}, but the game had not started`, 'type');
  }
}

function replayInPlay(position: Position, event: RecordedEvent, now: number): Change {
  const { match } = position;
  switch (event.type) {
    case 'controlChanged':
      return replayHandover(position, event, now);
    case 'pauseProposed':
    case 'pauseAgreed':
      return requireEvents(replayConsent(position, event, now), 'that seat had agreed already');
    case 'pauseDeclined':
    case 'gameResumed':
      return requireEvents(replayPauseEnd(position, event, now), 'there was no such pause to end');
    case 'gameFinished': {
      const [winner] = requireShape(format.ending, event.data, 'data').result.winners;
      return finish(position, playerIn(match, winner), now);
    }
    default:
      return replayMove(position, moveIn(match, event), now);
  }
}

/** The log does not say which players are programs, so any seat may have been excused. */
function replayConsent(position: Position, { type, data }: RecordedEvent, now: number): Change {
  const { match } = position;
  if (type === 'pauseAgreed') {
    const playerId = playerIn(match, requireShape(format.consent, data, 'data').seat);
    const until = match.pause.proposal?.until;
    if (until === undefined) throw new Discrepancy('no pause was proposed');
    return pause(position, { playerId, until, excused: [] }, now);
  }
  const { seat, until, awaiting } = requireShape(format.proposal, data, 'data');
  const excused = match.occupants.flatMap((one, at) => (awaiting.includes(at) ? [] : one.playerId));
  return pause(
    position,
    { playerId: playerIn(match, seat), until: Date.parse(until), excused },
    now,
  );
}

function replayPauseEnd(position: Position, { type, data }: RecordedEvent, now: number): Change {
  const { seat } = requireShape(format.pauseEnd, data, 'data');
  if (seat === null) return endExpiredPause(position, now);
  const end = type === 'gameResumed' ? resume : declinePause;
  return end(position, playerIn(position.match, seat), now);
}

function replayHandover(position: Position, event: RecordedEvent, now: number): Change {
  const { seat, control, byAdmin, leftTournament } = requireShape(
    format.handover,
    event.data,
    'data',
  );
  const playerId = playerIn(position.match, seat);
  if (byAdmin) {
    return requireEvents(suspend(position, playerId, now), `a bot had seat ${seat} already`);
  }
  if (leftTournament) {
    return requireEvents(
      leaveTournament(position, playerId, now),
      `seat ${seat} had no player in a tournament`,
    );
  }
  if (control === 'standIn')
    throw new Discrepancy('no run of timeouts called for a stand-in', 'data.control');
  const handOver = control === 'resigned' ? resign : reclaim;
  return requireEvents(handOver(position, playerId, now), `seat ${seat} had that control already`);
}

/** A move made by a standing order is replayed as the player's own: the events are identical. */
function replayMove(position: Position, { seat, action, by }: Move, now: number): Change {
  const { match } = position;
  if (!match.waitingOn.includes(seat)) {
    throw new Discrepancy(`found ${seat}, expected ${match.waitingOn.join(' or ')}`, 'data.seat');
  }
  const promptId = promptIdOf(match);
  const isBot = botOf(itemAt(match.occupants, seat)) !== null;
  // The replay makes each forced move by itself, so one that gets here was not forced.
  if (by === 'forced' || isBot) requireSame(by, isBot ? 'bot' : 'player', 'data.by');
  if (isBot) return actAsBot(position, { seat, promptId, action }, now);
  if (by === 'timeout') return replayDeadline(position, now);
  return act(position, { playerId: playerIn(match, seat), action, promptId }, now);
}

/** The log does not hold the outage, so any length is accepted. */
function replayExtension(position: Position, { data }: RecordedEvent, now: number): Change {
  const { seconds } = requireShape(format.extension, data, 'data');
  const change = requireEvents(extendDeadline(position, seconds, now), 'the game had no clock');
  if (Number.isNaN(new Date(change.match.deadline ?? NaN).getTime())) {
    throw new Discrepancy('the deadline would be past any date', 'data.seconds');
  }
  return change;
}

function replayDeadline(position: Position, now: number): Change {
  const { deadline } = position.match;
  const cause =
    deadline === null ? 'the game had no clock' : `time was not up until ${isoTime(deadline)}`;
  return requireEvents(timeOutOverdue(endExpiredPause(position, now)), cause);
}

function moveIn({ rules, waitingOn }: Match, { type, data }: RecordedEvent): Move {
  const { events, actions } = rules.schemas;
  const shape = Object.hasOwn(events, type) ? events[type] : undefined;
  const move = shape && rules.moveOf({ type, data: requireShape(shape, data, 'data') });
  const actionShape = move && actions[move.action.type];
  if (!move || !actionShape) {
    throw new Discrepancy(
      `found ${quote(type)}, expected a move by seat ${waitingOn.join(' or ')}`,
      'type',
    );
  }
  // A secret field is optional in an event, but an export must have it.
  requireShape(actionShape, move.action, 'data');
  return move;
}

function inviteeIn(data: RecordedEvent['data']): string {
  return requireShape(format.invitee, data, 'data').playerId;
}

function playerIn({ occupants }: Match, seat: Seat): string {
  const occupant = occupants[seat];
  if (!occupant) throw new Discrepancy(`nobody sat in seat ${seat}`, 'data.seat');
  return occupant.playerId;
}

function requireEvents(change: Change, whyNot: string): Change {
  if (change.events.length === 0) throw new Discrepancy(whyNot);
  return change;
}
