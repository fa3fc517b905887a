import type { z } from 'zod';

/** What is wrong with one part of an export. Its text may quote the file. */
export class Discrepancy extends Error {
  constructor(
    message: string,
    /** A path such as `data.hands.0.2`; null if the part is wrong as a whole. */
    readonly field: string | null = null,
  ) {
    super(message);
  }
}

/** The document cannot be judged: it is not an export, or it is from a newer Outcry. */
export class Unreadable extends Error {}

const LONGEST_QUOTE = 80;

/** Fields that `expected` lacks are ignored, since later exports may add fields. */
export function requireSame(found: unknown, expected: unknown, field = ''): void {
  if (Array.isArray(found) && Array.isArray(expected)) {
    // Goes one index past the end, to catch extra items in `found`.
    for (let index = 0; index <= expected.length; index++) {
      requireSame(found[index], expected[index], pathOf(field, index));
    }
  } else if (isRecord(found) && isRecord(expected)) {
    for (const key of Object.keys(expected))
      requireSame(found[key], expected[key], pathOf(field, key));
  } else if (found !== expected) {
    throw new Discrepancy(`found ${quote(found)}, expected ${quote(expected)}`, field || null);
  }
}

export function requireShape<T>(schema: z.ZodType<T>, found: unknown, field = ''): T {
  const parsed = schema.safeParse(found);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Discrepancy(
    issue?.message ?? 'malformed',
    pathOf(field, ...(issue?.path ?? [])) || null,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return 'an object';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function pathOf(...steps: PropertyKey[]): string {
  return steps
    .map(String)
    .filter((step) => step !== '')
    .join('.');
}
