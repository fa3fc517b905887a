import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_INPUT_BYTES } from '../../src/http/input.js';
import { ConnectionError, Outcry, runBot } from '../../src/client/index.js';

// What a real server does too seldom, or too slowly, to be tested against one.

let lines, socket;

class ScriptedSocket {
  sent = [];
  constructor() {
    lines.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
}

const busy = { status: 429, code: 'rate_limited', retryAfter: 5 };
const update = (seq, ...seqs) => ({
  type: 'update',
  gameId: 'g',
  game: { seq },
  events: seqs.map((seq) => ({ seq })),
});

beforeEach(async () => {
  vi.useFakeTimers();
  lines = [];
  socket = new Outcry({ token: 't', retries: 1 }).connect({ WebSocket: ScriptedSocket });
  await vi.advanceTimersByTimeAsync(0);
  lines[0].onopen();
  lines[0].say({ type: 'ready', player: {} });
  lines[0].sent = [];
});

afterEach(() => {
  socket.close();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});

test('nothing is sent on a socket that is closing', () => {
  lines[0].readyState = 2;
  socket.follow('g', {});
  expect(lines[0].sent).toEqual([]);
});

test('a follower who wants text skips what was sent before it asked', () => {
  const [plain, worded] = [vi.fn(), vi.fn()];
  socket.follow('g', { onUpdate: plain, onEvents: plain });
  socket.follow('g', { text: true, onUpdate: worded, onEvents: worded });
  expect(lines[0].sent.map(({ text }) => text)).toEqual([undefined, true]);

  lines[0].say(update(1, 1));
  lines[0].say({ type: 'events', gameId: 'g', events: [{ seq: 1 }], promptId: null });
  const [game, events] = [{ seq: 1, text: {} }, [{ seq: 1, text: null }]];
  lines[0].say({ type: 'update', gameId: 'g', game, events });
  expect(worded.mock.calls).toEqual([[game, events]]);
  expect(plain).toHaveBeenCalledWith({ seq: 1 }, [{ seq: 1 }]);
});

test('the lobby is asked for again after a 429 or a drop, until its last watcher stops', async () => {
  const onLobby = vi.fn();
  const stops = [socket.watchLobby({ onLobby }), socket.watchLobby({ onLobby })];
  const [watch] = lines[0].sent.splice(0);
  lines[0].say({ type: 'error', ref: watch.ref, problem: busy });
  await vi.advanceTimersByTimeAsync(6000);
  expect(lines[0].sent).toEqual([watch]);

  socket.reconnect();
  await vi.advanceTimersByTimeAsync(0);
  lines[1].onopen();
  lines[1].say({ type: 'ready', player: {} });
  stops[0]();
  lines[1].say({ type: 'lobby' });
  stops[1]();
  expect(onLobby).toHaveBeenCalledTimes(1);
  expect(lines[1].sent.slice(1)).toEqual([watch, { type: 'unwatchLobby' }]);
});

test('an action and a subscription that are turned away go again after retryAfter', async () => {
  const acted = socket.act('g', { type: 'pass' });
  socket.follow('g', { after: 3 });
  const first = lines[0].sent.splice(0);
  lines[0].say({ type: 'error', ref: first[0].ref, gameId: 'g', problem: busy });
  lines[0].say({ type: 'error', gameId: 'g', problem: busy });

  await vi.advanceTimersByTimeAsync(4900);
  expect(lines[0].sent).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(lines[0].sent).toEqual(expect.arrayContaining(first));
  lines[0].say({ type: 'ack', ref: first[0].ref, seq: 4 });
  expect(await acted).toBe(4);
});

test('an action that keeps failing the server is given up', async () => {
  const acted = socket.act('g', { type: 'pass' });
  const failure = { type: 'error', ref: 1, problem: { status: 500, code: 'internal' } };
  lines[0].say(failure);
  await vi.advanceTimersByTimeAsync(1000);
  lines[0].say(failure);
  await expect(acted).rejects.toMatchObject({ code: 'internal' });
  expect(lines[0].sent).toHaveLength(2);
});

test.each([
  [500, 2, 1],
  [503, 4, 0],
])('a game that gives three %is is asked for %i times', async (status, asked, errors) => {
  const onError = vi.fn();
  socket.follow('g', { onError });
  for (let refusals = 0; refusals < 3; refusals++) {
    lines[0].say({ type: 'error', gameId: 'g', problem: { status } });
    await vi.advanceTimersByTimeAsync(2000);
  }
  expect(lines[0].sent).toHaveLength(asked);
  expect(onError).toHaveBeenCalledTimes(errors);
});

test('an action that cannot be sent is rejected, and is not kept for the next connection', async () => {
  await expect(socket.act('g', { type: 'bid', amount: 1n })).rejects.toThrow(TypeError);
  const long = { type: 'pass', promptId: 'é'.repeat(MAX_INPUT_BYTES / 2) };
  await expect(socket.act('g', long)).rejects.toMatchObject({ code: 'too_large' });

  socket.reconnect();
  await vi.advanceTimersByTimeAsync(0);
  lines[1].say({ type: 'ready', player: {} });
  expect([lines[0].sent, lines[1].sent, socket.status]).toEqual([[], [], 'online']);
});

test('past the end of a game, a follower starts again if it can, and fails if not', () => {
  const [onRewind, onUpdate, onError] = [vi.fn(), vi.fn(), vi.fn()];
  socket.follow('g', { after: 5, onRewind, onUpdate });
  socket.follow('g', { after: 5, onUpdate, onError });
  const problem = { status: 400, code: 'invalid_request', errors: [{ field: 'after' }] };
  lines[0].say({ type: 'error', gameId: 'g', problem });
  expect(lines[0].sent.at(-1)).toEqual({ type: 'subscribe', gameId: 'g', after: 0, compact: true });
  lines[0].say(update(2, 1, 2));
  for (const callback of [onRewind, onUpdate, onError]) expect(callback).toHaveBeenCalledOnce();
});

test('a late follower is not handed an update that was on its way to an earlier one', () => {
  const [early, late] = [[], []];
  const into = (seen) => (_game, events) => seen.push(...events.map(({ seq }) => seq));
  socket.follow('g', { after: 2, onUpdate: into(early) });
  socket.follow('g', { onUpdate: into(late) });
  lines[0].say(update(3, 3));
  lines[0].say(update(4, 1, 2, 3, 4));
  expect({ early, late }).toEqual({ early: [3, 4], late: [1, 2, 3, 4] });
});

test('a heartbeat that is ahead of us asks for what was missed', () => {
  socket.follow('g', { after: 2 });
  lines[0].say({ type: 'heartbeat', games: { g: 2 } });
  lines[0].say({ type: 'fromALaterVersion' });
  expect(lines[0].sent).toHaveLength(1);
  lines[0].say({ type: 'heartbeat', games: { g: 3 } });
  expect(lines[0].sent[1]).toEqual({ type: 'subscribe', gameId: 'g', after: 2, compact: true });
});

test('silence counts as a drop, but heartbeats alone keep a connection', async () => {
  for (let beat = 0; beat < 10; beat++) {
    await vi.advanceTimersByTimeAsync(15_000);
    lines[0].say({ type: 'heartbeat', games: {} });
  }
  expect([socket.status, lines.length]).toEqual(['online', 1]);
  await vi.advanceTimersByTimeAsync(41_000);
  expect([socket.status, lines.length]).toEqual(['offline', 2]);
});

test('a connection that is turned away waits as long as it was told', async () => {
  lines[0].say({ type: 'error', problem: busy });
  lines[0].onclose({ code: 1013 });
  await vi.advanceTimersByTimeAsync(4900);
  expect(lines).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1000);
  expect(lines).toHaveLength(2);
});

