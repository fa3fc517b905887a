import { describe, expect, test } from 'vitest';
import { codeOf } from '../../support/api.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const server = useServer();
const chatOn = (socket) => socket.received.filter(({ type }) => type === 'chat');

describe('chat', () => {
  test('is stored, paged and pushed to the seated alone, and stays out of the log', async () => {
    const table = await Table.start(server.api);
    const { seq } = await table.game();
    const [speaker, listener] = table.players;
    const outsider = await server.api.signUp();
    const path = `${table.path}/chat`;
    const said = [await speaker.ok('POST', path, { text: ' <b>early</b> ' })];
    const [seated, watching] = [await listener.socket(), await outsider.socket()];
    for (const socket of [seated, watching]) await socket.subscribe(table.id);
    for (const text of ['two\nlines', '三']) said.push(await speaker.ok('POST', path, { text }));

    expect(said.map(({ number, text, player }) => [number, text, player.id])).toEqual([
      [1, '<b>early</b>', speaker.id],
      [2, 'two\nlines', speaker.id],
      [3, '三', speaker.id],
    ]);
    for (const message of said.slice(1)) {
      expect(await seated.next('chat')).toEqual({ type: 'chat', gameId: table.id, message });
    }
    await watching.caughtUp();
    expect(chatOn(watching)).toEqual([]);
    expect(await codeOf(outsider.get(path))).toBe('not_seated');
    expect(await codeOf(outsider.post(path, { text: 'hello' }))).toBe('not_seated');

    const page = await listener.read(`${path}?limit=2`);
    expect(page.items).toEqual(said.slice(0, 2));
    expect(await listener.read(`${path}?cursor=${page.nextCursor}`)).toEqual({
      items: [said[2]],
      nextCursor: null,
    });
    expect((await listener.read(`${path}?after=1`)).items).toEqual(said.slice(1));
    expect((await table.game()).seq).toBe(seq);
  });

  test('sent all at once is numbered without gaps, and catches up from chatAfter', async () => {
    const table = await Table.start(server.api);
    const say = (player) => player.ok('POST', `${table.path}/chat`, { text: 'hello' });
    await Promise.all([...table.players, ...table.players].map(say));
    const socket = await table.players[0].socket();
    socket.send({ type: 'subscribe', gameId: table.id, chatAfter: 2 });
    await say(table.players[1]);
    for (const number of [3, 4, 5, 6, 7])
      expect((await socket.next('chat')).message.number).toBe(number);
  });

  test('starts for a subscriber who takes a seat, and stops when they leave it', async () => {
    const [creator, guest] = await server.api.signUpMany(2);
    const { id } = await creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
    const say = (text) => creator.ok('POST', `/v1/games/${id}/chat`, { text });
    const socket = await guest.socket();
    await socket.subscribe(id);

    await guest.ok('POST', `/v1/games/${id}/join`);
    await say('welcome');
    await socket.next('chat');
    await guest.ok('POST', `/v1/games/${id}/leave`);
    await say('gone');
    const staying = await creator.socket();
    staying.send({ type: 'subscribe', gameId: id, chatAfter: 1 });
    await staying.next('chat');
    await socket.caughtUp();

    expect(chatOn(socket).map(({ message }) => message.text)).toEqual(['welcome']);
  });
});
