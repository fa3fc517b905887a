import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../../src/base/lists.js';
import * as listings from '../../../src/modules/tournaments/queries/listings.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { Contest, LEAGUE } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock });

const idsIn = (list) => list.map(({ id }) => id);
const mine = async (player) => idsIn((await player.read('/v1/tournaments?mine=true')).items);

describe('creating', () => {
  test('leaves the organiser out, and fills in the defaults', async () => {
    const organiser = await server.api.signUp();

    const { status, body } = await organiser.post('/v1/tournaments', { ...LEAGUE, rounds: 9 });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      status: 'open',
      organiser: { id: organiser.id },
      roundCount: 9,
      roundsAtOnce: 5,
      turnSeconds: 172_800,
      visibility: 'public',
      you: null,
      players: [],
      rounds: [],
      standings: [],
    });
    expect(idsIn((await server.api.read('/v1/tournaments?status=open')).items)).toContain(body.id);
    const quick = await organiser.ok('POST', '/v1/tournaments', { ...LEAGUE, turnSeconds: 60 });
    expect(quick.roundsAtOnce).toBe(1);
  });

  test.each([
    [{ rounds: 1001 }, 'rounds', 'from 1 to 1000'],
    [{ rounds: 0 }, 'rounds', 'from 1 to 1000'],
    [{ seats: 2 }, 'seats', 'seats 3 to 6'],
    [{ format: 'knockout' }, 'format', 'league, swiss'],
    [{ format: 'swiss', roundsAtOnce: 2 }, 'roundsAtOnce', 'choose a league'],
    [{ turnSeconds: null }, 'turnSeconds', 'absent player'],
    [{ name: ' ' }, 'name', '1 to 60'],
    [{ seed: 'x' }, 'seed', 'not a known field'],
    [{ type: 'high-bid', rated: true, options: { buyerCards: 1 } }, 'rated', 'default options'],
    [{ quietHours: { from: '8:00', to: '8:00', timeZone: 'UTC' } }, 'quietHours', 'another time'],
    [{ invitees: [randomUUID()] }, 'invitees.0', 'no such player'],
    [
      { rounds: 1000, invitees: Array.from({ length: 18 }, () => randomUUID()) },
      'rounds',
      'at most 833',
    ],
  ])(
    'with bad settings (%#) is refused with the field and the fix',
    async (settings, field, fix) => {
      const organiser = await server.api.signUp();

      const { status, body } = await organiser.post('/v1/tournaments', { ...LEAGUE, ...settings });

      expect([status, body.errors]).toEqual([
        400,
        [{ field, message: expect.stringContaining(fix) }],
      ]);
      expect(await mine(organiser)).toEqual([]);
    },
  );
});

test('it starts only for its organiser, with a table of players, and once', async () => {
  const { path, organiser, players } = await Contest.open(server.api, 2);

  expect((await organiser.post(`${path}/start`)).body.errors).toEqual([
    {
      field: 'seats',
      message: 'a table seats 3, and it has 2 players: wait for 1 more, or add bots',
    },
  ]);
  await organiser.ok('POST', `${path}/join`);
  for (const action of ['start', 'cancel']) {
    expect(await codeOf(players[0].post(`${path}/${action}`))).toBe('forbidden');
  }
  expect(await codeOf(players[0].post(`${path}/bots`, { level: 'steady' }))).toBe('forbidden');
  expect(await codeOf(players[0].send('DELETE', `${path}/players/${organiser.id}`))).toBe(
    'forbidden',
  );
  const starts = await Promise.all([1, 2].map(() => codeOf(organiser.post(`${path}/start`))));
  expect(starts.sort()).toEqual([200, 'wrong_status']);
  expect(await codeOf((await server.api.signUp()).post(`${path}/join`))).toBe('wrong_status');
  expect((await players[0].read('/v1/games?mine=true')).items).toHaveLength(2);
});

