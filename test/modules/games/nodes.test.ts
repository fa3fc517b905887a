import { describe, expect, onTestFinished, test } from 'vitest';
import { POSTGRES_URL } from '../../support/database.js';
import { eventually, seqsUpTo } from '../../support/eventually.js';
import { nextBid, tableAt, useTwoNodes } from '../../support/nodes.js';
import { watchGames } from '../../support/socket.js';
import { meekAction, Table } from '../../support/table.js';

describe.skipIf(!POSTGRES_URL)('two nodes', () => {
  const nodes = useTwoNodes();

  test('a read is never stale on the other node', async () => {
    const near = await Table.start(nodes.near.api);
    const tables = [near, tableAt(nodes.far, near)];
    for (let move = 0; move < 6; move++) {
      const [writer, reader] = move % 2 ? tables : tables.toReversed();
      const { seat, bid } = await nextBid(writer);
      const { body } = await writer.act(seat, bid);

      expect(await reader.game(seat)).toEqual(body);
      expect(await reader.events()).toHaveLength(body.seq);
      const { items } = await reader.players[body.waitingOn[0]].read('/v1/me/turns');
      expect(items.map(({ seq }) => seq)).toEqual([body.seq]);
    }
  });

  test('an invitation reaches a socket and a held poll on the other node', async () => {
    const creator = await nodes.near.api.signUp();
    const [listener, poller] = await nodes.far.api.signUpMany(2);
    const socket = await listener.socket();
    onTestFinished(() => void socket.close());
    await socket.next('ready');
    const poll = poller.read('/v1/me/invitations?wait=50');
    const game = { type: 'for-sale', seats: 3, visibility: 'private', invitees: [listener.id] };

    const { id } = await creator.ok('POST', '/v1/games', game);
    expect((await socket.next('invitation')).gameId).toBe(id);
    await creator.ok('POST', `/v1/games/${id}/invitations`, { playerId: poller.id });

    expect((await poll).items).toMatchObject([{ id }]);
  });

  test('every turn reaches a socket on the other node that subscribes to nothing', async () => {
    const table = await Table.start(nodes.near.api);
    const socket = await table.players[1].at(nodes.far.url).socket();
    onTestFinished(() => void socket.close());

    for (let game; (game = await table.game(1)).status === 'active';) {
      const { prompt } = game.you;
      const [seat] = game.waitingOn;
      if (seat === 1) await socket.next('turn', ({ promptId }) => promptId === prompt.id);
      await table.act(seat, meekAction(await table.game(seat)));
    }
    expect(socket.received.filter(({ type }) => type === 'turn').length).toBeGreaterThan(10);
  });

  test.each([true, false])(
    'a move is judged on the latest game, not the cached one (promptId sent: %s)',
    async (withPrompt) => {
      const near = await Table.start(nodes.near.api);
      const far = tableAt(nodes.far, near);
      const first = await nextBid(far);
      await far.act(first.seat, first.bid);
      const { seat, bid } = await nextBid(far);
      expect(nodes.near.modules.games.internals.cache.peek(near.id).match.seq).toBe(first.game.seq);

      const answer = await near.act(seat, withPrompt ? bid : { ...bid, promptId: undefined });

      expect(answer.status).toBe(200);
      // The far node's cache is now the stale one, and would take this.
      expect((await far.act(seat, bid)).body.code).toBe('stale_prompt');
    },
  );

  test('a standing order set on one node acts on a move made on the other', async () => {
    const near = await Table.start(nodes.near.api);
    const { seat, game, bid } = await nextBid(near);
    const next = (seat + 1) % 3;
    const order = { auction: game.state.auction, max: 5000 };
    await near.players[next].at(nodes.far.url).ok('PUT', `${near.path}/order`, order);

    const { body } = await near.act(seat, bid);

    expect(body.state.bids[next]).toBe(bid.amount + 1000);
  });

  describe.each([
    ['as they happen', (change) => change()],
    [
      'after the listener was cut off',
      async (change) => {
        const { feed } = nodes.near.context;
        const reconnecting = nodes.proxy.delay([/LISTEN/]);
        await nodes.sql(
          `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
           WHERE datname = current_database() AND application_name = 'outcry listener'`,
        );
        const letGo = await reconnecting;
        expect(feed.isConnected).toBe(false);
        await change();
        letGo();
        await eventually(() => expect(feed.isConnected).toBe(true));
      },
    ],
  ])("the other node's changes arrive %s", (_, elsewhere) => {
    test('moves, new games and chat, to a player who watches their games', async () => {
      const near = await Table.start(nodes.near.api);
      const { seat, bid } = await nextBid(near);
      const far = tableAt(nodes.far, near);
      // The move neither is theirs nor makes it their turn, so its hint does not name them.
      const watcher = near.players[(seat + 2) % 3];
      const { socket, next } = await watchGames(watcher);
      let moved, hosted;

      await elsewhere(async () => {
        moved = (await far.act(seat, bid)).body;
        await far.players[seat].ok('POST', `${far.path}/chat`, { text: 'Hello' });
        const request = { type: 'high-bid', seats: 2, sit: false };
        hosted = await watcher.at(nodes.far.url).ok('POST', '/v1/games', request);
      });

      await socket.next('unreadChat');
      await eventually(() => {
        const [, ...news] = socket.received.filter(({ type }) => type === 'games');
        const sent = news.flatMap(({ games }) => games.map(({ id, seq }) => [id, seq]));
        const both = [moved, hosted].map(({ id, seq }) => [id, seq]);
        if (!news.some(({ reload }) => reload)) expect(sent).toEqual(both);
      });
      await far.act((seat + 1) % 3, { type: 'pass' });
      await next(near.id, ({ seq }) => seq > moved.seq);
    });

    test('moves, to subscribers, turn messages and held polls', async () => {
      const near = await Table.start(nodes.near.api);
      const { seat, game, bid } = await nextBid(near);
      const next = near.players[(seat + 1) % 3];
      const [watching, waiting] = [await nodes.near.api.socket(), await next.socket()];
      await Promise.all([watching.subscribe(near.id, 0), waiting.next('ready')]);
      const polls = Promise.all([
        next.read('/v1/me/turns?wait=50'),
        next.read(`${near.path}/events?after=${game.seq}&wait=50`),
      ]);

      await elsewhere(() => tableAt(nodes.far, near).act(seat, bid));

      const [turns, events] = await polls;
      const [{ you, seq }] = turns.items;
      expect(events.items.map(({ type }) => type)).toEqual(['bidPlaced']);
      expect(await waiting.next('turn')).toMatchObject({ promptId: you.prompt.id });
      await watching.next('update');
      expect(watching.eventsOf(near.id).map((event) => event.seq)).toEqual(seqsUpTo(seq));
      await Promise.all([watching.close(), waiting.close()]);
    });

    test('chat and standing orders, to their own players', async () => {
      const table = await Table.start(nodes.near.api);
      const { seat, game } = await nextBid(table);
      const player = table.players[(seat + 1) % 3];
      const socket = await player.socket();
      await socket.subscribe(table.id);
      const order = { auction: game.state.auction, max: 3000 };

      await elsewhere(async () => {
        await player.at(nodes.far.url).ok('POST', `${table.path}/chat`, { text: 'Good luck' });
        await player.at(nodes.far.url).ok('PUT', `${table.path}/order`, order);
      });

      expect((await socket.next('chat')).message).toMatchObject({ number: 1, text: 'Good luck' });
      expect((await socket.next('update')).game.you.order).toMatchObject(order);
      await socket.close();
    });

    test('a revocation, which closes sockets and ends trust', async () => {
      const player = await nodes.near.api.signUp();
      const [{ id }] = (await player.read('/v1/me/tokens')).items;
      const socket = await player.socket();
      await socket.next('ready');

      await elsewhere(() => player.at(nodes.far.url).ok('DELETE', `/v1/me/tokens/${id}`));

      expect(await socket.closed).toBe(1008);
      expect((await player.get('/v1/me')).status).toBe(401);
    });
  });

  test.each([
    ['an event of no known type', `UPDATE events SET type = 'x' WHERE game_id = $1 AND seq = 6`],
    ['a missing event', 'DELETE FROM events WHERE game_id = $1 AND seq = 3'],
    ['a time out of range', `UPDATE events SET at = 'infinity' WHERE game_id = $1 AND seq = 3`],
    ['orders of the wrong shape', `UPDATE games SET orders = 'null' WHERE id = $1`],
  ])('a game corrupted by %s fails alone', async (_, damage) => {
    const players = await nodes.near.api.signUpMany(3);
    const game = { turnSeconds: 10, seed: 'the same opener' };
    const corrupt = await Table.start(nodes.near.api, game, players);
    const sound = await Table.start(nodes.near.api, game, players);
    const { seat } = await nextBid(sound);
    await nodes.sql(
      `BEGIN; SET LOCAL session_replication_role = replica;
       ${damage.replace('$1', `'${corrupt.id}'`)}; COMMIT`,
    );
    for (const node of [nodes.near, nodes.far]) node.modules.games.internals.cache.drop(corrupt.id);
    const player = players[seat];
    const listed = async (path) => (await player.read(path)).items.map(({ id }) => id);

    expect((await player.get(corrupt.path)).body.code).toBe('internal');
    expect(await listed('/v1/games?mine=true')).toEqual([sound.id, corrupt.id]);
    expect(await listed('/v1/me/turns')).toEqual([sound.id]);
    const socket = await player.socket();
    expect((await socket.next('turn')).gameId).toBe(sound.id);
    await socket.close();

    nodes.clock.advance(10);
    await nodes.near.modules.games.internals.sweep.run();
    const timeouts = (await sound.events()).filter(({ data }) => data.by === 'timeout');
    expect(timeouts).toHaveLength(1);
    expect(nodes.near.logs.join()).toContain(corrupt.id);
  });

  test('a node forgets its games when the database may have gone back', async () => {
    const table = await Table.start(nodes.near.api);
    const { context } = nodes.near;
    const { cache } = nodes.near.modules.games.internals;
    expect(cache.peek(table.id)).toBeDefined();

    nodes.proxy.refuse();
    await eventually(() => expect(context.feed.isConnected).toBe(false));
    expect(cache.peek(table.id)).toBeUndefined();

    nodes.proxy.restore();
    await eventually(() => nodes.near.api.read('/readyz'));
  });
});
