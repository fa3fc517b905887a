import { range } from '../base/lists.js';
import type { QuietHours } from '../client/index.js';
import { day, timeLeft } from './words.js';

// Times as the viewer's own clocks show them.

export const HOUR_MS = 3600_000;
const DAY_MS = 24 * HOUR_MS;
/** How far ahead to warn that daylight saving will move the quiet hours for the viewer. */
const WARNING_HOURS = 14 * 24;

const TIME = { hour: 'numeric', minute: '2-digit' } as const;

/** With no more of the date than is needed: "19:41", "Thu 19:41" or "14 Jan, 19:41". */
export function clockTime(time: string, now: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date(now).toDateString();
  const isNear = Math.abs(date.getTime() - now) < 6 * DAY_MS;
  return date.toLocaleString(undefined, {
    ...TIME,
    ...(!isToday && (isNear ? { weekday: 'short' } : { month: 'short', day: 'numeric' })),
  });
}

/** As `timeLeft`, but "2d" for "2d 0h". */
export function timeSpan(seconds: number): string {
  return timeLeft(seconds * 1000).replace(/ 0+\w$/, '');
}

export function zoneName(timeZone: string): string {
  return timeZone.replaceAll('_', ' ');
}

export function quietHoursText({ from, to, timeZone }: QuietHours, now: number): string {
  const hours = (shiftMs: number) =>
    [from, to]
      .map((time) => new Date(Date.parse(`2000-01-01T${time}Z`) + shiftMs))
      .map((date) => date.toLocaleTimeString(undefined, { ...TIME, timeZone: 'UTC' }))
      .join(' to ');
  const theirs = `${hours(0)}, ${zoneName(timeZone)} time`;
  let shiftAt: (time: number) => number;
  try {
    shiftAt = viewersLeadOn(timeZone);
  } catch {
    // An old browser may not know the zone.
    return `No clock runs from ${theirs}.`;
  }
  const shift = shiftAt(now);
  const change = range(1, WARNING_HOURS)
    .map((hour) => now - (now % HOUR_MS) + hour * HOUR_MS)
    // Zones that change on the same night are out of step for only a few hours.
    .find((time) => shiftAt(time) !== shift && shiftAt(time + DAY_MS) !== shift);
  return (
    `No clock runs from ${hours(shift)}, your time${shift || change ? ` (${theirs})` : ''}.` +
    (change
      ? ` On ${day(new Date(change).toISOString())} that becomes ${hours(shiftAt(change))}.`
      : '')
  );
}

/** Gives how far the viewer's clocks are ahead of a zone's at any time, in ms. */
function viewersLeadOn(timeZone: string) {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  return (time: number) => {
    const [offset = 'Z'] = /[+-]\d\d:\d\d/.exec(format.format(time)) ?? [];
    return Date.parse(`1970-01-01T00:00${offset}`) - new Date(time).getTimezoneOffset() * 60_000;
  };
}
