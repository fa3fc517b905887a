import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test, vi } from 'vitest';
import { TestClock } from '../support/clock.js';
import { eventually } from '../support/eventually.js';
import { HAS_PYTHON_3_10, IS_WINDOWS } from '../support/platform.js';
import { PYTHON_ENV, runProgram } from '../support/process.js';
import { useServer } from '../support/server.js';
import { meekAction, Table } from '../support/table.js';
import { Contest } from '../support/tournaments.js';

const BOT = `import os, time, outcry
def choose(game, events):
    open("asked", "w").close()
    while not os.path.exists("go"): time.sleep(0.01)
    legal = {entry["type"]: entry for entry in outcry.legal_of(game)}
    if "select" in legal: return {"type": "select", "card": legal["select"]["cards"][0]}
    return {"type": "pass"}
outcry.run(choose)`;

describe.runIf(HAS_PYTHON_3_10)('a Python bot that runs by itself', () => {
  const clock = new TestClock();
  const server = useServer({ clock });

  /** It does not answer until it is told to `go`. */
  function python(player, ...args) {
    const folder = mkdtempSync(join(inject('scratch'), 'python-'));
    const env = { ...PYTHON_ENV, OUTCRY_URL: server.url, OUTCRY_TOKEN: player.token };
    const exited = runProgram(['python3', '-c', BOT, ...args], env, folder);
    let stderr = '';
    exited.child.stderr.on('data', (text) => (stderr += text));
    return {
      exited,
      go: () => writeFileSync(join(folder, 'go'), ''),
      asked: () => eventually(() => expect(existsSync(join(folder, 'asked'))).toBe(true)),
      says: (text) => eventually(() => expect(stderr).toContain(text)),
    };
  }

  test('takes its seat back as soon as its late answer is refused', async () => {
    const [me, ...others] = await server.api.signUpMany(3);
    const { id, path } = await Table.start(server.api, { turnSeconds: 10 }, [me, ...others]);
    const running = python(me, '--game', id);
    const control = async () => (await me.read(path)).players[0].control;
    while ((await control()) === 'player') {
      for (const player of others) {
        const game = await player.read(path);
        if (game.you.prompt) await player.ok('POST', `${path}/actions`, meekAction(game));
      }
      if ((await me.read(path)).waitingOn.join() !== '0') continue;
      await running.asked();
      clock.advance(10);
      await server.modules.games.internals.sweep.run();
    }

    running.go();
    // Sooner than a long poll would end.
    await expect.poll(control, { timeout: 20_000 }).toBe('player');
  });

  test('watches its game to the end, once it is removed from the tournament', async () => {
    const contest = await Contest.start(server.api, 3, { rounds: 1 });
    const [me] = contest.players;
    const [gameId] = (await contest.read()).rounds[0].gameIds;
    await contest.organiser.ok('DELETE', `${contest.path}/players/${me.id}`);
    const reclaiming = vi.spyOn(server.modules.games.internals.gameplay, 'reclaim');

    const running = python(me, '--game', gameId);
    await eventually(() => expect(reclaiming).toHaveBeenCalled());
    await contest.play();

    expect(await running.exited).toMatchObject({ code: 0 });
  });

  test('goes back to the queue during a long pause, and still plays the paused game', async () => {
    const [me, ...others] = await server.api.signUpMany(3);
    const running = python(me, '--queue', '--games', '2');
    const ticket = { type: 'for-sale', seats: 3 };
    await running.says('Waiting for a table of 3.');
    const tickets = await Promise.all(others.map((one) => one.ok('POST', '/v1/queue', ticket)));
    const { gameId } = await others[0].read(`/v1/queue/${tickets[0].id}?wait=50`);
    const path = `/v1/games/${gameId}`;
    const until = new Date(clock.now() + 28 * 86_400_000).toISOString();
    for (const player of [me, ...others]) await player.ok('POST', `${path}/pause`, { until });
    for (const player of others) await player.ok('POST', `${path}/resign`);

    running.go();

    await eventually(async () => {
      expect((await me.read('/v1/me/tickets')).items).toHaveLength(2);
      expect((await me.read(path)).status).toBe('finished');
    });
    await running.says('is paused until');
    await me.ok('DELETE', `/v1/queue/${(await me.read('/v1/me/tickets')).items[0].id}`);
  });

  test.skipIf(IS_WINDOWS)('outlasts an outage, and after Ctrl-C finishes its game', async () => {
    const me = await server.api.signUp();
    const running = python(me, '--against', 'random', '--games', '5');
    await running.asked();
    running.exited.child.kill('SIGINT');
    await running.says('Finishing this game.');
    await server.restart(async () => {
      running.go();
      await running.says('to come back');
    });

    expect(await running.exited).toMatchObject({
      code: 130,
      output: expect.stringMatching(/is back\.\n(Won|Lost) /),
    });
    expect((await me.read('/v1/games?mine=true')).items).toMatchObject([{ status: 'finished' }]);
  });
});
