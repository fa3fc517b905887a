import { z } from 'zod';
import { invalidField } from '../match/refusal.js';

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string;
}

export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

/** Fetch one row more than `limit`: its presence is how the end is told from a full page. */
export function pageOf<Row>(
  rows: readonly Row[],
  limit: number,
  placeOf: (row: Row) => unknown,
): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  const nextCursor =
    last === undefined ? null : Buffer.from(JSON.stringify(placeOf(last))).toString('base64url');
  return { items, nextCursor };
}

/** A page of a list that is all in hand, and always in the same order. */
export function pageOfList<Item>(
  items: readonly Item[],
  { limit, cursor }: PageRequest,
): Page<Item> {
  const start = placeIn(cursor, z.int().min(0)) ?? 0;
  return pageOf(items.slice(start), limit, () => start + limit);
}

/** The place that `pageOf` put in a cursor. */
export function placeIn<Place>(
  cursor: string | undefined,
  schema: z.ZodType<Place>,
): Place | undefined {
  if (cursor === undefined) return undefined;
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidField('cursor', "must be a `nextCursor` from this list's previous page");
  }
}
