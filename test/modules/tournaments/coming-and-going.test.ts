import { describe, expect, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../../../src/db/errors.js';
import { verify } from '../../../src/match/verify/index.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';
import { meekAction } from '../../support/table.js';
import { Contest } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY } });

const DAY = 24 * 3600;
const ONE_BY_ONE = { rounds: 3, roundsAtOnce: 1 };
const sizesOf = ({ rounds }) =>
  rounds.map(({ tables }) => tables.flatMap(({ playerIds }) => playerIds).length);
const statusOf = ({ players }, { id }) => players.find((player) => player.id === id)?.status;
const rowOf = ({ standings }, { id }) => standings.find(({ player }) => player.id === id);
const turnsOf = async (player) => (await player.read('/v1/me/turns')).items;

async function controlsOf({ organiser, path }, { id }) {
  const { items } = await organiser.read(`${path}/games`);
  return items.flatMap(({ players }) => players.find((one) => one.id === id)?.control ?? []);
}

async function expectVerified({ organiser, path }) {
  for (const { id } of (await organiser.read(`${path}/games`)).items) {
    expect(verify(await organiser.read(`/v1/games/${id}/export`)).status).toBe('verified');
  }
}

describe('a latecomer', () => {
  test('plays from the next round that has not begun, and has no points for the others', async () => {
    const contest = await Contest.start(server.api, 3, { ...ONE_BY_ONE, visibility: 'private' });
    const late = await server.api.signUp();
    const { invite } = await contest.read();

    const joined = await late.ok('POST', `${contest.path}/join`, { invite });

    expect(sizesOf(joined)).toEqual([3, 4, 4]);
    contest.players.push(late);
    expect(rowOf(await contest.concedeAll(), late)).toMatchObject({ games: 2, byes: 0, points: 2 });
  });

  test('who leaves again stays in sight of the organiser, who can shut them out', async () => {
    const contest = await Contest.start(server.api, 3, { ...ONE_BY_ONE, visibility: 'private' });
    const { path, organiser } = contest;
    const { invite } = await contest.read();
    const late = await server.api.signUp();
    await late.ok('POST', `${path}/join`, { invite });

    const left = await late.ok('POST', `${path}/leave`);
    const removed = await organiser.ok('DELETE', `${path}/players/${late.id}`);

    expect([statusOf(left, late), sizesOf(left)]).toEqual(['withdrawn', [3, 3, 3]]);
    expect(removed.standings).toHaveLength(3);
    expect(await codeOf(late.post(`${path}/join`, { invite }))).toBe('not_found');
  });

  test('may take up an invitation, which shows no private game until then', async () => {
    const [early, late] = await server.api.signUpMany(2);
    const contest = await Contest.start(server.api, 3, { ...ONE_BY_ONE, invitees: [early.id] });
    const { path, organiser, id } = contest;
    const { rounds } = await organiser.ok('POST', `${path}/invitations`, { playerId: late.id });
    const game = `/v1/games/${rounds[0].gameIds[0]}`;

    for (const invitee of [early, late]) {
      expect((await invitee.read('/v1/tournaments?mine=true')).items).toMatchObject([{ id }]);
      expect((await invitee.read(`${path}/games`)).items).toEqual([]);
      expect(await codeOf(invitee.get(game))).toBe('not_found');
      await invitee.ok('POST', `${path}/join`);
      expect(await codeOf(invitee.get(game))).toBe(200);
    }
  });

  test.each([
    [{ ...ONE_BY_ONE, lateEntry: false }, 'This tournament has started, so nobody can join.'],
    [{ rounds: 2 }, 'Every round of this tournament has begun, so nobody can join.'],
  ])('is told why not, with %j', async (settings, detail) => {
    const contest = await Contest.start(server.api, 3, settings);

    const { body } = await (await server.api.signUp()).post(`${contest.path}/join`);

    expect([body.detail, (await contest.read()).joinable]).toEqual([detail, false]);
  });
});