test('closing rejects what is unanswered', async () => {
  const acted = socket.act('g', { type: 'pass' });
  socket.close();
  await expect(acted).rejects.toThrow(ConnectionError);
  await expect(socket.act('g', { type: 'pass' })).rejects.toThrow(ConnectionError);
});

const moves = (promptId, ...seqs) => ({ ...update(0, ...seqs), type: 'events', promptId });

test('a subscription is lean only while all its followers take bare events', () => {
  const [lean, whole] = [{ onUpdate: vi.fn(), onEvents: vi.fn() }, { onUpdate: vi.fn() }];
  socket.follow('g', lean);
  lines[0].say(update(1, 1));
  socket.follow('g', { ...whole, after: 1 });
  expect(lines[0].sent.map((message) => message.lean)).toEqual([true, undefined]);

  // The first was sent before the server read the second `subscribe`.
  lines[0].say(moves('p1', 2));
  lines[0].say(update(3, 2, 3));
  expect(lean.onEvents.mock.calls).toEqual([[[{ seq: 2 }], 'p1']]);
  expect(lean.onUpdate).toHaveBeenLastCalledWith({ seq: 3 }, [{ seq: 3 }]);
  expect(whole.onUpdate.mock.calls).toEqual([[{ seq: 3 }, [{ seq: 2 }, { seq: 3 }]]]);
});

