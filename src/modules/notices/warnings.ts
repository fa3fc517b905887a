import { itemAt } from '../../base/lists.js';
import type { Seat } from '../../engine/seats.js';
import { timeWhenLeft } from '../../match/clock.js';
import type { Match } from '../../match/match.js';

const WARNING_SHARE = 1 / 4;
const MAX_WARNING_MS = 24 * 3600 * 1000;

/** When to tell a seat that its own deadline is near, by the running time that it has left. */
export function warningTime(match: Match, seat: Seat): number | null {
  const { turnSeconds } = match.terms;
  if (turnSeconds === null) return null;
  const allMs = (turnSeconds + itemAt(match.occupants, seat).reserveSeconds) * 1000;
  return timeWhenLeft(match, seat, Math.min(allMs * WARNING_SHARE, MAX_WARNING_MS));
}

/**
 * Changes whenever a pause begins or is cut short. A warning's time cannot stand in for it, as a
 * pause within quiet hours leaves that the same.
 */
export function latestPauseOf({ pause: { periods } }: Match): string | null {
  const latest = periods.at(-1);
  return latest ? `${periods.length} ${latest.until}` : null;
}

/** Whether a pause, its end, or an extension of the deadline has made this one's time wrong. */
export function isSuperseded(
  warning: { subject: string | null; at: number },
  match: Match,
  seat: Seat,
): boolean {
  if (warning.subject !== latestPauseOf(match)) return true;
  return (warningTime(match, seat) ?? 0) > Math.max(warning.at, match.deadlineSetAt);
}
