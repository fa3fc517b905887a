import type { QuietHours, UtcOffset } from './events.js';
import { offsetSpanAt, storedSpanAt } from './time-zones.js';

export const DAY_MS = 24 * 3600 * 1000;

/** From its first moment up to, but without, its last. */
export interface Period {
  readonly from: number;
  readonly until: number;
}

/**
 * The quiet period that `time` is in, or else the next one. It is quiet exactly while the zone's
 * clocks show a time in the quiet hours, so a change of daylight saving splits a night in two.
 */
export function quietPeriodFrom(
  quietHours: QuietHours,
  time: number,
  utcOffsets?: readonly UtcOffset[],
): Period {
  const { offsetMs, ...span } = utcOffsets
    ? storedSpanAt(utcOffsets, time)
    : offsetSpanAt(quietHours.timeZone, time);
  const until = time + (withinDay(msOfDay(quietHours.to) - time - offsetMs) || DAY_MS);
  const from = until - quietMsPerDay(quietHours);
  if (from >= span.until) return quietPeriodFrom(quietHours, span.until, utcOffsets);
  return { from: Math.max(from, span.from), until: Math.min(until, span.until) };
}

/** On a day without a change of daylight saving. */
export function quietMsPerDay({ from, to }: QuietHours): number {
  return withinDay(msOfDay(to) - msOfDay(from));
}

function msOfDay(time: string): number {
  return (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * 60_000;
}

function withinDay(ms: number): number {
  return ((ms % DAY_MS) + DAY_MS) % DAY_MS;
}
