import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as moves from '../../../src/match/moves.js';
import { perform, shown } from '../../../src/modules/games/routes/game-command.js';
import { POSTGRES_URL } from '../../support/database.js';
import { seqsUpTo } from '../../support/eventually.js';
import { appendOf, tableAt, useTwoNodes } from '../../support/nodes.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const outcomes = async (sent) =>
  (await Promise.allSettled(sent)).map(({ reason }) => (reason ? reason.code : 'accepted'));

/** The first selling round of four. `send` skips the network, so that moves arrive in one turn. */
async function sealedRound({ api, modules }) {
  const table = await Table.start(api, { seats: 4 });
  const { seq } = await table.playUntil((game) => game.state.phase === 'selling');
  const selections = await Promise.all(
    table.players.map(async (_, seat) => meekAction(await table.game(seat))),
  );
  const version = async () => (await modules.games.internals.cache.read(table.id)).version;
  const before = await version();
  return {
    table,
    seq,
    selections,
    commits: async () => (await version()) - before,
    send: (seat, key?, action = selections[seat]) =>
      modules.games.internals.gameplay.act(
        { playerId: table.players[seat].id, key },
        table.id,
        action,
      ),
    selected: async () =>
      (await table.events())
        .filter(({ type }) => type === 'propertySelected')
        .map(({ data }) => data.seat),
  };
}

describe('moves that reach a sealed round together', () => {
  const server = useServer();

  test('share one commit and one update, in the order they came', async () => {
    const { table, seq, send, commits, selected } = await sealedRound(server);
    const spectator = await server.api.socket();
    await spectator.subscribe(table.id, 0);

    const answers = await Promise.all([2, 0, 3, 1].map((seat) => send(seat)));

    expect(await commits()).toBe(1);
    expect(await selected()).toEqual([2, 0, 3, 1]);
    expect(answers.map(({ match }) => match.seq - seq)).toEqual([1, 2, 3, 6]);
    expect((await spectator.next('update')).game.seq).toBe(seq + 6);
    expect(spectator.eventsOf(table.id).map((event) => event.seq)).toEqual(seqsUpTo(seq + 6));
    await spectator.close();
  });

  test('each keep their own key, which replays their own answer', async () => {
    const { table, seq, selections, send, commits } = await sealedRound(server);
    await Promise.all([0, 1, 2, 3].map((seat) => send(seat, 'once')));

    const { status, body } = await table.act(1, selections[1], { 'idempotency-key': 'once' });

    expect([status, body.seq, body.waitingOn]).toEqual([200, seq + 2, [2, 3]]);
    expect(body.state.lastReveal).toBeNull();
    expect(await commits()).toBe(1);
  });

  test('are refused one by one', async () => {
    const { selections, send, commits, selected } = await sealedRound(server);
    const notHeld = { ...selections[1], card: selections[0].card };

    const sent = [send(0), send(1, undefined, notHeld), send(0), send(2)];

    expect(await outcomes(sent)).toEqual([
      'accepted',
      'illegal_action',
      'stale_prompt',
      'accepted',
    ]);
    expect(await selected()).toEqual([0, 2]);
    expect(await commits()).toBe(1);
  });

  test('commit nothing if all are refused', async () => {
    const { selections, send, commits } = await sealedRound(server);

    const sent = [0, 1].map((seat) => send(seat, 'key', selections[2]));

    expect(await outcomes(sent)).toEqual(['illegal_action', 'illegal_action']);
    expect(await commits()).toBe(0);
  });

  test('apply a keyed move that is sent twice once', async () => {
    const { send, selected } = await sealedRound(server);

    const [first, , again] = await Promise.all([send(0, 'twice'), send(1), send(0, 'twice')]);

    expect(again).toMatchObject({ replayed: true, match: { seq: first.match.seq } });
    expect(await selected()).toEqual([0, 1]);
  });

  test('survive a neighbour who reuses a key', async () => {
    const { table, send, selected } = await sealedRound(server);
    await table.players[1].post(`${table.path}/chat`, { text: 'Hi' }, { 'idempotency-key': 'k' });

    const sent = [0, 1, 2].map((seat) => send(seat, 'k'));

    expect(await outcomes(sent)).toEqual(['accepted', 'idempotency_key_reused', 'accepted']);
    expect(await selected()).toEqual([0, 2]);
  });

  test('do not overtake a move without promptId that came between them', async () => {
    const { selections, send, selected } = await sealedRound(server);
    const { type, card } = selections[1];

    await Promise.all([send(0), send(1, undefined, { type, card }), send(2)]);

    expect(await selected()).toEqual([0, 1, 2]);
  });
});

