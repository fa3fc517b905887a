import { describe, expect, test, vi } from 'vitest';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { Outcry } from '../../../src/client/index.js';
import { DatabaseUnavailable } from '../../../src/db/errors.js';
import { verify } from '../../../src/match/verify/index.js';
import * as draw from '../../../src/modules/tournaments/draw/index.js';
import * as queries from '../../../src/modules/tournaments/queries/tournaments.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { Contest } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock });

const statusesOf = ({ rounds }) => rounds.map(({ status }) => status).join(' ');
const tablesOf = ({ rounds }) => rounds.flatMap(({ tables }) => tables);
const pointsOf = ({ standings }) => standings.map(({ points }) => points);

test('a league of players and built-in bots is played out, and every game verifies', async () => {
  const quietHours = { from: '22:00', to: '08:00', timeZone: 'UTC' };
  const terms = { turnSeconds: 7200, reserveSeconds: 60, quietHours, autoplayForced: false };
  const bots = ['random', 'random', 'steady', 'steady', 'steady'];
  const contest = await Contest.start(server.api, 2, { ...terms, bots, rounds: 3 });

  const tournament = await contest.play();

  const { id, organiser } = contest;
  const expected = new Map(tournament.players.map((player) => [player.id, 0]));
  for (const { number, tables, gameIds } of tournament.rounds) {
    expect(tables.map(({ gameId }) => gameId)).toEqual(gameIds);
    for (const { gameId, playerIds } of tables) {
      const exported = await server.api.read(`/v1/games/${gameId}/export`);
      const { players, result } = exported.game;
      expect(verify(exported).status).toBe('verified');
      expect(exported.game).toMatchObject({
        ...terms,
        name: 'League',
        tournament: { id, round: number, organiserId: organiser.id },
      });
      expect(players.map((player) => player.id)).toEqual(playerIds);
      for (const { seat, rank } of result.standings) {
        const beaten = result.standings.reduce(
          (sum, other) => sum + Math.sign(other.rank - rank),
          0,
        );
        expected.set(
          playerIds[seat],
          expected.get(playerIds[seat]) + 0.5 + beaten / 2 / (players.length - 1),
        );
      }
    }
  }
  expect(tablesOf(tournament)).toHaveLength(6);
  for (const { player, points, games } of tournament.standings) {
    expect([points, games]).toEqual([expect.closeTo(expected.get(player.id), 9), 3]);
  }
  const [player] = contest.players;
  const { rank } = tournament.standings.find((row) => row.player.id === player.id);
  expect((await player.read('/v1/tournaments?mine=true')).items[0].you.rank).toBe(rank);
});

test('a league is drawn whole, and a round begins as an earlier one ends', async () => {
  const contest = await Contest.start(server.api, 6, { rounds: 4, roundsAtOnce: 2 });
  const drawn = await contest.read();
  expect(statusesOf(drawn)).toBe('running running drawn drawn');
  expect(drawn.rounds.map(({ gameIds }) => gameIds.length)).toEqual([2, 2, 0, 0]);

  for (const gameId of drawn.rounds[1].gameIds) await contest.concede(gameId);

  const later = await contest.until(({ rounds }) => rounds[2].gameIds.length > 0);
  expect(statusesOf(later)).toBe('running finished running drawn');
  const seatingOf = (tournament) => tablesOf(tournament).map(({ playerIds }) => playerIds);
  expect(seatingOf(later)).toEqual(seatingOf(drawn));
  expect((await server.api.read(`${contest.path}/games?status=active`)).items).toHaveLength(4);
});

test('Swiss draws each round from the standings', async () => {
  const settings = { type: 'high-bid', seats: 2, format: 'swiss', rounds: 3 };
  const contest = await Contest.start(server.api, 8, settings);
  expect((await contest.read()).rounds).toHaveLength(1);

  const tournament = await contest.concedeAll();

  expect(
    new Set(tablesOf(tournament).map(({ playerIds }) => playerIds.toSorted().join())).size,
  ).toBe(12);
  expect(pointsOf(tournament)).toEqual([3, 2, 2, 2, 1, 1, 1, 0]);
  expect(tournament.standings[0].player.id).toBe(contest.players.at(-1).id);
});

