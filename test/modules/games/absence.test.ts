import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { HouseBots } from '../../../src/bots/house-bots.js';
import { StatementError } from '../../../src/db/errors.js';
import { forSale } from '../../../src/engine/index.js';
import { verify } from '../../../src/match/verify/index.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { inPhase, CommandGame, host } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

// Deadlines, stand-ins, resigning, and the bots that play for whoever is not there.

const clock = new TestClock();
const house = new HouseBots();
const honest = (level, game, events) => house.choose(level, game, events);
let choose = honest;
afterEach(() => void (choose = honest));
const server = useServer({
  clock,
  bots: { choose: (...given) => choose(...given), close: () => house.close() },
});

const inSeconds = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();
const movesIn = (events) =>
  events.filter(({ data }) => data.by).map(({ type, data }) => [type, data.seat, data.by]);

async function elapse(seconds) {
  clock.advance(seconds);
  await server.modules.games.internals.sweep.run();
}

/** Played meekly to `phase`, with a minute on the clock. */
async function timedTable(type, phase) {
  const players = await server.api.signUpMany(3);
  const offline = new CommandGame(
    { type, turnSeconds: 60 },
    players.map(({ id }) => id),
  );
  const log = offline
    .playUntil(inPhase(phase))
    .log.map((event) => ({ ...event, at: clock.now(), deadline: clock.now() + 60_000 }));
  return host(server, log, players);
}

/** Holds every bot's move until the returned function is called. */
function holdBots() {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  choose = (...given) => held.then(() => honest(...given));
  return release;
}

describe('a deadline', () => {
  test('restarts with each prompt, and plays the harmless move only once it is due', async () => {
    const table = await Table.start(server.api, { turnSeconds: 60 });
    const { waitingOn, deadline } = await table.game();
    expect(deadline).toBe(inSeconds(60));
    await elapse(59);
    const { body } = await table.act(waitingOn[0], { type: 'bid', amount: 1000 });
    expect(body.deadline).toBe(inSeconds(60));
    const [late] = body.waitingOn;
    const action = meekAction(await table.game(late));

    await elapse(59.999);
    expect((await table.game()).seq).toBe(body.seq);
    await elapse(0.001);
    expect(movesIn((await table.events()).slice(body.seq))).toEqual([['passed', late, 'timeout']]);
    expect((await table.game()).deadline).toBe(inSeconds(60));
    expect(await codeOf(table.act(late, action))).toBe('stale_prompt');
  });

  test.each([
    ['for-sale', 'selling', (game) => ({ card: Math.min(...game.state.mine.properties) })],
    ['high-bid', 'sealed', () => ({ amount: 0 })],
  ])('is shared by a sealed round of %s', async (type, phase, harmless) => {
    const table = await timedTable(type, phase);
    const before = await table.game(2);
    await elapse(30);
    expect((await table.act(1, meekAction(await table.game(1)))).body.deadline).toBe(
      before.deadline,
    );
    await elapse(30);
    expect(
      (await table.events(2)).slice(before.seq + 1, before.seq + 3).map(({ data }) => data),
    ).toEqual([
      { seat: 0, by: 'timeout' },
      { seat: 2, by: 'timeout', ...harmless(before) },
    ]);
  });

  test('that fell due just as the server restarted fires by itself, once', async () => {
    const table = await Table.start(server.api, { turnSeconds: 60 });
    const endless = await Table.start(server.api, { turnSeconds: null });
    const { seq, waitingOn } = await table.game();
    await server.restart(() => clock.advance(3600));
    await server.api.read(`${table.path}/events?after=${seq}&wait=50`);
    await elapse(0);
    expect(movesIn(await table.events())).toEqual([['passed', waitingOn[0], 'timeout']]);
    expect((await table.game()).deadline).toBe(inSeconds(60));
    expect(await endless.game()).toMatchObject({ seq, deadline: null });
  });

  test.each([-1, 1.5, 1_209_601, '60'])('of %j seconds is refused', async (turnSeconds) => {
    const player = await server.api.signUp();
    const { body } = await player.post('/v1/games', { type: 'for-sale', seats: 3, turnSeconds });
    expect(body.errors).toMatchObject([{ field: 'turnSeconds' }]);
  });
});

