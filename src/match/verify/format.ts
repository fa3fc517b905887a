import { z } from 'zod';
import { CHANCE_VERSION } from '../../engine/chance.js';
import { GAMES } from '../../engine/registry.js';
import type { Rules } from '../../engine/rules.js';
import { MAX_RESERVE_SECONDS } from '../clock.js';
import { BOT_LEVELS, CANCEL_REASONS, CONTROLS, FORMAT_VERSION, VISIBILITIES } from '../events.js';
import { EXPORT_VERSION } from '../export.js';
import { isRecord, quote, Unreadable } from './fault.js';
import { isoTime } from '../view.js';

// These schemas cover only what the replay reads. Everything else is compared with the replay.

const version = z.int().min(1);

const envelope = z.object({
  formatVersion: version,
  game: z.record(z.string(), z.unknown()),
  entropy: z.array(z.unknown()),
  events: z.array(z.unknown()),
});
export type Envelope = z.infer<typeof envelope>;

/** Normalises a time, since some JSON tools change its format when they save a file. */
export const instant = z
  .string()
  .transform((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true, error: 'expected a time such as 2026-01-03T10:00:00Z' }))
  .transform((text) => isoTime(Date.parse(text)));

const DAY_SECONDS = 24 * 3600;
const MAX_UTC_OFFSETS = 100;

const utcOffsets = z
  .array(z.object({ from: instant, seconds: z.int().gt(-DAY_SECONDS).lt(DAY_SECONDS) }))
  .min(1)
  .max(MAX_UTC_OFFSETS)
  .refine(
    (offsets) => offsets.every(({ from }, index) => from > (offsets[index - 1]?.from ?? '')),
    'expected them in order of time',
  );

export const recordedEvent = z.object({
  seq: z.int(),
  at: instant,
  type: z.string(),
  data: z.looseObject({ until: instant.optional(), utcOffsets: utcOffsets.optional() }),
});
export type RecordedEvent = z.infer<typeof recordedEvent>;

const seat = z.int().min(0);

/** The part of `gameCreated` that says whether this Outcry can replay the game. */
export const versionedType = z.object({
  type: z.string(),
  versions: z.object({ format: version, rules: version, chance: version }),
});

const timeOfDay = z.iso.time({ precision: -1 });
// Any name will do, as the zone may be newer than this computer's data.
const timeZone = z.string().max(100);

export const terms = z.object({
  ...versionedType.shape,
  seats: z.int(),
  options: z.unknown(),
  visibility: z.enum(VISIBILITIES),
  turnSeconds: z.int32().min(1).nullable(),
  autoplayForced: z.boolean(),
  rated: z.boolean(),
  seed: z.string(),
  commitment: z.string(),
  chosenSeed: z.boolean(),
  rematchOf: z.string().nullable(),
  reservedFor: z.array(z.string()).nullable(),
  name: z.string().optional(),
  seating: z.literal('random').optional(),
  reserveSeconds: z.int().min(1).max(MAX_RESERVE_SECONDS).optional(),
  quietHours: z.object({ from: timeOfDay, to: timeOfDay, timeZone }).optional(),
  utcOffsets: utcOffsets.optional(),
  tournament: z
    .object({ id: z.string(), round: z.int().min(1), organiserId: z.string() })
    .optional(),
  hostId: z.string().optional(),
});

export const entrant = z.object({
  playerId: z.string(),
  entropy: z.string().nullable(),
  level: z.enum(BOT_LEVELS).nullable(),
});
export const leaver = z.object({ seat, removed: z.literal(true).optional() });
export const invitee = z.object({ playerId: z.string() });
export const proposal = z.object({ seat, until: instant, awaiting: z.array(seat) });
export const consent = z.object({ seat });
export const pauseEnd = z.object({ seat: seat.nullable() });
export const ending = z.object({ result: z.object({ winners: z.tuple([seat], seat) }) });
export const handover = z.object({
  seat,
  control: z.enum(CONTROLS),
  byAdmin: z.literal(true).optional(),
  leftTournament: z.literal(true).optional(),
});
export const extension = z.object({ seconds: z.int32().min(1) });
export const cancellation = z.object({ reason: z.enum(CANCEL_REASONS) });

export function openEnvelope(document: unknown): Envelope {
  if (!isRecord(document)) throw notAnExport(`it is ${quote(document)}, not a JSON object`);
  if (typeof document.formatVersion === 'number') {
    requireKnown('export format', document.formatVersion, EXPORT_VERSION);
  } else if ('fairness' in document) {
    throw notAnExport('it is a Game. Its export is at /v1/games/{id}/export');
  } else if ('code' in document && typeof document.detail === 'string') {
    throw notAnExport(`it is a server's refusal, ${quote(document.detail)}`);
  }

  const parsed = envelope.safeParse(document);
  if (parsed.success) return parsed.data;
  const fields = parsed.error.issues.map(({ path }) => path.join('.'));
  throw notAnExport(`it has no valid ${fields.join(', ')}`);
}

/**
 * Refuses a game from a newer Outcry. Older versions replay through the current code, which must
 * keep deciding them as it did: see docs/client/fairness.md#versions.
 */
export function rulesFor({ type, versions }: z.infer<typeof versionedType>): Rules {
  const rules = GAMES.find((game) => game.type === type);
  if (!rules) throw needsNewer(`This Outcry has no game of type ${quote(type)}`);
  requireKnown('event format', versions.format, FORMAT_VERSION);
  requireKnown(`${rules.name} rules`, versions.rules, rules.version);
  requireKnown('chance', versions.chance, CHANCE_VERSION);
  return rules;
}

function requireKnown(what: string, used: number, known: number): void {
  if (used > known)
    throw needsNewer(`It uses ${what} version ${used}, and this Outcry stops at ${known}`);
}

function needsNewer(cause: string): Unreadable {
  return new Unreadable(`${cause}: verify it with a newer Outcry.`);
}

function notAnExport(cause: string): Unreadable {
  return new Unreadable(`This is not an Outcry export: ${cause}.`);
}