test('changes are laid over the last whole Game, whatever a follower did to theirs', () => {
  const [seen, turns] = [[], vi.fn()];
  socket.on('turn', turns);
  socket.follow('g', { onUpdate: (game) => seen.push([game.seq, game.players.pop()]) });
  const you = { prompt: { id: 'p2' } };
  const progress = (seq) => ({ ...update(0, seq), type: 'progress', changes: { seq, you } });
  lines[0].say(progress(1));
  lines[0].say({ ...update(1, 1), game: { seq: 1, players: ['Ann'] } });
  lines[0].say({ ...progress(2), turn: true });
  lines[0].say(progress(3));
  lines[0].say({ ...progress(2), gameId: 'unfollowed', turn: true });

  expect(seen).toEqual([1, 2, 3].map((seq) => [seq, 'Ann']));
  expect(turns.mock.calls).toEqual(
    ['g', 'unfollowed'].map((gameId) => [{ gameId, promptId: 'p2' }]),
  );
});

test('bare events that would leave a gap are ignored', () => {
  const onEvents = vi.fn();
  socket.follow('g', { onEvents, after: 1 });
  lines[0].say(moves(null, 3));
  expect(onEvents).not.toHaveBeenCalled();
});

test.each([
  ['stands', 'p2', [1, 2]],
  ['has ended', null, [1]],
])('a slow bot on its lean subscription, whose next prompt %s', async (_, promptId, asked) => {
  const strategy = vi.fn(() => ({ type: 'pass' }));
  const client = new Outcry({ token: 't', fetch: async () => Response.json({ items: [] }) });
  const bot = runBot(strategy, { client, WebSocket: ScriptedSocket, onError: () => undefined });
  await vi.advanceTimersByTimeAsync(0);
  const line = lines[1];
  const prompt = (seq) => ({
    ...update(seq, seq),
    game: { seq, players: [{ control: 'player' }], you: { seat: 0, prompt: { id: `p${seq}` } } },
  });
  line.onopen();
  line.say({ type: 'ready', player: {} });
  line.say({ type: 'turn', gameId: 'g', promptId: 'p1' });
  expect(line.sent.at(-1)).toMatchObject({ type: 'subscribe', lean: true });

  for (const message of [prompt(1), prompt(2), moves(promptId, 3)]) line.say(message);
  await vi.advanceTimersByTimeAsync(0);
  line.say({ type: 'ack', ref: line.sent.at(-1).ref, seq: 3 });
  await vi.advanceTimersByTimeAsync(0);
  bot.stop();
  await vi.advanceTimersByTimeAsync(0);

  // Each Game comes with the events that led to it, and no later ones.
  const seen = strategy.mock.calls.map(([game, events]) => [game.seq, events.length]);
  expect(seen).toEqual(asked.map((seq) => [seq, seq]));
});
