import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { Api, codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { inPhase, tableAt } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const server = useServer({ clock: new TestClock() });
const idsOf = ({ items }) => items.map(({ id }) => id);

/** Sends a long poll, and resolves once the server has read the game and holds it. */
async function held(api, path) {
  const { followers } = server.modules.games.internals;
  const spies = [vi.spyOn(followers, 'followGame'), vi.spyOn(followers, 'followPlayer')];
  const answer = api.get(`${path}wait=600`);
  await vi.waitUntil(() => spies.some(({ mock }) => mock.calls.length > 0), {
    timeout: 30_000,
    interval: 2,
  });
  vi.restoreAllMocks();
  await api.get(path);
  return { answer };
}

describe('events', () => {
  test('count from 1 without gaps, from any point and in pages', async () => {
    const table = await tableAt(server, { type: 'high-bid' });
    const all = await table.events();
    expect(all.map(({ seq }) => seq)).toEqual(all.map((_, index) => index + 1));
    expect(
      all
        .slice(0, 6)
        .map(({ type }) => type)
        .join(),
    ).toBe('gameCreated,playerJoined,playerJoined,playerJoined,gameStarted,dealt');
    const { seq, result } = await table.game();
    expect(all.at(-1)).toMatchObject({ seq, type: 'gameFinished', data: { result } });

    const read = (query) => server.api.read(`${table.path}/events?${query}`);
    const first = await read('after=3&limit=50');
    const second = await read(`after=3&limit=${seq - 53}&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items]).toEqual(all.slice(3));
    expect(second.nextCursor).toBeNull();
    expect((await read('')).items).toHaveLength(100);
    expect(await read(`after=${seq}&wait=600`)).toEqual({ items: [], nextCursor: null });
  });
});

describe('atSeq', () => {
  test.each([
    ['for-sale', 'selling'],
    ['high-bid', 'sealed'],
  ])('shows %s as it was seen then, with no prompt', async (type, phase) => {
    const table = await tableAt(server, { type }, inPhase(phase));
    await table.act(0, meekAction(await table.game()));
    const [mine, theirs, watched] = [
      await table.game(0),
      await table.game(1),
      await server.api.read(table.path),
    ];
    for (const player of table.players) await player.ok('POST', `${table.path}/resign`);
    await server.api.read(`${table.path}?wait=50`);

    const past = `${table.path}?atSeq=${mine.seq}`;
    expect(await table.players[0].read(past)).toEqual(mine);
    expect(await table.players[1].read(past)).toEqual({
      ...theirs,
      you: { ...theirs.you, prompt: null },
    });
    expect(await server.api.read(past)).toEqual(watched);
    // Each of these is checked against openapi.yaml, the moments between two events of a commit too.
    for (let seq = 1; seq <= 20; seq++) {
      expect(await table.players[0].read(`${table.path}?atSeq=${seq}`)).toMatchObject({
        seq,
        state: seq < 6 ? null : expect.any(Object),
        fairness: { seed: null },
      });
    }
  });

  test.each(['atSeq=0', 'atSeq=999', 'atSeq=1&wait=1'])('%s is refused', async (query) => {
    const table = await Table.start(server.api);
    expect(await codeOf(server.api.get(`${table.path}?${query}`))).toBe('invalid_request');
  });
});

describe('wait', () => {
  async function waiting() {
    const table = await Table.start(server.api, { seed: 'wait' });
    const { waitingOn, seq } = await table.game();
    const order = [0, 1, 2].map((step) => (waitingOn[0] + step) % 3);
    const raise = (turn) => table.act(order[turn], { type: 'bid', amount: 1000 * (turn + 1) });
    return { table, seq, raise, first: table.players[order[0]], last: table.players[order[2]] };
  }

  test("holds a game and my turns through others' moves, until it is mine", async () => {
    const { table, raise, last } = await waiting();
    const game = await held(last, `${table.path}?`);
    const turns = await held(last, '/v1/me/turns?');
    await raise(0);
    await raise(1);
    const now = await last.read(table.path);
    expect(now.you.prompt).not.toBeNull();
    expect((await game.answer).body).toEqual(now);
    expect((await turns.answer).body).toEqual({ items: [now], nextCursor: null });
  });

  test('holds events until there is one, and a standing order is none', async () => {
    const { table, seq, raise, last } = await waiting();
    const { answer } = await held(server.api, `${table.path}/events?after=${seq}&`);
    await last.ok('PUT', `${table.path}/order`, { auction: 1, max: 0 });
    await raise(0);
    expect((await answer).body.items).toMatchObject([{ seq: seq + 1, type: 'bidPlaced' }]);
  });

  test('holds a spectator until the game is over', async () => {
    const table = await tableAt(
      server,
      {},
      (game) => inPhase('selling')(game) && game.state.round === 6,
    );
    const { answer } = await held(server.api, `${table.path}?`);
    await table.finish();
    expect((await answer).body.status).toBe('finished');
  });

  test('answers at once if it can, and with what stands when it runs out', async () => {
    const { table, seq, first, last } = await waiting();
    expect((await first.read(`${table.path}?wait=50`)).you.prompt).not.toBeNull();
    expect(idsOf(await first.read('/v1/me/turns?wait=50'))).toEqual([table.id]);
    expect((await last.read(`${table.path}?wait=0.01`)).seq).toBe(seq);
    expect((await last.read('/v1/me/turns?wait=0.01')).items).toEqual([]);
    expect((await last.read(`${table.path}/events?after=${seq}&wait=0.01`)).items).toEqual([]);
  });

  test('ends for someone who has left a private game, or whose token is revoked', async () => {
    const [creator, guest] = await server.api.signUpMany(2);
    const { id, invite } = await creator.ok('POST', '/v1/games', {
      type: 'for-sale',
      seats: 3,
      visibility: 'private',
    });
    const path = `/v1/games/${id}`;
    await guest.ok('POST', `${path}/join`, { invite });
    const leaver = await held(guest, `${path}?`);
    await guest.ok('POST', `${path}/leave`);
    expect(await codeOf(leaver.answer)).toBe('not_found');

    const spare = await creator.ok('POST', '/v1/me/tokens');
    const revoked = await held(new Api(server.url, spare.token), `${path}?`);
    await creator.ok('DELETE', `/v1/me/tokens/${spare.id}`);
    await creator.ok('POST', `${path}/cancel`);
    expect((await revoked.answer).body.status).toBe('lobby');
  });
});

test('my turns come in pages, the nearest deadline first and those with none last', async () => {
  const players = await server.api.signUpMany(3);
  const tables = [];
  for (const turnSeconds of [null, 300, 100, 200, 100]) {
    tables.push(await Table.start(server.api, { seed: 'turns', turnSeconds }, players));
  }
  const [seat] = (await tables[0].game()).waitingOn;
  const first = await players[seat].read('/v1/me/turns?limit=1');
  const rest = await players[seat].read(`/v1/me/turns?cursor=${first.nextCursor}`);
  expect([...idsOf(first), ...idsOf(rest)]).toEqual(
    [2, 4, 3, 1, 0].map((index) => tables[index].id),
  );

  await tables[3].act(seat, { type: 'pass' });
  expect(idsOf(await players[seat].read('/v1/me/turns'))).not.toContain(tables[3].id);
  expect(idsOf(await players[(seat + 1) % 3].read('/v1/me/turns'))).toEqual([tables[3].id]);
});

describe('the seed', () => {
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');

  test('is committed to at creation, and shown with the export only at the end', async () => {
    const players = await server.api.signUpMany(3);
    const request = { type: 'for-sale', seats: 3, entropy: 'mine' };
    const { id, fairness } = await players[0].ok('POST', '/v1/games', request);
    const table = new Table(id, players);
    await players[1].ok('POST', `${table.path}/join`);
    await players[2].ok('POST', `${table.path}/join`, { entropy: 'ours 🎲' });
    expect(fairness).toMatchObject({ seed: null, chosenSeed: false });
    expect(await codeOf(players[0].get(`${table.path}/export`))).toBe('wrong_status');
    const during = JSON.stringify([await table.game(), await table.events()]);

    const { seed } = (await table.finish()).fairness;
    expect(seed).toMatch(/^[0-9a-f]{64}$/);
    expect(sha256(seed)).toBe(fairness.commitment);
    expect(during).not.toContain(seed);
    const exported = await server.api.read(`${table.path}/export`);
    expect(exported).toEqual({
      formatVersion: 3,
      game: await server.api.read(table.path),
      entropy: ['mine', null, 'ours 🎲'],
      events: (await table.events()).map((event) => ({ ...event, player: undefined })),
    });
    expect(await players[1].read(`${table.path}/export`)).toEqual(exported);
  });

  test('when chosen repeats the deal, is flagged, and takes no entropy', async () => {
    const players = await server.api.signUpMany(2);
    const request = { type: 'high-bid', seats: 2, seed: 'grüße' };
    const deal = async (seed) =>
      (await Table.start(server.api, { ...request, seed }, players)).game();
    const game = await deal('grüße');
    expect(game).toMatchObject({
      rated: false,
      fairness: { commitment: sha256('grüße'), seed: null, chosenSeed: true },
    });
    expect((await deal('grüße')).state).toEqual(game.state);
    expect((await deal('other')).state).not.toEqual(game.state);

    const { id } = await players[0].ok('POST', '/v1/games', request);
    for (const [path, body] of [
      ['/v1/games', request],
      [`/v1/games/${id}/join`, {}],
    ]) {
      const refused = await players[1].post(path, { ...body, entropy: 'e' });
      expect(refused.body.errors).toMatchObject([{ field: 'entropy' }]);
    }
  });
});

test('a spectator sees the same with a token or without, and has no hand', async () => {
  const table = await Table.start(server.api, { type: 'high-bid' });
  const game = await server.api.read(table.path);
  expect(game).toMatchObject({
    you: null,
    state: { mine: null, holdings: null, handSizes: [6, 6, 6] },
  });
  expect(await (await server.api.signUp()).read(table.path)).toEqual(game);
});
