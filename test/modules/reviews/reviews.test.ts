import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { HouseBots } from '../../../src/bots/house-bots.js';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { reviewCommand } from '../../../src/cli/review.js';
import { Outcry } from '../../../src/client/index.js';
import { finish, resign } from '../../../src/match/moves.js';
import { MAX_REVIEWS_UNDER_WAY } from '../../../src/modules/reviews/limits.js';
import { Reviewer } from '../../../src/modules/reviews/reviewer.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { scratchFolder } from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { host, CommandGame } from '../../support/offline.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const MOVES = 4;
const AGREED = { expert: { type: 'pass' }, cost: null };
const judge = vi.fn(async () => AGREED);
const chances = vi.fn(async () => [0.5, 0.25, 0.25]);
const clock = new TestClock();
const server = useServer({
  clock,
  env: { RATE_LIMIT: 'on' },
  bots: { judge, chances, close: async () => {} },
});

let players;
beforeAll(async () => (players = await server.api.signUpMany(3)));
afterEach(() => [judge, chances].forEach((mock) => mock.mockReset()));

/** A game that was ended after four passes, or four of whatever is chosen. */
async function shortGame(terms = {}, choose = meekAction) {
  const ids = players.map(({ id }) => id);
  let moves = 0;
  const game = new CommandGame(terms, ids).playUntil(() => moves++ === MOVES, choose);
  for (const id of ids.slice(1)) game.apply(resign(game.position, id, 0));
  game.apply(finish(game.position, ids[0], 0));
  const { id, path } = await host(server, game.log, players);
  return { id, export: `${path}/export`, path: `${path}/review` };
}

/** From now on each judgement waits to be answered, or for the server to stop. */
function holdJudgements() {
  const held = [];
  judge.mockImplementation(
    (evidence, asker, signal) =>
      new Promise((resolve) => {
        held.push({ gameId: evidence().game.id, asker, resolve });
        signal.addEventListener('abort', () => resolve(null));
      }),
  );
  return {
    async next() {
      await eventually(() => expect(held).not.toEqual([]));
      return held.shift();
    },
    release() {
      judge.mockImplementation(async () => AGREED);
      for (const { resolve } of held.splice(0)) resolve(AGREED);
    },
  };
}

test('the route, the client and the command give the same review', async () => {
  const house = new HouseBots({ threads: 1 });
  onTestFinished(() => house.close());
  judge.mockImplementation((...given) => house.judge(...given));
  chances.mockImplementation((...given) => house.chances(...given));
  const allIn = (game) =>
    game.state.round === 1 ? { type: 'bid', amount: 18_000 } : meekAction(game);
  const game = await shortGame({ turnSeconds: 60 }, allIn);

  const review = await new Outcry({ url: server.url }).review(game.id);

  expect(review).toMatchObject({ gameId: game.id, status: 'ready', progress: 1, truncated: false });
  expect(review.decisions[0]).toMatchObject({
    by: 'player',
    played: { type: 'bid', amount: 18_000 },
  });
  const { seat } = review.decisions[0];
  expect(await server.api.read(`${game.path}?seat=${seat}`)).toEqual({
    ...review,
    decisions: review.decisions.filter((decision) => decision.seat === seat),
  });
  expect(review.chances.length).toBeGreaterThan(3);
  expect(review.chances.at(-1).bySeat).toEqual([1, 0, 0]);

  const file = join(await scratchFolder(), 'game.json');
  await writeFile(file, JSON.stringify(await server.api.read(game.export)));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await reviewCommand.parseAsync([file, '--json'], { from: 'user' });
  expect(JSON.parse(log.mock.calls[0][0])).toEqual(review);
  await reviewCommand.parseAsync([file, '--json', '--seat', `${seat}`], { from: 'user' });
  expect(JSON.parse(log.mock.calls[1][0]).chances).toEqual(review.chances);
});

test('only a finished game is reviewed, and only for those who may see it', async () => {
  const [player] = players;
  const active = await Table.start(server.api, {}, players);
  const { id } = await player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3 });
  const refusalOf = async (path) => (await player.get(`${path}/review`)).body;
  expect(await refusalOf(active.path)).toMatchObject({
    code: 'wrong_status',
    detail: 'This game is being played, so it cannot be reviewed yet.',
  });
  expect((await refusalOf(`/v1/games/${id}`)).detail).toContain('has not started');
  await player.ok('POST', `/v1/games/${id}/cancel`);
  expect((await refusalOf(`/v1/games/${id}`)).detail).toContain('was cancelled');

  const { path } = await shortGame({ visibility: 'private' });
  const outsiders = [server.api, await server.api.signUp()];
  const refusals = () => Promise.all(outsiders.map((api) => codeOf(api.get(path))));
  expect(await refusals()).toEqual(['not_found', 'not_found']);
  expect(await codeOf(player.get(`${path}?seat=3`))).toBe('invalid_request');
  expect(judge).not.toHaveBeenCalled();

  expect(await player.read(path)).toMatchObject({ status: 'ready' });
  expect(await refusals()).toEqual(['not_found', 'not_found']);
});

