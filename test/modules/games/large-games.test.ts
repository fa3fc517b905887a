import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Outcry } from '../../../src/client/index.js';
import { jsonBytes, MAX_PAGE_BYTES } from '../../../src/common/pages.js';
import { highBid } from '../../../src/engine/index.js';
import { Draft } from '../../../src/match/draft.js';
import { fold } from '../../../src/match/fold.js';
import { SNAPSHOT_EVERY } from '../../../src/match/history.js';
import { setOrder } from '../../../src/match/moves.js';
import { verify } from '../../../src/match/verify/index.js';
import { showPastGame } from '../../../src/match/view.js';
import { rebuildGames } from '../../../src/modules/games/index.js';
import { EVENTS_PER_SLICE, MAX_EXPERT_EVENTS } from '../../../src/modules/games/limits.js';
import { eventually, seqsUpTo } from '../../support/eventually.js';
import { LARGEST_GAME, playOrderWars } from '../../support/large-games.js';
import { host, CommandGame } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

// Work is counted here, in events folded and in bytes. `npm run bench -- large` times it.

const levelsAsked = [];
const bots = {
  choose: async (level, game) => (levelsAsked.push(level), meekAction(game)),
  close: async () => undefined,
};
const server = useServer({ bots });

const wars = (table, untilSeq) =>
  playOrderWars(
    (seat, method, path, body) => table.players[seat].ok(method, table.path + path, body),
    untilSeq,
  );

function countFolds() {
  const evolve = vi.spyOn(highBid, 'evolve');
  onTestFinished(() => evolve.mockRestore());
  return () => evolve.mock.calls.length;
}

describe('a game with a long log', () => {
  let table, seq;
  const cache = () => server.modules.games.internals.cache;
  beforeAll(async () => {
    const players = await server.api.signUpMany(3);
    const offline = new CommandGame(
      LARGEST_GAME,
      players.map(({ id }) => id),
    );
    ({ seq } = await playOrderWars(async (seat, method, _path, body) => {
      if (method === 'PUT') offline.apply(setOrder(offline.position, players[seat].id, body, 0));
      if (method === 'POST') offline.act(seat, body);
      return offline.game(seat);
    }, 9000));
    table = await host(server, offline.log, players);
  });

  test('is loaded once for readers who come together, and holds up no other game', async () => {
    const other = await Table.start(server.api);
    const warm = await server.api.read(table.path);
    for (const { id } of [table, other]) cache().drop(id);
    const folds = countFolds();

    const reading = Promise.all(Array.from({ length: 30 }, () => cache().read(table.id)));
    await cache().read(other.id);
    expect(cache().peek(table.id)).toBeUndefined();

    expect(new Set(await reading).size).toBe(1);
    expect(folds()).toBeLessThan(seq);
    expect(await server.api.read(table.path)).toEqual(warm);
  });

  test('is caught up on by a node that has an early copy', async () => {
    const latest = await cache().read(table.id);
    const events = latest.events.slice(0, 10);
    cache().drop(table.id);
    cache().store({ ...latest, version: 0, events, snapshots: [], match: fold(table.id, events) });

    const [first, second] = await Promise.all([cache().read(table.id), cache().read(table.id)]);

    expect([first.match, first.events]).toEqual([latest.match, latest.events]);
    expect(second).toBe(first);
  });

  test('shows any moment of its past after folding few events', async () => {
    const { events, directory } = await cache().read(table.id);
    for (const atSeq of [1, SNAPSHOT_EVERY, SNAPSHOT_EVERY + 1, seq - 1, seq]) {
      const past = showPastGame(fold(table.id, events.slice(0, atSeq)), directory, null);
      expect(await server.api.read(`${table.path}?atSeq=${atSeq}`)).toEqual(past);
    }

    const folds = countFolds();
    await server.api.read(`${table.path}?atSeq=${seq - 1}`);
    expect(folds()).toBeLessThan(2 * SNAPSHOT_EVERY);
  });

  test('reaches a socket in slices, each with the Game as it then was', async () => {
    const socket = await table.players[0].socket();
    socket.send({ type: 'subscribe', gameId: table.id, after: 0 });
    const { game } = await socket.next('update', (update) => update.game.seq === seq);
    await socket.close();

    expect(game).toEqual(await table.game());
    expect(socket.eventsOf(table.id).map((event) => event.seq)).toEqual(seqsUpTo(seq));
    for (const update of socket.received.filter(({ type }) => type === 'update')) {
      expect(update.events.length).toBeLessThanOrEqual(EVENTS_PER_SLICE);
      expect(update.game.seq).toBe(update.events.at(-1).seq);
    }
    const dealt = socket.eventsOf(table.id).find(({ type }) => type === 'dealt');
    expect(dealt).toEqual((await table.events())[dealt.seq - 1]);
  });

  test('is worded in slices, and a page of it without a look at the rest', async () => {
    const socket = await table.players[0].socket();
    socket.send({ type: 'subscribe', gameId: table.id, after: 0, text: true });
    await socket.next('update', (update) => update.game.seq === seq);
    await socket.close();
    const worded = socket.eventsOf(table.id);
    expect(worded.filter(({ text }) => text)).toHaveLength(seq);

    const folds = countFolds();
    const shown = vi.spyOn(highBid, 'showEvent');
    onTestFinished(() => shown.mockRestore());
    const page = await table.players[0].read(`${table.path}/events?text=true&after=5000&limit=10`);
    await table.players[0].read(`${table.path}?text=true`);
    expect(page.items).toEqual(worded.slice(5000, 5010));
    expect([folds(), shown.mock.calls.length]).toEqual([0, 10]);
  });

  test('reaches the typed client whole, though it moves meanwhile', async () => {
    const socket = new Outcry({ url: server.url }).connect();
    onTestFinished(() => socket.close());
    const seen = [];
    socket.follow(table.id, { onUpdate: (_game, events) => seen.push(...events) });
    ({ seq } = await wars(table, seq + SNAPSHOT_EVERY));

    await eventually(() => expect(seen.length).toBe(seq));
    expect(seen.map((event) => event.seq)).toEqual(seqsUpTo(seq));
    expect(seq - cache().peek(table.id).snapshots.at(-1).seq).toBeLessThan(SNAPSHOT_EVERY);
  });

  test('is rebuilt, and exported whole', async () => {
    for (const player of table.players) await player.ok('POST', `${table.path}/resign`);
    await eventually(async () => expect((await table.game()).status).toBe('finished'));

    expect((await rebuildGames(server.context.database, () => undefined)).faults.size).toBe(0);
    const response = await fetch(`${server.url}${table.path}/export`);
    expect(response.headers.get('content-type')).toBe('application/json; charset=utf-8');
    expect(verify(await response.json()).status).toBe('verified');
  });
});

