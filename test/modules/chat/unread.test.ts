import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UNREAD_WINDOW } from '../../../src/modules/chat/limits.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY } });

const say = (player, id, text = 'Hello') => player.ok('POST', `/v1/games/${id}/chat`, { text });
const markRead = async (player, id, readTo) =>
  (await player.ok('PUT', `/v1/games/${id}/chat/read`, { readTo })).readTo;
const unreadOf = async (player) => (await player.read('/v1/me/unread-chat')).items;

async function resignAll(table) {
  for (const player of table.players) await player.ok('POST', `${table.path}/resign`);
  await table.finish();
}

test('what others say is unread until it is marked, also after the game', async () => {
  const name = 'Friday "club" 北';
  const table = await Table.start(server.api, { name });
  const { id, path, players } = table;
  const [me, second, third] = players;
  await resignAll(table);
  for (const player of [third, me, second, third]) await say(player, id);
  await me.read(`${path}/chat`);

  const from = [{ id: third.id }, { id: second.id }];
  const unread = { gameId: id, type: 'for-sale', name, readTo: 0, count: 3, lastNumber: 4, from };
  expect(await unreadOf(me)).toMatchObject([unread]);
  expect(await server.modules.chat.unreadIn(me.id, id)).toMatchObject(unread);

  expect([await markRead(me, id, 3), await markRead(me, id, 1)]).toEqual([3, 3]);
  expect(await me.read(`${path}/chat/read`)).toEqual({ gameId: id, readTo: 3 });
  expect(await unreadOf(me)).toMatchObject([{ count: 1, from: [{ id: third.id }] }]);

  expect(await markRead(me, id, 99)).toBe(4);
  expect(await unreadOf(me)).toEqual([]);
  expect(await server.modules.chat.unreadIn(me.id, id)).toBeNull();
  expect(await unreadOf(second)).toMatchObject([{ count: 3 }]);

  await say(second, id);
  expect(await unreadOf(me)).toMatchObject([{ readTo: 4, count: 1 }]);
});

test('only a seated player has a mark', async () => {
  const stranger = await server.api.signUp();
  for (const [visibility, code] of [
    ['public', 'not_seated'],
    ['private', 'not_found'],
  ]) {
    const { path } = await Table.start(server.api, { visibility });
    expect(await codeOf(stranger.get(`${path}/chat/read`))).toBe(code);
    expect(await codeOf(stranger.send('PUT', `${path}/chat/read`, { readTo: 1 }))).toBe(code);
  }
});

test('deleted and blocked messages do not count, and a blocked flood buries nothing', async () => {
  const { id, players } = await Table.start(server.api);
  const [me, pest, third] = players;
  await say(pest, id);
  await say(third, id);
  await me.ok('PUT', `/v1/me/blocks/${pest.id}`);
  const spam = { gameId: id, playerId: pest.id, text: 'spam', at: new Date() };
  await server.context.database.queries.chatMessage.createMany({
    data: Array.from({ length: UNREAD_WINDOW }, (_, index) => ({ ...spam, number: index + 3 })),
  });
  await say(pest, id);

  expect(await unreadOf(me)).toMatchObject([{ count: 1, from: [{ id: third.id }] }]);
  expect(await unreadOf(third)).toMatchObject([{ count: UNREAD_WINDOW }]);

  await (await signUpAdmin(server.api)).ok('DELETE', `/v1/admin/games/${id}/chat/2`);
  expect(await unreadOf(me)).toEqual([]);
});

test('a mark with nothing left to read is passed over once, and the next message revives it', async () => {
  const players = await server.api.signUpMany(3);
  const [me, pest, third] = players;
  const ids = [];
  for (const author of [third, pest, pest, pest]) {
    ids.push((await Table.start(server.api, {}, players)).id);
    clock.advance(1);
    await say(author, ids.at(-1));
  }
  await me.ok('PUT', `/v1/me/blocks/${pest.id}`);

  const page = await me.read('/v1/me/unread-chat?limit=1');

  expect(page).toMatchObject({ items: [{ gameId: ids[0] }], nextCursor: null });
  const where = { playerId: me.id, unreadAt: { not: null } };
  const marked = await server.context.database.queries.chatMark.findMany({ where });
  expect(marked).toMatchObject([{ gameId: ids[0] }]);

  await say(third, ids[1]);
  expect((await unreadOf(me))[0]).toMatchObject({ gameId: ids[1], readTo: 0, count: 1 });
});

