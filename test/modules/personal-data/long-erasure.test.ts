import { expect, test, vi } from 'vitest';
import { ROWS_PER_DELETE } from '../../../src/db/delete-in-batches.js';
import * as messages from '../../../src/modules/chat/queries/messages.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const run = (sql: string) => server.context.database.queries.$executeRawUnsafe(sql);

test('another request is answered between the batches of an erasure', async () => {
  const [talker, other] = await server.api.signUpMany(2);
  const { id } = await talker.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
  await run(`INSERT INTO chat_messages (game_id, number, player_id, text, at)
    SELECT '${id}', n, '${talker.id}', 'Hello', now() FROM generate_series(1, 10000) AS n`);
  const { deleteMessages } = messages;
  const batches = vi.spyOn(messages, 'deleteMessages');
  let batchesBeforeAnswer;
  batches.mockImplementationOnce((...args) => {
    batchesBeforeAnswer = other.read('/v1/me/tokens').then(() => batches.mock.calls.length);
    return deleteMessages(...args);
  });

  await talker.ok('DELETE', '/v1/me');

  expect(await batchesBeforeAnswer).toBeLessThan(batches.mock.calls.length);
  batches.mockRestore();
});

test('no statement of an erasure deletes more than a batch', async () => {
  const player = await server.api.signUp();
  const { id } = player;
  const channelId = crypto.randomUUID();
  await run(`INSERT INTO channels (id, player_id, type, target, secret, notices, status, created_at)
    VALUES ('${channelId}', '${id}', 'email', 'a@example.com', '', '{}', 'unconfirmed', now())`);
  const rows = {
    'chat_marks (player_id, game_id, read_to, latest)': `'${id}', gen_random_uuid(), 0, 0`,
    'deliveries (id, channel_id, type, at)': `gen_random_uuid(), '${channelId}', 'test', now()`,
    'sign_in_codes (hash, player_id, expires_at)': `n, '${id}', '2999-01-01'`,
    'tickets (id, player_id, type, seats, rated_only, status, created_at, expires_at)': `gen_random_uuid(), '${id}', 'for-sale', 3, false, 'left', now(), '2999-01-01'`,
  };
  await run('CREATE TABLE deletions (source text, size int)');
  await run(`CREATE FUNCTION count_deleted() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO deletions SELECT TG_TABLE_NAME, count(*) FROM gone; RETURN NULL; END $$`);
  const tables = Object.keys(rows).map((target) => target.split(' ')[0]);
  for (const [target, values] of Object.entries(rows)) {
    await run(
      `INSERT INTO ${target} SELECT ${values} FROM generate_series(0, ${ROWS_PER_DELETE}) AS n`,
    );
  }
  for (const table of tables) {
    await run(`CREATE TRIGGER counted AFTER DELETE ON ${table}
      REFERENCING OLD TABLE AS gone EXECUTE FUNCTION count_deleted()`);
  }

  await player.ok('DELETE', '/v1/me');

  expect(
    await server.context.database.queries.$queryRaw`
      SELECT source, max(size) AS most, sum(size)::int AS total FROM deletions GROUP BY 1 ORDER BY 1`,
  ).toEqual(
    tables.map((source) => ({ source, most: ROWS_PER_DELETE, total: ROWS_PER_DELETE + 1 })),
  );
});