test('`expert` plays as `steady` in a game too long to send to it for each move', async () => {
  const table = await Table.start(server.api, { bots: ['expert'], seed: 'expert' });
  levelsAsked.length = 0;
  await table.playUntil(({ waitingOn }) => levelsAsked.length > 0 && waitingOn[0] !== 1);
  expect(new Set(levelsAsked.splice(0))).toEqual(new Set(['expert']));

  await server.modules.games.internals.commands.run(table.id, (game, now) => {
    const draft = new Draft(game, now);
    while (draft.match.seq < MAX_EXPERT_EVENTS) {
      draft.record({ type: 'deadlineExtended', data: { seconds: 1 } });
    }
    return draft;
  });
  await table.finish();

  expect(new Set(levelsAsked)).toEqual(new Set(['steady']));
});

describe('a page of large items ends early, and its cursor gives the rest', () => {
  const COUNT = 80;
  const ids = [];
  let player;
  beforeAll(async () => {
    const players = await server.api.signUpMany(2);
    const offline = new CommandGame(
      { ...LARGEST_GAME, seats: 2 },
      players.map(({ id }) => id),
    );
    player = players[offline.game().you.seat];
    const tables = await Promise.all(seqsUpTo(COUNT).map(() => host(server, offline.log, players)));
    ids.push(...tables.map(({ id }) => id).sort());
  });

  async function pagesOf(path) {
    const pages = [await player.read(`${path}&limit=1000`)];
    while (pages.at(-1).nextCursor) {
      pages.push(await player.read(`${path}&limit=1000&cursor=${pages.at(-1).nextCursor}`));
    }
    expect(pages).toHaveLength(2);
    expect(jsonBytes(pages[0]) / MAX_PAGE_BYTES).toBeCloseTo(1, 1);
    return pages.flatMap(({ items }) => items);
  }

  test.each([
    ['/v1/games?type=high-bid&status=active', () => ids.toReversed()],
    ['/v1/games?mine=true', () => ids.toReversed()],
    ['/v1/me/turns?wait=0', () => ids],
  ])('%s', async (path, expected) => {
    expect((await pagesOf(path)).map(({ id }) => id)).toEqual(expected());
  });

  test('chat', async () => {
    const data = seqsUpTo(600).map((number) => ({
      gameId: ids[0],
      gameSeq: 10,
      number,
      playerId: player.id,
      text: '🎲'.repeat(1000),
      at: new Date(),
    }));
    await server.context.database.queries.chatMessage.createMany({ data });

    const messages = await pagesOf(`/v1/games/${ids[0]}/chat?after=0`);
    expect(messages.map(({ number }) => number)).toEqual(seqsUpTo(600));
  });
});
