import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { nextDeadline, runningMs, turnEnd } from '../clock.js';
import type { Change } from '../draft.js';
import type { Terms, UtcOffset } from '../events.js';
import type { Match, Position } from '../match.js';
import { timeZoneNamed, utcOffsetsFrom } from '../time-zones.js';
import { isRecord } from './fault.js';
import type { RecordedEvent } from './format.js';
import { replayCommand } from './replay.js';

// What can be said of quiet hours when the server's time zone data may differ from this computer's.

/** More than the timeouts of one sealed round come to. */
export const EVENTS_PER_COMMAND = 32;

const clockFacts = z.object({
  type: z.string(),
  data: z.object({ by: z.string().optional(), seconds: z.int32().optional() }),
});

/** The zone whose offsets an older game needs and does not have. Nobody's data differs on UTC. */
export function unrecordedZone({ quietHours, utcOffsets }: Terms): string | null {
  return quietHours && !utcOffsets && quietHours.timeZone !== 'UTC' ? quietHours.timeZone : null;
}

/** Whether a game was played by other offsets than this computer has for its zone. */
export function hasOtherOffsets({ terms, createdAt, updatedAt }: Match): boolean {
  const { quietHours, utcOffsets } = terms;
  if (!quietHours || !utcOffsets) return false;
  if (timeZoneNamed(quietHours.timeZone) === null) return true;
  const used = (all: readonly UtcOffset[]) =>
    all.filter(({ from }, index) => index === 0 || Date.parse(from) <= updatedAt);
  return !isDeepStrictEqual(used(utcOffsets), used(utcOffsetsFrom(quietHours.timeZone, createdAt)));
}

/**
 * As `replayCommand`, but as much of the turn was quiet as the record implies. No zone makes a clock
 * run faster, so a timeout can still be too early, and a bank be charged too much.
 * `upcoming` starts with `event`.
 */
export function replayInAnyZone(
  { match, orders }: Position,
  event: RecordedEvent,
  upcoming: readonly unknown[],
): Change {
  const { terms, secondsGivenBack, promptSeq } = match;
  const unquiet = { ...match, terms: { ...terms, quietHours: undefined } };
  const quietSeconds = quietSecondsBefore(unquiet, event, upcoming);
  const delayed = { ...unquiet, secondsGivenBack: secondsGivenBack + quietSeconds };
  const deadline = match.status === 'lobby' ? match.deadline : nextDeadline(delayed);

  const change = replayCommand({ match: { ...delayed, deadline }, orders }, event);
  const after = change.match;
  const lent = after.promptSeq === promptSeq ? quietSeconds : 0;
  return {
    match: { ...after, terms, secondsGivenBack: after.secondsGivenBack - lent },
    orders: change.orders,
    events: change.events,
  };
}

/** The time past the turn's end that no bank paid for. */
function quietSecondsBefore(match: Match, event: RecordedEvent, upcoming: readonly unknown[]) {
  const now = Date.parse(event.at);
  const overtime = runningMs(match, turnEnd(match) ?? now, now) / 1000;
  const isTimeout = event.data.by === 'timeout';
  const charged = Math.max(0, ...chargesIn(upcoming, isTimeout));
  return Math.max(0, (isTimeout ? Math.floor(overtime) : Math.ceil(overtime)) - charged);
}

/** What the first move took from a bank or, for timeouts, each of those that came together. */
function chargesIn(upcoming: readonly unknown[], isTimeout: boolean): number[] {
  const charges: number[] = [];
  const [first] = upcoming;
  for (const event of upcoming) {
    if (timeOf(event) !== timeOf(first)) break;
    const { type, data } = clockFacts.safeParse(event).data ?? {};
    const isAnotherCommand = data?.by !== undefined && !(isTimeout && data.by === 'timeout');
    if (event !== first && isAnotherCommand) break;
    if (type === 'reserveUsed') charges.push(data?.seconds ?? 0);
  }
  return charges;
}

function timeOf(event: unknown): unknown {
  return isRecord(event) ? event.at : undefined;
}