test('a request that is sent again with its key takes effect once', async () => {
  const organiser = await server.api.signUp();
  async function twice(path, body?) {
    const headers = { 'idempotency-key': randomUUID() };
    const [first, again] = await Promise.all(
      [1, 2].map(() => organiser.ok('POST', path, body, headers)),
    );
    expect(again.id).toBe(first.id);
    return again;
  }

  const path = `/v1/tournaments/${(await twice('/v1/tournaments', LEAGUE)).id}`;
  await twice(`${path}/bots`, { level: 'random' });
  await twice(`${path}/bots`, { level: 'random' });
  await twice(`${path}/join`);
  await twice(`${path}/start`);

  expect((await twice(`${path}/cancel`)).players).toHaveLength(3);
  expect(await mine(organiser)).toHaveLength(1);
});

test('before the start, one who leaves may return, and one who is removed only if invited', async () => {
  const contest = await Contest.open(server.api, 2, { bots: ['steady'] });
  const { path, organiser, players } = contest;
  const [leaver, removed] = players;
  const bot = (await contest.read()).players[2];
  expect(bot).toMatchObject({ name: 'steady bot #3', kind: 'bot', level: 'steady' });

  await leaver.ok('POST', `${path}/leave`);
  for (const { id } of [removed, bot]) await organiser.ok('DELETE', `${path}/players/${id}`);

  expect((await contest.read()).players).toEqual([]);
  expect(await codeOf(leaver.post(`${path}/leave`))).toBe('not_seated');
  expect(await codeOf(leaver.post(`${path}/join`))).toBe(200);
  expect(await codeOf(removed.post(`${path}/join`))).toBe('forbidden');
  await organiser.ok('POST', `${path}/invitations`, { playerId: removed.id });
  expect(idsIn((await removed.ok('POST', `${path}/join`)).players)).toEqual(idsIn(players));
});

test('a rated tournament takes no built-in bot', async () => {
  const { path, organiser } = await Contest.open(server.api, 0, { rated: true });

  expect(await codeOf(organiser.post(`${path}/bots`, { level: 'steady' }))).toBe('forbidden');
});

describe('a private tournament', () => {
  test('is open only to those who are invited, or have its link', async () => {
    const [invitee, decliner, linked, outsider] = await server.api.signUpMany(4);
    const invitees = [invitee.id, decliner.id];
    const contest = await Contest.open(server.api, 0, { visibility: 'private', invitees });
    const { id, path } = contest;
    const { invite } = await contest.read();

    for (const stranger of [server.api, outsider]) {
      for (const part of ['', '?invite=wrong', '/games', '/standings.csv']) {
        expect(await codeOf(stranger.get(path + part))).toBe('not_found');
      }
      expect(idsIn((await stranger.read('/v1/tournaments')).items)).not.toContain(id);
    }
    for (const action of ['join', 'leave', 'start', 'cancel']) {
      expect(await codeOf(outsider.post(`${path}/${action}`))).toBe('not_found');
    }
    expect(await mine(invitee)).toEqual([id]);
    expect(await server.api.read(`${path}?invite=${invite}`)).toMatchObject({ id, invite: null });

    await linked.ok('POST', `${path}/join`, { invite });
    expect((await invitee.ok('POST', `${path}/join`)).you).toEqual({
      status: 'playing',
      rank: null,
    });
    expect((await decliner.ok('POST', `${path}/leave`)).players).toEqual([]);
    expect(await mine(decliner)).toEqual([]);
    expect((await contest.read()).invitations).toMatchObject([
      { player: { id: decliner.id }, status: 'declined' },
    ]);
  });

  test('is closed, once it starts, to someone who was removed and has its link', async () => {
    const contest = await Contest.open(server.api, 3, { visibility: 'private' });
    const { invite } = await contest.read();
    const removed = await server.api.signUp();
    await removed.ok('POST', `${contest.path}/join`, { invite });
    await contest.organiser.ok('DELETE', `${contest.path}/players/${removed.id}`);

    await contest.organiser.ok('POST', `${contest.path}/start`);

    for (const part of ['', '/standings.csv'])
      expect(await codeOf(removed.get(`${contest.path}${part}?invite=${invite}`))).toBe(
        'not_found',
      );
  });

  test('has games that only its organiser and players can watch', async () => {
    const [lapsed, outsider] = await server.api.signUpMany(2);
    const contest = await Contest.start(server.api, 6, {
      visibility: 'private',
      invitees: [lapsed.id],
      lateEntry: false,
    });
    const [{ gameId, playerIds }] = (await contest.read()).rounds[0].tables;
    const rival = contest.players.find(({ id }) => !playerIds.includes(id));

    for (const watcher of [contest.organiser, rival]) {
      const socket = await watcher.socket();
      expect((await socket.subscribe(gameId)).game).toMatchObject({ you: null, invite: null });
      await socket.close();
      expect((await watcher.read(`/v1/games/${gameId}?wait=0.01`)).state.mine).toBeNull();
      expect(idsIn((await watcher.read(`${contest.path}/games`)).items)).toContain(gameId);
    }
    for (const stranger of [server.api, outsider, lapsed]) {
      for (const part of ['', '/events', '/export', '/rating-changes']) {
        expect(await codeOf(stranger.get(`/v1/games/${gameId}${part}`))).toBe('not_found');
      }
    }
    expect(await codeOf(lapsed.get(contest.path))).toBe('not_found');
  });
});