test('a lobby counts what is said while a player sits in it', async () => {
  const [creator, me] = await server.api.signUpMany(2);
  const game = { type: 'for-sale', seats: 3, visibility: 'public' };
  const { id } = await creator.ok('POST', '/v1/games', game);
  const send = (player, verb) => player.ok('POST', `/v1/games/${id}/${verb}`);
  await say(creator, id);
  await send(me, 'join');
  expect(await unreadOf(me)).toEqual([]);
  expect((await me.read(`/v1/games/${id}/chat/read`)).readTo).toBe(1);

  await say(creator, id);
  await send(me, 'leave');
  await say(creator, id);
  expect(await unreadOf(me)).toEqual([]);

  await send(me, 'join');
  await say(creator, id);
  expect(await unreadOf(me)).toMatchObject([{ readTo: 3, count: 1 }]);

  await send(creator, 'cancel');
  expect(await unreadOf(me)).toEqual([]);
});

test('the list has the latest talk first, page by page', async () => {
  const players = await server.api.signUpMany(3);
  const ids = [];
  while (ids.length < 3) ids.push((await Table.start(server.api, {}, players)).id);
  for (const index of [1, 2, 0]) {
    clock.advance(1);
    await say(players[1], ids[index]);
  }

  const first = await players[0].read('/v1/me/unread-chat?limit=2');
  const second = await players[0].read(`/v1/me/unread-chat?cursor=${first.nextCursor}`);

  const listed = [...first.items, ...second.items].map(({ gameId }) => gameId);
  expect(listed).toEqual([ids[0], ids[2], ids[1]]);
});

test("another module's rows commit with the message, or neither does", async () => {
  const { id, path, players } = await Table.start(server.api, { bots: ['random'] });
  const [me, , other] = players;
  const heard = [];
  server.modules.chat.onMessage(async (_queries, said) => {
    if (said.gameId === id && heard.push(said) === 2) throw new Error('No room');
  });

  await say(me, id);
  expect((await me.post(`${path}/chat`, { text: 'Lost' })).status).toBe(500);

  const playerIds = [me.id, other.id];
  const at = new Date(clock.now());
  expect(heard[0]).toEqual({ gameId: id, authorId: me.id, number: 1, playerIds, at });
  expect(await unreadOf(other)).toMatchObject([{ count: 1 }]);
});

test('an upgrade leaves unread only recent talk, in open games, that a player has not answered', async () => {
  const { queries } = server.context.database;
  const players = await server.api.signUpMany(3);
  const [me, other] = players;
  const start = () => Table.start(server.api, {}, players);
  const [open, old, over] = [await start(), await start(), await start()];
  await resignAll(over);
  for (const player of [other, me, other]) await say(player, open.id);
  for (const { id } of [old, over]) await say(other, id);
  const { id: lobby } = await other.ok('POST', '/v1/games', {
    type: 'for-sale',
    seats: 3,
    visibility: 'public',
  });
  await say(other, lobby);
  await me.ok('POST', `/v1/games/${lobby}/join`);
  await queries.chatMessage.updateMany({ where: { gameId: old.id }, data: { at: new Date(0) } });

  await queries.$executeRaw`DROP TABLE chat_marks`;
  const migration = readFileSync('prisma/migrations/0010_unread_chat/migration.sql', 'utf8');
  for (const statement of migration.split(';\n\n')) await queries.$executeRawUnsafe(statement);

  expect(await unreadOf(me)).toMatchObject([{ gameId: open.id, readTo: 2, count: 1 }]);
  await say(other, over.id);
  expect(await unreadOf(me)).toContainEqual(expect.objectContaining({ gameId: over.id, count: 1 }));
});