describe('a player who leaves', () => {
  test('has stand-ins at once, and no turn, in all five rounds', async () => {
    const contest = await Contest.start(server.api, 9, { rounds: 5 });
    const [leaver, removed] = contest.players;

    await leaver.ok('POST', `${contest.path}/leave`);
    await contest.organiser.ok('DELETE', `${contest.path}/players/${removed.id}`);

    for (const gone of [leaver, removed]) {
      expect(await controlsOf(contest, gone)).toEqual(Array(5).fill('standIn'));
      expect(await turnsOf(gone)).toEqual([]);
    }
    const finished = await contest.play();
    expect(rowOf(finished, leaver)).toMatchObject({ games: 5, missed: 5, points: 0, wins: 0 });
    await expectVerified(contest);
  });

  test('keeps their points, and is not drawn again', async () => {
    const contest = await Contest.start(server.api, 4, {
      ...ONE_BY_ONE,
      seats: 4,
      roundEverySeconds: DAY,
    });
    const winner = contest.players.at(-1);
    await contest.concede((await contest.read()).rounds[0].gameIds[0]);
    await contest.until(({ rounds }) => rounds[0].status === 'finished');

    const left = await winner.ok('POST', `${contest.path}/leave`);

    expect([statusOf(left, winner), rowOf(left, winner).points, sizesOf(left)]).toEqual([
      'withdrawn',
      1,
      [4, 3, 3],
    ]);
  });

  test('and rejoins gets the same draw, however often', async () => {
    const settings = { type: 'high-bid', seats: 2, format: 'swiss', roundEverySeconds: DAY };
    const contest = await Contest.start(server.api, 8, settings);
    for (const gameId of (await contest.read()).rounds[0].gameIds) await contest.concede(gameId);
    const { rounds } = await contest.until((one) => one.rounds.length === 2);

    for (const player of contest.players.slice(0, 4)) {
      await player.ok('POST', `${contest.path}/leave`);
      expect((await player.ok('POST', `${contest.path}/join`)).rounds[1]).toEqual(rounds[1]);
    }
  });

  test('and rejoins is not withdrawn for the games that they left', async () => {
    const contest = await Contest.start(server.api, 1, {
      rounds: 3,
      roundsAtOnce: 2,
      bots: ['random', 'random'],
    });
    const [player] = contest.players;
    const { runner } = server.modules.tournaments.internals;
    // So that the results are counted after the return.
    const counting = vi.spyOn(runner, 'countResults').mockResolvedValue();
    for (const action of ['leave', 'join']) await player.ok('POST', `${contest.path}/${action}`);
    counting.mockRestore();

    const tournament = await contest.until((one) => rowOf(one, player).missed === 2);

    expect(statusOf(tournament, player)).toBe('playing');
  });

  test('a cancelled one, or is removed from it, holds up none of its last games', async () => {
    const contest = await Contest.start(server.api, 3);
    const { path, organiser, players } = contest;
    await organiser.ok('POST', `${path}/cancel`);

    await players[0].ok('POST', `${path}/leave`);
    for (const { id } of players.slice(1)) await organiser.ok('DELETE', `${path}/players/${id}`);

    await contest.until(({ rounds }) => rounds.every(({ status }) => status === 'finished'));
    expect(await codeOf(players[0].post(`${path}/leave`))).toBe('wrong_status');
  });

  test('last at a table ends its game, and with too few left it ends early', async () => {
    const contest = await Contest.start(server.api, 3, ONE_BY_ONE);

    for (const player of contest.players) await player.ok('POST', `${contest.path}/leave`);

    const ended = await contest.read('?wait=30');
    expect(ended).toMatchObject({ status: 'finished', endedEarly: true, rounds: [{ number: 1 }] });
    expect(ended.standings).toMatchObject(Array(3).fill({ points: 0, wins: 0, missed: 1 }));
    expect((await contest.organiser.read('/v1/tournaments?mine=true')).items).toMatchObject([
      { endedEarly: true },
    ]);
  });

  test('may reclaim a seat and rejoin, unless they were removed and not let back', async () => {
    const contest = await Contest.start(server.api, 4, { ...ONE_BY_ONE, seats: 4 });
    const {
      path,
      organiser,
      players: [leaver, removed],
    } = contest;
    const reclaim = `/v1/games/${(await contest.read()).rounds[0].gameIds[0]}/reclaim`;
    const tries = async (player) => [
      await codeOf(player.post(reclaim)),
      await codeOf(player.post(`${path}/join`)),
    ];
    for (const player of [leaver, removed]) await player.ok('POST', `${path}/leave`);
    await organiser.ok('DELETE', `${path}/players/${removed.id}`);

    expect(await tries(leaver)).toEqual([200, 200]);
    expect(await tries(removed)).toEqual(['forbidden', 'forbidden']);
    expect(sizesOf(await contest.read())).toEqual([4, 3, 3]);

    await organiser.ok('POST', `${path}/invitations`, { playerId: removed.id });
    expect(await tries(removed)).toEqual([200, 200]);
    expect(sizesOf(await contest.read())).toEqual([4, 4, 4]);
    expect(await controlsOf(contest, leaver)).toEqual(['player']);
  });

  test('gets a stand-in from any node, if this one dies first', async () => {
    const contest = await Contest.start(server.api, 3, { rounds: 1 });
    const [leaver] = contest.players;
    const vacating = vi
      .spyOn(server.modules.games, 'leaveTournament')
      .mockRejectedValue(new DatabaseUnavailable());
    expect(await codeOf(leaver.post(`${contest.path}/leave`))).toBe('unavailable');
    expect(await controlsOf(contest, leaver)).toEqual(['player']);

    vacating.mockRestore();
    await server.restart(() => clock.advance(2));

    await eventually(async () => expect(await controlsOf(contest, leaver)).toEqual(['standIn']));
  });
});

