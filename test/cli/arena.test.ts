import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, inject, test, vi } from 'vitest';
import { planSeries } from '../../src/cli/arena-plan.js';
import { verify } from '../../src/match/verify/index.js';
import { SimGame } from '../../src/sim/index.js';
import { HAS_PYTHON, IS_WINDOWS } from '../support/platform.js';
import { runOutcry, spawnOutcry } from '../support/process.js';

const folder = mkdtempSync(join(inject('scratch'), 'arena-'));
const arena = (...args) => runOutcry(['arena', ...args], {}, folder);
const read = (name) => readFileSync(join(folder, name), 'utf8');
const linesOf = (name) => read(name).trim().split('\n').map(JSON.parse);
const LONG = { timeout: 60_000 };
const FOR_SALE = ['--type', 'for-sale', '--workers', '1'];

function write(name, source) {
  writeFileSync(join(folder, name), source);
  return name;
}

/** A module that plays harmlessly unless `mischief`, which may use `game`, gets in first. */
const moduleThat = (name, mischief) =>
  write(
    name,
    `import fs from 'node:fs';
    export default async (game, events) => {
      ${mischief};
      const [{ cards }] = game.you.prompt.legal;
      return cards ? { type: 'select', card: cards[0] } : { type: 'pass' };
    };`,
  );

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, a dead process lingers as a zombie.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('ranks the bots in a table for each game', async () => {
  const { code, stdout, stderr } = await arena('random', 'steady', '--games', '30', '-w', '1');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/For Sale, 3 seats, seed arena: 30 games[^]+High Bid, 2 seats/);
  expect(stdout.match(/^steady +30 +[\d.]+% +[\d.]+% to [\d.]+% .*\nrandom /gm)).toHaveLength(2);
  expect(stdout).toMatch(/^steady over random: \+[\d.]+ points \(\+[\d.]+ to .*\) on 10 deals$/m);
});

test('results and exports do not depend on the workers, and every export verifies', async () => {
  const runs = [];
  for (const workers of ['1', '3']) {
    const flags = ['--games', '12', '--workers', workers, '--export', `${workers}.jsonl`, '--json'];
    const { stdout } = await arena('steady', 'random', ...flags);
    runs.push(JSON.parse(stdout, (key, value) => (/seconds|msPerMove/.test(key) ? 0 : value)));
  }
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[0].tournaments).toMatchObject([
    { type: 'for-sale', games: 12, fault: null, bots: [{ bot: 'steady' }, { bot: 'random' }] },
    { type: 'high-bid', games: 12, interrupted: false, fault: null },
  ]);
  expect(read('3.jsonl')).toBe(read('1.jsonl'));
  const exports = linesOf('1.jsonl');
  expect(exports.map((game) => verify(game).status)).toEqual(Array(24).fill('verified'));
  expect(new Set(exports.map(({ game }) => game.id)).size).toBe(24);
});

test.runIf(HAS_PYTHON)('the examples play, as a TypeScript module and as a program', async () => {
  const hunter = resolve('examples/arena/bargain-hunter.ts');
  const counter = `python3 "${resolve('examples/arena/card_counter.py')}"`;
  const flags = ['--games', '12', '--json', '--export', 'examples.jsonl'];
  const forSale = await arena(hunter, counter, 'random', ...FOR_SALE, ...flags);
  expect(forSale.stderr).toBe('');
  expect(JSON.parse(forSale.stdout).tournaments[0].bots[2].bot).toBe('random');
  expect(verify(linesOf('examples.jsonl')[0]).status).toBe('verified');

  const highBid = await arena(hunter, 'random', '--type', 'high-bid', '-w', '1', '--games', '2');
  expect(highBid).toMatchObject({ code: 0, stderr: '' });
});

test("a module is shown its seat's Game and events, and may print", async () => {
  const spy = moduleThat(
    'spy.ts',
    `console.log('thinking' as string);
    fs.appendFileSync('seen.jsonl', JSON.stringify({ game, events }) + '\\n')`,
  );
  const options = ['--options', '{"edition":"iello"}', '--games', '1'];
  const { code, stdout, stderr } = await arena(spy, ...FOR_SALE, ...options);
  expect(code).toBe(0);
  expect(stderr).toContain('thinking');
  expect(stdout).not.toContain('thinking');

  const turns = linesOf('seen.jsonl');
  expect(new Set(turns.map(({ game }) => game.you.seat))).toEqual(new Set([0, 1, 2]));
  for (const { game, events } of turns) {
    expect(game).toMatchObject({ options: { edition: 'iello' }, fairness: { seed: null } });
    expect(events.map(({ seq }) => seq)).toEqual(Array.from(Array(game.seq), (_, i) => i + 1));
    expect(JSON.stringify(events)).not.toMatch(/"decks"|"seed"/);
    const others = events.filter(({ data }) => data.seat !== game.you.seat);
    expect(others.filter(({ type, data }) => type === 'propertySelected' && data.card)).toEqual([]);
  }
});

