import { beforeAll, expect, test } from 'vitest';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { verify } from '../../../src/match/verify/index.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { addChannel } from '../../support/notices.js';
import { startReceiver } from '../../support/receiver.js';
import { matchUp, playSample } from '../../support/sample.js';
import { useServer } from '../../support/server.js';
import { tablesHolding } from '../../support/tables-holding.js';
import { Contest } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY, WEBHOOK_ALLOW_PRIVATE: 'true' } });
let admin, me, other, sample, rated, key;

// Leaves something about one player in every table that can name one. Each text of theirs says "telltale".
beforeAll(async () => {
  admin = await signUpAdmin(server.api);
  sample = await playSample(server);
  me = sample.players[sample.orderSeat];
  other = sample.players.find((player) => player !== me);
  const { path } = sample.active;
  const receiver = await startReceiver();
  const channel = await addChannel(me, {
    type: 'webhook',
    url: `${receiver.endpoint().url}?telltale`,
  });
  await me.ok('POST', `/v1/me/channels/${channel.id}/test`);
  await me.ok('PATCH', '/v1/me', { name: 'telltale one' });
  await admin.ok('PATCH', `/v1/admin/players/${me.id}`, { name: 'telltale two' });
  await me.ok('POST', '/v1/me/tokens', { label: 'telltale' });
  await me.ok('POST', '/v1/me/sign-in-codes');
  ({ key } = await me.ok('POST', '/v1/me/recovery-key'));
  for (let count = 0; count < 3; count++) {
    await me.ok('POST', `${path}/chat`, { text: 'telltale' }, { 'idempotency-key': `k${count}` });
  }
  await me.ok('POST', `${path}/chat/1/reports`, { reason: 'telltale' });
  await other.ok('POST', `${path}/chat/2/reports`);
  await other.ok('POST', `${path}/chat`, { text: 'Hello' });
  await (await Contest.start(admin, sample.players, { rounds: 1 })).concedeAll();
  await Contest.open(me, 0);
  rated = await matchUp(sample.players);
  await me.ok('PUT', `/v1/me/blocks/${other.id}`);
  await other.ok('PUT', `/v1/me/blocks/${me.id}`);
  return () => receiver.close();
});

test('an export has something from each table that names the player, and no secret', async () => {
  const { body, text } = await me.get('/v1/me/export');

  expect(await tablesHolding(server, me.id)).toEqual([
    // In the export,
    ...['admin_log', 'blocks', 'channels', 'chat_marks', 'chat_messages'],
    // as games,
    'events',
    ...['idempotency_keys', 'invitations', 'listings', 'name_words', 'players', 'rating_changes'],
    ...['ratings', 'reports', 'seats'],
    // or only the hash of a secret.
    'sign_in_codes',
    ...['tickets', 'tokens'],
    // These three are its tournaments.
    ...['tournament_entries', 'tournament_rounds', 'tournaments'],
  ]);
  expect(Object.keys(body).filter((list) => body[list].length === 0)).toEqual([]);
  expect(body.account.player.name).toBe('telltale two');
  expect(body.chat.filter((message) => message.text === 'telltale')).toHaveLength(3);
  expect(body.standingOrders).toMatchObject([{ gameId: sample.active.id, order: { max: 3000 } }]);
  expect(body.invitations[0]).toMatchObject({ rematchOf: sample.finished.id });
  for (const secret of [me.token, key, 'whsec_']) expect(text).not.toContain(secret);
});

test("an admin's export has what they did, and a member's only what was done to them", async () => {
  const actionsOf = async (player) =>
    (await player.read('/v1/me/export')).adminLog.map(({ action }) => action);

  expect(await actionsOf(admin)).toEqual(['renamed', 'becameAdmin']);
  expect(await actionsOf(me)).toEqual(['renamed']);
});

test('an export shows no private game or tournament that the player is out of', async () => {
  const [host, ...outsiders] = await server.api.signUpMany(4);
  const [removed, decliner, absent] = outsiders;
  const secret = { name: 'Inner circle', invitees: outsiders.map(({ id }) => id) };
  const contest = await Contest.open(host, [removed], { ...secret, bots: Array(3).fill('random') });
  const game = await host.ok('POST', '/v1/games', { ...secret, type: 'for-sale', seats: 4 });
  const path = `/v1/games/${game.id}`;
  await removed.ok('POST', `${path}/join`);
  const decline = () =>
    decliner.ok('POST', `${contest.path}/leave`, {}, { 'idempotency-key': 'k' });
  for (const one of outsiders) expect((await one.get('/v1/me/export')).text).toContain(secret.name);

  await host.ok('DELETE', `${contest.path}/players/${removed.id}`);
  await host.ok('DELETE', `${path}/players/1`);
  await decline();
  await decliner.ok('POST', `${path}/decline`);
  await host.ok('POST', `${contest.path}/start`);
  for (const level of ['random', 'random']) await host.ok('POST', `${path}/bots`, { level });
  await host.ok('POST', `${path}/start`);

  for (const [player, status] of [
    [removed, 'excluded'],
    [decliner, 'declined'],
    [absent, 'invited'],
  ]) {
    const { body, text } = await player.get('/v1/me/export');
    expect(text).not.toContain(secret.name);
    expect(body.tournamentEntries).toEqual([{ tournamentId: contest.id, status }]);
  }
  expect(await decline()).toMatchObject({ status: 'open', startedAt: null, players: [] });
});

