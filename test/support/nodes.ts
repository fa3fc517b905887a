import { afterAll, beforeAll } from 'vitest';
import { TestClock } from './clock.js';
import { freshDatabase, sql } from './database.js';
import { DatabaseProxy } from './proxy.js';
import { startNode, type TestNode } from './server.js';
import { Table } from './table.js';

/** For the proxy: an append to the log that names this game or player, known by its hint. */
export const appendOf = (id: string) => [new RegExp(`\ngame\n[^]*${id}`)];

/** Two nodes on one fresh Postgres, with one clock. `near` reaches it through `proxy`. */
export function useTwoNodes() {
  let database;
  const nodes = {
    clock: new TestClock(),
    sql: (text: string, values?: unknown[]) => sql(database.env.DATABASE_URL, text, values),
    async log(gameId: string) {
      const query = 'SELECT seq, type, data FROM events WHERE game_id = $1 ORDER BY seq';
      return nodes.sql(query, [gameId]);
    },
    databaseUrl: '',
    proxy: undefined as DatabaseProxy,
    near: undefined as TestNode,
    far: undefined as TestNode,
  };

  beforeAll(async () => {
    const { clock } = nodes;
    database = await freshDatabase();
    nodes.databaseUrl = database.env.DATABASE_URL;
    nodes.proxy = await DatabaseProxy.start(nodes.databaseUrl);
    nodes.near = await startNode(database, { clock, env: { DATABASE_URL: nodes.proxy.url } });
    nodes.far = await startNode(database, { clock });
  });
  afterAll(async () => {
    await Promise.all([nodes.near.close(), nodes.far.close()]);
    await nodes.proxy.close();
    await database.drop();
  });
  return nodes;
}

/** The same table, with every player at another node. */
export function tableAt(node: { url: string }, { id, players }: Table) {
  return new Table(
    id,
    players.map((player) => player?.at(node.url)),
  );
}

/** The seat whose turn it is, with its Game and its lowest bid. */
export async function nextBid(table: Table) {
  const [seat] = (await table.game()).waitingOn;
  const game = await table.game(seat);
  const { id: promptId, legal } = game.you.prompt;
  const amount = legal.find(({ type }) => type === 'bid').min;
  return { seat, game, bid: { type: 'bid', amount, promptId } };
}