test('a module that exports onGameOver is told how each game ended, for each of its seats', async () => {
  const bot = moduleThat('told.ts', '');
  const handler = `export const onGameOver = (game, events) =>
    fs.appendFileSync('told.jsonl', JSON.stringify([game.you.seat, game.result, events.at(-1).type]) + '\\n');`;
  write(bot, read(bot) + handler);
  const { code } = await arena(
    'steady',
    bot,
    ...FOR_SALE,
    '-n',
    '1',
    '--export',
    'told-games.jsonl',
  );
  expect(code).toBe(0);
  const expected = linesOf('told-games.jsonl').flatMap(({ game }) =>
    game.players
      .filter(({ level }) => !level)
      .map(({ seat }) => [seat, game.result, 'gameFinished']),
  );
  expect(expected).toHaveLength(6);
  expect(linesOf('told.jsonl')).toEqual(expected);
});

test('each decision is written with its view, its legal moves and how the game ended', async () => {
  const files = ['--export', 'games.jsonl', '--decisions', 'decisions.jsonl'];
  await arena('steady', 'random', '--games', '1', '-w', '1', ...files);
  const decisions = linesOf('decisions.jsonl');
  for (const exported of linesOf('games.jsonl')) {
    const { id, type, players, result } = exported.game;
    const own = decisions.filter(({ gameId }) => gameId === id);
    expect(own).toHaveLength(exported.events.filter(({ data }) => data.by === 'bot').length);
    for (const { seq, seat, action, ...rest } of [own[0], own[9], own.at(-1)]) {
      const game = SimGame.load(exported, seq);
      const { rank, total } = result.standings.find((standing) => standing.seat === seat);
      expect(rest).toEqual({
        ...{ gameId: id, type, bot: players[seat].level },
        ...{ view: game.view(seat).state, legal: game.legal(seat) },
        outcome: { win: Number(rank === 1), rank, total },
      });
      game.step(action, seat);
      expect(exported.events[seq].data).toEqual({ ...game.events(seat, seq)[0].data, by: 'bot' });
    }
  }
  expect(new Set(decisions.map(({ type }) => type)).size).toBe(2);
});

test.skipIf(IS_WINDOWS)(
  "a program's path may hold spaces, and what a shell would expand",
  async () => {
    const path = "my bot's $(echo) copy";
    const source = `#!/usr/bin/env node
    require('readline').createInterface(process.stdin).on('line', (line) => {
      const [{ cards }] = JSON.parse(line).game.you.prompt.legal;
      console.log(JSON.stringify(cards ? { type: 'select', card: cards[0] } : { type: 'pass' }));
    });`;
    writeFileSync(join(folder, path), source, { mode: 0o755 });
    const { code, stdout, stderr } = await arena(path, ...FOR_SALE, '-n', '1');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toContain(`steady over ${path}`);
  },
);

test.skipIf(IS_WINDOWS)(
  "a slow reader gets all of a module's lines, and does not hold it up",
  async () => {
    const bot = moduleThat('loud.mjs', `console.log('x'.repeat(20_000))`);
    const farewell = `process.on('exit', () => {
    console.log('y'.repeat(1_000_000), 'goodbye');
    fs.writeFileSync('loud.pid', String(process.pid));
  });`;
    write(bot, read(bot) + farewell);
    const { child, exited } = spawnOutcry(['arena', bot, ...FOR_SALE, '-n', '1'], {}, folder);
    child.stderr.pause();
    await vi.waitFor(() => expect(isRunning(Number(read('loud.pid')))).toBe(false), LONG);
    child.stderr.resume();
    const { code, stderr } = await exited;
    expect(code).toBe(0);
    expect(stderr.slice(-10)).toBe('y goodbye\n');
  },
);

