import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { BOTS_ONLY_GAMES_CAP, OPEN_GAMES_CAP } from '../../../src/modules/games/limits.js';
import {
  CHANGE_RATE,
  ENTERED_CAP,
  TOURNAMENT_GAME_RATE,
} from '../../../src/modules/tournaments/limits.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { Contest, LEAGUE } from '../../support/tournaments.js';

const clock = new TestClock();
let release;
const released = new Promise((resolve) => (release = resolve));
/** They think until the server stops, so their games stay open. */
const bots = { choose: () => released.then(() => null), close: () => Promise.resolve() };
const server = useServer({ clock, bots, env: { RATE_LIMIT: 'on' } });
afterAll(() => release());

const CAPS = [OPEN_GAMES_CAP, BOTS_ONLY_GAMES_CAP, ENTERED_CAP].map((cap) => [cap, cap.max]);
afterEach(() => {
  for (const [cap, max] of CAPS) cap.max = max;
  vi.restoreAllMocks();
});

const gamesIn = ({ rounds }) => rounds.map(({ gameIds }) => gameIds.length);
const LOBBY = { type: 'for-sale', seats: 3 };

test("its games count against its organiser's, and a round waits for room", async () => {
  OPEN_GAMES_CAP.max = 3;
  const contest = await Contest.open(server.api, 6, { rounds: 2 });
  const { organiser, path } = contest;
  const lobbies = [
    await organiser.ok('POST', '/v1/games', LOBBY),
    await organiser.ok('POST', '/v1/games', LOBBY),
  ];
  const cancelOne = () => organiser.ok('POST', `/v1/games/${lobbies.pop().id}/cancel`);
  expect((await organiser.post(`${path}/start`)).body.detail).toContain(
    'A round is 2 games, and you have room for 1 more',
  );

  await cancelOne();
  const started = await organiser.ok('POST', `${path}/start`);
  expect([gamesIn(started), started.heldUp]).toEqual([[2, 0], true]);
  expect(await codeOf(organiser.post('/v1/games', LOBBY))).toBe('limit_reached');

  await contest.concede(started.rounds[0].gameIds[0]);
  await contest.until(({ standings }) => standings[0].games === 1);
  await cancelOne();
  clock.advance(2);
  expect((await contest.until((one) => gamesIn(one)[1] === 2)).heldUp).toBe(false);
});

test("ten tables of built-in bots run at once, within the organiser's cap on those", async () => {
  BOTS_ONLY_GAMES_CAP.max = 12;
  const organiser = await server.api.signUp();
  const settings = { rounds: 20, roundsAtOnce: 20, bots: ['random', 'random', 'random'] };

  const started = [];
  for (let count = 0; count < 3; count++)
    started.push(await (await Contest.start(organiser, 0, settings)).read());

  expect(
    started.map((one) => [one.rounds.flatMap(({ gameIds }) => gameIds).length, one.heldUp]),
  ).toEqual([
    [10, false],
    [2, false],
    [0, true],
  ]);
  expect(await codeOf(organiser.post('/v1/games', { ...LOBBY, bots: ['steady'] }))).toBe(
    'limit_reached',
  );
});

test('256 players fit, and at most 256 of their games run at once', async () => {
  const invitee = await server.api.signUp();
  const settings = { type: 'high-bid', seats: 2, rounds: 12, invitees: [invitee.id] };
  const contest = await Contest.open(server.api, 0, {
    ...settings,
    bots: Array(255).fill('random'),
  });
  const { organiser, path } = contest;

  expect(await codeOf(organiser.post(`${path}/join`))).toBe('game_full');
  await invitee.ok('POST', `${path}/join`);
  const { rounds } = await organiser.ok('POST', `${path}/start`);

  expect(rounds.map(({ tables }) => tables.length)).toEqual(Array(12).fill(128));
  expect(rounds.filter(({ status }) => status === 'running')).toHaveLength(2);
});

