import { describe, expect, test } from 'vitest';
import { commitmentTo } from '../../../src/engine/chance.js';
import { diceFor, randomAction } from '../../engine/simulation.js';
import { SUBJECTS } from '../../engine/subjects.js';
import { TestClock } from '../../support/clock.js';
import { host, inPhase, CommandGame } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

// Two valid games have the same public history, and differ in all that a viewer may not know.
// The clock stands still, so only ids and the commitment may differ in what that viewer is told.

const server = useServer({ clock: new TestClock() });

const TABLES = [
  ['for-sale', 3, 'selling'],
  ['for-sale', 6, 'selling'],
  ['high-bid', 2, 'sealed'],
  ['high-bid', 3, 'sealed'],
  ['high-bid', 4, 'sealed'],
] as const;

function anonymised(told, table: Table) {
  const text = JSON.stringify(told, (key, value) =>
    ['requestId', 'commitment'].includes(key) ? '' : value,
  );
  return JSON.parse(text.replaceAll(table.id, 'the game'));
}

/** Another deal, other pending choices and another seed, under the same public events. */
function disguise(subject, { log, position }: CommandGame, viewer, dice) {
  const [created] = log;
  const deal = log.findIndex(({ type }) => type === 'dealt');
  const played = subject.disguiseLog(log.slice(deal), position.match.state, viewer, dice);
  return [
    { ...created, data: { ...created.data, seed: 'other', commitment: commitmentTo('other') } },
    ...log.slice(1, deal),
    ...played.map(({ data }, index) => ({ ...log[deal + index], data })),
  ];
}

/** All that a viewer can get without changing the game. `refused` are actions sure to fail. */
async function everythingTold(api, table: Table, refused: object[] = []) {
  const game = await api.read(table.path);
  const told = [game];
  for (const end of [
    '?text=true',
    '/events?limit=1000&text=true',
    `?atSeq=${game.seq - 1}&text=true`,
    `?atSeq=${game.seq >> 1}&text=true`,
    '/export',
  ]) {
    told.push((await api.get(table.path + end)).body);
  }
  for (const list of ['/v1/me/turns', `/v1/players/${table.players[0].id}/games`]) {
    told.push((await api.get(list)).body.items?.find(({ id }) => id === table.id));
  }
  told.push((await api.send('PUT', `${table.path}/order`, { auction: 999, max: 0 })).body);

  const socket = await api.socket();
  told.push(await socket.subscribe(table.id, 0, false, true));
  for (const action of refused) {
    const { ok, body } = await api.post(`${table.path}/actions`, action);
    expect(ok).toBe(false);
    socket.send({ type: 'act', ref: 1, gameId: table.id, action });
    told.push(body, await socket.next('error'));
  }
  await socket.close();
  return anonymised(told, table);
}

/** Cards that are not the viewer's own, so lie in the deck of one game and a hand of the other. */
function refusedActions({ state, options }) {
  const mine = state.mine?.cards ?? state.mine?.properties ?? [];
  const cards = options.catalogue?.map(({ id }) => `${id}-1`) ?? [3, 9, 14, 20, 27, 30, 1, 2];
  return [
    { type: 'bid', amount: 1 },
    { type: 'sealedBid', amount: 1 },
    ...cards
      .filter((card) => !mine.includes(card))
      .slice(0, 2)
      .map((card) => ({ type: options.catalogue ? 'sell' : 'select', card })),
  ];
}

