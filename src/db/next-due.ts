import { PLAN_ONCE, URGENT, type Queries } from './database.js';
import { Prisma } from './generated/client.js';

/** A cheap query for the earliest time at which a job has work, if it has any by `until`. */
export type NextDue = (until: Date) => Prisma.Sql;

/** It changes whenever anything is committed, by any node. */
export const SNAPSHOT = Prisma.sql`pg_current_snapshot()::text AS snapshot`;

/** For a table whose rows say when they are due. */
export function earliestDueIn(table: string): NextDue {
  return (until) =>
    Prisma.sql`SELECT min(due_at) FROM ${Prisma.raw(table)} WHERE due_at <= ${until}`;
}

/** For rows that are due as soon as they exist. `rows` is what follows FROM. */
export function dueIfAny(rows: string): NextDue {
  return () => Prisma.raw(`SELECT 'epoch'::timestamp FROM ${rows} LIMIT 1`);
}

export function eitherDue(one: NextDue, other: NextDue): NextDue {
  return (until) => Prisma.sql`SELECT least((${one(until)}), (${other(until)}))`;
}

/** In milliseconds since 1970, or Infinity. The snapshot is the one that they were read in. */
export async function findDueTimes(queries: Queries, wanted: readonly NextDue[], until: Date) {
  const times = wanted.map(
    (query) => Prisma.sql`extract(epoch FROM (${query(until)}))::float8 * 1000`,
  );
  type Row = { times: (number | null)[]; snapshot: string };
  const [row] = await queries.$queryRaw<[Row]>`${Prisma.raw(PLAN_ONCE + URGENT)}
    SELECT json_build_array(${Prisma.join(times)}) AS times, ${SNAPSHOT}`;
  return { snapshot: row.snapshot, times: row.times.map((time) => time ?? Infinity) };
}
