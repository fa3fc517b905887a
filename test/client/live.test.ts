import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Outcry, runBot } from '../../src/client/index.js';
import { TestClock } from '../support/clock.js';
import { eventually, seqsUpTo } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { meekAction } from '../support/table.js';
import { FlakyProxy } from './flaky-proxy.js';

const clock = new TestClock();
const server = useServer({ clock, heartbeatMs: 250 });
const DUEL = { type: 'high-bid', seats: 2 } as const;

/** One player, through the proxy and past it. */
let proxy, flaky, direct;

const signUp = () => new Outcry({ url: server.url }).signUp(randomUUID(), 'bot');

beforeEach(async () => {
  proxy = await FlakyProxy.start(server.url);
  direct = await signUp();
  flaky = new Outcry({ url: proxy.url, token: direct.token, retryDelayMs: 2, retries: 20 });
});
afterEach(() => proxy.close());

const create = (terms = {}) =>
  direct.post('/v1/games', {
    body: { type: 'for-sale', seats: 3, bots: ['random', 'random'], ...terms },
  });
const myTurn = ({ id }) => direct.get('/v1/games/{id}', { path: { id }, query: { wait: 50 } });
const say = ({ id }, text) => direct.post('/v1/games/{id}/chat', { path: { id }, body: { text } });
const movesIn = async ({ id }, by) =>
  (await direct.events(id)).filter(({ data }) => data.by === by);

function connect(client, options?) {
  const socket = client.connect(options);
  onTestFinished(() => socket.close());
  const statuses = [];
  socket.on('status', (status) => statuses.push(status));
  return { socket, statuses };
}

function start(strategy, options = {}) {
  const bot = runBot(strategy, { client: flaky, ...options });
  onTestFinished(() => bot.stop());
  return bot;
}

/** Without the promptId, which is runBot's to add. */
const meek = (game) => ({ ...meekAction(game), promptId: undefined });

describe('over HTTP', () => {
  test('a call whose answer is lost takes effect once', async () => {
    const lost = proxy.next('201 Created', 'cut');
    const { id } = await flaky.post('/v1/games', { body: DUEL });
    await lost;
    const { items } = await direct.get('/v1/games', { query: { mine: true } });
    expect(items).toMatchObject([{ id }]);
  });

  test('`act` answers the prompt of the Game that it is given', async () => {
    const game = await myTurn(await create());
    await expect(direct.act(game, { type: 'bid', amount: 99_000 })).rejects.toMatchObject({
      code: 'illegal_action',
      problem: { legal: game.you.prompt.legal },
    });
    await direct.act(game, { type: 'pass' });
    await myTurn(game);
    await expect(direct.act(game, { type: 'pass' })).rejects.toMatchObject({
      code: 'stale_prompt',
    });
  });

  test('`queue` leaves when aborted, rejoins when expired, and gives the game', async () => {
    const statuses = async () =>
      (await direct.get('/v1/me/tickets')).items.map(({ status }) => status);
    const untilWaiting = () =>
      eventually(async () => expect((await statuses())[0]).toBe('waiting'));

    const leaving = new AbortController();
    const abandoned = flaky.queue(DUEL, { signal: leaving.signal });
    await untilWaiting();
    leaving.abort(new Error('Enough'));
    await expect(abandoned).rejects.toThrow('Enough');

    const gameId = flaky.queue(DUEL);
    await untilWaiting();
    await eventually(async () => {
      clock.advance(121);
      expect((await statuses())[0]).toBe('expired');
      proxy.cutAll();
    });
    await untilWaiting();
    expect(await (await signUp()).queue(DUEL)).toBe(await gameId);
    expect(await statuses()).toEqual(['matched', 'expired', 'left']);
  });
});

