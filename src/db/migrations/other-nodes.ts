import { LAST_BEAT } from '../heartbeat.js';
import type { Session } from '../session.js';
import { HISTORY_TABLE } from './history.js';

// A node on an older schema would go on taking moves, and leave the new tables and columns unfilled.

/** The `application_name` of the connection that a node of any release holds while it serves. */
export const LISTENER_NAME = 'outcry listener';
/** A node beats each second. */
const BEATING_SECONDS = 3;
/** A node that is stopping no longer beats, and may take this long to finish its work. */
const STOPPING_SECONDS = 30;

/**
 * Whether a node is serving from the session's schema. Neither sign is enough alone: a listener may
 * be another schema's or be renamed by a pooler, and 0.1.0 has no heartbeat.
 */
export async function isServed(session: Session): Promise<boolean> {
  const sinceBeat = await secondsSinceHeartbeat(session);
  if (sinceBeat !== undefined && sinceBeat < BEATING_SECONDS) return true;
  if (sinceBeat !== undefined && sinceBeat > STOPPING_SECONDS) return false;
  // A live listener pings. Another role's `state_change` is hidden from us.
  const { rows } = await session.query(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1
       AND coalesce(state_change, now()) > now() - interval '${STOPPING_SECONDS} seconds'`,
    [LISTENER_NAME],
  );
  return rows.length > 0;
}

/** SQL for each new connection. It fails if a newer node migrated while this one was disconnected. */
export function refuseNewerSchema(knownMigrations: number): string {
  return `DO $$ BEGIN
    IF (SELECT count(finished_at) FROM ${HISTORY_TABLE}) > ${knownMigrations} THEN
      RAISE operator_intervention USING MESSAGE = 'a newer Outcry has migrated it: upgrade this node';
    END IF;
  END $$`;
}

async function secondsSinceHeartbeat(session: Session): Promise<number | undefined> {
  const has = async (name: string) =>
    (await session.query('SELECT WHERE to_regclass($1) IS NOT NULL', [name])).rows.length > 0;
  if (!(await has('heartbeat'))) return undefined;
  const beat = (await has('pulse')) ? LAST_BEAT : 'at';
  const { rows } = await session.query(
    `SELECT abs(extract(epoch FROM clock_timestamp()) - extract(epoch FROM ${beat}))::float8 AS seconds
     FROM heartbeat`,
  );
  return rows[0]?.seconds as number | undefined;
}
