import { randomUUID } from 'node:crypto';
import { ordinal, rate, rating } from 'openskill';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../../src/base/refusal.js';
import { rebuildRatings } from '../../../src/modules/ladder/queries/ratings.js';
import { PRESENT_SECONDS } from '../../../src/modules/ladder/ticket-view.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const clock = new TestClock();
const server = useServer({ clock });

const DUEL = { type: 'high-bid', seats: 2 };
const TRIO = { type: 'for-sale', seats: 3 };

const join = (player, body: object = DUEL, headers?) =>
  player.ok('POST', '/v1/queue', body, headers);
const reread = (player, { id }, query = '') => player.read(`/v1/queue/${id}${query}`);
const database = () => server.context.database;
const recordOf = async ({ id }) => (await server.api.read(`/v1/players/${id}/ratings`)).items;
const historyOf = async ({ id }, query = '') =>
  (await server.api.read(`/v1/players/${id}/rating-changes${query}`)).items;

/** Once a player's poll is being held. */
const held = (player) =>
  eventually(() =>
    expect(server.modules.ladder.internals.seater.listeners.has(player.id)).toBe(true),
  );

async function seatTogether(players, pool) {
  let ticket;
  for (const player of players) ticket = await join(player, pool);
  return new Table(ticket.gameId, players);
}

async function pagesOf(path: string) {
  const items = [];
  let cursor = '';
  do {
    const page = await server.api.read(`${path}${cursor}`);
    items.push(...page.items);
    cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
  } while (cursor);
  return items;
}

afterEach(async () => {
  vi.restoreAllMocks();
  await database().queries.ticket.deleteMany();
});