test('each decision is judged once, whoever asks, across a restart and a rebuild', async () => {
  const { path } = await shortGame();
  const judgements = holdJudgements();
  const answers = await Promise.all(players.map((player) => player.read(`${path}?wait=0`)));
  for (const answer of answers)
    expect(answer).toMatchObject({ status: 'pending', decisions: [], chances: [] });
  (await judgements.next()).resolve({ ...AGREED, cost: 0.5 });
  await judgements.next();

  await server.restart();
  judge.mockReset();

  const [review, again] = await Promise.all([server.api.read(path), players[0].read(path)]);
  expect(review.decisions.map(({ cost }) => cost)).toEqual([0.5, null, null, null]);
  expect(again).toEqual(review);
  await rebuildProjections(server.context.database, () => {});
  expect(await server.api.read(`${path}?wait=0`)).toEqual(review);
  expect(judge).toHaveBeenCalledTimes(MOVES - 1);
  expect(chances).toHaveBeenCalledTimes(review.chances.length - 1);
});

test.each([MOVES, 1])(
  'a review that 0.2.0 left with %i decisions keeps them, and gains chances',
  async (count) => {
    const [fresh, old] = [await shortGame(), await shortGame()];
    const review = await server.api.read(fresh.path);
    const kept = review.decisions.slice(0, count).map((one) => ({ ...one, cost: 0.25 }));
    // As the migration leaves it, which stored-by-releases.test.ts checks.
    const { database } = server.context;
    await database.queries.review.create({ data: { gameId: old.id, seq: 0, decisions: kept } });
    await rebuildProjections(database, () => {});
    judge.mockClear();

    expect(await server.api.read(old.path)).toEqual({
      ...review,
      gameId: old.id,
      decisions: [...kept, ...review.decisions.slice(count)],
    });
    expect(judge).toHaveBeenCalledTimes(MOVES - count);
  },
);

test('an estimate that is turned away is asked for again, and no other is', async () => {
  const { path } = await shortGame();
  chances.mockResolvedValueOnce([1, 0, 0]).mockResolvedValueOnce(null);

  const points = (await server.api.read(path)).chances.map(({ bySeat }) => bySeat);

  expect(points.slice(0, 2)).toEqual([
    [1, 0, 0],
    [0.5, 0.25, 0.25],
  ]);
  expect(chances).toHaveBeenCalledTimes(points.length);
});

test("a node leaves another's review alone until it falls silent, and then goes on with it", async () => {
  const { id, path } = await shortGame();
  const game = await server.modules.games.internals.cache.read(id);
  const judgements = holdJudgements();
  const otherNode = new Reviewer(server.context, { judge, chances }).run(game, () => 'elsewhere');
  const first = await judgements.next();
  clock.advance(1);
  first.resolve({ ...AGREED, cost: 0.5 });
  const stalled = await judgements.next();
  judge.mockReset();

  expect(await new Reviewer(server.context, { judge, chances }).run(game, () => 'here')).toBe(
    false,
  );
  expect(judge).not.toHaveBeenCalled();

  clock.advance(15);
  const review = await server.api.read(path);
  expect(review.decisions.map(({ cost }) => cost)).toEqual([0.5, null, null, null]);
  stalled.resolve({ ...AGREED, cost: 0.9 });
  expect(await otherNode).toBe(false);
  expect(await server.api.read(path)).toEqual(review);
});

test('a judgement that fails is an error, and the next request goes on from it', async () => {
  const { path } = await shortGame();
  judge.mockResolvedValueOnce(AGREED).mockRejectedValueOnce(new Error('The thread died'));

  expect((await fetch(server.url + path)).status).toBe(500);

  expect((await server.api.read(path)).decisions).toHaveLength(MOVES);
  expect(judge).toHaveBeenCalledTimes(MOVES + 1);
});

test("one player's many reviews are capped, and do not slow one that another asks for too", async () => {
  const [greedy, other] = players;
  const [extra, ...games] = await Promise.all(
    range(0, MAX_REVIEWS_UNDER_WAY).map(() => shortGame()),
  );
  const judgements = holdJudgements();
  for (const { path } of games) await greedy.read(`${path}?wait=0`);
  const begun = [];
  while (begun.length < games.length) begun.push(await judgements.next());
  expect(begun.map(({ asker }) => asker)).toEqual(games.map(() => greedy.id));
  expect(await codeOf(greedy.get(extra.path))).toBe('rate_limited');
  expect(await codeOf(greedy.get(`${games[0].path}?wait=0`))).toBe(200);

  await other.read(`/v1/games/${begun[0].gameId}/review?wait=0`);
  begun[0].resolve(AGREED);
  const shared = await judgements.next();
  expect(shared).toMatchObject({ gameId: begun[0].gameId, asker: other.id });

  judgements.release();
  for (const { resolve } of [shared, ...begun]) resolve(AGREED);
  for (const { path } of [...games, extra]) expect((await greedy.read(path)).status).toBe('ready');
});
