import { Temporal } from 'temporal-polyfill';
import { itemAt } from '../base/lists.js';
import type { UtcOffset } from './events.js';

// Time zone data differs between computers, and changes with updates. So a game stores its own.

/** A game that lasts longer stays on its last offset. */
const STORED_MS = 5 * 365 * 24 * 3600 * 1000;

/**
 * The zone's name as the tz database spells it, or null. Offsets and abbreviations are refused:
 * they ignore daylight saving, and "BST" would be read as Bangladesh.
 */
export function timeZoneNamed(name: string): string | null {
  if (!/^(utc|[a-z]+(\/[\w+-]+)+)$/i.test(name)) return null;
  try {
    return new Temporal.ZonedDateTime(0n, name).timeZoneId;
  } catch {
    return null;
  }
}

/** The offset at `start`, and each change from then on, by this computer's own data. */
export function utcOffsetsFrom(timeZone: string, start: number): UtcOffset[] {
  const found: UtcOffset[] = [];
  for (let time = start; time < start + STORED_MS;) {
    const { offsetMs, until } = offsetSpanAt(timeZone, time);
    found.push({ from: new Date(time).toISOString(), seconds: offsetMs / 1000 });
    time = until;
  }
  return found;
}

/** The time between two changes of a zone's clocks. */
interface OffsetSpan {
  readonly from: number;
  readonly until: number;
  readonly offsetMs: number;
}

/** A cache by zone: its rules are slow to look up, and it has about two offsets a year. */
const offsets = new Map<string, OffsetSpan[]>();

/** By this computer's own time zone data. */
export function offsetSpanAt(timeZone: string, time: number): OffsetSpan {
  const known = offsets.get(timeZone) ?? [];
  let offset = known.findLast(({ from, until }) => from <= time && time < until);
  if (!offset) {
    const zoned = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
    // `previous` would skip a change at this very instant.
    const previous = zoned.add({ milliseconds: 1 }).getTimeZoneTransition('previous');
    offset = {
      from: previous?.epochMilliseconds ?? -Infinity,
      until: zoned.getTimeZoneTransition('next')?.epochMilliseconds ?? Infinity,
      offsetMs: zoned.offsetNanoseconds / 1e6,
    };
    offsets.set(timeZone, [...known, offset]);
  }
  return offset;
}

const storedSpans = new WeakMap<readonly UtcOffset[], OffsetSpan[]>();

/** The first offset also holds for all earlier times. */
export function storedSpanAt(utcOffsets: readonly UtcOffset[], time: number): OffsetSpan {
  let spans = storedSpans.get(utcOffsets);
  if (!spans) {
    const changes = utcOffsets.slice(1).map(({ from }) => Date.parse(from));
    spans = utcOffsets.map(({ seconds }, index) => ({
      from: changes[index - 1] ?? -Infinity,
      until: changes[index] ?? Infinity,
      offsetMs: seconds * 1000,
    }));
    storedSpans.set(utcOffsets, spans);
  }
  return itemAt(
    spans,
    spans.findIndex(({ until }) => time < until),
  );
}