describe('the queue', () => {
  test('seats a table in the order of joining, and wakes those who wait', async () => {
    const [north, east, south] = await server.api.signUpMany(3);
    const first = await join(north, TRIO);
    expect(first).toMatchObject({ ...TRIO, status: 'waiting', gameId: null });
    await join(east, TRIO);
    expect((await server.api.read('/v1/queue')).items).toContainEqual({ ...TRIO, waiting: 2 });

    const one = reread(north, first, '?wait=50');
    const all = east.read('/v1/me/tickets?wait=50');
    await Promise.all([held(north), held(east)]);
    const { gameId } = await join(south, TRIO);

    expect(await one).toMatchObject({ status: 'matched', gameId, expiresAt: null });
    expect((await all).items).toMatchObject([{ status: 'matched', gameId }]);
    expect(await north.read(`/v1/games/${gameId}`)).toMatchObject({
      status: 'active',
      rated: true,
      turnSeconds: 60,
      players: [{ id: north.id }, { id: east.id }, { id: south.id }],
    });
  });

  test('keeps types and seat counts apart, and never matches a player with themselves', async () => {
    const [north, east] = await server.api.signUpMany(2);
    const tickets = await Promise.all([join(north), join(north), join(north)]);
    expect(new Set(tickets.map(({ id }) => id)).size).toBe(1);
    await join(east, { ...DUEL, seats: 3 });
    await join(east, TRIO);

    const pools = await pagesOf('/v1/queue?limit=2');
    expect(pools).toHaveLength(7);
    expect(pools.filter(({ waiting }) => waiting > 0)).toEqual([
      { ...TRIO, waiting: 1 },
      { ...DUEL, waiting: 1 },
      { ...DUEL, seats: 3, waiting: 1 },
    ]);
  });

  test.each([
    [{ type: 'for-sale', seats: 2 }, 'For Sale seats 3 to 6'],
    [{ type: 'high-bid', seats: 5 }, 'High Bid seats 2 to 4'],
    [{ type: 'chess', seats: 2 }, 'type'],
    [{ ...DUEL, rated: true }, 'rated'],
  ])('refuses %j', async (body, cause) => {
    const answer = await (await server.api.signUp()).post('/v1/queue', body);
    expect(answer.body).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
  });

  test('gives a retry its first answer, and no second ticket', async () => {
    const [north, east] = await server.api.signUpMany(2);
    const key = { 'idempotency-key': 'join' };
    const first = await join(north, DUEL, key);
    const second = await join(east, DUEL, key);

    expect(await join(north, DUEL, key)).toEqual(first);
    expect(await join(east, DUEL, key)).toEqual(second);
    expect((await north.read('/v1/me/tickets')).items).toMatchObject([{ status: 'matched' }]);
    expect((await north.post('/v1/queue', TRIO, key)).body.code).toBe('idempotency_key_reused');
  });

  test('lets a player leave, until they are matched', async () => {
    const [north, east, south] = await server.api.signUpMany(3);
    const ticket = await join(north);
    const path = `/v1/queue/${ticket.id}`;
    expect((await east.send('DELETE', path)).status).toBe(404);
    expect((await east.get(path)).status).toBe(404);
    expect((await east.post(`${path}/bots`)).status).toBe(404);

    const poll = reread(north, ticket, '?wait=50');
    await held(north);
    expect((await north.ok('DELETE', path)).status).toBe('left');
    expect((await poll).status).toBe('left');
    expect((await north.ok('DELETE', path)).status).toBe('left');
    expect((await north.post(`${path}/bots`)).body.code).toBe('wrong_status');

    const waiting = await join(east);
    const { gameId } = await join(south);
    expect((await east.send('DELETE', `/v1/queue/${waiting.id}`)).body).toMatchObject({
      code: 'wrong_status',
      detail: expect.stringContaining(gameId),
    });
  });

  test('passes over a ticket that nobody reads, and keeps one that is read', async () => {
    const [gone, present, late, last] = await server.api.signUpMany(4);
    const abandoned = await join(gone, TRIO);
    const watched = await join(present, TRIO);
    clock.advance(119);
    await reread(present, watched);
    clock.advance(1);

    expect((await reread(gone, abandoned, '?wait=50')).status).toBe('expired');
    expect((await join(late, TRIO)).status).toBe('waiting');
    const { gameId } = await join(last, TRIO);
    const { players } = await last.read(`/v1/games/${gameId}`);
    expect(players.map(({ id }) => id)).toEqual([present.id, late.id, last.id]);
  });

  /** Starts a long poll, and returns how to hang up on it. */
  async function pollUntilCut(player, path) {
    const cut = new AbortController();
    const headers = { authorization: `Bearer ${player.token}` };
    fetch(`${server.url}${path}?wait=50`, { headers, signal: cut.signal }).catch(() => undefined);
    await held(player);
    return () => cut.abort();
  }
  const waitingInDuel = async () =>
    (await pagesOf('/v1/queue?limit=9')).find(
      ({ type, seats }) => type === DUEL.type && seats === 2,
    ).waiting;

  test.each([
    ['read', (ticket) => `/v1/queue/${ticket.id}`, reread],
    ['joined for', () => '/v1/me/tickets', (player) => join(player)],
  ])('seats no ticket whose poll was cut, until it is %s again', async (_, pathOf, comeBack) => {
    const [gone, other] = await server.api.signUpMany(2);
    const ticket = await join(gone);
    (await pollUntilCut(gone, pathOf(ticket)))();
    await eventually(async () => expect(await waitingInDuel()).toBe(0));

    const passed = await join(other);
    expect(passed.status).toBe('waiting');

    const { id, gameId } = await comeBack(gone, ticket);
    expect(id).toBe(ticket.id);
    expect((await reread(other, passed)).gameId).toBe(gameId);
    expect((await gone.read(`/v1/games/${gameId}`)).status).toBe('active');
  });

  test('still seats a ticket whose poll ran its time, and has another poll read again when one is cut', async () => {
    const [north, east] = await server.api.signUpMany(2);
    const ticket = await join(north);
    const setAside = vi.spyOn(server.modules.ladder.internals.tickets, 'stepAway');
    await reread(north, ticket, '?wait=0.3');
    expect(setAside).not.toHaveBeenCalled();

    const cut = await pollUntilCut(north, `/v1/queue/${ticket.id}`);
    const listening = vi.spyOn(server.modules.ladder.internals.seater.listeners, 'add');
    const other = reread(north, ticket, '?wait=50');
    await eventually(() => expect(listening).toHaveBeenCalled());
    cut();
    expect((await other).status).toBe('waiting');
    await reread(north, ticket);
    expect((await join(east)).status).toBe('matched');
  });

  /** As the manual says to. */
  async function waitOn(player, ticket) {
    while (ticket.status === 'waiting') ticket = await reread(player, ticket, '?wait=30');
    return ticket;
  }

  test('seats a client that only reads now and then', async () => {
    const [slow, other] = await server.api.signUpMany(2);
    const ticket = await join(slow);
    await reread(slow, ticket);
    clock.advance(60);
    const { gameId } = await join(other);
    expect(await reread(slow, ticket)).toMatchObject({ status: 'matched', gameId });
  });

  test('seats whoever reads again when a table forms, and nobody whose poll is merely held', async () => {
    const [frozen, awake, east, south, west] = await server.api.signUpMany(5);
    const stopped = await join(frozen, TRIO);
    const lastPoll = reread(frozen, stopped, '?wait=50');
    const waiting = waitOn(awake, await join(awake, TRIO));
    await Promise.all([held(frozen), held(awake)]);
    clock.advance(PRESENT_SECONDS + 1);

    expect((await join(east, TRIO)).status).toBe('waiting');
    expect((await lastPoll).status).toBe('waiting');
    const { gameId } = await join(south, TRIO);
    expect((await waiting).gameId).toBe(gameId);
    const { players } = await south.read(`/v1/games/${gameId}`);
    expect(players.map(({ id }) => id)).toEqual([awake.id, east.id, south.id]);

    const woken = waitOn(frozen, stopped);
    await held(frozen);
    clock.advance(PRESENT_SECONDS + 1);
    await join(west, TRIO);
    const filled = await join(east, TRIO);
    expect(filled.status).toBe('matched');
    expect((await woken).gameId).toBe(filled.gameId);
  });

  test('fills a table with bots, unrated, leaving those who want a rated game', async () => {
    const [north, east, purist] = await server.api.signUpMany(3);
    const pool = { type: 'for-sale', seats: 4 };
    const willing = waitOn(north, await join(north, { ...pool, ratedOnly: false }));
    const kept = await join(purist, pool);
    await held(north);
    clock.advance(PRESENT_SECONDS + 1);
    const { id } = await join(east, pool);
    const fill = () => east.ok('POST', `/v1/queue/${id}/bots`, { level: 'random' });
    const filled = await fill();

    expect(await fill()).toEqual(filled);
    expect((await willing).gameId).toBe(filled.gameId);
    const table = new Table(filled.gameId, [north, east]);
    expect(await table.finish()).toMatchObject({
      status: 'finished',
      rated: false,
      players: [{ id: north.id }, { id: east.id }, { level: 'random' }, { level: 'random' }],
    });
    expect((await reread(purist, kept)).status).toBe('waiting');
    await server.modules.ladder.internals.rater.run();
    expect(await recordOf(north)).toEqual([]);
  });

  test('keeps tickets over a restart, and seats a match that a crash cut short', async () => {
    const [north, east, south] = await server.api.signUpMany(3);
    const waiting = await join(south, TRIO);
    await join(north);
    vi.spyOn(server.modules.games, 'arrange').mockRejectedValue(new Error('crashed'));
    expect((await east.post('/v1/queue', DUEL)).status).toBe(500);
    await server.restart();

    const gamesOf = async (player) => (await player.read('/v1/games?mine=true')).items;
    await eventually(async () => expect(await gamesOf(north)).toHaveLength(1));
    const [{ id: gameId }] = await gamesOf(east);
    expect((await east.read('/v1/me/tickets')).items).toMatchObject([
      { status: 'matched', gameId },
    ]);
    expect((await reread(south, waiting)).status).toBe('waiting');
  });
});