describe('a player who never moves', () => {
  const TIMED = { turnSeconds: DAY, reserveSeconds: 2 * DAY, autoplayForced: false };

  /** The others play on, and a day passes whenever the game waits on the absentee alone. */
  async function daysUntil(contest, absentee, done) {
    let days = 0;
    const others = new Contest(
      contest.id,
      contest.organiser,
      contest.players.filter((one) => one !== absentee),
    );
    let isDone = false;
    const playing = others.play(done).finally(() => (isDone = true));
    while (!isDone) {
      const [turn] = (await absentee.read('/v1/me/turns?wait=0.1')).items;
      if (turn?.waitingOn.length !== 1) continue;
      clock.advance(DAY);
      days++;
      await server.modules.games.internals.sweep.run();
    }
    await playing;
    return days;
  }

  test('costs each round one turn and no time bank, and is withdrawn after two', async () => {
    const contest = await Contest.start(server.api, 4, {
      ...TIMED,
      format: 'swiss',
      seats: 4,
      rounds: 3,
    });
    const [absentee] = contest.players;

    expect(await daysUntil(contest, absentee, ({ status }) => status === 'finished')).toBe(2);

    const tournament = await contest.read();
    expect([statusOf(tournament, absentee), sizesOf(tournament)]).toEqual(['withdrawn', [4, 4, 3]]);
    expect(rowOf(tournament, absentee)).toMatchObject({ rank: 4, games: 2, missed: 2, points: 0 });
    await expectVerified(contest);
  });

  test('has their time bank from their first move, and then three timeouts', async () => {
    const contest = await Contest.start(server.api, 1, {
      ...TIMED,
      rounds: 1,
      bots: ['steady', 'steady'],
    });
    const [player] = contest.players;
    const nextTurn = async () => (await player.read('/v1/me/turns?wait=30')).items[0];
    const first = await nextTurn();
    expect(first.deadline).toBe(first.turnEndsAt);

    await player.ok('POST', `/v1/games/${first.id}/actions`, meekAction(first));

    const second = await nextTurn();
    expect(Date.parse(second.deadline) - Date.parse(second.turnEndsAt)).toBe(2 * DAY * 1000);
    clock.advance(3 * DAY);
    await server.modules.games.internals.sweep.run();
    expect(await controlsOf(contest, player)).toEqual(['player']);
  });

  test('stays in while they are playing the game between two missed ones', async () => {
    const contest = await Contest.start(server.api, 1, { rounds: 3, bots: ['random', 'random'] });
    const [player] = contest.players;
    const { rounds } = await contest.read();

    for (const { gameIds } of [rounds[0], rounds[2]])
      await player.ok('POST', `/v1/games/${gameIds[0]}/resign`);

    expect(statusOf(await contest.until((one) => rowOf(one, player).missed === 2), player)).toBe(
      'playing',
    );
    await player.ok('POST', `/v1/games/${rounds[1].gameIds[0]}/resign`);
    expect(statusOf(await contest.read('?wait=30'), player)).toBe('withdrawn');
  });

  test('stays in if they play between two missed games', async () => {
    const contest = await Contest.start(server.api, 1, {
      rounds: 4,
      roundsAtOnce: 1,
      bots: ['random', 'random'],
    });
    const [player] = contest.players;

    for (const [index, moves] of [false, true, false].entries()) {
      const { rounds } = await contest.until((one) => one.rounds[index].gameIds.length > 0);
      const [turn] = (await player.read('/v1/me/turns?wait=30')).items;
      if (moves) await player.ok('POST', `/v1/games/${turn.id}/actions`, meekAction(turn));
      await player.ok('POST', `/v1/games/${rounds[index].gameIds[0]}/resign`);
    }

    const tournament = await contest.until(({ rounds }) => rounds[2].status === 'finished');
    expect([statusOf(tournament, player), rowOf(tournament, player).missed]).toEqual([
      'playing',
      2,
    ]);
  });
});

