import { sum } from '../base/lists.js';
import { invalidField, Refusal } from '../base/refusal.js';
import type { Seat } from '../engine/seats.js';
import { Draft, type Change } from './draft.js';
import { botOf, requireActive, requireSeat, type Match, type Position } from './match.js';
import { DAY_MS } from './quiet-hours.js';

export const MAX_PAUSE_DAYS = 30;
const MAX_PAUSED_DAYS_PER_GAME = 90;
/** Each one may ring the others' phones. */
const MAX_PROPOSALS_PER_SEAT = 20;

export interface PauseRequest {
  readonly playerId: string;
  readonly until: number;
  /** The players whose consent is not needed. Built-in bots and stand-ins are never asked. */
  readonly excused: readonly string[];
}

/** Agrees to the proposal if it has this `until`. Otherwise proposes a pause, in its place. */
export function pause(
  position: Position,
  { playerId, until, excused }: PauseRequest,
  now: number,
): Change {
  const { match } = position;
  const seat = requireSayInPauses(match, playerId, 'it cannot be paused');
  if (match.terms.turnSeconds === null) {
    throw new Refusal('wrong_status', 'This game has no clock, so there is nothing to pause.');
  }
  if (match.terms.tournament) {
    throw new Refusal('forbidden', "A tournament's game cannot be paused, as others wait for it.");
  }
  const draft = new Draft(position, now);
  requireValidEnd(until, draft.at);

  const { proposal } = match.pause;
  if (until === proposal?.until) {
    if (proposal.awaiting.includes(seat)) draft.record({ type: 'pauseAgreed', data: { seat } });
  } else if (until !== match.pause.until) {
    requireWithinLimits(match, seat, draft.at, until);
    const awaiting = match.occupants.flatMap((other, otherSeat) =>
      otherSeat === seat || botOf(other) !== null || excused.includes(other.playerId)
        ? []
        : [otherSeat],
    );
    draft.record({ type: 'pauseProposed', data: { seat, until, awaiting } });
  }
  return draft.advance();
}

/**
 * For a player who is away until then. It cuts no pause short. It agrees to another player's proposal,
 * whatever its date: that player may have left, and could not agree to one in its place.
 */
export function pauseAtLeast(position: Position, request: PauseRequest, now: number): Change {
  const { match } = position;
  const seat = requireSayInPauses(match, request.playerId, 'it cannot be paused');
  const { until, proposal } = match.pause;
  if (until !== null && until >= request.until) return new Draft(position, now);
  const isOthers = proposal && proposal.seat !== seat && proposal.until > now;
  return pause(position, isOthers ? { ...request, until: proposal.until } : request, now);
}

/** Never proposes one. Changes nothing if that pause has begun. */
export function agreeToPause(
  position: Position,
  playerId: string,
  until: number,
  now: number,
): Change {
  const { match } = position;
  requireSayInPauses(match, playerId, 'no pause is proposed');
  if (match.pause.until === until) return new Draft(position, now);
  requireProposed(match, playerId, until, now);
  return pause(position, { playerId, until, excused: [] }, now);
}

/** Refuses an answer to a proposal that is no longer open, and says what became of it. */
export function requireProposed(match: Match, playerId: string, until: number, now: number): void {
  requireSayInPauses(match, playerId, 'no pause is proposed');
  if (match.pause.proposal?.until === until && until > now) return;
  throw new Refusal('stale_pause', whyNotProposed(match, until, now));
}

function whyNotProposed({ pause }: Match, until: number, now: number): string {
  if (until <= now) return 'The date of that pause has passed.';
  if (pause.until === until) return 'That pause has already begun. Any player can end it.';
  if (pause.proposal) return 'A pause with another date is proposed in its place: answer that one.';
  if (pause.refusal?.until === until) return 'That pause has already been refused.';
  if (pause.until !== null) return 'That is no longer proposed. Another pause is in force.';
  return 'That pause was withdrawn or called off, so the clocks are running.';
}

/** Refuses to end any pause but the one that the player saw. */
export function requirePaused(match: Match, playerId: string, until: number): void {
  requireSayInPauses(match, playerId, 'it is not paused');
  if (match.pause.until === until) return;
  const fate = match.pause.until === null ? 'is already over' : 'has another date by now';
  throw new Refusal('stale_pause', `That pause ${fate}.`);
}

export function requireValidEnd(until: number, now: number): void {
  if (until <= now) throw invalidField('until', 'must be in the future');
  if (until - now > MAX_PAUSE_DAYS * DAY_MS) {
    throw invalidField('until', `must be within ${MAX_PAUSE_DAYS} days`);
  }
}

/** Turns down or withdraws the proposal. A pause that is in force goes on. */
export function declinePause(position: Position, playerId: string, now: number): Draft {
  const seat = requireSayInPauses(position.match, playerId, 'no pause is proposed');
  const draft = new Draft(position, now);
  if (position.match.pause.proposal) draft.record({ type: 'pauseDeclined', data: { seat } });
  return draft;
}

/** Ends the pause, and any proposal of one. */
export function resume(position: Position, playerId: string, now: number): Change {
  const seat = requireSayInPauses(position.match, playerId, 'it is not paused');
  const draft = declinePause(position, playerId, now);
  if (draft.match.pause.until !== null) draft.record({ type: 'gameResumed', data: { seat } });
  return draft;
}

/** Clocks start again without this. It is recorded so that clients see the change. */
export function endExpiredPause(position: Position, now: number): Draft {
  const draft = new Draft(position, now);
  const { proposal, until } = draft.match.pause;
  const data = { seat: null };
  if (proposal && proposal.until <= draft.at) draft.record({ type: 'pauseDeclined', data });
  if (until !== null && until <= draft.at) draft.record({ type: 'gameResumed', data });
  return draft;
}

function requireSayInPauses(match: Match, playerId: string, consequence: string): Seat {
  const seat = requireSeat(match, playerId);
  requireActive(match, consequence);
  if (match.resigned.includes(seat)) {
    throw new Refusal('forbidden', 'You resigned, so the clock is for the others to settle.');
  }
  return seat;
}

function requireWithinLimits({ pause }: Match, seat: Seat, now: number, until: number): void {
  const spent = sum(pause.periods.map((period) => Math.min(period.until, now) - period.from));
  const left = MAX_PAUSED_DAYS_PER_GAME * DAY_MS - spent;
  if (until - now > left) {
    const detail = `A game may be paused for ${MAX_PAUSED_DAYS_PER_GAME} days in all, and this one has ${Math.floor(left / DAY_MS)} left.`;
    throw new Refusal('limit_reached', detail);
  }
  if (pause.proposers.filter((proposer) => proposer === seat).length >= MAX_PROPOSALS_PER_SEAT) {
    const detail = `You have proposed ${MAX_PROPOSALS_PER_SEAT} pauses in this game, the most allowed: ask another player to.`;
    throw new Refusal('limit_reached', detail);
  }
}