test("an admin's copy has no secret, and the member can see that it was made", async () => {
  const path = `/v1/admin/players/${me.id}/export`;
  const game = await me.ok('POST', '/v1/games', {
    type: 'for-sale',
    seats: 3,
    visibility: 'private',
    seed: 'the-seed',
  });
  const contest = await Contest.open(me, 0, { visibility: 'private' });
  const { invite } = await contest.read();
  expect(await codeOf(other.get(path))).toBe('forbidden');
  expect(await codeOf(admin.get(`/v1/admin/players/${crypto.randomUUID()}/export`))).toBe(
    'not_found',
  );

  const { body, text } = await admin.get(path);

  const own = await me.read('/v1/me/export');
  const left = Object.keys(own).filter((list) => !(list in body));
  expect(left).toEqual(['standingOrders', 'idempotencyKeys']);
  for (const list of ['account', 'chat', 'games', 'blocks', 'tournaments', 'adminLog'])
    expect(body[list]).toEqual(own[list]);
  expect(body.tokens).toMatchObject(own.tokens.map(({ id }) => ({ id, current: false })));
  expect(body.channels).toEqual([{ ...own.channels[0], target: '…', displayTarget: '…' }]);
  for (const secret of [game.invite, invite, 'the-seed', '?telltale', me.token, key, 'whsec_']) {
    expect([typeof secret, text.includes(secret)]).toEqual(['string', false]);
  }
  expect((await me.read('/v1/me/admin-log')).items).toMatchObject([
    { action: 'dataExported', admin: { id: admin.id } },
    { action: 'renamed' },
  ]);
});

test('erasing leaves an id in the records of games, and nothing else', async () => {
  const socket = await me.socket();
  await socket.next('ready');

  await me.ok('DELETE', '/v1/me');

  expect(await socket.closed).toBe(1008);
  expect(await codeOf(me.get('/v1/me'))).toBe('unauthenticated');
  expect(await codeOf(server.api.post('/v1/sign-in', { code: key }))).toBe('not_found');
  expect(await tablesHolding(server, 'telltale')).toEqual([]);
  const erased = { id: me.id, name: 'Deleted player', deleted: true };
  expect(await other.read(`/v1/players/${me.id}`)).toMatchObject(erased);
  expect((await other.read(sample.active.path)).players[sample.orderSeat]).toMatchObject({
    ...erased,
    control: 'resigned',
  });
  const exported = await other.read(`${sample.finished.path}/export`);
  expect(exported.game.players).toContainEqual(expect.objectContaining(erased));
  expect(verify(exported).status).toBe('verified');
  expect((await other.read('/v1/players?name=deleted')).items).toEqual([]);
  expect(await codeOf(admin.post(`/v1/admin/players/${me.id}/sign-in-codes`))).toBe('not_found');
  expect(await codeOf(admin.get(`/v1/admin/players/${me.id}/export`))).toBe('not_found');
  await server.api.signUp('telltale two');

  await other.ok('POST', `${sample.finished.path}/chat`, { text: 'Goodbye' });
  expect(await tablesHolding(server, me.id)).not.toContain('chat_marks');

  rated.players = rated.players.map((player) => (player === me ? other : player));
  await rated.finish();
  const leaders = async () => (await other.read('/v1/leaderboard?type=for-sale')).items;
  await eventually(async () => expect(await leaders()).toMatchObject([{ games: 2 }, { games: 2 }]));
  await rebuildProjections(server.context.database, () => undefined);
  clock.advance(60);
  await server.modules.accounts.internals.departures.job.run();
  expect(await tablesHolding(server, me.id)).toEqual([
    'admin_log',
    'chat_messages',
    'events',
    'invitations',
    'listings',
    'players',
    'rating_changes',
    'seats',
    'tournament_entries',
    'tournament_rounds',
    'tournaments',
  ]);
});
