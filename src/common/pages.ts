import { z } from 'zod';
import { invalidField } from '../base/refusal.js';
import { nextSlice } from './slices.js';

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string;
}

export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

/** A page ends early with the item that takes it past this. */
export const MAX_PAGE_BYTES = 2 * 1024 * 1024;

/** A page's bytes beyond this are read for one request at a time, so that they cannot delay moves. */
export const SMALL_PAGE_BYTES = 256 * 1024;

const EACH_PAGE_LIMIT = 200;

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** The order of a list: where a row stands in it, and what a cursor may say of that. */
export interface Order<Row, Position> {
  readonly schema: z.ZodType<Position>;
  readonly positionOf: (row: Row) => unknown;
}

export function byField<Field extends string, Position>(
  field: Field,
  schema: z.ZodType<Position>,
): Order<Record<Field, unknown>, Position> {
  return { schema, positionOf: (row) => row[field] };
}

/** By several fields: those that an object's schema names. */
export function byFields<Position>(
  schema: z.ZodType<Position>,
): Order<Record<keyof Position, unknown>, Position> {
  return { schema, positionOf: (row) => schema.parse(row) };
}

export const BY_ID = byField('id', z.guid());

/** `find` reads up to `take` rows, from just past a position or else from the start of the list. */
export async function readPage<Keys, Row extends Keys, Position>(
  { limit, cursor }: PageRequest,
  { schema, positionOf }: Order<Keys, Position>,
  find: (after: Position | undefined, take: number) => Promise<readonly Row[]>,
): Promise<Page<Row>> {
  return pageOf(await find(parseCursor(cursor, schema), limit + 1), limit, positionOf);
}

/** Pass one row more than `limit`, if there is one: it shows that there is a next page. */
export function pageOf<Row>(
  rows: readonly Row[],
  limit: number,
  positionOf: (row: Row) => unknown,
): Page<Row> {
  let count = 0;
  for (let bytes = 0; count < Math.min(limit, rows.length) && bytes < MAX_PAGE_BYTES; count++) {
    bytes += jsonBytes(rows[count]);
  }
  return firstOf(rows, count, positionOf);
}

/** For a caller that has worked out for itself how many of the rows fit. */
export function firstOf<Row>(
  rows: readonly Row[],
  count: number,
  positionOf: (row: Row) => unknown,
): Page<Row> {
  const items = rows.slice(0, count);
  const last = rows.length > count ? items.at(-1) : undefined;
  const nextCursor =
    last === undefined ? null : Buffer.from(JSON.stringify(positionOf(last))).toString('base64url');
  return { items, nextCursor };
}

/** A page of a list that is wholly in memory, and always in the same order. */
export function pageOfList<Item>(
  items: readonly Item[],
  { limit, cursor }: PageRequest,
): Page<Item> {
  const start = parseCursor(cursor, z.int().min(0)) ?? 0;
  return firstOf(items.slice(start), limit, () => start + limit);
}

/** A whole list, a page at a time, between which other requests are served. */
export async function* eachPage<Item>(
  read: (page: PageRequest) => Promise<Page<Item>>,
): AsyncGenerator<Item[]> {
  let cursor: string | undefined;
  do {
    await nextSlice();
    const { items, nextCursor } = await read({ limit: EACH_PAGE_LIMIT, cursor });
    yield items;
    cursor = nextCursor ?? undefined;
  } while (cursor !== undefined);
}

/** The position that `pageOf` encoded in a cursor. */
export function parseCursor<Position>(
  cursor: string | undefined,
  schema: z.ZodType<Position>,
): Position | undefined {
  if (cursor === undefined) return undefined;
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidField('cursor', "must be a `nextCursor` from this list's previous page");
  }
}