test('five players at three seats each get one bye in five rounds', async () => {
  const contest = await Contest.start(server.api, 5, { rounds: 5 });

  const { standings, rounds } = await contest.concedeAll();

  expect(rounds.map(({ byes }) => byes.length)).toEqual([1, 1, 1, 1, 1]);
  for (const row of standings) expect(row).toMatchObject({ games: 4, byes: 1 });
  expect(standings[0]).toMatchObject({ points: 4.5, wins: 4, winRate: 1 });

  const answer = await server.api.get(`${contest.path}/standings.csv`);
  expect(answer.headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="standings.csv"',
  });
  const path = { id: contest.id };
  const csv = await new Outcry({ url: server.url }).get('/v1/tournaments/{id}/standings.csv', {
    path,
  });
  expect(csv).toContain(`\r\n1,${contest.players.at(-1).name},4.5,4,1,4,`);
});

test('a rated tournament moves ratings, and its games cannot be paused', async () => {
  const contest = await Contest.start(server.api, 3, { rounds: 1, rated: true });
  const [player] = contest.players;
  const [gameId] = (await contest.read()).rounds[0].gameIds;
  const until = new Date(clock.now() + 60_000).toISOString();
  expect(await codeOf(player.post(`/v1/games/${gameId}/pause`, { until }))).toBe('forbidden');
  expect((await player.ok('POST', '/v1/me/away', { until })).games).toMatchObject([
    { gameId, outcome: 'notPaused', reason: expect.stringContaining("A tournament's game") },
  ]);

  await contest.play();

  await eventually(async () =>
    expect((await player.read(`/v1/players/${player.id}/ratings`)).items).toMatchObject([
      { games: 1 },
    ]),
  );
  expect(await player.ok('POST', `/v1/games/${gameId}/rematch`)).toMatchObject({
    name: null,
    tournament: null,
  });
});

test('cancelling lets the rounds under way end, and begins no other', async () => {
  const contest = await Contest.start(server.api, 3, { rounds: 3, roundsAtOnce: 1 });

  const { status, rounds } = await contest.organiser.ok('POST', `${contest.path}/cancel`);
  await contest.concede(rounds[0].gameIds[0]);

  const tournament = await contest.until((one) => statusesOf(one) === 'finished');
  expect([status, tournament.status, pointsOf(tournament)]).toEqual([
    'cancelled',
    'cancelled',
    [1, 0.5, 0],
  ]);
});

test('readers that come together share one look at the database', async () => {
  const { id, organiser, path } = await Contest.open(server.api, 0);
  await organiser.read(path);
  const looking = vi.spyOn(queries, 'findSeqs');

  const { reading } = server.modules.tournaments.internals;
  await Promise.all(Array.from({ length: 100 }, () => reading.get(id, null)));

  expect(looking.mock.calls.filter(([, ids]) => ids.includes(id))).toHaveLength(1);
  looking.mockRestore();
});

