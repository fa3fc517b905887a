import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { afterEach, describe, expect, test } from 'vitest';
import { Outcry } from '../../src/client/index.js';
import { POSTGRES_URL } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { appendOf, nextBid, useTwoNodes } from '../support/nodes.js';
import { Table } from '../support/table.js';

const newKey = () => ({ 'idempotency-key': randomUUID() });

function expectUnavailable({ status, body, headers }) {
  expect([status, body.code, headers['retry-after']]).toEqual([503, 'unavailable', '1']);
}

describe.skipIf(!POSTGRES_URL)('outages', () => {
  const nodes = useTwoNodes();
  const bidsIn = async ({ id }) => (await nodes.log(id)).filter(({ type }) => type === 'bidPlaced');

  afterEach(async () => {
    nodes.proxy.restore();
    await eventually(() => nodes.near.api.read('/readyz'));
    expect(nodes.near.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  });

  describe('a commit in doubt gets a 503', () => {
    test.each([
      ['its answer is lost', async (append) => nodes.proxy.loseAnswerTo(append)],
      ['it lands after the 503', (append) => nodes.proxy.delay(append, { hangUp: true })],
    ])('when %s, subscribers see the move and the retry is its success', async (_, breakIt) => {
      const table = await Table.start(nodes.near.api);
      const { seat, game, bid } = await nextBid(table);
      const socket = await nodes.near.api.socket();
      await socket.subscribe(table.id);
      const key = newKey();

      const broken = breakIt(appendOf(table.id));
      expectUnavailable(await table.act(seat, bid, key));
      // The node reads the game again at once. A late commit must be heard of even after that.
      await table.game();
      (await broken)?.();

      expect((await socket.next('update')).events).toMatchObject([{ type: 'bidPlaced' }]);
      const retry = await table.act(seat, bid, key);
      expect([retry.status, retry.body.seq]).toEqual([200, game.seq + 1]);
      expect(await bidsIn(table)).toHaveLength(1);
      await socket.close();
    });

    test('when it never lands, the retry makes the move', async () => {
      const table = await Table.start(nodes.near.api);
      const { seat, bid } = await nextBid(table);
      const key = newKey();

      void nodes.proxy.delay(appendOf(table.id), { hangUp: true });
      expectUnavailable(await table.act(seat, bid, key));
      expect(await bidsIn(table)).toEqual([]);

      expect((await table.act(seat, bid, key)).status).toBe(200);
      expect(await bidsIn(table)).toHaveLength(1);
    });

    test('a create is retried into the one game', async () => {
      const player = await nodes.near.api.signUp();
      const create = ['/v1/games', { type: 'for-sale', seats: 3 }, newKey()] as const;

      nodes.proxy.loseAnswerTo(appendOf(player.id));
      expectUnavailable(await player.post(...create));

      const { items } = await player.read('/v1/games?mine=true');
      expect(items).toMatchObject([{ id: (await player.post(...create)).body.id }]);
    });

    test('chat that lands after the 503 reaches this node, and is said once', async () => {
      const { id, path, players } = await Table.start(nodes.near.api);
      const socket = await players[1].socket();
      await socket.subscribe(id);
      const say = [`${path}/chat`, { text: 'Once' }, newKey()] as const;

      const delayed = nodes.proxy.delay([/INSERT.*chat_messages/, /COMMIT/], { hangUp: true });
      expectUnavailable(await players[0].post(...say));
      expect((await players[1].read(`${path}/chat`)).items).toEqual([]);
      (await delayed)();

      const { message } = await socket.next('chat');
      expect((await players[0].post(...say)).body).toEqual(message);
      await socket.close();
    });

    test('a revocation whose answer is lost takes effect on this node too', async () => {
      const player = await nodes.near.api.signUp();
      const [{ id }] = (await player.read('/v1/me/tokens')).items;
      const socket = await player.socket();
      await socket.next('ready');

      nodes.proxy.loseAnswerTo([/DELETE.*tokens/, /COMMIT/]);
      expectUnavailable(await player.send('DELETE', `/v1/me/tokens/${id}`));

      expect((await socket.next('error')).problem.code).toBe('unauthenticated');
      expect((await player.get('/v1/me')).status).toBe(401);
    });
  });

  test.each(['refuse', 'goSilent'])(
    'while the database is away (%s) requests get a 503, and then the node recovers',
    async (fault) => {
      const table = await Table.start(nodes.near.api);
      const { seat, bid } = await nextBid(table);
      const player = table.players[seat];
      const socket = await player.socket();
      await socket.subscribe(table.id);
      const [moveKey, chatKey] = [newKey(), newKey()];
      const requests = [
        // Were each of these to wait out its own time limit, the test would run out of time.
        ...Array(70).fill(() => table.act(seat, bid, moveKey)),
        () => player.get(table.path),
        () => player.get('/v1/games'),
        () => player.get('/v1/me/turns'),
        () => player.post('/v1/games', { type: 'for-sale', seats: 3 }),
        () => player.post('/v1/me/tokens', {}),
        () => player.post(`${table.path}/chat`, { text: 'Anyone?' }, chatKey),
        () => nodes.near.api.post('/v1/players', { name: randomUUID() }),
        () => nodes.near.api.get('/readyz'),
      ];
      const sendAll = () => Promise.all(requests.map((send) => send()));

      nodes.proxy[fault]();
      for (const answer of await sendAll()) expectUnavailable(answer);
      expect(nodes.near.logs.join()).toMatch(/"code":"unavailable","cause":"\w/);
      expect((await player.get('/healthz')).status).toBe(200);

      nodes.proxy.restore();
      await eventually(() => nodes.near.api.read('/readyz'));
      await eventually(async () => expect((await sendAll()).filter(({ ok }) => !ok)).toEqual([]));
      expect(await bidsIn(table)).toHaveLength(1);
      expect((await socket.next('update')).events).toMatchObject([{ type: 'bidPlaced' }]);
      await socket.close();
    },
  );

  test('when the database comes back without a move, only those who were sent it start again', async () => {
    const table = await Table.start(nodes.near.api);
    const { seat, game, bid } = await nextBid(table);
    const [{ row }] = await nodes.sql('SELECT games::text AS row FROM games WHERE id = $1', [
      table.id,
    ]);
    const [next] = (await table.act(seat, bid)).body.waitingOn;

    const [subscriber, bystander] = [await nodes.near.api.socket(), await nodes.near.api.socket()];
    await subscriber.subscribe(table.id);
    const other = await Table.start(nodes.near.api);
    await bystander.subscribe(other.id);
    const awaited = await table.players[next].socket();
    await awaited.next('turn');
    const client = new Outcry({ url: nodes.near.url, retryDelayMs: 10 }).connect();
    let seen = [];
    client.follow(table.id, {
      onUpdate: (_game, events) => seen.push(...events),
      onRewind: () => (seen = []),
    });
    await eventually(() => expect(seen).toHaveLength(game.seq + 1));

    nodes.proxy.refuse();
    await nodes.sql(`SET session_replication_role = replica;
      DELETE FROM events WHERE game_id = '${table.id}' AND seq > ${game.seq};
      DELETE FROM games WHERE id = '${table.id}';
      INSERT INTO games SELECT (${pg.escapeLiteral(row)}::games).*`);
    nodes.proxy.restore();

    expect([await subscriber.closed, await awaited.closed]).toEqual([1012, 1012]);
    await eventually(() => expect(seen).toHaveLength(game.seq));
    await table.act(seat, { type: 'pass' });
    await eventually(async () =>
      expect(seen).toEqual((await nodes.near.api.read(`${table.path}/events`)).items),
    );
    expect(seen[game.seq].type).toBe('passed');
    await bystander.caughtUp();
    client.close();
    await bystander.close();
  });

  test('no move is appended inside a transaction that another request gave up on', async () => {
    const table = await Table.start(nodes.near.api);
    const blocker = new pg.Client(nodes.databaseUrl);
    await blocker.connect();
    await blocker.query('BEGIN; LOCK TABLE chat_messages');

    expectUnavailable(await table.players[0].post(`${table.path}/chat`, { text: 'Blocked' }));
    const stuck = await nodes.sql(
      `SELECT query FROM pg_stat_activity
       WHERE datname = current_database() AND wait_event_type = 'Lock'`,
    );
    await blocker.end();

    expect(stuck).toEqual([]);
    const { seq } = await table.finish();
    expect(await nodes.log(table.id)).toHaveLength(seq);
  });
});
