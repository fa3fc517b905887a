import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { POSTGRES_URL } from '../../support/database.js';
import { eventually, seqsUpTo } from '../../support/eventually.js';
import { appendOf, nextBid, tableAt, useTwoNodes } from '../../support/nodes.js';
import { meekAction, Table } from '../../support/table.js';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const outcomes = (answers) => answers.map(({ status, body }) => body.code ?? status).sort();
const selling = (game) => game.state.phase === 'selling';

describe.skipIf(!POSTGRES_URL)('races', () => {
  const nodes = useTwoNodes();
  const logged = async (table, type) =>
    (await nodes.log(table.id)).filter((event) => event.type === type);

  describe.each([
    ['on one node', () => nodes.near],
    ['across two nodes', (index) => (index % 2 ? nodes.far : nodes.near)],
  ])('%s', (_, nodeFor) => {
    const via = (index, table) => tableAt(nodeFor(index), table);

    test('six selections at once all succeed', async () => {
      const table = await Table.start(nodes.near.api, { seats: 6 });
      await table.playUntil(selling);
      const actions = await times(6, async (seat) => meekAction(await table.game(seat)));

      const answers = await times(6, (seat) => via(seat, table).act(seat, actions[seat]));

      expect(outcomes(answers)).toEqual(Array(6).fill(200));
      const [sold, ...others] = await logged(table, 'propertiesSold');
      expect(others).toEqual([]);
      const sales = sold.data.sales.toSorted((a, b) => a.seat - b.seat);
      expect(sales.map(({ card }) => card)).toEqual(actions.map(({ card }) => card));
    });

    test('four sealed bids at once all succeed, and none shows before the last', async () => {
      const table = await Table.start(nodes.near.api, { type: 'high-bid', seats: 4, seed: 'a' });
      const { seq } = await table.playUntil((game) => game.state.phase === 'sealed');
      const spectator = await nodes.far.api.socket();
      await spectator.subscribe(table.id, seq);
      const bids = await times(4, async (seat) => {
        const { id: promptId, legal } = (await table.game(seat)).you.prompt;
        return { type: 'sealedBid', amount: legal[0].step * (seat + 1), promptId };
      });

      const answers = await times(4, (seat) => via(seat, table).act(seat, bids[seat]));

      expect(outcomes(answers)).toEqual(Array(4).fill(200));
      const early = answers.filter(({ body }) => body.seq < seq + 4);
      expect(early).toHaveLength(3);
      for (const { body } of early) {
        expect(body.state).toMatchObject({ bids: [0, 0, 0, 0], lastReveal: null });
        expect(body.state.mine.sealedBid).toBe(bids[body.you.seat].amount);
      }
      await spectator.next('update', ({ game }) => game.seq > seq + 4);
      const seen = spectator.eventsOf(table.id);
      expect(seen.slice(0, 4).map(({ type, data }) => [type, data.amount])).toEqual(
        Array(4).fill(['sealedBidPlaced', undefined]),
      );
      expect(seen[4].data.bids).toEqual(bids.map(({ amount }) => amount));
      await spectator.close();
    });

    test('twenty joins racing for one seat seat one player', async () => {
      const [creator, second, ...racers] = await nodes.near.api.signUpMany(22);
      const { id } = await creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
      await second.ok('POST', `/v1/games/${id}/join`);

      const answers = await times(20, (i) =>
        racers[i].at(nodeFor(i).url).post(`/v1/games/${id}/join`),
      );

      expect(outcomes(answers)).toEqual([200, ...Array(19).fill('game_full')]);
      const winner = racers[answers.findIndex(({ ok }) => ok)];
      const joined = await logged({ id }, 'playerJoined');
      expect(joined.map(({ data }) => data.playerId)).toEqual([creator.id, second.id, winner.id]);
    });

    test('the same keyed action ten times at once is applied once', async () => {
      const table = await Table.start(nodes.near.api);
      const { seat, bid } = await nextBid(table);
      const key = { 'idempotency-key': randomUUID() };

      const answers = await times(10, (i) => via(i, table).act(seat, bid, key));

      expect(outcomes(answers)).toEqual(Array(10).fill(200));
      for (const { body } of answers) expect(body).toEqual(answers[0].body);
      expect(await logged(table, 'bidPlaced')).toHaveLength(1);
    });

    test('the same keyed create ten times at once makes one game', async () => {
      const player = await nodes.near.api.signUp();
      const [game, key] = [{ type: 'high-bid', seats: 2 }, { 'idempotency-key': 'once' }];

      const answers = await times(10, (i) =>
        player.at(nodeFor(i).url).post('/v1/games', game, key),
      );

      expect(outcomes(answers)).toEqual(Array(10).fill(201));
      for (const { body } of answers) expect(body).toEqual(answers[0].body);
      expect((await player.read('/v1/games?mine=true')).items).toHaveLength(1);
    });

    test('a socket that keeps reconnecting with `after` sees every event once, in order', async () => {
      const table = await Table.start(nodes.near.api, { seats: 4 });
      const playing = via(1, table).finish();
      const seen = [];
      let connections = 0;
      for (let over = false; !over;) {
        const socket = await table.players[0].at(nodeFor(connections++).url).socket();
        const { game } = await socket.subscribe(table.id, seen.length);
        over = game.status === 'finished';
        if (!over) await socket.next('update');
        await socket.close();
        seen.push(...socket.eventsOf(table.id));
      }

      expect(connections).toBeGreaterThan(1);
      expect(seen.map(({ seq }) => seq)).toEqual(seqsUpTo((await playing).seq));
    });

    test('a move that races its deadline is applied or refused, never both', async () => {
      const players = await nodes.near.api.signUpMany(3);
      const tables = await times(8, () => Table.start(nodes.near.api, { turnSeconds: 9 }, players));
      const turns = await times(8, (i) => nextBid(tables[i]));

      const moves = turns.map(({ seat, bid }, i) => via(i, tables[i]).act(seat, bid));
      await Promise.race(moves);
      nodes.clock.advance(9);
      await times(2, (i) => nodeFor(i).modules.games.internals.sweep.run());

      for (const [i, { status, body }] of (await Promise.all(moves)).entries()) {
        const { seat, game } = turns[i];
        const since = (await nodes.log(tables[i].id)).slice(game.seq);
        const made = since.filter(({ data }) => data.seat === seat && data.by);
        expect([body.code ?? status, made.map(({ type, data }) => `${type} ${data.by}`)]).toEqual(
          status === 200 ? [200, ['bidPlaced player']] : ['stale_prompt', ['passed timeout']],
        );
      }
    });

    test('a deadline fires once, however many sweeps find it', async () => {
      const table = await Table.start(nodes.near.api, { turnSeconds: 5 });
      nodes.clock.advance(5);

      await times(6, (i) => nodeFor(i).modules.games.internals.sweep.run());

      expect((await logged(table, 'passed')).map(({ data }) => data.by)).toEqual(['timeout']);
    });

    test('racing rematches make one game', async () => {
      const table = await Table.start(nodes.near.api, { seats: 4 });
      await table.finish();

      const answers = await times(8, (i) =>
        table.players[i >> 1].at(nodeFor(i).url).post(`${table.path}/rematch`),
      );

      expect(answers.filter(({ ok }) => !ok).map(({ body }) => body)).toEqual([]);
      const ids = new Set(answers.map(({ body }) => body.id));
      expect(ids.size).toBe(1);
      const rematch = await table.players[0].read(`/v1/games/${[...ids][0]}`);
      expect(rematch).toMatchObject({ status: 'active', rematchOf: table.id });
    });
  });

  test('a move whose commit is overtaken by its deadline is refused', async () => {
    const table = await Table.start(nodes.near.api, { turnSeconds: 3 });
    const { seat, bid } = await nextBid(table);
    const delayed = nodes.proxy.delay(appendOf(table.id));
    const moving = table.act(seat, bid);
    const letGo = await delayed;

    nodes.clock.advance(3);
    await nodes.far.modules.games.internals.sweep.run();
    letGo();

    expect((await moving).body.code).toBe('stale_prompt');
    expect(await logged(table, 'bidPlaced')).toEqual([]);
    expect(await logged(table, 'passed')).toHaveLength(1);
  });

  describe('a double action without promptId never lands on the next prompt', () => {
    async function passTwice(whileFirstIsUnanswered) {
      const table = await Table.start(nodes.near.api);
      const [seat] = (await table.game()).waitingOn;
      const { gameplay } = nodes.near.modules.games.internals;
      const pass = () =>
        gameplay.act({ playerId: table.players[seat].id }, table.id, { type: 'pass' });
      const delayed = nodes.proxy.delayAnswerTo(appendOf(table.id));
      const sent = [pass()];
      await whileFirstIsUnanswered({ table, delayed, sendAgain: () => sent.push(pass()) });
      (await delayed)();
      return Promise.allSettled(sent);
    }

    /** The others play, on the far node, until the first seat to pass is asked again. */
    async function comeRoundAgain(table) {
      const [{ data }] = await eventually(async () => {
        const passes = await logged(table, 'passed');
        expect(passes).toHaveLength(1);
        return passes;
      });
      await tableAt(nodes.far, table).playUntil((game) => game.waitingOn[0] === data.seat);
    }

    test.each([
      [
        'together',
        async ({ table, sendAgain }) => {
          sendAgain();
          await comeRoundAgain(table);
        },
      ],
      [
        'before the first is answered',
        async ({ table, sendAgain }) => {
          await comeRoundAgain(table);
          sendAgain();
        },
      ],
    ])('when the two arrive %s, and another node moves the game on', async (_, meanwhile) => {
      const [first, second] = await passTwice(meanwhile);

      expect(first.status).toBe('fulfilled');
      expect(second.reason?.code).toBe('stale_prompt');
    });

    test('when the first closes a sealed round', async () => {
      const table = await Table.start(nodes.near.api);
      await table.playUntil((game) => selling(game) && game.waitingOn.length === 1);
      const [seat] = (await table.game()).waitingOn;
      const [{ cards }] = (await table.game(seat)).you.prompt.legal;
      const socket = await table.players[seat].socket();
      await socket.next('ready');

      const delayed = nodes.proxy.delayAnswerTo(appendOf(table.id));
      for (const card of cards.slice(0, 2)) {
        socket.send({
          type: 'act',
          ref: `${card}`,
          gameId: table.id,
          action: { type: 'select', card },
        });
      }
      // Messages are read in order, so both moves have arrived once this is answered.
      await socket.subscribe(table.id);
      (await delayed)();

      expect((await socket.next('ack')).ref).toBe(`${cards[0]}`);
      expect((await socket.next('error')).problem.code).toBe('stale_prompt');
      expect(await logged(table, 'propertySelected')).toHaveLength(3);
      await socket.close();
    });
  });
});
