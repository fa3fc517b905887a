import { z } from 'zod';
import { UNPRINTABLE } from '../base/unprintable.js';
import { timeZoneNamed } from '../match/time-zones.js';

// An `id` in `meta` names a component of the OpenAPI document. Requests use strict objects.

export const MAX_WAIT_SECONDS = 50;

export const id = z.guid();
/** Ids are compared as text, so each has one spelling. */
export const pathId = id.toLowerCase();
export const time = z.iso.datetime();
/** In a request, where it may have any zone. */
export const typedTime = z.iso.datetime({
  offset: true,
  error: 'must be a time with its zone, such as 2030-01-08T09:00:00Z',
});
export const seq = z.int32().min(0);

/** For responses: an enum that later versions may add to, so validators must take any string. */
export function openEnum(values: readonly string[], description: string) {
  return z.string().meta({ description, 'x-extensible-enum': [...values] });
}

/** Postgres cannot store NUL, and UTF-8 cannot encode half a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;
/** No character takes more UTF-16 units than this when it is decomposed. */
const MAX_DECOMPOSED_UNITS = 6;

/** Measured as sent or in NFC, whichever is shorter, so "é" is one character however it was typed. */
function fits(value: string, max: number): boolean {
  if (value.length <= max) return true;
  // Normalising a long run of combining marks takes seconds, so it is ruled out first.
  if (value.length > max * MAX_DECOMPOSED_UNITS) return false;
  return Array.from(value).length <= max || Array.from(value.normalize()).length <= max;
}

/** Any storable text of 1 to `max` characters, counted as JSON Schema does: in code points. */
export function text(max: number, base = z.string()) {
  return base
    .refine((value) => !UNSTORABLE.test(value), {
      error: 'must not contain NUL or a lone surrogate',
      abort: true,
    })
    .refine((value) => value !== '' && fits(value, max), {
      error: `must be 1 to ${max} characters long`,
    })
    .meta({ minLength: 1, maxLength: max });
}

/** Trimmed text for other people to read. */
export function readableText(max: number, { multiline = false } = {}) {
  return text(max, z.string().trim()).refine(
    (value) => !UNPRINTABLE.test(multiline ? value.replace(/[\t\r\n]/g, '') : value),
    { error: 'must not contain control characters' },
  );
}

export const idempotencyKey = text(255);
/** Long enough for 128 random bits in hex. */
export const secretIdempotencyKey = z
  .string()
  .regex(
    /^[!-~]{32,255}$/,
    'must be a random secret here, of 32 to 255 ASCII characters, such as a UUID',
  );

/** A query string holds only text. What does not look like a number stays text, and is refused. */
export function queryNumber<Schema extends z.ZodType>(schema: Schema) {
  const isNumeral = (value: unknown) => typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
  return z.preprocess((value) => (isNumeral(value) ? Number(value) : value), schema);
}

const QUERY_BOOLEANS = new Map<unknown, boolean>([
  ['true', true],
  ['True', true],
  ['1', true],
  ['false', false],
  ['False', false],
  ['0', false],
]);
export const queryBoolean = z.preprocess(
  (value) => QUERY_BOOLEANS.get(value) ?? value,
  z.boolean(),
);

export const paging = {
  limit: queryNumber(z.int().min(1).max(1000)).default(100).meta({
    description: 'The most items to return. A page of large items may end sooner, with a cursor.',
    default: 100,
  }),
  cursor: z.string().max(2000).optional().describe("The previous page's `nextCursor`."),
};

export function wait(until: string) {
  return queryNumber(z.number().min(0))
    .optional()
    .describe(`Seconds to hold the request, ${MAX_WAIT_SECONDS} at most, until ${until}.`);
}

export function listOf<Item extends z.ZodType>(name: string, item: Item) {
  return z
    .object({
      items: z.array(item),
      nextCursor: z.string().nullable().describe('Send as `cursor` for more; null at the end.'),
    })
    .meta({ id: `${name}List` });
}

/** `for-sale` gives `ForSale`, and `bidPlaced` gives `BidPlaced`. */
export function componentName(word: string): string {
  return word.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

/** Objects told apart by `type`. An `open` union may gain members in a later version. */
export function unionByType<Member extends z.ZodObject>(
  name: string,
  members: readonly Member[],
  meta: { description: string; open?: true },
) {
  const [first, ...rest] = members;
  if (!first) throw new Error(`${name} has no members`);
  return z.discriminatedUnion('type', [first, ...rest]).meta({ id: name, ...meta });
}

export const timeZone = z
  .string()
  .trim()
  .max(100, { abort: true })
  .overwrite((text) => timeZoneNamed(text.replaceAll(' ', '_')) ?? text)
  .refine((text) => timeZoneNamed(text) !== null, {
    error: 'must name a time zone, such as Europe/Lisbon, America/New_York or UTC',
  });
