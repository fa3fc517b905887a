import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../../../src/db/errors.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';
import { Contest, LEAGUE } from '../../support/tournaments.js';

const clock = new TestClock();
const server = useServer({ clock, env: { ADMIN_KEY } });

const HOUR = 3600;
const WEEK = 7 * 24 * HOUR;
const DUEL = { type: 'high-bid', seats: 2 };
const after = (seconds) => new Date(clock.now() + seconds * 1000).toISOString();
const statusesOf = ({ rounds }) => rounds.map(({ status }) => status).join(' ');
const patch = ({ organiser, path }, changes) => organiser.send('PATCH', path, changes);
const edit = ({ organiser, path }, changes) => organiser.ok('PATCH', path, changes);
const titlesOf = async ({ organiser, path }) =>
  (await organiser.read(`${path}/games`)).items.map(({ name }) => name);

async function pass(seconds) {
  clock.advance(seconds);
  await server.modules.tournaments.internals.runner.job.run();
}

async function ownCards(name) {
  const { items } = await server.api.read('/v1/rulesets');
  const { catalogue } = items.find(({ type }) => type === 'high-bid').defaultOptions;
  return { catalogue: catalogue.with(0, { ...catalogue[0], name }) };
}

describe('before the start', () => {
  test('every setting can change, is stored, and reaches the games', async () => {
    const contest = await Contest.open(server.api, 4);
    const terms = {
      name: 'Spring Swiss',
      type: 'high-bid',
      seats: 2,
      options: { buyerCards: 1 },
      visibility: 'private',
      autoplayForced: false,
      turnSeconds: 600,
      reserveSeconds: 60,
      quietHours: { from: '22:00', to: '08:00', timeZone: 'UTC' },
    };
    const own = { format: 'swiss', lateEntry: false, startsAt: after(HOUR), roundEverySeconds: 9 };

    const edited = await edit(contest, { ...terms, ...own, rounds: 3 });
    await server.restart();

    expect(edited).toMatchObject({
      ...terms,
      ...own,
      roundCount: 3,
      roundsAtOnce: 1,
      playerCount: 4,
    });
    expect(await contest.read()).toEqual(edited);
    expect(await codeOf(server.api.get(contest.path))).toBe('not_found');
    const { rounds } = await contest.organiser.ok('POST', `${contest.path}/start`);
    expect(await contest.organiser.read(`/v1/games/${rounds[0].gameIds[0]}`)).toMatchObject(terms);
  });

  test('what is left out stays, as does the link, and null clears', async () => {
    const quietHours = { from: '22:00', to: '08:00', timeZone: 'UTC' };
    const settings = { ...DUEL, options: { buyerCards: 1 }, visibility: 'private', quietHours };
    const contest = await Contest.open(server.api, 0, { ...settings, startsAt: after(HOUR) });
    const before = await contest.read();

    expect(await edit(contest, { seats: 2, name: 'League' })).toEqual(before);
    // As a generated model sends it.
    const unset = { name: null, quietHours: null, startsAt: null, turnSeconds: null };
    expect(await edit(contest, { ...unset, seats: 3 })).toEqual({
      ...before,
      seats: 3,
      seq: before.seq + 1,
    });
    expect(await edit(contest, { quietHours: null, startsAt: null })).toMatchObject({
      quietHours: null,
      startsAt: null,
      invite: before.invite,
      options: { buyerCards: 1 },
    });
    expect((await edit(contest, { type: 'for-sale' })).options).toMatchObject({
      edition: 'gryphon',
    });
  });

  test.each([
    [{ seats: 2 }, 'seats', '3 to 6'],
    [{ options: { buyerCards: 1 } }, 'options.buyerCards', 'not a known field'],
    [{ type: 'high-bid', options: { buyerCards: 'x' } }, 'options.buyerCards', '0 to 20'],
    [{ format: 'swiss', roundsAtOnce: 2 }, 'roundsAtOnce', 'choose a league'],
    [{ turnSeconds: null }, 'turnSeconds', 'absent player'],
    [{ rated: true }, 'rated', 'remove them first'],
    [{ startsAt: '2020-01-01T00:00:00Z' }, 'startsAt', 'in the future'],
    [{ startsAt: '2999-01-01T00:00:00Z' }, 'startsAt', 'within 60 days'],
    [{ startsAt: '2999-01-01 18:00' }, 'startsAt', 'with its zone'],
    [{ ...DUEL, rounds: 1000 }, 'rounds', 'at most 833'],
    [{ organiserId: randomUUID() }, 'organiserId', 'no such player'],
  ])('a bad change (%j) names its field, and changes nothing', async (changes, field, fix) => {
    const contest = await Contest.open(server.api, 0, { bots: Array(12).fill('random') });
    const before = await contest.read();

    const { body } = await patch(contest, { ...changes, name: 'Other' });

    expect(body.errors).toEqual([{ field, message: expect.stringContaining(fix) }]);
    expect(await contest.read()).toEqual(before);
  });

  test.each([
    [{ rounds: 9 }, { turnSeconds: 20 }, 1],
    [{ rounds: 1 }, { rounds: 9 }, 5],
    [{ rounds: 9, format: 'swiss' }, { format: 'league' }, 5],
    [{ rounds: 9, roundsAtOnce: 3 }, { turnSeconds: 20 }, 3],
    [{ rounds: 9, roundsAtOnce: 3 }, { format: 'swiss' }, 1],
  ])('%j changed to %j runs %i rounds at once', async (settings, changes, roundsAtOnce) => {
    expect(await edit(await Contest.open(server.api, 0, settings), changes)).toMatchObject({
      roundsAtOnce,
    });
  });

  test.each([
    [7, DUEL, { tables: [3, 2, 2], byes: 0, roundsAtOnce: 2 }],
    [5, { roundsAtOnce: 1 }, { tables: [4], byes: 1, roundsAtOnce: 1 }],
    [2, {}, null],
  ])('the plan for %i players is what the start then draws', async (count, settings, plan) => {
    const contest = await Contest.open(server.api, count, settings);

    expect((await contest.read()).plan).toEqual(plan);

    const { rounds = [] } = (await contest.organiser.post(`${contest.path}/start`)).body;
    expect(rounds[0]?.tables.map(({ playerIds }) => playerIds.length)).toEqual(plan?.tables);
    expect(rounds[0]?.byes.length).toBe(plan?.byes);
    expect(rounds.filter(({ status }) => status === 'running')).toHaveLength(
      plan?.roundsAtOnce ?? 0,
    );
  });
});