describe('a suspension', () => {
  async function suspender() {
    const admin = await signUpAdmin(server.api);
    return ({ id }, suspended) => admin.ok('PATCH', `/v1/admin/players/${id}`, { suspended });
  }

  test('sits a player out until it is lifted, and cancels nothing that they organise', async () => {
    const setSuspended = await suspender();
    const running = await Contest.start(server.api, 4, { ...ONE_BY_ONE, seats: 4 });
    const [member] = running.players;
    const own = await Contest.open(member, [member]);
    const stateOf = async () => {
      const [tournament, open] = await Promise.all(
        [running, own].map(({ path }) => server.api.read(path)),
      );
      return [
        statusOf(tournament, member),
        sizesOf(tournament),
        await controlsOf(running, member),
        open.status,
        statusOf(open, member),
      ];
    };

    await setSuspended(member, true);
    expect(await stateOf()).toEqual(['suspended', [4, 3, 3], ['standIn'], 'open', 'suspended']);

    await setSuspended(member, false);
    expect(await stateOf()).toEqual(['playing', [4, 4, 4], ['player'], 'open', 'playing']);
  });

  test('that leaves too few for a table holds the tournament, and does not end it', async () => {
    const setSuspended = await suspender();
    const contest = await Contest.start(server.api, 3, { rounds: 2, roundsAtOnce: 1 });
    const [member, ...others] = contest.players;
    await setSuspended(member, true);

    const held = await new Contest(contest.id, contest.organiser, others).play(
      ({ rounds }) => rounds[0].status === 'finished',
    );
    expect(held).toMatchObject({ status: 'running', plan: null });

    await setSuspended(member, false);
    expect(await contest.concedeAll()).toMatchObject({ status: 'finished', endedEarly: false });
  });

  test('that is lifted returns no seat to a player who was removed meanwhile', async () => {
    const setSuspended = await suspender();
    const contest = await Contest.start(server.api, 3, { rounds: 1 });
    const [member] = contest.players;
    await setSuspended(member, true);
    await contest.organiser.ok('DELETE', `${contest.path}/players/${member.id}`);

    await setSuspended(member, false);

    expect([statusOf(await contest.read(), member), await controlsOf(contest, member)]).toEqual([
      'removed',
      ['standIn'],
    ]);
    await contest.play();
    await expectVerified(contest);
  });
});