test('a bot stands in after three timeouts in a row, until the seat is reclaimed', async () => {
  const table = await Table.start(server.api, {
    turnSeconds: 60,
    seed: 'absent',
    options: { edition: 'iello' },
  });
  const untilAsked = () => table.playUntil(({ waitingOn }) => waitingOn.includes(0));
  async function missTurns(count) {
    for (let missed = 0; missed < count; missed++) {
      await untilAsked();
      await elapse(60);
    }
    return (await table.game()).players[0].control;
  }
  const release = holdBots();
  expect(await missTurns(2)).toBe('player');
  await table.act(0, meekAction(await untilAsked().then(() => table.game())));
  expect(await missTurns(2)).toBe('player');
  expect(await missTurns(1)).toBe('standIn');

  await untilAsked();
  expect((await table.game()).you.prompt).toBeNull();
  expect((await table.players[0].read('/v1/me/turns')).items).toEqual([]);
  expect((await table.act(0, { type: 'pass' })).body).toMatchObject({
    code: 'not_your_turn',
    detail: expect.stringContaining('reclaim'),
  });

  // The bot was thinking when the seat was taken back, so its move must come to nothing.
  const reclaimed = await table.players[0].ok('POST', `${table.path}/reclaim`);
  release();
  await elapse(0);
  expect(reclaimed.players[0].control).toBe('player');
  expect(await codeOf(table.act(0, meekAction(reclaimed)))).toBe(200);
  expect(movesIn(await table.events()).filter(([, , by]) => by === 'bot')).toEqual([]);
});

test.each(['for-sale', 'high-bid'])(
  '%s reaches its result though everyone vanishes',
  async (type) => {
    const table = await Table.start(server.api, { type, turnSeconds: 1, seed: 'vanished' });
    let game = await table.game();
    while (game.status === 'active' && game.players.some(({ control }) => control === 'player')) {
      await elapse(1);
      game = await table.game();
    }
    expect((await server.api.read(`${table.path}?wait=50`)).status).toBe('finished');
    const exported = await server.api.read(`${table.path}/export`);
    const movers = movesIn(exported.events).map(([, , by]) => by);
    expect(movers.filter((by) => by === 'timeout')).toHaveLength(9);
    expect(movers).toContain('bot');
    expect(verify(exported).status).toBe('verified');
  },
);

test('resigning is for good and ranks last, and the others play on', async () => {
  choose = (_level, game) => Promise.resolve(meekAction(game));
  const table = await Table.start(server.api, { seed: 'resigned' });
  const resign = () => table.players[1].post(`${table.path}/resign`);
  const { body } = await resign();
  expect(body).toMatchObject({
    status: 'active',
    you: { prompt: null },
    players: [{}, { control: 'resigned' }, {}],
  });
  expect(await codeOf(resign())).toBe(200);
  expect(await codeOf(table.players[1].post(`${table.path}/reclaim`))).toBe('forbidden');

  // The others throw their money away, so that only resigning can rank the seat last.
  const { result } = await table.finish((game) => {
    const { max } = game.you.prompt.legal[0];
    return max ? { type: 'bid', amount: max } : meekAction(game);
  });
  expect(result.standings[2]).toMatchObject({ seat: 1, rank: 3 });
  expect(result.standings[2].total).toBeGreaterThan(result.standings[1].total);
  expect((await table.events()).filter(({ type }) => type === 'controlChanged')).toHaveLength(1);
  expect(await codeOf(resign())).toBe('wrong_status');
});