describe('after the start', () => {
  test('a new name reaches its games, and other settings are refused by name', async () => {
    const contest = await Contest.start(server.api, 3);

    await edit(contest, { name: 'Winter league', seats: 3 });

    expect(await titlesOf(contest)).toEqual(['Winter league', 'Winter league']);
    expect((await patch(contest, { turnSeconds: 60 })).body).toMatchObject({
      code: 'wrong_status',
      detail: 'This tournament has started, so its `turnSeconds` cannot change.',
    });
    expect(await codeOf(contest.players[0].send('PATCH', contest.path, { name: 'Mine' }))).toBe(
      'forbidden',
    );
  });

  test('a new name reaches its games from any node, if this one dies first', async () => {
    const contest = await Contest.start(server.api, 3, { rounds: 1 });
    const retitling = vi
      .spyOn(server.modules.games, 'retitle')
      .mockRejectedValue(new DatabaseUnavailable());
    expect(await codeOf(patch(contest, { name: 'Plain' }))).toBe('unavailable');
    expect(await titlesOf(contest)).toEqual(['League']);

    retitling.mockRestore();
    await server.restart();
    await pass(2);

    expect(await titlesOf(contest)).toEqual(['Plain']);
  });

  test('rounds can be added, and dropped unless they have begun', async () => {
    const contest = await Contest.start(server.api, 3, { rounds: 3, roundsAtOnce: 2 });

    expect(statusesOf(await edit(contest, { rounds: 4 }))).toBe('running running drawn drawn');
    expect((await patch(contest, { rounds: 1 })).body.errors[0].message).toContain('at least 2');
    expect(statusesOf(await edit(contest, { rounds: 2 }))).toBe('running running');

    expect(await contest.concedeAll()).toMatchObject({ status: 'finished', endedEarly: false });
    expect(await codeOf(patch(contest, { rounds: 3 }))).toBe('wrong_status');
  });
});