describe.skipIf(IS_WINDOWS)('an interrupted arena', () => {
  const ENDLESS = ['--games', '1000000000', '--workers', '2'];

  test('prints its table, and dies of the Ctrl-C so that a script stops too', async () => {
    const args = ['arena', 'steady', 'random', ...ENDLESS, '--export', 'cut.jsonl'];
    const { child, exited } = spawnOutcry(args, {}, folder);
    await vi.waitFor(() => expect(read('cut.jsonl')).not.toBe(''), LONG);
    child.kill('SIGINT');
    const { stdout, stderr } = await exited;
    expect([child.signalCode, stderr]).toEqual(['SIGINT', '']);
    const games = linesOf('cut.jsonl').length;
    expect(stdout).toContain(`For Sale, 3 seats, seed arena: interrupted after ${games} game`);
    expect(stdout).toMatch(new RegExp(`^steady +${games} `, 'm'));
    expect(stdout).not.toContain('High Bid');
  });

  test('has the same games in its JSON and its files, and ends a bot in mid-move', async () => {
    const bot = moduleThat(
      'stuck.mjs',
      `if ((globalThis.moves = (globalThis.moves ?? 0) + 1) === 100) {
        fs.appendFileSync('stuck.pids', process.pid + '\\n' + process.ppid + '\\n');
        for (;;);
      }`,
    );
    const files = ['--export', 'so-far.jsonl', '--decisions', 'so-far-moves.jsonl'];
    const args = ['arena', bot, ...ENDLESS, ...files, '--timeout', '600', '--json'];
    const { child, exited } = spawnOutcry(args, {}, folder);
    await vi.waitFor(() => expect(linesOf('stuck.pids')).toHaveLength(4), LONG);
    await vi.waitFor(() => expect(read('so-far.jsonl')).not.toBe(''), LONG);
    child.kill('SIGTERM');
    const { code, stdout, stderr } = await exited;
    expect({ code, stderr }).toEqual({ code: 143, stderr: '' });

    const ids = linesOf('so-far.jsonl').map(({ game }) => game.id);
    expect(JSON.parse(stdout).tournaments).toMatchObject([
      { games: ids.length, interrupted: true, fault: null },
    ]);
    expect([...new Set(linesOf('so-far-moves.jsonl').map(({ gameId }) => gameId))]).toEqual(ids);
    await expect.poll(() => linesOf('stuck.pids').filter(isRunning)).toEqual([]);
  });
});

