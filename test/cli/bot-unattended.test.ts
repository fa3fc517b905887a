import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { objectionToTerms } from '../../src/cli/bot/invitation-filter.js';
import { Wait } from '../../src/cli/bot/wait.js';
import { eventually } from '../support/eventually.js';
import { IS_WINDOWS } from '../support/platform.js';
import { spawnOutcry } from '../support/process.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { Contest } from '../support/tournaments.js';

const server = useServer();
const folder = mkdtempSync(join(inject('scratch'), 'unattended-'));

/** It dies at a table of four, when it has to sell at a table of five, and always if BROKEN. */
writeFileSync(
  join(folder, 'picky.cjs'),
  `require('node:readline').createInterface(process.stdin).on('line', (line) => {
    const { game } = JSON.parse(line);
    const card = game.you.prompt.legal[0].cards?.[0];
    if (process.env.BROKEN || game.seats === 4 || (game.seats === 5 && card)) process.exit(1);
    console.log(JSON.stringify(card ? { type: 'select', card } : { type: 'pass' }));
  });`,
);
const PICKY = 'node picky.cjs';

function bot(player, args: string[], env = {}) {
  const settings = { OUTCRY_URL: server.url, OUTCRY_TOKEN: player.token, ...env };
  const running = spawnOutcry(['bot', ...args], settings, folder);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  const says = (text) => eventually(() => expect(running.output.stderr).toContain(text));
  return { ...running, says };
}

/** The host sits in seat 0, and the bot is to take the last. */
async function invite(host, guest, { seats = 3, ...terms } = {}) {
  const bots = Array(seats - 2).fill('random');
  const body = { type: 'for-sale', seats, bots, invitees: [guest.id], ...terms };
  return new Table((await host.ok('POST', '/v1/games', body)).id, [host]);
}

const answerTo = (table) =>
  eventually(async () => {
    const { invitations, players } = await table.game();
    expect(invitations[0]?.status).not.toBe('pending');
    return invitations[0]?.status === 'declined' ? 'declined' : players.at(-1).control;
  });

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

describe('a game that the bot cannot play', () => {
  test.each([4, 5])('is resigned, and the others go on: %i seats', async (seats) => {
    const [me, host] = await server.api.signUpMany(2);
    const running = bot(me, [PICKY, '--invitations']);
    const [good, bad] = [await invite(host, me), await invite(host, me, { seats })];
    await Promise.all([good, bad].map(answerTo));

    expect((await bad.finish()).players.at(-1).control).toBe('resigned');
    expect((await good.finish()).players.at(-1).control).toBe('player');
    expect(await answerTo(await invite(host, me))).toBe('player');
    expect(running.output.stdout).toContain(`Resigned ${server.url}/#/games/${bad.id}`);
  });

  test('is kept, if it was begun and the bot has yet to show that it works', async () => {
    const [me, rival] = await server.api.signUpMany(2);
    const table = await Table.start(server.api, { bots: ['random'] }, [me, rival]);
    await table.playUntil((game) => game.state.phase === 'selling');

    const { code, stderr } = await bot(me, [PICKY], { BROKEN: '1' }).exited;

    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('unfinished') });
    expect((await table.game()).players[0].control).toBe('player');
  });
});

describe('invitations', () => {
  test('are declined by --seats, --options and --at-once, until there is room', async () => {
    const [me, host] = await server.api.signUpMany(2);
    const flags = '--invitations --type for-sale --seats 3 --options {} --at-once 1';
    bot(me, ['random', ...flags.split(' ')]);
    const options = { edition: 'iello' };
    expect(await answerTo(await invite(host, me, { seats: 4 }))).toBe('declined');
    expect(await answerTo(await invite(host, me, { options }))).toBe('declined');
    for (const terms of [{ seats: 4 }, { options }, { roundsAtOnce: 2 }]) {
      const contest = await Contest.open(host, 0, { invitees: [me.id], roundsAtOnce: 1, ...terms });
      const { invitations } = await contest.until(
        (now) => now.invitations[0]?.status !== 'pending',
      );
      expect(invitations).toMatchObject([{ status: 'declined' }]);
    }

    const first = await invite(host, me);
    expect(await answerTo(first)).toBe('player');
    expect(await answerTo(await invite(host, me))).toBe('declined');
    await first.finish();
    expect(await answerTo(await invite(host, me))).toBe('player');
  });

  test('to a tournament are given up if its terms then change', async () => {
    const [me, host] = await server.api.signUpMany(2);
    const running = bot(me, ['random', '--invitations', '--unrated']);
    const contest = await Contest.open(host, 3, { invitees: [me.id], visibility: 'public' });
    await contest.until(({ playerCount }) => playerCount === 4);

    await host.ok('PATCH', contest.path, { rated: true });
    await host.ok('POST', `${contest.path}/start`);

    await running.says('Leaving League, which was changed: it is not --unrated.');
    // It may have heard of the change before the start.
    await contest.until(({ players }) =>
      players.every(({ id, status }) => id !== me.id || status === 'withdrawn'),
    );
  });

  test("are decided by their sender's rating", async () => {
    const [me, veteran, newcomer] = await server.api.signUpMany(3);
    const terms = { type: 'high-bid', seats: 2, rated: true };
    const rated = await Table.start(server.api, terms, [veteran, await server.api.signUp()]);
    let moves = 0;
    await rated.playUntil(() => moves++ === 10);
    await rated.players[1].ok('POST', `${rated.path}/resign`);
    await veteran.ok('POST', `${rated.path}/finish`);
    await eventually(async () =>
      expect((await veteran.read(`/v1/players/${veteran.id}/ratings`)).items).toHaveLength(1),
    );

    bot(me, ['random', '--invitations', '--min-rating', '0.1']);

    expect(await answerTo(await invite(newcomer, me, terms))).toBe('declined');
    expect(await answerTo(await invite(veteran, me))).toBe('declined');
    expect(await answerTo(await invite(veteran, me, terms))).toBe('player');
  });

  test.each([
    [{ minTurnSeconds: 60, maxTurnSeconds: 60, unrated: true }, {}, null],
    [{ minTurnSeconds: 61 }, {}, 'it has 1 minute a move (--min-turn-seconds)'],
    [{ minTurnSeconds: 61 }, { turnSeconds: null }, null],
    [{ maxTurnSeconds: 59 }, {}, 'it has 1 minute a move (--max-turn-seconds)'],
    [{ maxTurnSeconds: 60 }, { turnSeconds: null }, 'it has no clock (--max-turn-seconds)'],
    [{ rated: true }, {}, 'it is not --rated'],
    [{ unrated: true }, { rated: true }, 'it is not --unrated'],
    [{ type: 'high-bid' }, {}, 'it is not of the --type'],
  ])('under %j, one with %j gets %j', (wanted, terms, objection) => {
    const offer = { type: 'for-sale', seats: 3, options: {}, turnSeconds: 60, rated: false };
    expect(objectionToTerms({ ...offer, ...terms }, wanted)).toBe(objection);
  });
});