describe('a socket', () => {
  test('catches up on events and chat after a drop, with none missed or repeated', async () => {
    const game = await myTurn(await create());
    await say(game, 'before');
    const { socket, statuses } = connect(flaky);
    const [seqs, chat] = [[], []];
    socket.follow(game.id, {
      onUpdate: (_game, events) => seqs.push(...events.map(({ seq }) => seq)),
      onChat: ({ text }) => chat.push(text),
    });
    await eventually(() => expect(chat).toEqual(['before']));

    proxy.refusing = true;
    proxy.cutAll();
    await say(game, 'during');
    const { seq } = await myTurn(await direct.act(game, { type: 'pass' }));
    proxy.refusing = false;

    await eventually(() => expect(seqs).toEqual(seqsUpTo(seq)));
    await say(game, 'after');
    await eventually(() => expect(chat).toEqual(['before', 'during', 'after']));
    expect(statuses).toEqual(['online', 'offline', 'online']);
  });

  test.each(['cut', 'swallow'])('makes a move once when its ack is lost (%s)', async (fate) => {
    const game = await myTurn(await create());
    const { socket } = connect(flaky, { silenceMs: 1000 });
    const lost = proxy.next('"ack"', fate);
    // With no promptId, only the key stands between this and a second pass.
    const seq = await socket.act(game.id, { type: 'pass' });
    await lost;
    expect(seq).toBeGreaterThan(game.seq);
    expect(await movesIn(game, 'player')).toHaveLength(1);
  });

  test('lets a spectator follow a public game, and not a private one', async () => {
    const [open, closed] = [await create(), await create({ visibility: 'private' })];
    const { socket } = connect(flaky.withToken(undefined));
    const seen = new Promise((onUpdate) => socket.follow(open.id, { onUpdate }));
    const refused = new Promise((onError) => socket.follow(closed.id, { onError }));
    expect(await seen).toMatchObject({ id: open.id, you: null });
    expect(await refused).toMatchObject({ code: 'not_found' });
  });

  test('stops for good on a bad token', async () => {
    const { socket, statuses } = connect(flaky.withToken('outcry_wrong'));
    await expect(socket.act(randomUUID(), { type: 'pass' })).rejects.toMatchObject({
      code: 'unauthenticated',
    });
    expect([statuses, proxy.connections]).toEqual([['closed'], 1]);
  });
});

