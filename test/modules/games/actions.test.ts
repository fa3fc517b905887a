import { describe, expect, test, vi } from 'vitest';
import { takesKey } from '../../../src/http/route.js';
import { chatRoutes } from '../../../src/modules/chat/routes.js';
import { gameRoutes } from '../../../src/modules/games/index.js';
import { playerRoutes } from '../../../src/modules/accounts/index.js';
import { adminRoutes } from '../../../src/modules/admin/index.js';
import { reportRoutes } from '../../../src/modules/reports/index.js';
import { ADMIN_KEY } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { inPhase, tableAt } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';

const clock = new TestClock();
/** Bots that only pass are quick, and the same on every run. */
const bots = { choose: () => Promise.resolve({ type: 'pass' }), close: () => Promise.resolve() };
const server = useServer({ clock, bots, env: { ADMIN_KEY } });
const key = (text) => ({ 'Idempotency-Key': text });

async function opening(game = {}) {
  const table = await Table.start(server.api, { seed: 'actions', ...game });
  const [seat] = (await table.game()).waitingOn;
  return { table, seat, next: (seat + 1) % 3, prompt: (await table.game(seat)).you.prompt };
}

test('an action is checked in the promised order', async () => {
  const { table, seat, next, prompt } = await opening();
  const outsider = await server.api.signUp();
  const missing = '/v1/games/nonsense/actions';
  const illegal = { type: 'bid', amount: 1 };
  const stale = { ...illegal, promptId: 'old' };

  // Each request also has the faults of those after it.
  expect(await codeOf(server.api.post(missing, '{'))).toBe('unauthenticated');
  expect(await codeOf(outsider.post(missing, { type: 'bid' }))).toBe('invalid_request');
  expect(await codeOf(outsider.post(missing, stale))).toBe('not_found');
  const { id } = await outsider.ok(
    'POST',
    '/v1/games',
    { type: 'for-sale', seats: 3 },
    key('used'),
  );
  expect(await codeOf(outsider.post(`${table.path}/actions`, stale, key('used')))).toBe(
    'not_seated',
  );
  const inLobby = `/v1/games/${id}/actions`;
  expect(await codeOf(outsider.post(inLobby, stale, key('used')))).toBe('idempotency_key_reused');
  expect(await codeOf(outsider.post(inLobby, stale))).toBe('wrong_status');
  expect(await codeOf(table.act(next, stale))).toBe('stale_prompt');
  expect(await codeOf(table.act(next, illegal))).toBe('not_your_turn');
  expect((await table.act(seat, illegal)).body).toMatchObject({
    code: 'illegal_action',
    detail: expect.stringContaining('bid at least $1,000'),
    legal: prompt.legal,
  });
  for (const action of [
    { type: 'done' },
    { type: 'select', card: 1 },
    { type: 'bid', amount: 19_000 },
  ]) {
    expect(await codeOf(table.act(seat, action))).toBe('illegal_action');
  }
  expect((await table.game(seat)).you.prompt).toEqual(prompt);
});

