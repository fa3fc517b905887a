import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { describeMatch } from '../../src/cli/bot/match-report.js';
import { eventually } from '../support/eventually.js';
import { IS_WINDOWS } from '../support/platform.js';
import { spawnOutcry } from '../support/process.js';
import { useServer } from '../support/server.js';

const server = useServer();
const folder = mkdtempSync(join(inject('scratch'), 'match-'));

function outcry(args: string[], env = {}) {
  const running = spawnOutcry(args, { OUTCRY_URL: server.url, ...env }, folder);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  return running;
}

const pathIn = (stderr) => `/v1/tournaments/${/#\/tournaments\/(\S+)/.exec(stderr)[1]}`;
const tournamentIn = (stderr) => server.api.read(pathIn(stderr));

describe('outcry match', () => {
  test('plays two bots as two players, with a built-in bot in the third seat', async () => {
    const { token, id } = await server.api.signUp();
    const args = ['match', 'steady', 'random', '--games', '3', '--fill', 'random'];
    const { code, stdout, stderr } = await outcry(args, { OUTCRY_TOKEN: token }).exited;

    expect({ code, stdout }).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^For Sale, 3 seats: 3 games\n[^]*finished ahead of/),
    });
    expect(stderr.match(/^steady: (Won|Lost) http/gm)).toHaveLength(3);
    const { status, players } = await tournamentIn(stderr);
    expect(status).toBe('finished');
    expect(players).toMatchObject([{ level: null }, { level: null }, { level: 'random' }]);
    expect(players.map((player) => player.id)).not.toContain(id);
  });

  test('invites a player whose bot runs elsewhere, and lets nobody else in', async () => {
    const [rival, stranger] = await server.api.signUpMany(2);
    const match = outcry(['match', 'random', `@${rival.name}`, '--games', '2']);
    await stranger.ok('POST', `${await eventually(() => pathIn(match.output.stderr))}/join`, {});
    outcry(['bot', 'random', '--invitations', '--seats', '3'], { OUTCRY_TOKEN: rival.token });

    const { code, stdout } = await match.exited;
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining(': 2 games') });
    expect(stdout).not.toContain(stranger.name);

    const declined = await outcry(['match', 'random', `@${rival.name}`, '--seats', '4']).exited;
    expect(declined).toMatchObject({ code: 1, stderr: expect.stringContaining('declined') });
    expect((await tournamentIn(declined.stderr)).status).toBe('cancelled');
  });

  test.skipIf(IS_WINDOWS)('after Ctrl-C, plays out what has begun and reports it', async () => {
    const { child, output, exited } = outcry(['match', 'random', 'random', '--games', '1000']);
    await eventually(() => expect(output.stderr).toMatch(/Won|Lost/));
    child.kill('SIGINT');

    const { code, stdout, stderr } = await exited;
    const { status, rounds } = await tournamentIn(stderr);
    expect({ code, status }).toEqual({ code: 0, status: 'cancelled' });
    expect(rounds.filter((round) => round.status !== 'finished')).toEqual([]);
    expect(stdout).toContain(`3 seats: ${rounds.length} games`);
  });

  test('stops when a bot fails, and leaves no rounds to be played', async () => {
    writeFileSync(join(folder, 'wild.mjs'), 'export default () => ({ type: "bid", amount: 1 })');
    const { code, stderr } = await outcry(['match', 'random', 'wild.mjs']).exited;
    expect(code).toBe(2);
    expect(stderr).toContain('wild.mjs played an illegal move');
    expect((await tournamentIn(stderr)).status).toBe('cancelled');
  });

  test.each([
    ['random random --token-file a.token --token-file a.token', 'each needs its own player'],
    ['random @nobody-at-all', 'has no player named nobody-at-all'],
    ['random @x --token-file a.token --token-file b.token', 'at most 1 --token-file'],
    ['random random --type high-bid --fill expert', '--fill does nothing'],
    ['random random --seats 9', 'seats'],
  ])('refuses %s', async (args, cause) => {
    const { code, stderr } = await outcry(['match', ...args.split(' ')]).exited;
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    [1, 'B finished ahead of A in 75.0% of games (19.8% to 97.3%): too close to call'],
    [50, 'B finished ahead of A in 75.0% of games (65.7% to 82.5%)'],
  ])('judges by who finished ahead, with half for a tie, in %i pairs of games', (pairs, line) => {
    const tables = [
      { playerIds: ['c', 'b', 'a'], ranks: [1, 2, 3] },
      { playerIds: ['a', 'c', 'b'], ranks: [2, 1, 2] },
      { playerIds: ['b', 'a', 'c'], ranks: null },
    ];
    const rounds = Array(pairs).fill({ tables });
    const sides = ['A', 'B'].map((label) => ({ label, playerId: label.toLowerCase() }));
    const report = describeMatch({ type: 'for-sale', seats: 3, rounds, standings: [] }, sides);
    expect(report.split('\n').at(-1)).toBe(line);
  });

  test('gives only the standings if it could not read the tables', () => {
    const sides = ['A', 'B'].map((label) => ({ label, playerId: label }));
    const reportAfter = (games) => {
      const standings = [{ player: { id: 'A', name: 'North' }, wins: games, games }];
      return describeMatch({ type: 'for-sale', seats: 3, rounds: [], standings }, sides);
    };
    expect(reportAfter(2)).toMatch(/^Bot .*\nA +North +2 +100\.0%.*$/);
    expect(reportAfter(0)).toBeNull();
  });
});