describe('runBot', () => {
  test('plays several games at once through drops and a restart, deciding each prompt once', async () => {
    const games = await Promise.all([create(), create(), create({ ...DUEL, bots: ['steady'] })]);
    let chunks = 0;
    proxy.fateOf = () => (++chunks % 29 === 0 ? 'cut' : 'pass');
    const asked = [];
    const onError = vi.fn();
    const bot = start(
      async (game, events) => {
        expect(events.map(({ seq }) => seq)).toEqual(seqsUpTo(game.seq));
        if (asked.push(`${game.id} ${game.you.prompt.id}`) === 12) {
          // A built-in bot's turn that the restart cut short is taken up a second later.
          await server.restart(() => clock.advance(2));
        }
        return meek(game);
      },
      { onError },
    );

    const ended = await Promise.all(games.map(({ id }) => bot.finished(id)));
    expect(ended.map(({ status }) => status)).toEqual(['finished', 'finished', 'finished']);
    const moves = await Promise.all(games.map((game) => movesIn(game, 'player')));
    expect(moves.flat()).toHaveLength(asked.length);
    expect(new Set(asked).size).toBe(asked.length);
    expect(proxy.connections).toBeGreaterThan(3);
    expect(onError).not.toHaveBeenCalled();
  });

  test('answers invitations by its rule, those that were waiting too, and plays', async () => {
    const { id: botId } = await direct.get('/v1/me');
    const host = await server.api.signUp();
    const invite = (name, terms = {}) =>
      host.ok('POST', '/v1/games', { ...DUEL, name, invitees: [botId], ...terms });
    const read = ({ id }) => host.read(`/v1/games/${id}`);
    const waiting = await invite('yes', { seed: 'chosen' });
    const failure = new Error('No opinion');
    const onError = vi.fn();
    const acceptInvitation = ({ name }) =>
      name === 'fails' ? Promise.reject(failure) : name === 'yes';

    const bot = start(meek, { acceptInvitation, onError });

    await eventually(async () => expect((await read(waiting)).status).toBe('active'));
    const declined = await invite('no');
    const accepted = await invite('yes', { visibility: 'private', seating: 'random' });
    const unanswered = await invite('fails');
    await eventually(async () => {
      expect((await read(declined)).invitations[0].status).toBe('declined');
      expect((await read(accepted)).status).toBe('active');
      expect(onError).toHaveBeenCalledWith(failure, unanswered.id);
    });
    expect((await read(unanswered)).invitations[0].status).toBe('pending');

    await host.ok('POST', `/v1/games/${accepted.id}/resign`);
    await eventually(async () => expect(await movesIn(accepted, 'player')).not.toEqual([]));
    await direct.post('/v1/games/{id}/finish', { path: { id: accepted.id } });
    expect((await bot.finished(accepted.id)).status).toBe('finished');
  });

  test('drops an answer that came too late, and plays on', async () => {
    const game = await myTurn(await create({ turnSeconds: 10 }));
    const onError = vi.fn();
    const strategy = vi.fn(meek).mockImplementationOnce(async () => {
      clock.advance(10);
      await eventually(async () => expect(await movesIn(game, 'timeout')).toHaveLength(1));
      await myTurn(game);
      return { type: 'bid', amount: 18_000 };
    });
    await new Promise((onGameOver) => start(strategy, { onError, onGameOver }));

    const moves = await movesIn(game, 'player');
    expect(moves.map(({ type }) => type)).not.toContain('bidPlaced');
    expect(onError).not.toHaveBeenCalled();
  });

  /** A duel whose clock runs out, once `isReady`, until a stand-in has the bot's seat. */
  async function loseSeat(isReady = () => true) {
    const game = await create({ ...DUEL, bots: [], turnSeconds: 10 });
    const rival = await signUp();
    const path = { id: game.id };
    let seen = await rival.post('/v1/games/{id}/join', { path });
    while (seen.players[0].control === 'player') {
      if (seen.you.prompt) await rival.act(seen, meek(seen));
      else if (isReady()) clock.advance(10);
      await server.modules.games.internals.sweep.run();
      seen = await rival.get('/v1/games/{id}', { path });
    }
    const control = async () => (await rival.get('/v1/games/{id}', { path })).players[0].control;
    return { id: game.id, control };
  }

  test('takes its seat back from a stand-in', async () => {
    const { control } = await loseSeat();
    start(meek);
    await eventually(async () => expect(await control()).toBe('player'));
  });

  test('takes back a seat that it lost while connected, once its strategy is free', async () => {
    let wake;
    const loaded = new Promise((resolve) => (wake = resolve));
    const strategy = vi.fn((game) => loaded.then(() => meek(game)));
    start(strategy);
    const { control } = await loseSeat(() => strategy.mock.calls.length > 0);
    expect(await control()).toBe('standIn');

    wake();
    await eventually(async () => expect(await control()).toBe('player'));
  });

  test('leaves the stand-in a seat in which its strategy fails', async () => {
    const onError = vi.fn();
    let failing = true;
    start((game) => (failing ? Promise.reject(new Error('No idea')) : meek(game)), { onError });
    const { control } = await loseSeat(() => onError.mock.calls.length > 0);

    // A whole other game is time enough for a reclaim to have been made.
    failing = false;
    const path = { id: (await create()).id };
    await eventually(async () =>
      expect((await direct.get('/v1/games/{id}', { path })).status).toBe('finished'),
    );
    expect(await control()).toBe('standIn');
  });

  test('reports an illegal move, and goes on with its other games', async () => {
    const [bad, good] = [await create(), await create()];
    const onError = vi.fn();
    const bot = start(
      (game) => (game.id === bad.id ? { type: 'bid', amount: 99_000 } : meek(game)),
      {
        onError,
      },
    );
    await expect(bot.finished(bad.id)).rejects.toMatchObject({ code: 'illegal_action' });
    expect((await bot.finished(good.id)).status).toBe('finished');
    expect(onError.mock.calls).toMatchObject([[{ code: 'illegal_action' }, bad.id]]);
  });

  test('stops when told to, and when its token is refused', async () => {
    const { id } = await create({ bots: [] });
    const bot = start(meek);
    const finished = bot.finished(id);
    bot.stop();
    await expect(finished).rejects.toThrow('stopped');
    await bot.done;

    const refused = start(meek, { client: flaky.withToken('outcry_wrong') });
    await expect(refused.done).rejects.toMatchObject({ code: 'unauthenticated' });
    expect(() => runBot(meek, { client: flaky.withToken(undefined) })).toThrow('needs a token');
  });
});
