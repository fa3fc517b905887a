import { itemAt, sum } from '../base/lists.js';
import type { FieldError } from '../base/refusal.js';
import type { Seat } from '../engine/seats.js';
import type { ClockTerms, Terms } from './events.js';
import { seatOf, type Match } from './match.js';
import { DAY_MS, quietMsPerDay, quietPeriodFrom, type Period } from './quiet-hours.js';

// A turn's time and the time bank are running time: what is left outside quiet hours and pauses.

export const DEFAULT_TURN_SECONDS = 2 * 24 * 3600;
export const MAX_TURN_SECONDS = 14 * 24 * 3600;
export const MAX_RESERVE_SECONDS = 30 * 24 * 3600;
const MAX_QUIET_HOURS = 23;
/** A deadline is found by stepping through the days, so this also bounds that work. */
const MAX_DAYS_TO_DEADLINE = 90;

/** So that no round waits long on them, a player has no time bank until they move, and one timeout brings a stand-in. */
export function hasNoShowRule({ tournament, versions }: Terms): boolean {
  return tournament !== undefined && versions.format > 1;
}

export function clockErrors({ turnSeconds, reserveSeconds, quietHours }: ClockTerms): FieldError[] {
  if (turnSeconds === null) {
    const message = 'needs a clock: set turnSeconds, or leave this out';
    return Object.entries({ reserveSeconds, quietHours }).flatMap(([field, value]) =>
      value ? [{ field, message }] : [],
    );
  }
  if (!quietHours) return [];

  const quietMs = quietMsPerDay(quietHours);
  const days = ((turnSeconds + (reserveSeconds ?? 0)) * 1000) / (DAY_MS - quietMs);
  const refused = (message: string) => [{ field: 'quietHours', message }];
  if (quietMs === 0) return refused('must end at another time than they begin');
  if (quietMs > MAX_QUIET_HOURS * 3600_000) {
    return refused(`must last at most ${MAX_QUIET_HOURS} hours: are the two times swapped?`);
  }
  if (days <= MAX_DAYS_TO_DEADLINE) return [];
  return refused(
    `would let one move take ${Math.ceil(days)} days, and the most is ${MAX_DAYS_TO_DEADLINE}: ` +
      'shorten them, the turn or the time bank',
  );
}

/** When the first of those waited on runs out of time. The log stores this as `deadline`. */
export function nextDeadline(match: Match): number | null {
  if (match.waitingOn.length === 0) return null;
  return timeAfterTurn(match, leastReserve(match) * 1000);
}

/** When a seat that is waited on runs out of time, its time bank included. */
export function deadlineOf(match: Match, seat: Seat): number | null {
  const isFirst = reserveOf(match, seat) === leastReserve(match);
  return isFirst ? match.deadline : timeWhenLeft(match, seat, 0);
}

/** A player's own deadline while they are waited on, and otherwise the first. */
export function deadlineFor(match: Match, playerId: string | null): number | null {
  const seat = seatOf(match, playerId);
  return seat !== null && match.waitingOn.includes(seat) ? deadlineOf(match, seat) : match.deadline;
}

/**
 * When the server moves for all who are still waited on, or cancels a lobby. A timeout's move is known
 * to everyone, so in a sealed round it waits for the last of their deadlines.
 */
export function timeoutAt(match: Match): number | null {
  const { terms, waitingOn, deadline } = match;
  if (!terms.reserveSeconds || waitingOn.length < 2) return deadline;
  const mostReserve = Math.max(...waitingOn.map((seat) => reserveOf(match, seat)));
  return mostReserve === leastReserve(match) ? deadline : timeAfterTurn(match, mostReserve * 1000);
}

/** When a seat that is waited on has `ms` of running time left; at the earliest, when it was asked. */
export function timeWhenLeft(match: Match, seat: Seat, ms: number): number | null {
  return timeAfterTurn(match, reserveOf(match, seat) * 1000 - ms);
}

/** When those waited on begin to use their time banks. */
export function turnEnd(match: Match): number | null {
  return match.waitingOn.length === 0 ? null : timeAfterTurn(match, 0);
}

export function areBanksInUse(match: Match, time: number): boolean {
  return Boolean(match.terms.reserveSeconds) && time > (turnEnd(match) ?? time);
}

/** What a move at `time` takes from its seat's time bank, in whole seconds. */
export function reserveUsed(match: Match, seat: Seat, time: number): number {
  const reserve = reserveOf(match, seat);
  if (reserve === 0) return 0;
  const until = Math.min(time, deadlineOf(match, seat) ?? time);
  return Math.ceil(runningMs(match, turnEnd(match) ?? until, until) / 1000);
}

/** How long the clock runs between two times. A lobby's never stops. */
export function runningMs(match: Match, start: number, end: number): number {
  if (end <= start || match.status === 'lobby') return Math.max(0, end - start);
  let ms = 0;
  for (const { from, until } of runningPeriods(match, start)) {
    if (from >= end) break;
    ms += Math.min(until, end) - from;
  }
  return ms;
}

/** How long the current prompt is paused for, up to `end`. */
export function pausedMs({ pause, promptAt }: Match, end: number): number {
  return sum(
    pause.periods.map(({ from, until }) =>
      Math.max(0, Math.min(until, end) - Math.max(from, promptAt)),
    ),
  );
}

function reserveOf({ occupants }: Match, seat: Seat): number {
  return itemAt(occupants, seat).reserveSeconds;
}

function leastReserve(match: Match): number {
  if (!match.terms.reserveSeconds) return 0;
  return Math.min(...match.waitingOn.map((seat) => reserveOf(match, seat)));
}

/** When the current prompt has run for its turn's time and `extraMs`. Null without a clock. */
function timeAfterTurn(match: Match, extraMs: number): number | null {
  const { terms, promptAt, secondsGivenBack, pause } = match;
  if (terms.turnSeconds === null) return null;
  let left = (terms.turnSeconds + secondsGivenBack) * 1000 + extraMs;
  if (left <= 0) return promptAt;
  if (!terms.quietHours && pause.periods.length === 0) return promptAt + left;

  for (const { from, until } of runningPeriods(match, promptAt)) {
    if (left <= until - from) return from + left;
    left -= until - from;
  }
  throw new Error('A clock always runs again');
}

/** Goes on for ever, or ends with a period that does. */
function* runningPeriods(match: Match, start: number): Generator<Period> {
  for (let time = start; time < Infinity;) {
    const stop = nextStop(match, time);
    if (stop.from > time) yield { from: time, until: stop.from };
    time = stop.until;
  }
}

const NEVER: Period = { from: Infinity, until: Infinity };

function nextStop({ terms: { quietHours, utcOffsets }, pause }: Match, time: number): Period {
  const paused = pause.periods.find(({ until }) => until > time) ?? NEVER;
  const quiet = quietHours ? quietPeriodFrom(quietHours, time, utcOffsets) : NEVER;
  return paused.from < quiet.from ? paused : quiet;
}