test('starting a large one and cancelling it at once charges only the games that began', async () => {
  vi.spyOn(TOURNAMENT_GAME_RATE, 'burst', 'get').mockReturnValue(11);
  const [organiser, ...players] = await server.api.signUpMany(11);
  const settings = { type: 'high-bid', seats: 2, rounds: 1000, roundsAtOnce: 1 };
  const begun = [];

  for (let count = 0; count < 4; count++) {
    const contest = await Contest.start(organiser, players, settings);
    begun.push(gamesIn(await organiser.ok('POST', `${contest.path}/cancel`)));
  }

  expect(begun).toEqual([[5], [5], [5], []]);
  expect(await codeOf(organiser.post('/v1/games', LOBBY))).toBe(201);
});

test("a round waits for its organiser's rate of games, which does not stop them playing", async () => {
  vi.spyOn(TOURNAMENT_GAME_RATE, 'burst', 'get').mockReturnValue(2);
  const contest = await Contest.start(server.api, 6, { roundsAtOnce: 1 });
  for (const gameId of (await contest.read()).rounds[0].gameIds) await contest.concede(gameId);

  expect(gamesIn(await contest.until(({ heldUp }) => heldUp))).toEqual([2, 0]);
  expect(await codeOf(contest.organiser.post('/v1/games', LOBBY))).toBe(201);
  clock.advance(10);
  await contest.until((one) => gamesIn(one)[1] === 2);
});

test('a stranger can be handed only three, with those that were cancelled and still have games', async () => {
  const stranger = await server.api.signUp();
  const answers = [];
  let contest;
  const handOver = () =>
    codeOf(contest.organiser.send('PATCH', contest.path, { organiserId: stranger.id }));
  for (let count = 0; count < 4; count++) {
    contest = await Contest.start(server.api, 3, { roundsAtOnce: 1 });
    answers.push(await handOver());
    await stranger.post(`${contest.path}/cancel`);
  }

  expect(answers).toEqual([200, 200, 200, 'limit_reached']);
  await stranger.ok('POST', `${contest.path}/join`);
  expect(await handOver()).toBe(200);
});

test('a player cannot have rounds drawn again without end', async () => {
  vi.spyOn(CHANGE_RATE, 'burst', 'get').mockReturnValue(1);
  const { path } = await Contest.start(server.api, 3, { roundsAtOnce: 1 });
  const late = await server.api.signUp();

  for (const action of ['join', 'leave']) await late.ok('POST', `${path}/${action}`);

  expect(await codeOf(late.post(`${path}/join`))).toBe('rate_limited');
});

test('a tournament takes no player who would put it past 5,000 games', async () => {
  const settings = { type: 'high-bid', seats: 2, rounds: 1000, bots: Array(11).fill('random') };
  const { organiser, path } = await Contest.open(server.api, 0, settings);

  expect((await organiser.post(`${path}/join`)).body).toMatchObject({
    code: 'game_full',
    detail: expect.stringContaining('1000 rounds for 12 players would be 6000 games'),
  });
});

test('a player organises, enters and invites only so much', async () => {
  ENTERED_CAP.max = 2;
  const [organiser, other] = await server.api.signUpMany(2);
  const create = (settings) => organiser.post('/v1/tournaments', { ...LEAGUE, ...settings });
  const codesOf = async (count, send) =>
    (await Promise.all(Array.from({ length: count }, (_, index) => codeOf(send(index))))).sort();

  expect(await codesOf(11, () => create({ invitees: [other.id] }))).toEqual([
    ...Array(10).fill(201),
    'limit_reached',
  ]);
  expect(await codesOf(11, () => create())).toEqual([...Array(10).fill(201), 'limit_reached']);

  const { items } = await organiser.read('/v1/tournaments?mine=true');
  const join = ({ id }) => codeOf(other.post(`/v1/tournaments/${id}/join`));
  expect([await join(items[0]), await join(items[1]), await join(items[2])]).toEqual([
    200,
    200,
    'limit_reached',
  ]);
});
