import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { FlakyProxy } from '../client/flaky-proxy.js';
import { Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { answerApp, userCodeIn } from '../support/oauth.js';
import { HAS_PYTHON_3_10, IS_WINDOWS } from '../support/platform.js';
import { PYTHON_ENV, runOutcry, runProgram } from '../support/process.js';
import { useServer } from '../support/server.js';

const SEARCH = resolve('python/examples/search.py');
const folder = mkdtempSync(join(inject('scratch'), 'python-'));

/** It passes or sells its lowest card, prints as it goes, and notes each result. */
const MEEK = join(folder, 'meek.py');
writeFileSync(
  MEEK,
  `import os, outcry
print("loading")
def choose(game, events):
    print("thinking")
    os.write(1, b"as a C library prints\\n")
    assert [event["seq"] for event in events] == list(range(1, game["seq"] + 1))
    if "BROKEN" in os.environ: raise ValueError("no idea")
    cards = outcry.legal_of(game)[0].get("cards")
    return {"type": "select", "card": cards[0]} if cards else {"type": "pass"}
def note(game, events):
    with open(game["id"], "a") as file: print(outcry.seat_of(game), events[-1]["type"], file=file)
outcry.run(choose, note)`,
);

function python(args: string[], env = {}, cwd = folder) {
  return runProgram(['python3', ...args], { ...PYTHON_ENV, ...env }, cwd);
}

describe.runIf(HAS_PYTHON_3_10)('the Python package', () => {
  const server = useServer();
  const arena = (bot, games, env = {}, ...flags) =>
    runOutcry(
      ['arena', `python3 "${bot}"`, '-t', 'for-sale', '-n', games, '-w', '1', '--json', ...flags],
      { ...PYTHON_ENV, PYTHONUNBUFFERED: '', ...env },
      folder,
    );

  async function gamesOf(running) {
    const { code, output } = await running;
    expect({ code, output }).toMatchObject({ code: 0 });
    const ids = [...output.matchAll(/^(?:Won|Lost) \S+\/games\/(\S+)$/gm)].map(([, id]) => id);
    return Promise.all(ids.map((id) => server.api.read(`/v1/games/${id}`)));
  }

  test('passes its own tests that need no gymnasium', async () => {
    const run = await python(
      ['-m', 'unittest', 'test_simulator', 'test_client'],
      {},
      'python/tests',
    );
    expect(run).toMatchObject({ code: 0, output: expect.stringMatching(/\nOK\s*$/) });
  });

  test('search.py beats steady in the arena, and plays on a server', async () => {
    const { stdout } = await arena(SEARCH, '6');
    const [{ bots, fault }] = JSON.parse(stdout).tournaments;
    expect(fault).toBeNull();
    expect(bots.find(({ bot }) => bot !== 'steady').wins).toBeGreaterThan(3);

    const played = await gamesOf(python([SEARCH, '--against', 'steady', '--url', server.url]));
    expect(played).toMatchObject([{ status: 'finished' }]);
  });

  test('in the arena a bot may print, is told its results, and has its errors shown', async () => {
    const { code, stderr } = await arena(MEEK, '1', {}, '--export', 'games.jsonl');
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('thinking') });
    const notes = readFileSync(join(folder, 'games.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => readFileSync(join(folder, JSON.parse(line).game.id), 'utf8').trim());
    expect(notes.toSorted()).toEqual([0, 1, 2].map((seat) => `${seat} gameFinished`));

    const broken = await arena(MEEK, '1', { BROKEN: '1' });
    expect(broken).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('ValueError: no idea'),
    });
  });

  test('on a server it makes one game and each move once, though answers are lost', async () => {
    const proxy = await FlakyProxy.start(server.url);
    onTestFinished(() => proxy.close());
    const player = await server.api.signUp();
    // Not a given round, which the bot never sees if both its rivals pass first.
    const toLose = [/201 Created/, /"properties":\[\d/, /"phase":"selling"/];
    proxy.fateOf = (chunk) => (toLose[0]?.test(chunk) && toLose.shift() ? 'cut' : 'pass');

    const env = { OUTCRY_URL: proxy.url, OUTCRY_TOKEN: player.token };
    const [game] = await gamesOf(python([MEEK, '--against', 'random'], env));
    expect(toLose).toEqual([]);
    expect((await player.read('/v1/games?mine=true')).items).toMatchObject([{ id: game.id }]);
    expect(readFileSync(join(folder, game.id), 'utf8').trim()).toBe('0 gameFinished');
  });

  test('it waits in a lobby, and in the queue', async () => {
    const player = await server.api.signUp();
    const { id } = await player.ok('POST', '/v1/games', {
      type: 'for-sale',
      seats: 3,
      bots: ['random'],
    });
    const env = { OUTCRY_URL: server.url };
    const waiting = python([MEEK, '--game', `${server.url}/#/games/${id}`], {
      ...env,
      OUTCRY_TOKEN: player.token,
    });
    const queued = await Promise.all([1, 2, 3].map(() => gamesOf(python([MEEK, '--queue'], env))));
    expect(queued.flat()).toMatchObject(Array(3).fill({ id: queued[0][0].id, rated: true }));

    await player.ok('POST', `/v1/games/${id}/bots`, { level: 'random' });
    expect(await gamesOf(waiting)).toMatchObject([{ id, status: 'finished' }]);
  });

  test.skipIf(IS_WINDOWS)('Ctrl-C takes it out of the queue', async () => {
    const running = python([MEEK, '--queue', '--seats', '6'], { OUTCRY_URL: server.url });
    await eventually(() =>
      expect(server.modules.ladder.internals.seater.listeners.keys()).toHaveLength(1),
    );
    running.child.kill('SIGINT');
    expect((await running).code).toBe(130);
    const { items } = await server.api.read('/v1/queue');
    expect(items.filter(({ waiting }) => waiting > 0)).toEqual([]);
  });

  test('keeps the token that a sign-up code bought', async () => {
    const env = {
      OUTCRY_URL: server.url,
      OUTCRY_SIGN_UP_CODE: 'any',
      HOME: folder,
      USERPROFILE: folder,
    };
    const { output } = await python([MEEK, '--against', 'random'], env);
    const token = readFileSync(/what is in (.*)/.exec(output)[1], 'utf8').trim();

    expect((await new Api(server.url, token).read('/v1/games?mine=true')).items).toHaveLength(1);
  });

  test('signs in as the player who approves it', async () => {
    const player = await server.api.signUp();
    const env = { OUTCRY_URL: server.url, HOME: folder, USERPROFILE: folder };
    const running = python([MEEK, '--against', 'random', '--sign-in'], env);

    await answerApp(player, userCodeIn(String(await once(running.child.stderr, 'data'))));

    expect(await gamesOf(running)).toMatchObject([{ players: [{ id: player.id }, {}, {}] }]);
    expect((await player.read('/v1/me/tokens')).items[1]).toMatchObject({
      app: { clientId: 'meek.py' },
      scopes: ['read', 'play'],
    });
  });

  test.each([
    [['--against', 'random', '--seats', '9'], {}, 'seats'],
    [['--against', 'random'], { OUTCRY_TOKEN: 'wrong' }, 'token'],
    [['--against', 'random', '--type', 'chess'], {}, 'give a --type of for-sale, high-bid'],
    [['--game', 'any', '--seats', '3'], {}, 'do nothing with --game'],
    [['--queue', '--games', '0'], {}, 'a whole number from 1'],
    [['--games', '2'], {}, 'give --against, --queue or --game'],
  ])('%j with %j is refused with no traceback', async (args, env, cause) => {
    const { code, output } = await python([MEEK, ...args], { OUTCRY_URL: server.url, ...env });
    expect(code).toBeGreaterThan(0);
    expect(output).toContain(cause);
    expect(output).not.toContain('Traceback');
  });
});