describe('a node that dies', () => {
  test('with half a round created leaves the rest to any node', async () => {
    const contest = await Contest.open(server.api, 6, { rounds: 1 });
    const { games } = server.modules;
    const arrange = vi.spyOn(games, 'arrange').mockRejectedValueOnce(new DatabaseUnavailable());

    expect(await codeOf(contest.organiser.post(`${contest.path}/start`))).toBe('unavailable');
    arrange.mockRestore();
    await server.restart(() => clock.advance(2));

    expect((await contest.concedeAll()).rounds[0].gameIds).toHaveLength(2);
    for (const player of contest.players) {
      expect((await player.read('/v1/games?mine=true')).items).toHaveLength(1);
    }
  });

  test('between a withdrawal and its draw has stored the one, and leaves the other to any node', async () => {
    const contest = await Contest.start(server.api, 4, { rounds: 3, roundsAtOnce: 1 });
    const [leaver] = contest.players;
    const drawing = vi.spyOn(draw, 'drawLeague').mockRejectedValue(new DatabaseUnavailable());

    expect(await codeOf(leaver.post(`${contest.path}/leave`))).toBe('unavailable');
    drawing.mockRestore();
    expect((await contest.read()).players[0].status).toBe('withdrawn');
    clock.advance(2);

    const redrawn = await contest.until(({ rounds }) => rounds.length === 3);
    expect(tablesOf(redrawn).map(({ playerIds }) => playerIds.length)).toEqual([4, 3, 3]);
  });

  test('before it counts a result, or before it forgets one, leaves it counted once', async () => {
    const contest = await Contest.start(server.api, 3, { rounds: 2 });
    const [gameId] = (await contest.read()).rounds[0].gameIds;
    const counting = vi
      .spyOn(server.modules.tournaments.internals.runner, 'change')
      .mockRejectedValue(new DatabaseUnavailable());
    await contest.concede(gameId);
    const { resultToCount } = server.context.database.queries;
    const data = await resultToCount.findMany({ where: { gameId } });
    expect(pointsOf(await contest.read())).toEqual([0, 0, 0]);

    counting.mockRestore();
    await eventually(async () => expect(await resultToCount.count()).toBe(0));
    await resultToCount.createMany({ data });
    await eventually(async () => expect(await resultToCount.count()).toBe(0));

    expect(pointsOf(await contest.read())).toEqual([1, 0.5, 0]);
  });
});

test('one that keeps failing is tried once a minute, and holds up no other', async () => {
  const broken = await Contest.start(server.api, 3, { rounds: 1 });
  const sound = await Contest.start(server.api, 3, { rounds: 1 });
  const { runner } = server.modules.tournaments.internals;
  const change = runner.change.bind(runner);
  const failing = vi
    .spyOn(runner, 'change')
    .mockImplementation((id, ...rest) =>
      id === broken.id ? Promise.reject(new Error('A bug')) : change(id, ...rest),
    );
  const failures = () => server.logs.filter((line) => line.includes(broken.id)).length;
  await broken.concede((await broken.read()).rounds[0].gameIds[0]);
  await eventually(() => expect(failures()).toBe(1));

  clock.advance(59);
  await runner.job.run();
  expect([failures(), (await sound.concedeAll()).status]).toEqual([1, 'finished']);
  clock.advance(1);
  await runner.job.run();
  expect(failures()).toBe(2);

  failing.mockRestore();
  clock.advance(60);
  await runner.job.run();
  expect((await broken.read()).status).toBe('finished');
});

test('rebuild restores results that are wrong or lost, and all that follows from them', async () => {
  const finished = await Contest.start(server.api, 3);
  const before = await finished.concedeAll();
  const stalled = await Contest.start(server.api, 3, { format: 'swiss' });
  const { runner } = server.modules.tournaments.internals;
  const counting = vi.spyOn(runner, 'change').mockRejectedValue(new DatabaseUnavailable());
  await stalled.concede((await stalled.read()).rounds[0].gameIds[0]);
  const { database } = server.context;
  for (const sql of [
    'DELETE FROM results_to_count',
    `UPDATE tournament_rounds SET round = regexp_replace(round::text, '"ranks":\\[.*?\\]', '"ranks":[1,1,1]')::json`,
    'UPDATE tournament_entries SET rank = 9',
    'UPDATE tournaments SET players = 0, seq = seq + 1',
  ]) {
    await database.queries.$executeRawUnsafe(sql);
  }
  counting.mockRestore();
  expect(pointsOf(await finished.read())).toEqual([1, 1, 1]);

  await rebuildProjections(database, () => {});

  expect(await finished.read()).toEqual({ ...before, seq: before.seq + 2 });
  const listed = async ({ players }) =>
    (await players[0].read('/v1/tournaments?mine=true')).items[0];
  expect(await listed(finished)).toMatchObject({ playerCount: 3, you: { rank: 3 } });
  expect(await listed(stalled)).toMatchObject({ you: { rank: null } });
  expect(pointsOf(await stalled.concedeAll())).toEqual([2, 1, 0]);
});
