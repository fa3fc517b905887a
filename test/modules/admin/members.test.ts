import { beforeAll, describe, expect, test, vi } from 'vitest';
import { verify } from '../../../src/match/verify/index.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { Api, codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY } });
let admin;
beforeAll(async () => void (admin = await signUpAdmin(server.api)));

const change = ({ id }, changes, by = admin) => by.ok('PATCH', `/v1/admin/players/${id}`, changes);
const codeFor = async ({ id }, by = admin) =>
  (await by.ok('POST', `/v1/admin/players/${id}/sign-in-codes`)).code;
const signIn = (code) => server.api.post('/v1/sign-in', { code });
const actionsOn = async (player) =>
  (await player.read('/v1/me/admin-log')).items.map(({ action }) => action);

describe('a suspension', () => {
  test('cuts a player off, hands their seat to a stand-in, and can be undone', async () => {
    const table = await Table.start(server.api);
    const [host, pest] = table.players;
    const lobby = (player) => player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
    const [own, joined] = [await lobby(pest), await lobby(host)];
    await pest.ok('POST', `/v1/games/${joined.id}/join`);
    const ticket = await pest.ok('POST', '/v1/queue', { type: 'for-sale', seats: 6 });
    const { key } = await pest.ok('POST', '/v1/me/recovery-key');
    const socket = await pest.socket();
    await socket.next('ready');

    expect((await change(pest, { suspended: true })).suspended).toBe(true);

    expect([(await socket.next('error')).problem.code, await socket.closed]).toEqual([
      'suspended',
      1008,
    ]);
    expect(await (await pest.socket()).closed).toBe(1008);
    expect([await codeOf(pest.get('/v1/me')), await codeOf(signIn(key))]).toEqual([
      'suspended',
      'suspended',
    ]);
    expect((await table.game()).players[1].control).toBe('standIn');
    expect((await host.read(`/v1/games/${own.id}`)).status).toBe('cancelled');
    expect((await host.read(`/v1/games/${joined.id}`)).players).toHaveLength(1);

    await change(pest, { suspended: false });
    expect((await pest.read(`/v1/queue/${ticket.id}`)).status).toBe('left');
    expect((await table.game()).players[1].control).toBe('player');
    clock.advance(60);
    await server.modules.accounts.internals.departures.job.run();
    expect((await table.finish()).players[1].control).toBe('player');
    const exported = await host.read(`${table.path}/export`);
    expect([exported.formatVersion, verify(exported).status]).toEqual([3, 'verified']);
  });

  test('that a crash interrupted is finished by any node', async () => {
    const table = await Table.start(server.api);
    vi.spyOn(server.modules.accounts.internals.departures, 'carryOut').mockResolvedValueOnce();
    await change(table.players[1], { suspended: true });
    expect((await table.game()).players[1].control).toBe('player');

    await server.restart(() => clock.advance(30));
    await server.modules.accounts.internals.departures.job.run();

    expect((await table.game()).players[1].control).toBe('standIn');
    expect(await server.context.database.queries.departure.count()).toBe(0);
  });

  test("when lifted gives back a tournament's seat, but none that was lost otherwise", async () => {
    const players = await server.api.signUpMany(3);
    const [host, pest] = players;
    const missed = await Table.start(server.api, { turnSeconds: 30 }, players);
    // A seat that an earlier suspension took is not owed for ever.
    await change(pest, { suspended: true });
    await change(pest, { suspended: false });
    const isDue = (game) => game.waitingOn.includes(1);
    while ((await missed.playUntil(isDue)).players[1].control === 'player') {
      clock.advance(31);
      await server.modules.games.internals.sweep.run();
    }
    const resigned = await Table.start(server.api, { turnSeconds: null }, players);
    await pest.ok('POST', `${resigned.path}/resign`);
    const contest = await Contest.start(server.api, players, { rounds: 1 });
    const { rounds } = await contest.until((one) => one.rounds[0]?.gameIds.length === 1);
    const paths = [missed.path, resigned.path, `/v1/games/${rounds[0].gameIds[0]}`];
    const controlIn = async (path) =>
      (await host.read(path)).players.find(({ id }) => id === pest.id).control;
    const controls = () => Promise.all(paths.map(controlIn));

    await change(pest, { suspended: true });
    expect(await controls()).toEqual(['standIn', 'resigned', 'standIn']);
    await change(pest, { suspended: false });
    expect(await controls()).toEqual(['standIn', 'resigned', 'player']);

    await contest.play();
    expect(verify(await host.read(`${paths[2]}/export`)).status).toBe('verified');
  });

  test('whose end a crash interrupted is ended by any node', async () => {
    const table = await Table.start(server.api, { turnSeconds: null });
    await change(table.players[1], { suspended: true });
    vi.spyOn(server.modules.accounts.internals.departures, 'carryOut').mockResolvedValueOnce();
    await change(table.players[1], { suspended: false });
    expect((await table.game()).players[1].control).toBe('standIn');

    await server.restart(() => clock.advance(30));
    await server.modules.accounts.internals.departures.job.run();

    expect((await table.game()).players[1].control).toBe('player');
    expect(await server.context.database.queries.departure.count()).toBe(0);
  });

  test('of oneself is refused', async () => {
    const answer = admin.send('PATCH', `/v1/admin/players/${admin.id}`, { suspended: true });

    expect(await codeOf(answer)).toBe('forbidden');
  });
});