describe('a bot at fault', () => {
  test('is named with a command that repeats its illegal move', async () => {
    const bot = moduleThat(
      'greedy.mjs',
      `if (game.state.table[0] === 27) return { type: 'bid', amount: 99000 }`,
    );
    const first = await arena(bot, '--type', 'for-sale', '--workers', '2', '--json');
    const [{ fault, games }] = JSON.parse(first.stdout).tournaments;
    expect(first.code).toBe(2);
    expect(first.stderr).toContain(
      'greedy.mjs played the illegal move {"type":"bid","amount":99000}',
    );
    expect(first.stderr).toContain(`Repeat: ${fault.repeat}`);
    expect(games).toBeGreaterThan(3);
    expect(fault.seed).toBe(`arena/${Math.floor(games / 3)}`);

    const again = await arena(...fault.repeat.split(' ').slice(2), '-w', '1', '--json');
    expect(JSON.parse(again.stdout).tournaments[0].fault).toEqual(fault);
  });

  test.each([
    ['throws', moduleThat('throws.mjs', `throw new Error('no idea')`), 'failed: Error: no idea'],
    [
      'throws when told the result',
      write('sore.mjs', `${read(moduleThat('sore.mjs', ''))} export const onGameOver = () => x.y;`),
      'failed: ReferenceError',
    ],
    ['exports nothing', write('empty.mjs', ''), 'default export must be a function'],
    ['dies', 'exit 3', 'exit 3 exited with code 3 without answering'],
    ['chatters', 'echo hello', 'wrote "hello", which is not JSON'],
    [
      'writes too long a line',
      `"${process.execPath}" -p "'x'.repeat(2 ** 21)"`,
      '1 MiB on one line',
    ],
    [
      'nests its answer too deep',
      `"${process.execPath}" -p "'['.repeat(9999) + ']'.repeat(9999)"`,
      'but JSON may be nested 100 deep at most',
    ],
    ['is misspelt', 'expret', 'expret could not be run. A bot is random, steady or expert'],
  ])('is named if it %s', async (_, bot, message) => {
    const { code, stderr } = await arena(bot, ...FOR_SALE);
    expect(code).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).toContain('seed arena, seat 0');
  });

  test.skipIf(IS_WINDOWS).each([
    ['never ends its line', 'cat /dev/zero', 'wrote over 1 MiB on one line'],
    ['writes blank lines for ever', "yes ''", 'wrote over 1 MiB of blank space'],
    ['is not executable', write('my plain bot', ''), 'could not be run. Make it executable'],
  ])('is named if it %s', async (_, bot, message) => {
    const { code, stderr } = await arena(bot, ...FOR_SALE);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test.skipIf(IS_WINDOWS)('is named if it answers without reading', async () => {
    const deaf = `yes '{"type":"pass"}'`;
    const options = ['--type', 'high-bid', '--options', '{"buyerCards":0}'];
    const { code, stderr } = await arena(deaf, ...options, '-w', '1');
    expect([code, stderr]).toEqual([2, expect.stringContaining('1 MiB of its input unread')]);
  });

  test.skipIf(IS_WINDOWS)('does not outlive a worker that is killed', async () => {
    const bot = moduleThat(
      'bereft.mjs',
      `fs.writeFileSync('bereft.pids', process.pid + '\\n' + process.ppid); for (;;);`,
    );
    const { exited } = spawnOutcry(['arena', bot, ...FOR_SALE, '--timeout', '600'], {}, folder);
    await vi.waitFor(() => expect(linesOf('bereft.pids')).toHaveLength(2), LONG);
    const [own, worker] = linesOf('bereft.pids');
    process.kill(worker, 'SIGKILL');
    expect((await exited).stderr).toContain('An arena worker stopped unexpectedly: SIGKILL');
    await expect.poll(() => isRunning(own)).toBe(false);
  });

  const spinner = (name) =>
    moduleThat(
      `${name}.mjs`,
      `if (game.state.round > 1) { fs.writeFileSync('${name}.pid', String(process.pid)); for (;;); }`,
    );

  // These two spend most of their time waiting for the bot to be killed, so they wait together.
  test.concurrent('is named and ended if it loops for ever', async ({ expect }) => {
    const { code, stderr } = await arena(spinner('loops'), ...FOR_SALE, '--timeout', '1');
    expect(code).toBe(2);
    expect(stderr).toContain('loops.mjs gave no answer in 1 s');
    await expect.poll(() => isRunning(Number(read('loops.pid'))), { timeout: 20_000 }).toBe(false);
  });

  test.concurrent('does not outlive an arena that is killed', async ({ expect }) => {
    const { child, exited } = spawnOutcry(['arena', spinner('orphan'), ...FOR_SALE], {}, folder);
    await vi.waitFor(() => expect(read('orphan.pid')).not.toBe(''), LONG);
    child.kill('SIGKILL');
    await exited;
    await expect.poll(() => isRunning(Number(read('orphan.pid'))), { timeout: 20_000 }).toBe(false);
  });
});

describe('the command line', () => {
  const plan = (names, flags) => planSeries(names, { seed: 's', timeout: 1, ...flags });

  test('alone, has the built-in bots play every game', () => {
    const bots = [{ name: 'random' }, { name: 'steady' }, { name: 'expert' }];
    expect(plan([], {})).toMatchObject([
      { type: 'for-sale', seats: 3, games: 36, bots },
      { type: 'high-bid', seats: 3, games: 36, bots },
    ]);
  });

  test('plays only the games that have so many seats', () => {
    expect(plan(['random'], { seats: 2 }).map(({ type }) => type)).toEqual(['high-bid']);
  });

  test('reads options from a file', () => {
    const options = join(folder, write('options.json', '\ufeff{"buyerCards": 2}'));
    expect(plan([], { type: 'high-bid', options })[0].options).toEqual({ buyerCards: 2 });
  });

  test.each([
    [['missing.ts'], {}, 'There is no module at'],
    [[' '], {}, 'cannot be blank'],
    [[], { type: 'for-sale', seats: 2 }, 'seats: For Sale, with these options, seats 3 to 6'],
    [[], { options: '{}' }, '--options belong to one game: add --type'],
    [[], { type: 'for-sale', options: '{edition}' }, '--options takes a JSON object'],
    [[], { type: 'for-sale', options: '{"edtion":1}' }, 'Unrecognized key: "edtion"'],
    [[], { type: 'high-bid', options: '{"buyerCards":21}' }, 'options.buyerCards: There are 0'],
  ])('refuses %j with %j', (names, flags, message) => {
    expect(() => plan(names, flags)).toThrow(message);
  });

  test.each([
    ['nested too deep', `{"a":${'['.repeat(100)}${']'.repeat(100)}}`, 'nested 100 deep at most'],
    ['too long', `{}${' '.repeat(2 ** 20)}`, 'The file may have 1 MiB at most'],
  ])('refuses options that are %s', (_, text, message) => {
    const options = join(folder, write('vast.json', text));
    expect(() => plan([], { type: 'for-sale', options })).toThrow(message);
  });

  test.each([
    [['--games', '1.5'], 'Give a whole number from 1'],
    [['--export', 'no/such/folder.jsonl'], '--export cannot write to no/such/folder.jsonl'],
    [['--export', 'one.jsonl', '--decisions', './one.jsonl'], 'need a file each'],
  ])('explains %j in one line', async (flags, message) => {
    const { code, stderr } = await arena(...flags);
    expect(code).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
  });

  test.each(['--export', '--decisions'])('never lets %s overwrite a file', async (flag) => {
    const { code, stderr } = await arena(flag, write('kept.jsonl', 'earlier games'));
    expect([code, read('kept.jsonl')]).toEqual([1, 'earlier games']);
    expect(stderr).toContain('kept.jsonl exists already');
  });
});