describe('a prompt', () => {
  test('is answered once', async () => {
    const { table, seat, next, prompt } = await opening();
    expect(prompt.legal).toEqual([
      { type: 'bid', min: 1000, max: 18_000, step: 1000 },
      { type: 'pass', card: (await table.game()).state.table[0], cost: 0 },
    ]);
    const bid = { type: 'bid', amount: 2000, promptId: prompt.id };
    const { body } = await table.act(seat, bid);
    expect(body).toMatchObject({
      waitingOn: [next],
      you: { prompt: null },
      state: { highBidder: seat, mine: { cash: 18_000 } },
    });
    await table.act(next, { type: 'bid', amount: 3000 });
    await table.act((next + 1) % 3, { type: 'pass' });
    expect(await codeOf(table.act(seat, { ...bid, amount: 4000 }))).toBe('stale_prompt');
  });

  test("keeps its id through others' sealed submissions", async () => {
    const table = await tableAt(server, {}, inPhase('selling'));
    const actions = await Promise.all(
      [0, 1, 2].map(async (seat) => meekAction(await table.game(seat))),
    );
    expect(await codeOf(table.act(0, actions[0]))).toBe(200);
    expect(await codeOf(table.act(0, actions[0]))).toBe('stale_prompt');
    expect(await codeOf(table.act(0, { ...actions[0], promptId: undefined }))).toBe(
      'not_your_turn',
    );
    for (const seat of [1, 2]) expect(await codeOf(table.act(seat, actions[seat]))).toBe(200);
    expect((await table.game()).you.prompt.id).not.toBe(actions[0].promptId);
  });

  test('pins an action that names none, so a double click does not answer the next', async () => {
    const table = await tableAt(
      server,
      {},
      (game) => inPhase('selling')(game) && game.waitingOn.length === 1,
    );
    const [one, other] = (await table.game(2)).state.mine.properties;

    // Holds the game's queue until both have arrived.
    const { commands, cache } = server.modules.games.internals;
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const read = cache.read.bind(cache);
    vi.spyOn(cache, 'read').mockImplementationOnce((id) => held.then(() => read(id)));
    const run = vi.spyOn(commands, 'runAsOfArrival');
    const answers = [one, other].map((card) => codeOf(table.act(2, { type: 'select', card })));
    await vi.waitUntil(() => run.mock.calls.filter(([id]) => id === table.id).length === 2, 30_000);
    release();
    vi.restoreAllMocks();

    expect((await Promise.all(answers)).sort()).toEqual([200, 'stale_prompt']);
    expect((await table.game(2)).state).toMatchObject({ round: 2, mine: { selection: null } });
  });
});

describe('a pass that cash forces', () => {
  test('is made by the server', async () => {
    const { table, seat } = await opening();
    expect((await table.act(seat, { type: 'bid', amount: 18_000 })).body.state.auction).toBe(2);
    const passes = (await table.events()).filter(({ type }) => type === 'passed');
    // The third is the winner's own, who opens the next auction with nothing left.
    expect(passes.map(({ data }) => data.by)).toEqual(['forced', 'forced', 'forced']);
  });

  test('is asked for without autoplayForced', async () => {
    const { table, seat, next } = await opening({ autoplayForced: false });
    await table.act(seat, { type: 'bid', amount: 18_000 });
    expect((await table.game(next)).you.prompt.legal).toMatchObject([{ type: 'pass' }]);
  });
});

