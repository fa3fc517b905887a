import { existsSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { parseTournament } from '../../src/cli/bot/find-games.js';
import { FlakyProxy } from '../client/flaky-proxy.js';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { eventually } from '../support/eventually.js';
import { answerApp, userCodeIn } from '../support/oauth.js';
import { IS_WINDOWS } from '../support/platform.js';
import { spawnOutcry } from '../support/process.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { Contest } from '../support/tournaments.js';

const server = useServer({ env: { ADMIN_KEY } });
const folder = mkdtempSync(join(inject('scratch'), 'bot-'));

/** It passes or sells its lowest card, notes each result, and fails as FAULT says. */
writeFileSync(
  join(folder, 'meek.cjs'),
  `const fs = require('node:fs');
  const say = (line) => console.log(JSON.stringify(line));
  say({ want: 'results' });
  require('node:readline').createInterface(process.stdin).on('line', (line) => {
    const { game, events } = JSON.parse(line);
    if (game.result) return fs.appendFileSync(game.id, events.at(-1).type), say({});
    if (process.env.FAULT === 'illegal') return say({ type: 'bid', amount: 1 });
    if (process.env.FAULT === 'once' && !fs.existsSync('died')) fs.writeFileSync('died', ''), process.exit(1);
    const card = game.you.prompt.legal[0].cards?.[0];
    say(card ? { type: 'select', card } : { type: 'pass' });
  });`,
);
const MEEK = 'node meek.cjs';

function bot(args: string[], env = {}) {
  const running = spawnOutcry(['bot', ...args], { OUTCRY_URL: server.url, ...env }, folder);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  return running;
}

const gamesIn = (stdout: string) =>
  [...stdout.matchAll(/^(?:Won|Lost) \S+\/games\/(\S+)/gm)].map(([, id]) => id);

describe('outcry bot', () => {
  test('plays built-in bots, starts a bot that dies again, and tells it each result', async () => {
    const args = [MEEK, '--against', 'random', '--games', '3', '--token-file', 'north.token'];
    const { code, stdout, stderr } = await bot([...args, '--name', 'north'], { FAULT: 'once' })
      .exited;
    expect({ code, stderr }).toEqual({
      code: 0,
      stderr: expect.stringContaining('Starting it again'),
    });
    const told = gamesIn(stdout).map((id) => readFileSync(join(folder, id), 'utf8'));
    expect(told).toEqual(Array(3).fill('gameFinished'));

    const file = join(folder, 'north.token');
    if (!IS_WINDOWS) expect(statSync(file).mode & 0o777).toBe(0o600);
    const authorization = `Bearer ${readFileSync(file, 'utf8').trim()}`;
    expect((await server.api.get('/v1/me', { authorization })).body.name).toBe('north');
  });

  test.concurrent.for([true, false])(
    'signs in if a player approves: %s',
    async (approve, { onTestFinished }) => {
      const file = join(folder, `${approve}.token`);
      const args = ['bot', MEEK, '--against', 'random', '--sign-in', '--token-file', file];
      const running = spawnOutcry(args, { OUTCRY_URL: server.url }, folder);
      onTestFinished(() => void running.child.kill('SIGKILL'));
      const player = await server.api.signUp();

      await answerApp(player, await eventually(() => userCodeIn(running.output.stderr)), approve);

      const { code, stderr } = await running.exited;
      expect(stderr).toContain(approve ? `Playing as ${player.name}` : 'The player said no.');
      expect([code === 0, existsSync(file)]).toEqual([approve, approve]);
      const { items } = await player.read('/v1/games?mine=true&status=finished');
      expect(items).toHaveLength(Number(approve));
    },
  );

  test('says so, and ends, when an admin cancels its game', async () => {
    const admin = await signUpAdmin(server.api);
    const table = await Table.start(server.api);
    const [seat] = (await table.game()).waitingOn;
    const running = bot([MEEK], { OUTCRY_TOKEN: table.players[seat].token });
    await eventually(async () => expect((await table.game()).waitingOn).not.toContain(seat));

    await admin.ok('POST', `/v1/admin/games/${table.id}/cancel`);

    const stdout = `Cancelled ${server.url}/#/games/${table.id}\n`;
    expect(await running.exited).toMatchObject({ code: 0, stdout });
  });

  test("joins a private tournament by its link, and outlasts the server's restart", async () => {
    const settings = { rounds: 2, visibility: 'private', bots: ['random', 'random'] };
    const contest = await Contest.open(server.api, 0, settings);
    const link = `${server.url}/#/tournaments/${contest.id}/${(await contest.read()).invite}`;
    const running = bot(['steady', '--tournament', link]);
    await eventually(() => expect(running.output.stderr).toContain('which is open'));
    await server.restart();
    await eventually(() => expect(running.output.stderr).toMatch(/Lost http[^]* is back\./));
    await contest.organiser.ok('POST', `${contest.path}/start`);
    const { code, stdout } = await running.exited;
    expect({ code, stdout }).toEqual({
      code: 0,
      stdout: expect.stringMatching(/finished: place \d of 3/),
    });
    expect(gamesIn(stdout)).toHaveLength(2);
  });

  test.skipIf(IS_WINDOWS)(
    'takes only the invitations it is told to, and resumes a game when run again',
    async () => {
      const [me, friend, stranger] = await server.api.signUpMany(3);
      const env = { OUTCRY_TOKEN: me.token };
      const invite = (from) =>
        from.ok('POST', '/v1/games', {
          type: 'for-sale',
          seats: 3,
          bots: ['random'],
          invitees: [me.id],
        });
      const [unwanted, { id }] = [await invite(stranger), await invite(friend)];
      const early = await Contest.open(stranger, 0, { invitees: [me.id] });
      const first = bot([MEEK, '--from', friend.name], env);
      await friend.read(`/v1/games/${id}?wait=50`);
      await eventually(async () => {
        const { invitations } = await stranger.read(`/v1/games/${unwanted.id}`);
        expect(invitations).toMatchObject([{ status: 'declined' }]);
      });
      await early.until(({ invitations }) => invitations[0].status === 'declined');
      const late = await Contest.open(friend, 0, { invitees: [me.id], visibility: 'private' });
      await late.until(({ players }) => players.length === 1);
      first.child.kill('SIGTERM');
      expect((await first.exited).code).toBe(0);

      const second = bot([MEEK], env);
      await new Table(id, [friend]).finish();
      expect(gamesIn((await second.exited).stdout)).toEqual([id]);
    },
  );

  test('two meet in the queue', async () => {
    const runs = ['steady', 'random'].map((level) => bot([level, '--queue', '-t', 'high-bid']));
    const [[id], other] = await Promise.all(
      runs.map(async (one) => gamesIn((await one.exited).stdout)),
    );
    expect(other).toEqual([id]);
    expect(await server.api.read(`/v1/games/${id}`)).toMatchObject({
      rated: true,
      type: 'high-bid',
    });
  });

  test('gives up at an illegal move, says what was legal, and stops at the third such game', async () => {
    const args = [MEEK, '--against', 'random', '--games', '50', '--at-once', '1'];
    const { code, stdout, stderr } = await bot(args, { FAULT: 'illegal' }).exited;
    expect(code).toBe(2);
    expect(stdout.match(/^Resigned /gm)).toHaveLength(3);
    expect(stderr).toMatch(/played an illegal move[^]*Game: http[^]*Legal: \[/);
  });

  test('stops as soon as a bot fails to start, before any game needs it', async () => {
    writeFileSync(join(folder, 'broken.mjs'), 'throw new Error("no weights")');
    const contest = await Contest.open(server.api, 0, { visibility: 'public' });
    const [program, module] = await Promise.all([
      bot(['exit 3', '--tournament', contest.id]).exited,
      bot(['broken.mjs', '--invitations']).exited,
    ]);
    expect(program).toMatchObject({ code: 2, stderr: expect.stringContaining('code 3') });
    expect(module).toMatchObject({ code: 2, stderr: expect.stringContaining('no weights') });
    expect((await contest.read()).players).toEqual([]);
  });

  test.skipIf(IS_WINDOWS)('sees its bot out, however many signals it is sent', async () => {
    const lingering = 'echo up >&2; cat; echo closing >&2; sleep 0.5';
    const { child, output, exited } = bot([lingering, '--invitations']);
    await eventually(() => expect(output.stderr).toContain('up\n'));
    child.kill('SIGINT');
    await eventually(() => expect(output.stderr).toContain('closing'));
    child.kill('SIGINT');
    child.kill('SIGHUP');
    expect((await exited).code).toBe(0);
  });

  test('finishes a sign-up whose answers were lost when it is run again', async () => {
    const proxy = await FlakyProxy.start(server.url);
    onTestFinished(() => proxy.close());
    const run = () =>
      bot(['random', '--against', 'random', '--token-file', 'lost.token'], {
        OUTCRY_URL: proxy.url,
      }).exited;
    const countPlayers = () => server.context.database.queries.player.count();
    const before = await countPlayers();

    proxy.fateOf = () => 'cut';
    expect((await run()).code).toBe(1);
    expect(await countPlayers()).toBe(before + 1);
    proxy.fateOf = () => 'pass';

    expect((await run()).code).toBe(0);
    expect(await countPlayers()).toBe(before + 1);
    expect(readFileSync(join(folder, 'lost.token'), 'utf8')).toMatch(/^outcry_\S+\n$/);
  });

  test('keeps the token of a name that it was given no file for', async () => {
    const home = { HOME: folder, USERPROFILE: folder };
    const first = await bot(['steady', '--name', 'nameless'], home).exited;
    const [, file] = /add: --token-file (.*)/.exec(first.stderr);

    expect(file).toContain(join(folder, '.outcry'));
    expect((await bot(['steady', '--token-file', file]).exited).stderr).toContain(
      'Playing as nameless',
    );
  });

  test.concurrent.for([
    ['--seats 3', '--seats does nothing without --against, --queue or --invitations'],
    ['--tournament ID --type high-bid', '--type does nothing without'],
    ['--tournament ID --at-once 2', '--at-once does nothing without'],
    ['--invitations --games 2', '--games does nothing without --against or --queue'],
    ['--queue --options {}', '--options does nothing without --against or --invitations'],
    ['--invitations --options {}', '--options does nothing without --type'],
    ['--queue --min-rating 5', '--min-rating does nothing without --invitations'],
    ['--queue --timeout 5', '--timeout does nothing for a built-in bot'],
    ['--queue --sign-in --sign-up-code x', '--sign-up-code does nothing with --sign-in'],
    ['--invitations --min-rating 5 --max-rating -5', '--min-rating is above --max-rating'],
  ])('refuses %s', async ([flags, cause]) => {
    const args = ['bot', 'steady', ...flags.split(' ')];
    const { code, stderr } = await spawnOutcry(args, { OUTCRY_URL: server.url }).exited;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(cause) });
  });

  test('says so if it has a token, and so no use for another name', async () => {
    const { token } = await server.api.signUp();
    const { stderr } = await bot(['steady', '--name', 'other'], { OUTCRY_TOKEN: token }).exited;
    expect(stderr).toContain('Not using --name, as the player is that of OUTCRY_TOKEN.');
  });

  test('does not take a token for the name of its file, or print it', async () => {
    const { token } = await server.api.signUp();
    const { code, stderr } = await bot(['steady', '--token-file', token]).exited;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('OUTCRY_TOKEN') });
    expect(stderr).not.toContain(token);
  });

  test('reads a tournament from its id or link', () => {
    const id = '0b9f3c52-7d1e-4a6b-9c0d-2e8f5a1b7c34';
    const url = 'https://club.example/outcry';
    expect(parseTournament(` ${id}\r`)).toEqual({ id, invite: undefined, url: null });
    expect(parseTournament(`${url}/#/tournaments/${id}`)).toEqual({ id, invite: undefined, url });
    expect(parseTournament(`${url}/#/tournaments/${id}/a-B_c`)).toEqual({
      id,
      invite: 'a-B_c',
      url,
    });
    expect(() => parseTournament(`${url}/#/games/${id}`)).toThrow("a tournament's id or link");
  });
});
