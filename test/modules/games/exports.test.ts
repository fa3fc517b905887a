import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Outcry } from '../../../src/client/index.js';
import { MAX_DOWNLOADS } from '../../../src/http/limits.js';
import { verify } from '../../../src/match/verify/index.js';
import { rebuildGames } from '../../../src/modules/games/index.js';
import { numberNextBatch } from '../../../src/modules/games/queries/finished.js';
import { FlakyProxy } from '../../client/flaky-proxy.js';
import { codeOf, type Api } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { POSTGRES_URL } from '../../support/database.js';
import { eventually, seqsUpTo } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock, env: { RATE_LIMIT: 'on' } });
const sql = (text: string) => server.context.database.queries.$executeRawUnsafe(text);
let ann: Api, bob: Api, cat: Api;

async function exported(api: Api, query = '') {
  const headers = api.token ? { authorization: `Bearer ${api.token}` } : {};
  const response = await fetch(`${server.url}/v1/exports?${query}`, { headers });
  expect(response.headers.get('content-type')).toBe('application/x-ndjson; charset=utf-8');
  const lines = (await response.text()).split('\n');
  expect(lines.pop()).toBe('');
  return lines.map((line) => JSON.parse(line));
}

const ids = async (api: Api, query?: string) =>
  (await exported(api, query)).map(({ game }) => game.id);

const open = (players: Api[], game = {}) =>
  Table.start(server.api, { type: 'high-bid', seats: players.length, ...game }, players);

async function end({ id, path, players: [first, ...others] }: Table) {
  for (const player of others) await player.ok('POST', `${path}/resign`);
  await first.ok('POST', `${path}/finish`);
  clock.advance(1000);
  return id;
}

const played = async (players: Api[], game = {}) => end(await open(players, game));

beforeAll(async () => {
  [ann, bob, cat] = await server.api.signUpMany(3);
});