describe.each(TABLES)('%s at %i seats', (type, seats, sealedPhase) => {
  const subject = SUBJECTS.find(({ rules }) => rules.type === type);
  const newGame = (players) =>
    new CommandGame(
      { type },
      players.map(({ id }) => id),
    );

  test('tells a player and a spectator nothing of the deal, the seed or a pending choice', async () => {
    const players = await server.api.signUpMany(seats);
    const dice = diceFor(`${type} ${seats}`);
    const offline = newGame(players);
    const moments = [
      ({ seq, state }) => seq > 15 && state.auction !== null,
      (game) => inPhase(sealedPhase)(game) && game.waitingOn.length === 1,
      ...(type === 'high-bid' ? [inPhase('trade')] : []),
    ];
    for (const moment of moments) {
      const game = offline
        .playUntil(moment, ({ you }) => randomAction(you.prompt.legal, dice, 9))
        .game();
      expect(game.status).toBe('active');
      const table = await host(server, offline.log, players);

      for (const viewer of [game.you.seat, (game.you.seat + 1) % seats, null]) {
        const log = disguise(subject, offline, viewer, dice);
        expect(log.slice(1)).not.toEqual(offline.log.slice(1));
        const twin = await host(server, log, players);
        const api = players[viewer] ?? server.api;
        const refused = viewer === game.you.seat ? refusedActions(game) : [{ type: 'callEnd' }];
        expect(await everythingTold(api, twin, refused)).toEqual(
          await everythingTold(api, table, refused),
        );
      }
    }
  });

  test('shows a sealed choice nowhere, as it is made, until the last is in', async () => {
    const players = await server.api.signUpMany(seats);
    const offline = newGame(players).playUntil(inPhase(sealedPhase));
    const last = seats - 1;
    const choiceOf = (seat, variant) => {
      const [{ type, cards }] = offline.game(seat).you.prompt.legal;
      return cards ? { type, card: cards[variant] } : { type, amount: 2000 * variant };
    };

    const before = [];
    const after = [];
    for (const variant of [0, 1]) {
      const table = await host(server, offline.log, players);
      const viewers = [players[last], server.api];
      const sockets = await Promise.all(viewers.map((viewer) => viewer.socket()));
      for (const socket of sockets) await socket.subscribe(table.id, undefined, false, true);
      for (let seat = 0; seat < last; seat++) {
        expect((await table.act(seat, choiceOf(seat, variant))).status).toBe(200);
      }
      await Promise.all(sockets.map((socket) => socket.caughtUp()));
      before.push([
        sockets.map(({ received }) =>
          anonymised(
            received.filter(({ type }) => type === 'update'),
            table,
          ),
        ),
        await Promise.all(viewers.map((viewer) => everythingTold(viewer, table))),
      ]);
      after.push((await table.act(last, choiceOf(last, 0))).body.state.lastReveal);
    }
    expect(before[1]).toEqual(before[0]);
    expect(after[1]).not.toEqual(after[0]);
  });
});

test.each(['for-sale', 'high-bid'])(
  'a standing order in %s shows neither when it is set, nor when it plays, nor after the end',
  async (type) => {
    const players = await server.api.signUpMany(3);
    const offline = new CommandGame(
      { type },
      players.map(({ id }) => id),
    );
    const { you, state } = offline.playUntil((game) => game.state.auction !== null).game();
    const [opener, orderer] = [you.seat, (you.seat + 1) % 3];
    const [{ min, step }] = you.prompt.legal;
    const [plain, ordered] = [
      await host(server, offline.log, players),
      await host(server, offline.log, players),
    ];
    const viewers = [players[opener], server.api];
    const sockets = await Promise.all(viewers.map((viewer) => viewer.socket()));
    for (const socket of sockets) await socket.subscribe(ordered.id, undefined, false, true);
    async function expectAlike() {
      for (const viewer of viewers) {
        expect(await everythingTold(viewer, ordered)).toEqual(await everythingTold(viewer, plain));
      }
    }

    const order = { auction: state.auction, max: 987_654 };
    await players[orderer].ok('PUT', `${ordered.path}/order`, { ...order, max: 0 });
    await players[orderer].ok('DELETE', `${ordered.path}/order`);
    await players[orderer].ok('PUT', `${ordered.path}/order`, order);
    for (const socket of sockets) {
      await socket.caughtUp();
      expect(socket.received.filter(({ type }) => type === 'update')).toHaveLength(1);
    }
    await expectAlike();

    for (const table of [plain, ordered]) await table.act(opener, { type: 'bid', amount: min });
    await plain.act(orderer, { type: 'bid', amount: min + step });
    await expectAlike();

    for (const player of players) await player.ok('POST', `${ordered.path}/resign`);
    expect((await server.api.read(`${ordered.path}?wait=50`)).status).toBe('finished');
    expect(JSON.stringify(await everythingTold(players[opener], ordered))).not.toMatch(/:987654\b/);
  },
);
