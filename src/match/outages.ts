import { runningMs, timeoutAt } from './clock.js';
import { Draft, type Change } from './draft.js';
import type { Match, Position } from './match.js';

/** No deadline falls this soon after an outage. It covers several of a client's longest retries. */
export const RECONNECT_MS = 30_000;

/** A time in which no node could take a move. */
export interface Outage {
  readonly beganAt: number;
  readonly endedAt: number;
}

/** The running time that a game is owed for `outages`, which are oldest first. */
export function secondsOwed(match: Match, outages: readonly Outage[]): number {
  const deadline = timeoutAt(match);
  if (deadline === null) return 0;
  let owed = 0;
  let countedUntil = match.deadlineSetAt;
  for (const { beganAt, endedAt } of outages) {
    const lost = runningMs(match, Math.max(beganAt, countedUntil), endedAt);
    owed = Math.max(owed + lost, msToOutlast(match, deadline, endedAt + RECONNECT_MS));
    countedUntil = Math.max(countedUntil, endedAt);
  }
  return Math.ceil(owed / 1000);
}

/** Gives a game the time that it is owed, if any. */
export function creditOutages(position: Position, outages: readonly Outage[], now: number): Change {
  return extendDeadline(position, secondsOwed(position.match, outages), now);
}

/** Changes nothing for 0 seconds, or in a game that has no deadline. */
export function extendDeadline(position: Position, seconds: number, now: number): Change {
  const draft = new Draft(position, now);
  if (seconds > 0 && position.match.deadline !== null) {
    draft.record({ type: 'deadlineExtended', data: { seconds } });
  }
  return draft;
}

/** The running time that moves a deadline to `time`, or later if no clock runs just then. */
function msToOutlast(match: Match, deadline: number, time: number): number {
  if (time <= deadline) return 0;
  return runningMs(match, deadline, time - 1) + 1;
}