describe('GET /v1/exports', () => {
  test('has the finished games that the caller may see, each as its own export', async () => {
    expect(await ids(ann)).toEqual([]);
    await open([ann, bob]);
    const lobby = await ann.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
    await ann.ok('POST', `/v1/games/${lobby.id}/cancel`);
    const shown = await played([ann, bob, cat], { type: 'for-sale' });
    const hidden = await played([ann, bob], { visibility: 'private' });
    const rated = await played([bob, cat], { rated: true });

    const all = await exported(ann);
    const each = [shown, hidden, rated].map((id) => ann.read(`/v1/games/${id}/export`));
    expect(all).toEqual(await Promise.all(each));
    for (const one of all) expect(verify(one).status).not.toMatch(/wrong|unreadable/);

    const since = all[1].events.at(-1).at;
    const inParis = new Date(Date.parse(since) + 3_600_000).toISOString().replace('Z', '%2B01:00');
    for (const [api, query, expected] of [
      [server.api, '', [shown, rated]],
      [cat, `player=${ann.id}`, [shown]],
      [bob, `player=${ann.id.toUpperCase()}`, [shown, hidden]],
      [ann, 'type=high-bid', [hidden, rated]],
      [ann, 'rated=true', [rated]],
      [ann, 'rated=false&type=high-bid', [hidden]],
      [ann, `since=${since}`, [hidden, rated]],
      [ann, `since=${inParis}`, [hidden, rated]],
      [ann, 'since=0000-01-01&limit=2', [shown, hidden]],
      [ann, 'since=9999-01-01', []],
    ] as const) {
      expect(await ids(api, query), query).toEqual(expected);
    }
    for (const query of ['since=yesterday', 'player=ann', `after=${lobby.id}`, 'limit=0']) {
      const { body } = await ann.get(`/v1/exports?${query}`);
      expect(body.errors).toMatchObject([{ field: query.split('=')[0] }]);
    }
  });

  test("has a private tournament's games for its organiser and all its players", async () => {
    const settings = { type: 'high-bid', seats: 2, rounds: 1, visibility: 'private' };
    const contest = await Contest.start(server.api, 4, settings);
    const { gameIds } = (await contest.concedeAll()).rounds[0];
    const query = `tournament=${contest.id}`;
    for (const api of [contest.organiser, contest.players[0]]) {
      expect((await ids(api, query)).toSorted()).toEqual(gameIds.toSorted());
    }
    for (const api of [ann, server.api]) expect(await ids(api, query)).toEqual([]);
  });

  test('resumes with no gap or repeat, after an older game, a late commit and a rebuild', async () => {
    const older = await open([ann, bob]);
    const last = await played([ann, bob]);
    expect((await ids(ann)).at(-1)).toBe(last);
    expect(await ids(ann, `after=${last}`)).toEqual([]);

    // As from a node whose commit was held up, or whose clock is behind.
    await end(older);
    await sql(`UPDATE finished_games SET ended_at = '2000-01-01' WHERE game_id = '${older.id}'`);
    expect(await ids(ann, `after=${last}`)).toEqual([older.id]);

    const before = await ids(ann);
    await rebuildGames(server.context.database, () => undefined);
    expect(await ids(ann)).toEqual(before);
    expect(await ids(ann, 'since=2001-01-01')).toEqual(before);
  });

  test.skipIf(!POSTGRES_URL)('nodes that number games at once give no number twice', async () => {
    const { database } = server.context;
    const { finishedGame } = database.queries;
    await sql(`INSERT INTO finished_games
      SELECT gen_random_uuid(), NULL, now(), 'test', 'private', false FROM generate_series(1, 1000)`);
    onTestFinished(async () => void (await finishedGame.deleteMany({ where: { type: 'test' } })));
    await Promise.all(Array.from({ length: 6 }, () => numberNextBatch(database)));
    const rows = await finishedGame.findMany({ orderBy: { number: 'asc' } });
    expect(rows.map(({ number }) => number)).toEqual(seqsUpTo(rows.length));
  });

  describe('with many games', () => {
    const COPIES = 1200;
    const copy = (number: number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
    let original: string;

    beforeAll(async () => {
      original = await played([ann, bob]);
      const copies = `(SELECT n, ('00000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid AS copy
        FROM generate_series(1, ${COPIES}) AS n) AS copies`;
      await sql(`INSERT INTO games SELECT copy, version, seq, waiting_on, deadline, due_at, orders
        FROM games, ${copies} WHERE id = '${original}'`);
      await sql(`INSERT INTO events SELECT copy, seq, at, type, data, deadline
        FROM events, ${copies} WHERE game_id = '${original}' AND (n <> 3 OR seq <> 2)`);
      await sql(`INSERT INTO finished_games
        SELECT copy, NULL, ended_at + n * interval '1 ms', type, visibility, n % 10 = 0
        FROM finished_games, ${copies} WHERE game_id = '${original}'`);
    });

    /** A download whose body nobody reads. */
    async function stalled(api: Api) {
      const headers = { authorization: `Bearer ${api.token}` };
      const request = get(`${server.url}/v1/exports`, { headers });
      onTestFinished(() => void request.destroy());
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      return response.on('error', () => undefined);
    }

    test('no more is read from the database than has been asked for', async () => {
      const reads = vi.spyOn(server.modules.accounts.players, 'directoryOf');
      onTestFinished(() => reads.mockRestore());
      const { pieces } = await server.modules.games.internals.exports.stream(null, {
        after: original,
      });
      for await (const piece of pieces) if (piece === '\n') break;
      expect(reads).toHaveBeenCalledOnce();
    });

    test('the client gets each once, though a connection is cut, and none is cached', async () => {
      const proxy = await FlakyProxy.start(server.url);
      onTestFinished(() => proxy.close());
      const cut = proxy.next(copy(1100), 'cut');
      const { size } = server.modules.games.internals.cache;
      const got = [];
      const client = new Outcry({ url: proxy.url, retryDelayMs: 1 });
      for await (const { game } of client.exports({ after: original, rated: true })) {
        got.push(game.id);
      }
      await cut;
      expect(got).toEqual(Array.from({ length: COPIES / 10 }, (_, at) => copy(at * 10 + 10)));
      expect(server.modules.games.internals.cache.size).toBe(size);
    });

    test('a damaged game is logged and left out', async () => {
      expect(await ids(ann, `after=${original}&limit=3`)).toEqual([1, 2, 4].map(copy));
      expect(server.logs.join()).toContain(copy(3));
    });

    test('a caller may hold only a few, and revoking the token cuts them', async () => {
      const reader = await server.api.signUp();
      const held = [];
      for (let count = 0; count < MAX_DOWNLOADS; count++) held.push(await stalled(reader));
      expect(await codeOf(reader.get('/v1/exports'))).toBe('rate_limited');
      expect(await ids(ann, 'limit=1')).toHaveLength(1);
      held.pop().destroy();
      await eventually(async () => expect(await ids(reader, 'limit=1')).toHaveLength(1));

      const [{ id }] = (await reader.read('/v1/me/tokens')).items;
      await reader.ok('DELETE', `/v1/me/tokens/${id}`);
      for (const response of held) await expect(response.toArray()).rejects.toThrow('aborted');
    });

    test('stopping the server cuts a download', async () => {
      const response = await stalled(ann);
      await server.restart();
      await expect(response.toArray()).rejects.toThrow('aborted');
    });
  });
});
