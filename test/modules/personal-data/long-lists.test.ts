import { expect, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { POSTGRES_URL } from '../../support/database.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';

const server = useServer({ env: { ADMIN_KEY } });

const NEW_ID = "('00000000-0000-7000-8000-' || lpad(n::text, 12, '0'))";

/** Copies the first row that matches, with `key` set to `value` for each `n` in a range. */
function copy([table, where, key, value]: string[], from: number, to: number) {
  return server.context.database.queries.$executeRawUnsafe(`
    INSERT INTO ${table} SELECT copy.*
    FROM (SELECT * FROM ${table} WHERE ${where} LIMIT 1) AS one, generate_series(${from}, ${to}) AS n,
      json_populate_record(one::${table}, json_build_object('${key}', ${value})) AS copy`);
}

/** By table, so far. What Postgres has yet to report is in the second view. */
async function rowsRead(): Promise<Record<string, number>> {
  const rows = await server.context.database.queries.$queryRaw`
    SELECT relname::text, sum(seq_tup_read + idx_tup_fetch)::int AS count FROM (
      SELECT relname, seq_tup_read, idx_tup_fetch FROM pg_stat_user_tables
      UNION ALL SELECT relname, seq_tup_read, idx_tup_fetch FROM pg_stat_xact_user_tables
    ) AS counts GROUP BY relname`;
  return Object.fromEntries(rows.map(({ relname, count }) => [relname, count]));
}

// On Postgres, each connection reports its counts when it likes.
test.skipIf(POSTGRES_URL)(
  'an export four times as long reads about four times the rows',
  async () => {
    const admin = await signUpAdmin(server.api);
    const { path, players } = await Table.start(server.api);
    const [me, friend] = players;
    const invite = (from, to) =>
      from.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, invitees: [to.id] });
    await Promise.all([invite(me, friend), invite(friend, me), Contest.open(me, [me])]);
    await me.ok('POST', `${path}/chat`, { text: 'Hello' }, { 'idempotency-key': 'key' });
    await admin.ok('PATCH', `/v1/admin/players/${me.id}`, { name: 'Renamed' });

    const mine = `player_id = '${me.id}'`;
    const lists = [
      ['invitations', mine, 'seq', 'n + 10'],
      ['invitations', `inviter_id = '${me.id}'`, 'seq', 'n + 10'],
      ['tournaments', 'true', 'id', NEW_ID],
      ['tournament_entries', mine, 'tournament_id', NEW_ID],
      ['chat_messages', mine, 'number', 'n + 1'],
      ['idempotency_keys', mine, 'key', 'n'],
      ['admin_log', mine, 'id', NEW_ID],
    ];
    async function exportWith(from: number, to: number) {
      for (const list of lists) await copy(list, from, to);
      await server.context.database.queries.$executeRaw`ANALYZE`;
      const before = await rowsRead();
      const data = await me.read('/v1/me/export');
      const after = await rowsRead();
      return { data, read: (table: string) => after[table] - before[table] };
    }

    const [short, long] = [await exportWith(1, 400), await exportWith(401, 1600)];

    // Had each page read on to the end, it would be eight times or more.
    for (const [table] of lists)
      expect(long.read(table), table).toBeLessThan(6 * short.read(table));
    const { invitations, tournaments, tournamentEntries } = long.data;
    const keys = invitations.map(({ gameId, seq }) => `${gameId} ${String(seq).padStart(4)}`);
    expect(keys).toEqual([...new Set(keys)].sort());
    expect([keys.length, tournaments.length, tournamentEntries.length]).toEqual([3202, 1601, 1601]);
  },
);