test('a silenced player can play but not chat', async () => {
  const table = await Table.start(server.api);
  const [pest] = table.players;
  const say = () => codeOf(pest.post(`${table.path}/chat`, { text: 'Boo' }));

  await change(pest, { silenced: true });
  expect([await say(), (await table.finish()).status]).toEqual(['forbidden', 'finished']);
  await change(pest, { silenced: false });
  expect(await say()).toBe(201);
});

describe("an admin's sign-in code", () => {
  test('works once, and its use is shown to the player', async () => {
    const member = await server.api.signUp();
    const code = await codeFor(member);
    clock.advance(23 * 3600);

    const { token } = (await signIn(code)).body;

    expect((await new Api(server.url, token).read('/v1/me')).id).toBe(member.id);
    expect(await codeOf(signIn(code))).toBe('not_found');
    expect(await actionsOn(member)).toEqual(['signInCodeUsed', 'signInCodeIssued']);
    const { items } = await member.read('/v1/me/tokens');
    expect(items.map(({ issuedByAdmin }) => issuedByAdmin)).toEqual([false, true]);
  });

  test('dies with the role', async () => {
    const [deputy, member] = await server.api.signUpMany(2);
    await change(deputy, { admin: true });
    const code = await codeFor(member, deputy);

    await change(deputy, { admin: false });

    expect(await codeOf(signIn(code))).toBe('not_found');
    expect(await codeOf(deputy.get('/v1/admin/log'))).toBe('forbidden');
  });
});

test('the log has each change, and nothing that was refused or changed nothing', async () => {
  const [member, other] = await server.api.signUpMany(2);
  const refused = { name: other.name, silenced: true };

  expect(await codeOf(admin.send('PATCH', `/v1/admin/players/${member.id}`, refused))).toBe(
    'name_taken',
  );
  await change(member, { name: 'Polite', admin: true, suspended: false });

  expect(await actionsOn(member)).toEqual(['madeAdmin', 'renamed']);
  expect(await actionsOn(other)).toEqual([]);
  expect((await admin.read('/v1/admin/log')).items[1]).toMatchObject({
    admin: { id: admin.id },
    player: { name: 'Polite' },
    detail: member.name,
  });
  const { items } = await admin.read('/v1/admin/players?name=OLIT');
  expect(items).toMatchObject([{ player: { id: member.id }, admin: true, silenced: false }]);
});

test('an admin counts and lists every game, and sees into none', async () => {
  const before = await admin.read('/v1/admin/stats');
  const hidden = await Table.start(server.api, { visibility: 'private', seed: 'the-seed' });
  const open = await Table.start(server.api);

  const list = await admin.get('/v1/admin/games?status=active&limit=2');

  expect(list.body.items.map(({ id }) => id)).toEqual([open.id, hidden.id]);
  for (const secret of [(await hidden.game()).invite, 'the-seed'])
    expect(list.text).not.toContain(secret);
  expect(await codeOf(admin.get(hidden.path))).toBe('not_found');
  expect(await admin.read(open.path)).toEqual(await server.api.read(open.path));
  const { players, games } = await admin.read('/v1/admin/stats');
  expect([players, games.active]).toEqual([before.players + 6, before.games.active + 2]);
});

test('a channel is failing if it is gone, or if its latest attempt failed', async () => {
  const { queries } = server.context.database;
  const histories = [['delivered', 'failed'], ['failed', 'delivered'], [], ['pending']];
  for (const [index, history] of [...histories, []].entries()) {
    const id = crypto.randomUUID();
    const status = index === histories.length ? 'gone' : 'active';
    const channel = { id, playerId: admin.id, type: 'webhook', target: id, secret: '', status };
    await queries.channel.create({ data: { ...channel, createdAt: new Date() } });
    const data = history.map((outcome, age) => ({
      id: crypto.randomUUID(),
      channelId: id,
      type: 'test',
      at: new Date(clock.now() + age),
      status: outcome,
      error: outcome === 'delivered' ? null : 'HTTP 500',
    }));
    await queries.delivery.createMany({ data });
  }

  expect((await admin.read('/v1/admin/stats')).failingChannels).toBe(3);
});