describe('a schedule', () => {
  test('starts it at its time, and begins each round a week after the last', async () => {
    const settings = {
      rounds: 3,
      startsAt: after(HOUR),
      roundEverySeconds: WEEK,
      turnSeconds: 2 * WEEK,
    };
    const contest = await Contest.open(server.api, 3, settings);
    await pass(HOUR - 1);
    expect((await contest.read()).status).toBe('open');

    await pass(1);
    const started = await contest.read();
    expect([statusesOf(started), started.nextRoundAt]).toEqual([
      'running drawn drawn',
      after(WEEK),
    ]);
    await contest.concede(started.rounds[0].gameIds[0]);
    await contest.until(({ rounds }) => rounds[0].status === 'finished');
    await server.restart();

    await pass(WEEK - 1);
    expect(await contest.read()).toMatchObject({ heldUp: false, nextRoundAt: after(1) });
    await pass(1);
    expect(statusesOf(await contest.read())).toBe('finished running drawn');
    await pass(WEEK);
    const last = await contest.read();
    expect([statusesOf(last), last.nextRoundAt]).toEqual(['finished running running', null]);
    expect((await contest.concedeAll()).status).toBe('finished');
  });

  test('waits past its start time until its players fill a table', async () => {
    const contest = await Contest.open(server.api, 2, { startsAt: after(HOUR) });
    await pass(2 * HOUR);
    expect((await edit(contest, { name: 'Still open', rounds: 1 })).status).toBe('open');

    const joined = await (await server.api.signUp()).ok('POST', `${contest.path}/join`);

    expect([joined.status, joined.rounds[0].gameIds.length]).toEqual(['running', 1]);
  });
});

describe('handing over', () => {
  test('moves the controls, the link and the home page to the new organiser', async () => {
    const contest = await Contest.start(server.api, 3, { visibility: 'private' });
    const { organiser: former, path, id } = contest;
    const { invite } = await contest.read();
    const successor = await server.api.signUp();

    const answer = await edit(contest, { organiserId: successor.id });

    expect(answer).toMatchObject({
      organiser: { id: successor.id },
      status: 'running',
      invite: null,
    });
    expect(await codeOf(former.post(`${path}/cancel`))).toBe('not_found');
    expect((await former.read('/v1/tournaments?mine=true')).items).toEqual([]);
    expect((await successor.read('/v1/tournaments?mine=true')).items).toMatchObject([{ id }]);
    expect(await successor.ok('POST', `${path}/cancel`)).toMatchObject({ invite });
  });

  test("keeps the cards as their author's, though the successor changes another option", async () => {
    const options = await ownCards('Typed');
    const contest = await Contest.open(server.api, 1, { ...DUEL, options });
    const next = new Contest(contest.id, contest.players[0], []);
    await edit(contest, { organiserId: next.organiser.id });
    await edit(next, { options: { ...options, buyerCards: 1 } });

    await contest.organiser.ok('DELETE', '/v1/me');

    expect((await next.read()).options.catalogue[0].name).toBe('Set 1');
  });

  test('is refused once it is cancelled', async () => {
    const contest = await Contest.start(server.api, 3);
    await contest.organiser.ok('POST', `${contest.path}/cancel`);

    expect(await codeOf(patch(contest, { organiserId: contest.players[0].id }))).toBe(
      'wrong_status',
    );
  });

  test('is refused by a block', async () => {
    const contest = await Contest.open(server.api, 1);
    const [blocker] = contest.players;
    await blocker.ok('PUT', `/v1/me/blocks/${contest.organiser.id}`);

    expect(await codeOf(patch(contest, { organiserId: blocker.id }))).toBe('forbidden');
  });

  test.each([
    ['is still theirs', {}, 'Unnamed tournament'],
    ['another has typed since', { name: 'Ours' }, 'Ours'],
  ])(
    "leaves the first organiser's cards to be erased, and a name that %s",
    async (_, changes, name) => {
      const contest = await Contest.start(server.api, 2, {
        ...DUEL,
        rounds: 1,
        options: await ownCards('Typed'),
      });
      const next = new Contest(contest.id, contest.players[0], contest.players);
      await edit(contest, { organiserId: next.organiser.id });
      await edit(next, changes);

      await contest.organiser.ok('DELETE', '/v1/me');

      const [game] = (await next.organiser.read(`${next.path}/games`)).items;
      for (const copy of [await next.read(), game]) {
        expect([copy.name, copy.options.catalogue[0].name]).toEqual([name, 'Set 1']);
      }
    },
  );
});