describe('other commands that wait in a queue together', () => {
  const server = useServer();

  /** Starts a command that changes nothing, so that those sent next wait behind it. */
  function occupy(id) {
    void server.modules.games.internals.commands.run(id, (game) => ({ ...game, events: [] }));
  }

  /** A join reads the database before it queues, so each is awaited to keep them in order. */
  async function queueInOrder(id, sends) {
    const { commands, cache } = server.modules.games.internals;
    const game = await cache.read(id);
    let release;
    const held = new Promise((resolve) => (release = () => resolve(game)));
    const read = vi.spyOn(cache, 'read').mockReturnValueOnce(held);
    void commands.runAsOfArrival(id, () => (game) => ({ ...game, events: [] }));
    read.mockRestore();

    const run = vi.spyOn(commands, 'run');
    onTestFinished(() => run.mockRestore());
    const sent = [];
    for (const send of sends) {
      sent.push(send());
      await vi.waitUntil(() => run.mock.calls.length === sent.length, { timeout: 10_000 });
    }
    release();
    return sent;
  }

  test('share a commit too, and each player is answered with their own seat', async () => {
    const [creator, ...guests] = await server.api.signUpMany(4);
    const { id } = await creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
    const { lobby, cache } = server.modules.games.internals;

    const joins = guests.map(
      ({ id: playerId }) =>
        () =>
          shown({ viewer: playerId }, lobby.join({ playerId }, id, {})),
    );
    const sent = await queueInOrder(id, joins);

    expect(await outcomes(sent)).toEqual(['accepted', 'accepted', 'game_full']);
    const answers = await Promise.all(sent.slice(0, 2));
    expect(
      answers.map(({ you, status, players }) => [you.seat, status, players.at(-1).name]),
    ).toEqual([
      [1, 'lobby', guests[0].name],
      [2, 'active', guests[1].name],
    ]);
    expect((await cache.read(id)).version).toBe(2);
    expect((await guests[0].read('/v1/games?mine=true')).items).toMatchObject([
      { id, status: 'active' },
    ]);
  });

  test('do not make a later move without promptId stale when they are run one by one', async () => {
    const table = await Table.start(server.api);
    const [seat] = (await table.game()).waitingOn;
    const [first, next, last] = [0, 1, 2].map((n) => ({
      playerId: table.players[(seat + n) % 3].id,
    }));
    const { commands, gameplay } = server.modules.games.internals;
    const reclaim = () =>
      perform(
        { commands },
        { requester: { ...last, key: 'again' }, viewer: last.playerId, params: { id: table.id } },
        'reclaim',
        moves.reclaim,
      );
    await reclaim();

    occupy(table.id);
    const moving = gameplay.act(first, table.id, { type: 'pass' });
    const retry = reclaim();
    await moving;
    const following = gameplay.act(next, table.id, { type: 'pass' });

    expect(await outcomes([retry, following])).toEqual(['accepted', 'accepted']);
  });

  test('store a key that is sent twice once, in one commit', async () => {
    const [creator, ...guests] = await server.api.signUpMany(3);
    const { id } = await creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 4 });
    const { lobby, cache } = server.modules.games.internals;
    const join =
      ({ id: playerId }) =>
      () =>
        shown({ viewer: playerId }, lobby.join({ playerId, key: 'join' }, id, {}));

    const sent = await queueInOrder(id, [guests[0], guests[0], guests[1]].map(join));
    const [first, again] = await Promise.all(sent);

    expect(again).toEqual(first);
    expect((await cache.read(id)).version).toBe(2);
  });

  test('survive one that throws', async () => {
    const { table, send, selected } = await sealedRound(server);
    const decide = () => {
      throw Object.assign(new Error('A bug'), { code: 'bug' });
    };

    const sent = [send(0), server.modules.games.internals.commands.run(table.id, decide), send(1)];

    expect(await outcomes(sent)).toEqual(['accepted', 'bug', 'accepted']);
    expect(await selected()).toEqual([0, 1]);
  });
});

describe.skipIf(!POSTGRES_URL)('a shared commit that loses a race to another node', () => {
  const nodes = useTwoNodes();

  test('is decided again, move by move', async () => {
    const { table, seq, selections, send, selected } = await sealedRound(nodes.near);
    const delayed = nodes.proxy.delay(appendOf(table.id));
    const sent = [0, 1, 2].map((seat) => send(seat));
    const settled = outcomes(sent);
    const letGo = await delayed;

    await tableAt(nodes.far, table).act(1, selections[1]);
    letGo();

    expect(await settled).toEqual(['accepted', 'stale_prompt', 'accepted']);
    expect(await selected()).toEqual([1, 0, 2]);
    expect((await sent[2]).match.seq).toBe(seq + 3);
  });
});
