import { randomUUID } from 'node:crypto';
import { rate, rating } from 'openskill';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { freshDatabase, POSTGRES_URL } from '../../support/database.js';
import { eventually, seqsUpTo } from '../../support/eventually.js';
import { startNode } from '../../support/server.js';

const DUEL = { type: 'high-bid', seats: 2 };

describe.skipIf(!POSTGRES_URL)('the ladder on two nodes', () => {
  let database, nodes;
  beforeAll(async () => {
    database = await freshDatabase();
    nodes = [await startNode(database), await startNode(database)];
  });
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.close()));
    await database.drop();
  });

  const via = (player, n: number) => player.at(nodes[n % 2].url);
  const gamesOf = async (player) => (await player.read('/v1/games?mine=true')).items;

  test('a rush of joins, each sent to both nodes, seats everyone once', async () => {
    const players = await nodes[0].api.signUpMany(24);
    const join = (player) =>
      player.ok('POST', '/v1/queue', { type: 'for-sale', seats: 3 }, { 'idempotency-key': 'k' });
    const answers = await Promise.all(
      players.map((player) => Promise.all([join(via(player, 0)), join(via(player, 1))])),
    );

    const gameIds = new Set();
    for (const [n, player] of players.entries()) {
      expect(answers[n][0]).toEqual(answers[n][1]);
      const { items } = await via(player, n).read('/v1/me/tickets');
      expect(items).toMatchObject([{ id: answers[n][0].id, status: 'matched' }]);
      expect(await gamesOf(player)).toMatchObject([{ id: items[0].gameId, seats: 3, rated: true }]);
      gameIds.add(items[0].gameId);
    }
    expect(gameIds.size).toBe(8);
  });

  test('a poll on one node hears of a match on the other', async () => {
    const [north, east] = await nodes[0].api.signUpMany(2);
    const { id } = await north.ok('POST', '/v1/queue', DUEL);
    const poll = north.read(`/v1/queue/${id}?wait=50`);
    await eventually(() =>
      expect(nodes[0].modules.ladder.internals.seater.listeners.has(north.id)).toBe(true),
    );
    const { gameId } = await via(east, 1).ok('POST', '/v1/queue', DUEL);
    expect(await poll).toMatchObject({ status: 'matched', gameId });
  });

  test('leaving, filling with bots and being matched exclude each other', async () => {
    for (let round = 0; round < 10; round++) {
      const [north, east] = await nodes[0].api.signUpMany(2);
      const path = `/v1/queue/${(await north.ok('POST', '/v1/queue', DUEL)).id}`;
      const [left, filled, rival] = await Promise.all([
        via(north, round).send('DELETE', path),
        via(north, round + 1).post(`${path}/bots`),
        via(east, round >> 1).ok('POST', '/v1/queue', DUEL),
      ]);

      expect([left.status, filled.status].sort()).toEqual([200, 409]);
      const games = await gamesOf(north);
      expect(games.map(({ id }) => id)).toEqual(left.ok ? [] : [filled.body.gameId]);
      expect(rival.gameId).toBe(games[0]?.rated ? games[0].id : null);
      if (rival.gameId === null) await east.ok('DELETE', `/v1/queue/${rival.id}`);
    }
  });

  test('two consumers rate each game once, in order, each on the ratings before it', async () => {
    const players = await nodes[0].api.signUpMany(2);
    const results = seqsUpTo(60).map((n) => ({
      gameId: randomUUID(),
      type: 'high-bid',
      placings: players.map(({ id }, seat) => ({ playerId: id, rank: seat ? 2 : 1 + (n % 3) })),
      finishedAt: new Date(n * 1000),
    }));
    await nodes[0].context.database.queries.resultToRate.createMany({ data: results });
    await Promise.all(nodes.map(({ modules }) => modules.ladder.internals.rater.run()));

    const [[expected]] = results.reduce(
      (teams, { placings }) => rate(teams, { rank: placings.map(({ rank }) => rank) }),
      [[rating()], [rating()]],
    );
    const read = async (list) =>
      (await nodes[1].api.read(`/v1/players/${players[0].id}/${list}`)).items;
    const history = (await read('rating-changes')).reverse();
    expect(history.map(({ gameId }) => gameId)).toEqual(results.map(({ gameId }) => gameId));
    expect(history.map(({ number }) => number)).toEqual(seqsUpTo(60));
    expect(await read('ratings')).toMatchObject([
      { games: 60, mu: expect.closeTo(expected.mu, 9) },
    ]);
    expect(nodes.flatMap(({ logs }) => logs).join()).not.toContain('Failed');
  });
});