test('the next season has the settings and the bots, and invites those who can be', async () => {
  const settings = {
    ...DUEL,
    visibility: 'private',
    options: { buyerCards: 1 },
    roundEverySeconds: WEEK,
  };
  const contest = await Contest.open(server.api, 4, {
    ...settings,
    startsAt: after(HOUR),
    bots: ['steady'],
  });
  const { organiser, path, players } = contest;
  const [stayer, leaver, removed, blocker] = players;
  await organiser.ok('POST', `${path}/join`);
  const last = await organiser.ok('POST', `${path}/start`);
  await leaver.ok('POST', `${path}/leave`);
  await organiser.ok('DELETE', `${path}/players/${removed.id}`);
  await blocker.ok('PUT', `/v1/me/blocks/${organiser.id}`);

  const headers = { 'idempotency-key': randomUUID() };
  const create = () => organiser.ok('POST', `${path}/next-season`, { name: 'Spring' }, headers);
  const next = await create();

  expect(next).toMatchObject({ ...settings, name: 'Spring', status: 'open', startsAt: null });
  expect(next.players).toMatchObject([{ id: organiser.id }, { level: 'steady' }]);
  expect(next.invitations.map(({ player }) => player.id)).toEqual([stayer.id, leaver.id]);
  expect(next.invite).not.toBe(last.invite);
  expect((await create()).id).toBe(next.id);
  expect(await codeOf(stayer.post(`${path}/next-season`, { name: 'Mine' }))).toBe('forbidden');
});

test('a list can keep to those that ended lately', async () => {
  const contest = await Contest.open(server.api, 0);
  await contest.organiser.ok('POST', `${contest.path}/cancel`);
  const listed = async (time) =>
    (await contest.organiser.read(`/v1/tournaments?mine=true&endedAfter=${time}`)).items.length;

  expect([await listed(after(-1)), await listed(after(1))]).toEqual([1, 0]);
});

describe('an admin', () => {
  test('lists, renames, hands over and cancels a private one, and each is logged', async () => {
    const admin = await signUpAdmin(server.api);
    const contest = await Contest.start(server.api, 3, {
      visibility: 'private',
      rounds: 400,
      roundsAtOnce: 1,
    });
    const { id, organiser, players } = contest;
    const path = `/v1/admin/tournaments/${id}`;
    const changes = { name: 'Renamed', organiserId: players[0].id };

    expect((await admin.read('/v1/admin/tournaments')).items[0]).toMatchObject({
      id,
      playerCount: 3,
    });
    await admin.ok('PATCH', path, changes);
    await admin.ok('PATCH', path, changes);
    const cancelled = await admin.ok('POST', `${path}/cancel`);

    expect(cancelled).toMatchObject({
      name: 'Renamed',
      status: 'cancelled',
      organiser: { id: players[0].id },
    });
    expect(await titlesOf(new Contest(id, players[0], players))).toEqual(['Renamed']);
    const logged = (await admin.read('/v1/admin/log')).items
      .filter(({ tournamentId }) => tournamentId === id)
      .map(({ action, player, detail }) => [action, player.id, detail]);
    expect(logged.sort()).toEqual([
      ['tournamentCancelled', players[0].id, null],
      ['tournamentHandedOver', players[0].id, null],
      ['tournamentRenamed', organiser.id, 'League'],
    ]);
    expect(await codeOf(admin.get(contest.path))).toBe('not_found');
    expect(await codeOf(admin.post(`${path}/cancel`))).toBe('wrong_status');
  });

  test('who silences an organiser stops their words, and not their tournament', async () => {
    const admin = await signUpAdmin(server.api);
    const contest = await Contest.open(server.api, 3, {
      ...DUEL,
      options: await ownCards('Rude'),
      visibility: 'private',
    });
    const { organiser, path } = contest;
    const other = await server.api.signUp();
    await admin.ok('PATCH', `/v1/admin/players/${organiser.id}`, { silenced: true });

    for (const request of [
      organiser.post('/v1/tournaments', LEAGUE),
      organiser.post(`${path}/next-season`, { name: 'Abuse' }),
      organiser.post(`${path}/invitations`, { playerId: other.id }),
      patch(contest, { name: 'Abuse' }),
      patch(contest, { visibility: 'public' }),
      patch(contest, { organiserId: other.id }),
    ]) {
      expect((await request).body.detail).toContain('An admin has silenced you');
    }
    await admin.ok('PATCH', `/v1/admin/tournaments/${contest.id}`, {
      name: 'Plain',
      clearCardNames: true,
    });
    expect(await codeOf(patch(contest, { ...DUEL, options: await ownCards('Abuse') }))).toBe(
      'forbidden',
    );
    await edit(contest, { rounds: 3 });
    await organiser.ok('POST', `${path}/invitations`, { playerId: other.id });
    await organiser.ok('POST', `${path}/start`);
  });
});
