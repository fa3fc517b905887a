import { deflateSync, inflateSync } from 'node:zlib';
import { itemAt } from '../../base/lists.js';
import type { StoredEvent } from '../../match/events.js';

// A stored format, which every later version must read: a JSON list of entries, compressed by zlib,
// whose checksum finds damage. Times are differences, which halves what they take.

type Entry = [
  msAfterPrevious: number,
  msToDeadline: number | null,
  type: string,
  /** Null for a game's first event. */
  data: object | null,
];

/** Events that follow one another in a log. */
export interface PackedEvents {
  readonly firstSeq: number;
  /** The first event's data, if it is among them. It is kept apart, as its text can be rewritten. */
  readonly terms: object | null;
  readonly base64: string;
}

/** Throws unless the result unpacks to exactly these events. */
export function packEvents(events: readonly StoredEvent[]): PackedEvents {
  const first = itemAt(events, 0);
  const entries = events.map(({ seq, at, type, data, deadline }, index): Entry => [
    at - (events[index - 1]?.at ?? 0),
    deadline === null ? null : deadline - at,
    type,
    seq === 1 ? null : data,
  ]);
  const packed = {
    firstSeq: first.seq,
    terms: first.seq === 1 ? first.data : null,
    base64: deflateSync(JSON.stringify(entries), { level: 9 }).toString('base64'),
  };
  if (JSON.stringify(unpackEvents(packed)) !== JSON.stringify(events)) {
    throw new Error(`Packing would change the events from ${first.seq} on`);
  }
  return packed;
}

export function unpackEvents({ firstSeq, terms, base64 }: PackedEvents): StoredEvent[] {
  const entries = JSON.parse(inflateSync(Buffer.from(base64, 'base64')).toString()) as Entry[];
  let at = 0;
  return entries.map(([msAfterPrevious, msToDeadline, type, data], index) => ({
    seq: firstSeq + index,
    at: (at += msAfterPrevious),
    type,
    data: (data ?? terms) as object,
    deadline: msToDeadline === null ? null : at + msToDeadline,
  }));
}
