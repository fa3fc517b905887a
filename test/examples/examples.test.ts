import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { HAS_PYTHON, IS_WINDOWS } from '../support/platform.js';
import { runOutcry, runProgram } from '../support/process.js';
import { useServer } from '../support/server.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PYTHON = ['python3', 'examples/bot.py'];
const TYPESCRIPT = [process.execPath, '--import', 'tsx', 'examples/bot.ts'];
const FROM_SOURCE = process.env.OUTCRY_FROM_SOURCE
  ? { TSX_TSCONFIG_PATH: 'test/examples/tsconfig.json' }
  : {};

// With the limits on, as after `npm start`.
const server = useServer({ env: { RATE_LIMIT: 'on' } });

function run(command: string[], args: string[], env = {}) {
  return runProgram(
    [...command, ...args],
    { OUTCRY_URL: server.url, ...FROM_SOURCE, ...env },
    ROOT,
  );
}

/** The games that a run says it played, as the server has them. */
async function gamesOf(running) {
  const { code, output } = await running;
  expect({ code, output }).toMatchObject({ code: 0 });
  const ids = [...output.matchAll(/^(?:Won|Lost) \S+\/#\/games\/(\S+)$/gm)].map(([, id]) => id);
  return Promise.all(ids.map((id) => server.api.read(`/v1/games/${id}`)));
}

const waiting = async () =>
  (await server.api.read('/v1/queue')).items.reduce((sum, pool) => sum + pool.waiting, 0);

test.runIf(HAS_PYTHON).each([
  ['for-sale', []],
  ['high-bid', ['high-bid']],
])('bot.py plays a whole game of %s', async (type, args) => {
  expect(await gamesOf(run(PYTHON, args))).toMatchObject([{ type, status: 'finished' }]);
});

test('bot.ts plays several games at once', async () => {
  const finished = { type: 'for-sale', status: 'finished' };
  const games = await gamesOf(run(TYPESCRIPT, ['for-sale', 'steady', '2']));
  expect(games).toMatchObject([finished, finished]);
});

test.runIf(HAS_PYTHON)(
  'two outside bots meet through the queue, and appear on the leaderboard',
  async () => {
    const north = await server.api.signUp('north');
    const [[game], [same]] = await Promise.all([
      gamesOf(run(PYTHON, ['high-bid', 'queue'], { OUTCRY_TOKEN: north.token })),
      gamesOf(run(TYPESCRIPT, ['high-bid', 'queue'])),
    ]);
    expect(same).toEqual(game);
    expect(game).toMatchObject({ status: 'finished', rated: true });

    await eventually(async () => {
      const { items } = await server.api.read('/v1/leaderboard?type=high-bid');
      const names = items.map(({ player }) => player.name);
      expect(names.toSorted()).toEqual(['north', expect.stringMatching(/^ts-/)]);
      expect(game.result.winners.map((seat) => game.players[seat].name)).toContain(names[0]);
    });
  },
);

test.runIf(HAS_PYTHON && !IS_WINDOWS)('Ctrl-C takes either bot out of the queue', async () => {
  const bots = [run(PYTHON, ['for-sale', 'queue']), run(TYPESCRIPT, ['for-sale', 'queue'])];
  await eventually(() =>
    expect(server.modules.ladder.internals.seater.listeners.keys()).toHaveLength(2),
  );
  expect(await waiting()).toBe(2);
  for (const { child } of bots) child.kill('SIGINT');
  await Promise.all(bots);
  expect(await waiting()).toBe(0);
});

test.runIf(HAS_PYTHON)('bot.py names the cause when it is refused', async () => {
  const { code, output } = await run(PYTHON, ['chess']);
  expect(code).toBe(1);
  expect(output).toMatch(/^\/games answered 400: .*for-sale/);
});

test.each([...(HAS_PYTHON ? [['bot.py', PYTHON]] : []), ['bot.ts', TYPESCRIPT]])(
  '%s takes a token as a file holds it, and never prints one',
  async (_name, bot: string[]) => {
    const { id, token } = await server.api.signUp();
    const [[game], doubled] = await Promise.all([
      gamesOf(
        run(bot, [], { OUTCRY_TOKEN: `\ufeff ${token} \r\n`, OUTCRY_URL: `${server.url}\r` }),
      ),
      run(bot, [], { OUTCRY_TOKEN: `${token}\n${token}\n` }),
    ]);
    expect(game.players.map((player) => player.id)).toContain(id);
    expect(doubled).toMatchObject({ code: 1, output: expect.stringMatching(/token/) });
    expect(doubled.output).not.toContain(token.slice(-20));
  },
);

test('bot.py is under 60 lines', () => {
  expect(readFileSync(`${ROOT}/examples/bot.py`, 'utf8').trim().split('\n').length).toBeLessThan(
    60,
  );
});

test.each([
  ...(HAS_PYTHON ? [['bot.py', 'python3 -B test/examples/arena_adapter.py']] : []),
  ['strategy.ts', 'examples/strategy.ts'],
])('%s beats random more often than not', async (_name, bot) => {
  const args = ['arena', bot, 'random', '--games', '20', '--workers', '1', '--json'];
  const { code, stdout, stderr } = await runOutcry(args, FROM_SOURCE, ROOT);
  expect({ code, stderr }).toMatchObject({ code: 0 });
  const wins = JSON.parse(stdout).tournaments.map(
    ({ bots }) => bots.find((one) => one.bot === bot).wins,
  );
  expect(wins).toHaveLength(2);
  expect(Math.min(...wins)).toBeGreaterThan(10);
});

test('search.ts beats steady', async () => {
  const args = ['arena', 'examples/search.ts', '-t', 'for-sale', '-n', '3', '-w', '1', '--json'];
  const { stdout } = await runOutcry(args, FROM_SOURCE, ROOT);
  const [{ bots, fault }] = JSON.parse(stdout).tournaments;
  expect({ fault, best: bots[0].bot }).toEqual({ fault: null, best: 'examples/search.ts' });
});