test('a long pause holds up neither the queue nor the exit, and the game can be resumed', async () => {
  const me = await server.api.ok('POST', '/v1/players', { name: 'patient', kind: 'bot' });
  const person = await server.api.signUp();
  const running = bot(me, 'random --queue -t high-bid --games 2 --at-once 1'.split(' '));
  await running.says('Waiting in the queue for High Bid at 2 seats.');
  async function meet() {
    const { id } = await person.ok('POST', '/v1/queue', { type: 'high-bid', seats: 2 });
    const { gameId } = await person.read(`/v1/queue/${id}?wait=50`);
    await person.ok('POST', `/v1/games/${gameId}/pause`, { until: inDays(28) });
    return `/v1/games/${gameId}`;
  }
  const paths = [await meet(), await meet()];
  const { code, stderr } = await running.exited;
  expect({ code, left: stderr.match(/^Leaving /gm).length }).toEqual({ code: 0, left: 2 });

  const resumed = bot(me, ['random']);
  await resumed.says('Waiting for 2 games to end.');
  for (const path of paths) await person.ok('POST', `${path}/resign`);
  expect((await resumed.exited).stdout).toContain('2 won of 2 games');
});

describe.skipIf(IS_WINDOWS)('Ctrl-C', () => {
  test('has it leave the queue and its lobbies, take nothing new, and finish its game', async () => {
    const [me, host] = await server.api.signUpMany(2);
    const running = bot(me, ['random', '--invitations', '--queue']);
    const [table, lobby] = [await invite(host, me), await invite(host, me, { bots: [] })];
    await Promise.all([table, lobby].map(answerTo));
    await running.says('Waiting in the queue');

    running.child.kill('SIGINT');
    await running.says('Waiting for 1 game to end.');

    expect((await me.read('/v1/me/tickets')).items).toMatchObject([{ status: 'left' }]);
    expect((await lobby.game()).players).toMatchObject([{ id: host.id }]);
    expect(await answerTo(await invite(host, me))).toBe('declined');
    await table.finish();
    expect(await running.exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(table.id),
    });
  });

  test('stops it at once the second time', async () => {
    const [me, host] = await server.api.signUpMany(2);
    const running = bot(me, ['random', '--invitations']);
    const table = await invite(host, me);
    await answerTo(table);
    running.child.kill('SIGINT');
    await running.says('Waiting for 1 game to end.');
    running.child.kill('SIGINT');
    expect((await running.exited).code).toBe(0);
    expect((await table.game()).status).toBe('active');
  });
});

test('a long wait is mentioned less and less often, down to once an hour', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => void (vi.useRealTimers(), said.mockRestore()));
  new Wait('briefly').end();
  const routine = new Wait('there', { isRoutine: true });
  vi.advanceTimersByTime(2 * 60_000);
  routine.end();
  const wait = new Wait('here');
  vi.advanceTimersByTime(181 * 60_000);
  wait.end();
  vi.advanceTimersByTime(181 * 60_000);

  const times = [
    '1 minute',
    '5 minutes',
    '15 minutes',
    '30 minutes',
    '1 hour',
    '2 hours',
    '3 hours',
  ];
  expect(said.mock.calls.flat()).toEqual([
    'Still waiting there, after 1 minute.',
    'Waiting here.',
    ...times.map((time) => `Still waiting here, after ${time}.`),
  ]);
});
