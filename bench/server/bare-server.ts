// The yardstick for a move over REST: Fastify and the batched append, with no auth, rules or views.
import Fastify from 'fastify';
import { batched } from '../../src/db/batcher.js';
import { openDatabase } from '../../src/db/open.js';

const { queries } = await openDatabase({ url: process.env.DATABASE_URL ?? '', dataDir: '' });

const append = batched<{ id: string; data: unknown }, boolean>(async (moves) => {
  await queries.$executeRaw`
    WITH bumped AS (
      UPDATE games SET version = version + 1, seq = seq + 1
      WHERE id = ANY (${moves.map(({ id }) => id)}::uuid[])
      RETURNING id, seq
    )
    INSERT INTO events (game_id, seq, at, type, data)
    SELECT id, seq, ${new Date()}, 'moved', data
    FROM bumped JOIN json_to_recordset(${JSON.stringify(moves)}::json) AS moves (id uuid, data json) USING (id)`;
  return moves.map(() => true);
});

const app = Fastify();
app.post<{ Body: { id: string } }>('/v1/games', ({ body: { id } }) =>
  queries.game.create({ data: { id, version: 1, seq: 0, orders: {} } }),
);
app.post<{ Params: { id: string } }>('/v1/games/:id/actions', async ({ params, body }) => ({
  appended: await append({ id: params.id, data: body }),
}));
console.log(`listening at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