test('a block keeps a player out, and ends invitations either way', async () => {
  const [blocked, blocker] = await server.api.signUpMany(2);
  const contest = await Contest.open(server.api, 0, {
    visibility: 'public',
    invitees: [blocked.id, blocker.id],
  });
  const { path, organiser } = contest;

  await organiser.ok('PUT', `/v1/me/blocks/${blocked.id}`);
  await blocker.ok('PUT', `/v1/me/blocks/${organiser.id}`);

  expect((await contest.read()).invitations).toMatchObject([{ status: 'declined' }]);
  expect(await codeOf(blocked.post(`${path}/join`))).toBe('forbidden');
  expect(await codeOf(organiser.post(`${path}/invitations`, { playerId: blocker.id }))).toBe(
    'forbidden',
  );
});

describe('a player who departs', () => {
  test('by erasure keeps a nameless place in the standings, and no other trace', async () => {
    const running = await Contest.start(server.api, 4, { seats: 4, roundsAtOnce: 1 });
    const [erased] = running.players;
    const open = await Contest.open(server.api, [erased]);
    const invited = await Contest.open(server.api, 0, { invitees: [erased.id] });
    const own = await Contest.open(erased, 1);
    expect((await erased.read('/v1/me/export')).tournaments).toMatchObject([
      { id: own.id, you: null },
      { id: invited.id, you: { status: 'invited' } },
      { id: open.id, you: { status: 'playing' } },
      { id: running.id, you: { status: 'playing' } },
    ]);

    await erased.ok('DELETE', '/v1/me');

    const { players, rounds } = await running.read();
    expect(players[0]).toMatchObject({
      name: 'Deleted player',
      deleted: true,
      status: 'withdrawn',
    });
    expect(rounds.map(({ tables }) => tables[0].playerIds.length)).toEqual([4, 3]);
    expect((await server.api.read(own.path)).status).toBe('cancelled');
    const where = { playerId: erased.id };
    expect(await server.context.database.queries.tournamentEntry.count({ where })).toBe(1);
  });

  test('by erasure leaves every tournament, though they are more than one statement lists', async () => {
    const { id, path, organiser } = await Contest.open(server.api, 0);
    await organiser.ok('POST', `${path}/cancel`);
    const { tournament } = server.context.database.queries;
    const row = await tournament.findUnique({ where: { id } });
    await tournament.createMany({ data: range(1, 200).map(() => ({ ...row, id: randomUUID() })) });
    const listing = vi.spyOn(listings, 'pageOfListed');

    await organiser.ok('DELETE', '/v1/me');

    const own = await tournament.findMany({ where: { organiserId: organiser.id } });
    expect(own.map(({ settings }) => settings.name)).toEqual(Array(201).fill('Unnamed tournament'));
    const pageSizes = listing.mock.settledResults.map(({ value }) => value.items.length);
    expect(new Set(pageSizes)).toEqual(new Set([200, 1]));
    listing.mockRestore();
  });
});

test('one that nobody starts is cancelled after 60 days', async () => {
  const contest = await Contest.open(server.api, 1);

  clock.advance(60 * 86_400 - 1);
  await server.modules.tournaments.internals.runner.job.run();
  expect((await contest.read()).status).toBe('open');
  clock.advance(1);

  expect((await contest.read('?wait=30')).status).toBe('cancelled');
});