describe('a bot', () => {
  test("is given its seat's view and events, and nothing else", async () => {
    const table = await timedTable('high-bid', 'sealed');
    await table.act(0, { type: 'sealedBid', amount: 500 });
    const { you } = await table.game(1);
    let release;
    const given = new Promise((resolve) => {
      choose = (level, game, events) => {
        if (game.id !== table.id) return honest(level, game, events);
        resolve({ level, game, events: events() });
        return new Promise((answer) => (release = () => answer(meekAction(game))));
      };
    });
    const game = await table.players[1].ok('POST', `${table.path}/resign`);
    expect(await given).toEqual({
      level: 'steady',
      game: { ...game, you },
      events: (await table.events(1)).map((event) => ({ ...event, player: undefined })),
    });
    release();
  });

  test.each([
    ['throws', () => Promise.reject(new Error('no idea'))],
    ['overbids', () => Promise.resolve({ type: 'bid', amount: 99_000 })],
    ['sends nonsense', () => Promise.resolve({ type: 'bid', amount: '5000' })],
    ['plays another game', () => Promise.resolve({ type: 'callEnd' })],
  ])('that %s plays the harmless move', async (_fault, faulty) => {
    choose = faulty;
    const table = await Table.start(server.api, { bots: ['steady', 'random'] });
    await table.playUntil(({ state }) => state.auction === 3);
    const moves = movesIn(await table.events()).filter(([, , by]) => by === 'bot');
    expect(new Set(moves.map(([type]) => type))).toEqual(new Set(['passed']));
    expect(server.logs.filter((line) => line.includes(table.id)).join()).toContain('A bot failed');
  });

  const failures = ({ id }) =>
    server.logs.filter((line) => line.includes(id) && line.includes('Failed to take'));

  /** Makes the rules throw on the bots' moves that `fails` picks. */
  function breakEngine(fails) {
    const decide = forSale.decide;
    const spy = vi.spyOn(forSale, 'decide').mockImplementation((state, move, chance) => {
      if (move.by === 'bot' && fails(move.action)) throw new Error('A bug in the rules');
      return decide(state, move, chance);
    });
    onTestFinished(() => spy.mockRestore());
    return spy;
  }

  test('whose move makes the engine throw plays the harmless move', async () => {
    choose = (_level, game) =>
      Promise.resolve({ type: 'bid', amount: game.you.prompt.legal[0].min });
    breakEngine(({ type }) => type === 'bid');
    const table = await Table.start(server.api, { bots: ['steady', 'random'] });

    await table.playUntil(({ state }) => state.auction === 2);

    const moves = movesIn(await table.events()).filter(([, , by]) => by === 'bot');
    expect(new Set(moves.map(([type]) => type))).toEqual(new Set(['passed']));
  });

  test('keeps its own move when it is the commit that fails', async () => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const { seq, waitingOn } = await table.game();
    const { cache } = server.modules.games.internals;
    choose = (level, game, events) => {
      if (game.id !== table.id) return honest(level, game, events);
      if (failures(table).length === 0)
        vi.spyOn(cache, 'withChange').mockRejectedValueOnce(new StatementError('Deadlock'));
      return Promise.resolve({ type: 'bid', amount: 2000 });
    };
    await table.players[waitingOn[0]].ok('POST', `${table.path}/resign`);
    await eventually(() => expect(failures(table)).toHaveLength(1));

    await elapse(60);

    const { items } = await server.api.read(`${table.path}/events?after=${seq + 1}&wait=50`);
    expect(items[0]).toMatchObject({ type: 'bidPlaced', data: { by: 'bot', amount: 2000 } });
  });

  test('whose every move makes the engine throw is tried again only after a minute', async () => {
    const spy = breakEngine(() => true);
    const table = await Table.start(server.api, { bots: ['steady', 'random'], turnSeconds: null });
    const { seq } = await table.playUntil(({ waitingOn }) => waitingOn[0] !== 0);
    await eventually(() => expect(failures(table)).toHaveLength(1));

    for (const seconds of [2, 1, 56]) await elapse(seconds);
    await table.game();
    expect(failures(table)).toHaveLength(1);

    spy.mockRestore();
    await elapse(1);
    const { items } = await server.api.read(`${table.path}/events?after=${seq}&wait=50`);
    expect(items[0].data.by).toBe('bot');
  });

  test('whose turn a stopped server left takes it after the restart', async () => {
    const players = await server.api.signUpMany(3);
    const offline = new CommandGame(
      {},
      players.map(({ id }) => id),
    );
    const { seat } = offline.game().you;
    const resigned = {
      ...offline.log.at(-1),
      seq: offline.log.length + 1,
      type: 'controlChanged',
      data: { seat, control: 'resigned' },
    };
    // A server that is stopping commits what it has in hand, but starts no bot.
    await server.context.background.stop();
    const table = await host(server, [...offline.log, resigned], players);
    expect((await table.game()).seq).toBe(resigned.seq);
    await server.restart();
    const { items } = await server.api.read(`${table.path}/events?after=${resigned.seq}&wait=50`);
    expect(items[0].data).toMatchObject({ seat, by: 'bot' });
  });
});

// Last, as it leaves every earlier game overdue.
test('a lobby that never fills expires after a week', async () => {
  const player = await server.api.signUp();
  const week = 7 * 24 * 3600;
  const { id, expiresAt } = await player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
  expect(expiresAt).toBe(inSeconds(week));
  await elapse(week - 1);
  expect((await player.read(`/v1/games/${id}`)).status).toBe('lobby');
  await elapse(1);
  const { items } = await player.read(`/v1/games/${id}/events`);
  expect(items.at(-1)).toMatchObject({ type: 'gameCancelled', data: { reason: 'expired' } });
});