describe('an idempotency key', () => {
  test('gives the first answer to every signed-in POST again, after a restart a week later', async () => {
    const sent = new Map();
    async function send(operationId, player, path, body?) {
      const { status, body: answer } = await player.post(path, body, key(operationId));
      expect(status, operationId).toBeLessThan(300);
      sent.set(operationId, { player, path, body, status, answer });
      return answer;
    }
    const [creator, guest] = await server.api.signUpMany(2);
    const request = { type: 'for-sale', seats: 6, visibility: 'private', turnSeconds: null };
    const { id, invite } = await send('createGame', creator, '/v1/games', request);
    const path = `/v1/games/${id}`;
    await send('joinGame', guest, `${path}/join`, { invite });
    await send('leaveGame', guest, `${path}/leave`);
    await send('invitePlayer', creator, `${path}/invitations`, { playerId: guest.id });
    await send('declineInvitation', guest, `${path}/decline`);
    await send('addBot', creator, `${path}/bots`, { level: 'steady' });
    await send('say', creator, `${path}/chat`, { text: 'once' });
    await guest.ok('POST', `${path}/join`, { invite });
    await send('startGame', creator, `${path}/start`);
    await send('reportChat', guest, `${path}/chat/1/reports`);
    await send('reportPlayer', guest, `/v1/players/${creator.id}/reports`);
    const contest = await Contest.open(server.api, 0);
    await send('reportTournament', guest, `${contest.path}/reports`);
    await send('issueToken', creator, '/v1/me/tokens');
    await send('issueRecoveryKey', creator, '/v1/me/recovery-key');
    await send('becomeAdmin', creator, '/v1/me/admin', { key: ADMIN_KEY });
    await send('issueSignUpCode', creator, '/v1/admin/sign-up-codes');
    await send('issueMemberSignInCode', creator, `/v1/admin/players/${guest.id}/sign-in-codes`);
    const doomed = await creator.ok('POST', '/v1/games', request);
    await send('cancelGame', creator, `/v1/games/${doomed.id}/cancel`);
    const rude = await guest.ok('POST', '/v1/games', { ...request, name: 'Rude' });
    await send('reportGame', creator, `/v1/games/${rude.id}/reports`, { invite: rude.invite });
    await send('cancelAnyGame', creator, `/v1/admin/games/${rude.id}/cancel`);
    await send('cancelAnyTournament', creator, `/v1/admin/tournaments/${contest.id}/cancel`);
    const { table, seat, next } = await opening({ turnSeconds: 14 * 24 * 3600 });
    await send('act', table.players[seat], `${table.path}/actions`, { type: 'pass' });
    await send('reclaim', table.players[next], `${table.path}/reclaim`);
    await send('resign', table.players[seat], `${table.path}/resign`);
    const last = 3 - seat - next;
    await table.players[last].ok('POST', `${table.path}/resign`);
    const until = new Date(clock.now() + 3600_000).toISOString();
    await send('pauseGame', table.players[next], `${table.path}/pause`, { until });
    await send('agreeToPause', table.players[next], `${table.path}/pause-proposal/agree`, {
      until,
    });
    await send('pauseAllGames', table.players[next], '/v1/me/away', { until });
    await send('resumeGame', table.players[next], `${table.path}/resume`);
    await send('finishGame', table.players[next], `${table.path}/finish`);
    const played = await tableAt(server, {});
    await send('rematch', played.players[0], `${played.path}/rematch`);

    const routes = [
      ...playerRoutes,
      ...gameRoutes,
      ...chatRoutes,
      ...reportRoutes,
      ...adminRoutes,
    ].filter((route) => takesKey(route) && route.access !== 'newcomer');
    expect(new Set(sent.keys())).toEqual(new Set(routes.map(({ operationId }) => operationId)));

    await server.restart(() => clock.advance(7 * 24 * 3600));
    for (const [operationId, { player, path, body, status, answer }] of sent) {
      const again = await player.post(path, body, key(operationId));
      expect([again.status, again.body], operationId).toEqual([status, answer]);
    }
    expect((await creator.read('/v1/games?mine=true')).items).toHaveLength(2);
    expect((await creator.read(`${path}/chat`)).items).toHaveLength(1);
    expect((await creator.read('/v1/me/tokens')).items).toHaveLength(2);
    expect((await guest.read(path)).you.seat).toBe(2);
  });

  test('is shared with the socket, and replays even when the move would be legal again', async () => {
    const { table, seat, next } = await opening();
    const first = (await table.act(seat, { type: 'pass' }, key('k'))).body;
    await table.act(next, { type: 'pass' });
    const { seq } = await table.playUntil(({ waitingOn }) => waitingOn.includes(seat));

    const socket = await table.players[seat].socket();
    const message = { type: 'act', gameId: table.id, idempotencyKey: 'k' };
    socket.send({ ...message, ref: 1, action: { type: 'pass' } });
    expect(await socket.next('ack')).toEqual({ type: 'ack', ref: 1, seq: first.seq });
    socket.send({ ...message, ref: 2, action: { type: 'bid', amount: 1000 } });
    expect((await socket.next('error')).problem.code).toBe('idempotency_key_reused');
    expect((await table.act(seat, { type: 'pass' }, key('k'))).body).toEqual(first);
    expect((await table.game()).seq).toBe(seq);
    await socket.close();
  });

  test('belongs to one player, is not spent by a refusal, and ignores the order of fields', async () => {
    const { table, seat, next } = await opening();
    expect(await codeOf(table.act(seat, { type: 'bid', amount: 1 }, key('k')))).toBe(
      'illegal_action',
    );
    expect(await codeOf(table.act(seat, { type: 'bid', amount: 1000 }, key('k')))).toBe(200);
    expect(await codeOf(table.act(seat, { amount: 1000, type: 'bid' }, key('k')))).toBe(200);
    expect(await codeOf(table.act(next, { type: 'pass' }, key('k')))).toBe(200);
    const other = table.players[next].post('/v1/games', { type: 'high-bid', seats: 2 }, key('k'));
    expect(await codeOf(other)).toBe('idempotency_key_reused');
    expect((await table.players[next].read('/v1/games?mine=true')).items).toHaveLength(1);
  });
});