describe('ratings', () => {
  /** The deal is random, so two may tie. That counts as the mean of either of them winning. */
  function rateBothWays(skills, ranks) {
    const teams = skills.map((skill) => [skill]);
    const [one, other] = [0.1, -0.1].map((bias) =>
      rate(teams, { rank: ranks.map((rank, seat) => rank + bias * seat) }).flat(),
    );
    return one.map(({ mu, sigma }, seat) => ({
      mu: (mu + other[seat].mu) / 2,
      sigma: (sigma + other[seat].sigma) / 2,
    }));
  }

  test('follow openskill from game to game, with a resignation ranked last', async () => {
    const players = await server.api.signUpMany(3);
    let skills = players.map(() => rating());
    const games = [];
    for (const quitter of [2, 1]) {
      const table = await seatTogether(players, TRIO);
      await table.moveOnce();
      await players[quitter].ok('POST', `${table.path}/resign`);
      const { standings } = (await table.finish()).result;
      const rank = players.map((_, seat) => standings.find((place) => place.seat === seat).rank);
      expect(rank[quitter]).toBe(3);
      skills = rateBothWays(skills, rank);
      games.unshift({ gameId: table.id, rank, skills });
    }
    await eventually(async () => expect(await historyOf(players[0])).toHaveLength(2));

    for (const [seat, player] of players.entries()) {
      const { mu, sigma } = skills[seat];
      expect(await recordOf(player)).toMatchObject([
        {
          type: 'for-sale',
          player: { id: player.id, name: player.name },
          mu: expect.closeTo(mu, 9),
          sigma: expect.closeTo(sigma, 9),
          rating: expect.closeTo(mu - 3 * sigma, 9),
          games: 2,
          wins: games.filter(({ rank }) => rank[seat] === 1).length,
        },
      ]);
      const [second, first] = games.map((game) => ordinal(game.skills[seat]));
      expect(await pagesOf(`/v1/players/${player.id}/rating-changes?limit=1`)).toMatchObject(
        games.map(({ gameId, rank }, age) => ({
          gameId,
          seats: 3,
          rank: rank[seat],
          change: expect.closeTo(age === 0 ? second - first : first, 9),
        })),
      );
      expect(await historyOf(player, '?type=high-bid')).toEqual([]);
    }
  });

  /** A finished duel, as releases that did not record who moved left it. */
  async function queueResult(players, ranks, gameId = randomUUID()) {
    const placings = players.map(({ id }, seat) => ({ playerId: id, rank: ranks[seat] }));
    const finishedAt = new Date(clock.now());
    await database().queries.resultToRate.create({
      data: { gameId, type: 'high-bid', placings, finishedAt },
    });
    return gameId;
  }

  test('treat a tie as a tie, and count a game once', async () => {
    const players = await server.api.signUpMany(2);
    const gameId = await queueResult(players, [1, 1]);
    await server.modules.ladder.internals.rater.run();
    await queueResult(players, [1, 1], gameId);
    await server.modules.ladder.internals.rater.run();

    const [[north], [east]] = await Promise.all(players.map(recordOf));
    expect(north).toMatchObject({ mu: 25, games: 1, wins: 1 });
    expect(east).toEqual({ ...north, player: east.player });
    expect(await database().queries.resultToRate.count()).toBe(0);
  });

  test('are provisional for the first nine games', async () => {
    const players = await server.api.signUpMany(2);
    for (const [games, provisional] of [
      [9, true],
      [1, false],
    ]) {
      for (let count = 0; count < games; count++) await queueResult(players, [1, 2]);
      await server.modules.ladder.internals.rater.run();
      expect(await recordOf(players[0])).toMatchObject([{ provisional }]);
    }
  });

  test('list people and bots apart, also after a rebuild', async () => {
    const { player: bot } = await server.api.ok('POST', '/v1/players', {
      name: 'robot',
      kind: 'bot',
    });
    await queueResult([await server.api.signUp(), bot], [1, 2]);
    await server.modules.ladder.internals.rater.run();
    const listOf = (kind) => pagesOf(`/v1/leaderboard?type=high-bid&kind=${kind}`);
    const alone = [{ player: bot, rank: 1 }];

    expect(await listOf('bot')).toMatchObject(alone);
    await rebuildRatings(database());
    expect(await listOf('bot')).toMatchObject(alone);
    expect(await pagesOf(`/v1/players/${bot.id}/ratings?kind=bot`)).toMatchObject(alone);
    expect((await recordOf(bot))[0].rank).toBeGreaterThan(1);
    expect((await listOf('human')).map(({ player }) => player.kind)).not.toContain('bot');
  });

  test('go on past a corrupt result, which is kept and tried again later', async () => {
    const players = await server.api.signUpMany(2);
    const corrupt = await queueResult(players, ['first', null]);
    clock.advance(1);
    await queueResult(players, [2, 1]);
    await server.modules.ladder.internals.rater.run();
    await server.modules.ladder.internals.rater.run();

    expect(await recordOf(players[1])).toMatchObject([{ games: 1, wins: 1 }]);
    expect(server.logs.filter((line) => line.includes(corrupt))).toHaveLength(1);

    const placings = players.map(({ id }, seat) => ({ playerId: id, rank: seat + 1 }));
    await database().queries.resultToRate.update({
      where: { gameId: corrupt },
      data: { placings },
    });
    clock.advance(60);
    await server.modules.ladder.internals.rater.run();
    expect(await recordOf(players[1])).toMatchObject([{ games: 2, wins: 1 }]);
  });

  test('make a leaderboard that pages through ties, and can be rebuilt from the ledger', async () => {
    const players = await server.api.signUpMany(6);
    for (const pair of [0, 2, 4]) await queueResult(players.slice(pair, pair + 2), [1, 2]);
    await queueResult([players[0], players[2]], [2, 1]);
    await server.modules.ladder.internals.rater.run();

    const board = await pagesOf('/v1/leaderboard?type=high-bid&limit=1000');
    expect(board.map(({ player }) => player.id)).toEqual(
      expect.arrayContaining(players.map(({ id }) => id)),
    );
    const ratings = board.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
    expect(new Set(ratings).size).toBeLessThan(ratings.length);
    for (const entry of board) {
      expect(entry.rank).toBe(ratings.indexOf(entry.rating) + 1);
      expect(await recordOf(entry.player)).toEqual([entry]);
    }
    expect(await pagesOf('/v1/leaderboard?type=high-bid&limit=1')).toEqual(board);

    await database().queries.rating.updateMany({ data: { rating: 99, games: 99 } });
    await rebuildRatings(database());
    expect(await pagesOf('/v1/leaderboard?type=high-bid&limit=1000')).toEqual(board);
  });

  test.each([
    ['/v1/leaderboard', 400],
    ['/v1/leaderboard?type=for-sale&cursor=nonsense', 400],
    [`/v1/players/${randomUUID()}/ratings`, 404],
    [`/v1/players/${randomUUID()}/rating-changes`, 404],
  ])('refuse a bad read (%#)', async (path, status) => {
    expect((await server.api.get(path)).status).toBe(status);
  });
});

test('the cap on games holds in the queue, but not against a retry', async () => {
  const player = await server.api.signUp();
  const key = { 'idempotency-key': 'join' };
  const first = await join(player, DUEL, key);
  vi.spyOn(server.modules.games, 'requireRoom').mockRejectedValue(
    new Refusal('limit_reached', 'Too many games.'),
  );

  expect((await player.post('/v1/queue', TRIO)).body.code).toBe('limit_reached');
  expect((await player.post(`/v1/queue/${first.id}/bots`)).body.code).toBe('limit_reached');
  expect(await join(player, DUEL, key)).toEqual(first);
});
