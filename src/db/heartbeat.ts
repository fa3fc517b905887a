import { PLAN_ONCE, URGENT, type Queries } from './database.js';
import { Prisma } from './generated/client.js';
import { SNAPSHOT } from './next-due.js';

/** Tables that a server fills by merely running. They hold nothing of any player's. */
export const UPTIME_TABLES = ['heartbeat', 'outages'];

const ROW = { id: 1 };
/** Otherwise a queue of reads would pass for an outage. */
const urgent = Prisma.raw(URGENT);
/** Far more than can happen within one deadline, unless the database is flapping. */
const MAX_OUTAGES = 1000;

/** Between these, a beat need only set the sequence `pulse`, which costs no write to disk. */
export const STORE_BEAT_EVERY_MS = 10_000;

/** A role may have rights on the tables alone. It then stores every beat. */
const MAY_PULSE = `has_sequence_privilege('pulse', 'SELECT') AND has_sequence_privilege('pulse', 'UPDATE')`;

/**
 * The last beat of any node, for a query of `heartbeat`. A pulse that is far ahead of the stored beat is
 * left from before a restore.
 */
export const LAST_BEAT = `greatest(heartbeat.at, (
  SELECT pulsed FROM (
    SELECT to_timestamp(pg_sequence_last_value('pulse') / 1000.0) AT TIME ZONE 'UTC' AS pulsed
    WHERE ${MAY_PULSE}
  ) AS pulse
  WHERE pulsed < heartbeat.at + interval '${2 * STORE_BEAT_EVERY_MS} ms'
))`;
const lastBeat = Prisma.raw(LAST_BEAT);

function beatWithin(now: Date, gapMs: number): Prisma.Sql {
  return Prisma.sql`abs(extract(epoch FROM ${lastBeat} - ${now}::timestamp)) * 1000 <= ${gapMs}::float8`;
}

const TIME = Prisma.sql`(extract(epoch FROM clock_timestamp()) * 1000)::float8 AS time`;

/** By the database's own clock, in milliseconds since 1970. */
export async function databaseTime(queries: Queries): Promise<number> {
  const [{ time }] = await queries.$queryRaw<[{ time: number }]>`${urgent} SELECT ${TIME}`;
  return time;
}

/** Returns the revision of the outages; or, if the last beat is not within `gapMs`, does nothing. */
export async function beatIfRecent(
  queries: Queries,
  now: Date,
  gapMs: number,
): Promise<number | undefined> {
  const [row] = await queries.$queryRaw<{ revision: number }[]>`
    ${urgent} UPDATE heartbeat SET at = greatest(at, ${now})
    WHERE ${beatWithin(now, gapMs)}
    RETURNING revision`;
  return row?.revision;
}

/** As `beatIfRecent`, but a crash of the database loses it, and it waits for no lock. */
export async function pulseIfRecent(queries: Queries, now: Date, gapMs: number) {
  type Pulse = { revision: number; time: number; snapshot: string };
  const [row] = await queries.$queryRaw<Pulse[]>`${Prisma.raw(PLAN_ONCE + URGENT)}
    SELECT revision, ${TIME}, ${SNAPSHOT},
      setval('pulse', greatest(${now.getTime()}, extract(epoch FROM ${lastBeat}) * 1000)::bigint)
    FROM heartbeat WHERE ${Prisma.raw(MAY_PULSE)} AND ${beatWithin(now, gapMs)}`;
  return row;
}

/**
 * Locks the heartbeat until the transaction ends, and returns the last beat. If there is none yet, it is
 * set to the oldest overdue deadline, as a running server would have enforced that.
 */
export async function lockHeartbeat(queries: Queries, now: Date) {
  const [{ at, last }] = await queries.$queryRaw<[{ at: Date; last: Date }]>`
    INSERT INTO heartbeat (id, at, revision)
    SELECT ${ROW.id}, least(${now}, (SELECT min(deadline) FROM games WHERE due_at < ${now})), 0
    ON CONFLICT (id) DO UPDATE SET at = heartbeat.at
    RETURNING at, ${lastBeat} AS last`;
  return { storedAt: at.getTime(), beatAt: last.getTime() };
}

/** Call `lockHeartbeat` first. Forgets any outage or pulse after `now`, as its clock was wrong. */
export async function restartHeartbeat(
  queries: Queries,
  now: Date,
  outage: { beganAt: number } | null,
): Promise<number> {
  await queries.outage.deleteMany({ where: { endedAt: { gt: now } } });
  await queries.$executeRaw`
    SELECT setval('pulse', least(${now.getTime()}::bigint, coalesce(pg_sequence_last_value('pulse'), 1)))
    WHERE ${Prisma.raw(MAY_PULSE)}`;
  if (outage) {
    const data = { beganAt: new Date(outage.beganAt), endedAt: now };
    await queries.outage.createMany({ data, skipDuplicates: true });
  }
  const data = { at: now, revision: { increment: 1 } };
  return (await queries.heartbeat.update({ where: ROW, data })).revision;
}

/** The latest ones, oldest first. */
export async function findOutages(queries: Queries) {
  const rows = await queries.outage.findMany({ orderBy: { endedAt: 'desc' }, take: MAX_OUTAGES });
  return rows.reverse().map((row) => ({ beganAt: +row.beganAt, endedAt: +row.endedAt }));
}

/** Throws if a table cannot grow. A full disk may still allow the heartbeat, which takes no room. */
export async function requireDiskSpace(queries: Queries): Promise<void> {
  await queries.$executeRaw`
    DO $$ BEGIN
      CREATE TABLE disk_probe AS SELECT repeat('x', 1000) FROM generate_series(1, 250);
      DROP TABLE disk_probe;
    EXCEPTION WHEN insufficient_privilege THEN -- Another role owns the schema, and migrates it.
      NULL;
    END $$`;
}
