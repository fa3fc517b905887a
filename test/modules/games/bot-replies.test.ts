import { afterEach, expect, test, vi } from 'vitest';
import { HouseBots } from '../../../src/bots/house-bots.js';
import { MAX_REPLIES } from '../../../src/modules/games/limits.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const bots = new HouseBots({ threads: 1, searchBudget: 0.01 });
const server = useServer({ bots });
afterEach(() => vi.restoreAllMocks());

const isByBot = ({ data }) => data.by === 'bot';

/** A game in which it is the player's turn. */
async function against(levels: string[], terms = {}) {
  const game = { seats: levels.length + 1, bots: levels, seed: 'replies', ...terms };
  const table = await Table.start(server.api, game);
  return { table, game: await table.players[0].read(`${table.path}?wait=20`) };
}

function countCommits() {
  const emit = vi.spyOn(server.modules.games.internals.commands, 'emit');
  return (id: string) => emit.mock.calls.filter(([, game]) => game.match.id === id);
}

test.each(['for-sale', 'high-bid'])(
  'a move at %s is one commit, and is answered with the next prompt',
  async (type) => {
    const { table, game: first } = await against(['steady', 'random'], { type });
    const commitsOf = countCommits();
    vi.spyOn(bots, 'chooseAtOnce').mockImplementation((_level, game) => meekAction(game));
    let [game, moves] = [first, 0];
    for (; game.status === 'active'; moves++) {
      game = await table.players[0].ok('POST', `${table.path}/actions`, meekAction(game));
    }
    expect(commitsOf(table.id)).toHaveLength(moves);
    expect((await table.events()).filter(isByBot).length).toBeGreaterThan(moves);
  },
);

test('a bot that replies is shown its own seat, and every event so far', async () => {
  const { table, game } = await against(['steady', 'steady']);
  const seen = [];
  vi.spyOn(bots, 'chooseAtOnce').mockImplementation((_level, view, events) => {
    seen.push([view.you.seat, view.seq - events().length, events().at(0).data.seed]);
    return meekAction(view);
  });
  await table.act(0, { type: 'bid', amount: game.you.prompt.legal[0].min });
  expect(seen[0]).toEqual([game.state.passed[1] ? 2 : 1, 0, undefined]);
  expect(new Set(seen.map(([, missing]) => missing))).toEqual(new Set([0]));
});

test('a retry is answered with the same replies', async () => {
  const { table, game } = await against(['random', 'random']);
  const move = () => table.act(0, meekAction(game), { 'idempotency-key': 'once' });
  const { body } = await move();
  expect((await table.events()).slice(game.seq, body.seq).some(isByBot)).toBe(true);
  expect((await move()).body).toEqual(body);
});

test.each([
  ['throws', () => JSON.parse('')],
  ['breaks the rules', () => ({ type: 'bid', amount: 1 })],
])("a bot that %s makes the harmless move, and the player's stands", async (_, choose) => {
  const { table, game } = await against(['steady', 'steady']);
  vi.spyOn(bots, 'chooseAtOnce').mockImplementation(choose);
  const { status, body } = await table.act(0, meekAction(game));
  const replies = (await table.events()).slice(game.seq).filter(isByBot);
  expect([status, body.waitingOn]).toEqual([200, [0]]);
  expect(new Set(replies.map(({ type }) => type))).toEqual(new Set(['passed']));
  expect(server.logs.at(-1)).toContain('A bot failed');
});

test('a long duel of bots is cut into commits, and goes on', async () => {
  const { table, game } = await against(['steady', 'steady'], { type: 'high-bid' });
  vi.spyOn(bots, 'choose').mockImplementation(async (...asked) => bots.chooseAtOnce(...asked));
  vi.spyOn(bots, 'chooseAtOnce').mockImplementation((_level, view) => {
    const bid = view.you.prompt.legal.find(({ type }) => type === 'bid');
    return bid && bid.min <= 4000 ? { type: 'bid', amount: bid.min } : meekAction(view);
  });
  const commitsOf = countCommits();
  const replies = () =>
    commitsOf(table.id).map(([, , { events }]) => events.filter(isByBot).length);
  await table.playUntil(({ seq, you }) => you.prompt && seq > game.seq + 2 * MAX_REPLIES);
  expect(replies()).toContain(MAX_REPLIES);
  expect(Math.max(...replies())).toBeLessThanOrEqual(MAX_REPLIES + 1);
});

test('a game that is left to bots takes a turn for each move', async () => {
  const { table } = await against(['steady', 'steady']);
  const atOnce = vi.spyOn(bots, 'chooseAtOnce');
  await table.players[0].ok('POST', `${table.path}/resign`);
  expect((await table.finish()).status).toBe('finished');
  expect(atOnce).not.toHaveBeenCalled();
});

test('subscribers get the Game before each reply, as it was, unless it waited on them', async () => {
  const { table, game } = await against(['steady', 'steady', 'steady']);
  const [mine, watching] = [await table.players[0].socket(), await server.api.socket()];
  for (const socket of [mine, watching]) await socket.subscribe(table.id, game.seq);
  await table.finish();
  await Promise.all([mine.caughtUp(), watching.caughtUp()]);

  const gamesOf = (socket) => socket.received.flatMap((message) => message.game ?? []);
  const beforeReplies = (await table.events())
    .slice(game.seq)
    .filter(isByBot)
    .map(({ seq }) => seq - 1);
  expect(gamesOf(watching).map(({ seq }) => seq)).toEqual(expect.arrayContaining(beforeReplies));
  const steps = gamesOf(mine).filter(({ seq }) => beforeReplies.includes(seq));
  expect(steps.length).toBeGreaterThan(3);
  for (const step of steps) {
    expect(step.waitingOn).not.toContain(0);
    const past = await table.players[0].read(`${table.path}?atSeq=${step.seq}`);
    expect(step).toEqual(past);
  }
});
