import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, cp, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { Outcry } from '../../src/client/index.js';
import { GAMES } from '../../src/engine/registry.js';
import { freshEmbedded } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { TEST_SETTINGS } from '../support/process.js';
import { V8_FLAGS } from '../support/v8-flags.js';
import { audit, button, inBrowser, sees, useBrowser } from '../web/browser.js';
import { playOut } from '../web/playing.js';

// Follows "Adding a game" in CONTRIBUTING.md, on a copy of the project. .ci/check-example does the same
// for the spec and the types.

const SPECS = ['openapi.yaml', 'openapi-tolerant.yaml', 'asyncapi.yaml'];
const COPIED = [...SPECS, 'src', 'prisma', 'package.json', 'tsconfig.json', 'tsconfig.build.json'];
const TSC = 'node_modules/typescript-native/bin/tsc';
const cwd = join(inject('scratch'), 'goofspiel');
const server = { url: '', child: undefined };

async function node(args: string[], input = '') {
  const running = promisify(execFile)(process.execPath, [...V8_FLAGS, ...args], {
    cwd,
    env: { PATH: process.env.PATH },
  });
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${args.join(' ')}: ${error.stdout}${error.stderr}`);
  });
  return stdout;
}

const outcry = (line: string, input?: string) =>
  node(['dist/cli/main.js', ...line.split(' ')], input);

beforeAll(async () => {
  for (const path of COPIED) await cp(path, join(cwd, path), { recursive: true });
  await symlink(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');

  await cp('examples/goofspiel', join(cwd, 'src/engine/goofspiel'), { recursive: true });
  const line = "export { goofspiel } from './goofspiel/index.js';\n";
  await appendFile(join(cwd, 'src/engine/games.ts'), line);

  await node([TSC, '-p', 'tsconfig.build.json', '--declaration', 'false']);
  await node(['node_modules/vite/bin/vite.js', 'build', 'src/web']);

  const env = { ...TEST_SETTINGS, ...(await freshEmbedded()).env };
  server.child = spawn(process.execPath, [...V8_FLAGS, 'dist/cli/main.js', 'serve'], {
    cwd,
    env,
  });
  let output = '';
  for (const stream of [server.child.stdout, server.child.stderr])
    stream.on('data', (text) => (output += text));
  await eventually(() => expect(output).toContain('listening at'));
  server.url = /listening at (http:[^"\s]+)/.exec(output)[1];
}, 300_000);

afterAll(async () => {
  if (server.child?.kill('SIGKILL')) await once(server.child, 'close');
});

test('it is not served by default', () => {
  expect(GAMES.map(({ type }) => type)).not.toContain('goofspiel');
});

test('a player meets every built-in bot through the API, and the game verifies and is reviewed', async () => {
  const api = await new Outcry({ url: server.url }).signUp('north');
  const body = {
    type: 'goofspiel',
    seats: 4,
    options: { cards: 5 },
    seed: 'api',
    bots: ['random', 'steady', 'expert'],
  };
  const { id } = await api.post('/v1/games', { body });
  const path = { id };
  const read = () => api.get('/v1/games/{id}', { path });

  await eventually(async () => expect((await read()).waitingOn).toEqual([0]));
  const secrets = (await api.events(id)).filter(({ data }) => 'prizes' in data || 'card' in data);
  expect(secrets).toEqual([]);
  await expect(api.act(await read(), { type: 'play', card: 6 })).rejects.toThrow(
    'do not hold the 6',
  );
  const order = api.put('/v1/games/{id}/order', { path, body: { auction: 1, max: 0 } });
  await expect(order).rejects.toThrow('Auction 1 is not running');

  const { text } = await api.get('/v1/games/{id}', { path, query: { text: true } });
  expect(text).toMatchObject({
    stage: '4 prizes to come',
    legal: ['Bid one of your cards'],
    cards: { 1: 'Ace', 5: '5' },
    howToPlay: expect.stringMatching(
      /^Each player holds cards from 1 to 5\.[^]*\n\n## Winning\n\n/,
    ),
  });
  expect(text.position).toContain('You: 0 points, holding the ace, the 2, the 3, the 4 and the 5.');

  // The last card plays itself.
  for (const card of [1, 2, 3, 4]) {
    await eventually(async () => expect((await read()).you.prompt?.legal[0].cards[0]).toBe(card));
    await api.act(await read(), { type: 'play', card });
  }
  await eventually(async () => expect((await read()).status).toBe('finished'));

  const exported = await api.get('/v1/games/{id}/export', { path });
  const points = [0, 0, 0, 0];
  for (const { type, data } of exported.events) {
    if (type !== 'prizeAwarded') continue;
    const [best, second] = data.bids.toSorted((a, b) => b - a);
    if (best > second) points[data.bids.indexOf(best)] += data.prize;
  }
  const { standings } = exported.game.result;
  expect(standings.toSorted((a, b) => a.seat - b.seat).map(({ total }) => total)).toEqual(points);
  expect(await outcry('verify -', JSON.stringify(exported))).toMatch(
    /^Verified .* with \d+ points?\./,
  );
  const { decisions, chances } = await api.review(id);
  expect(decisions).toHaveLength(4 * 4);
  // The deal, five prizes and the result. The last prize leaves no choice, so its outcome is known.
  expect(chances).toHaveLength(7);
  expect(chances[5].bySeat).toEqual(chances[6].bySeat);

  exported.events.find(({ type }) => type === 'dealt').data.prizes.reverse();
  await expect(outcry('verify -', JSON.stringify(exported))).rejects.toThrow('WRONG');
});

test('in the arena, the generic search beats random', async () => {
  const flags = '--type goofspiel --games 60 --seed arena --workers 1 --json';
  const summary = JSON.parse(await outcry(`arena steady random ${flags}`));
  const [first] = summary.tournaments[0].bots;
  expect(first.bot).toBe('steady');
  expect(first.interval.low).toBeGreaterThan(0.5);
});

test('the simulator lists its actions and samples its secrets', async () => {
  const { SimGame } = await import(join(cwd, 'dist/sim/index.js'));
  const game = SimGame.start({ type: 'goofspiel', options: { cards: 4 }, seed: 'sim' });
  expect(game.actions()).toEqual([1, 2, 3, 4].map((card) => ({ type: 'play', card })));

  game.step({ type: 'play', card: 2 }, 1);
  const samples = SimGame.sample(game.view(0), game.events(0), { count: 100, seed: 'sim' });
  for (const sample of samples) expect(sample.view(0)).toEqual(game.view(0));
  expect(new Set(samples.map((one) => one.view(1).state.myBid))).toEqual(new Set([1, 2, 3, 4]));
  for (const sample of samples) sample.play('random', { seed: 'sim' });
  const deals = samples.map((one) => one.events().find(({ type }) => type === 'dealt').data.prizes);
  expect(new Set(deals.map(([shown]) => shown))).toEqual(new Set([game.view().state.prize]));
  expect(new Set(deals.map(String)).size).toBe(3 * 2);
});

test('the review charges a bot that spends its best cards on the worst prizes', async () => {
  const contrary = `export default ({ state, you }) =>
    ({ type: 'play', card: you.prompt.legal[0].cards.at(state.prize > 3 ? 0 : -1) });`;
  await writeFile(join(cwd, 'contrary.js'), contrary);
  await outcry(
    'arena ./contrary.js steady --type goofspiel --options {"cards":6} --games 2 --seed review --export games.jsonl',
  );
  expect(await outcry('review games.jsonl')).toMatch(
    /contrary.*with a clear cost\.\n +\d+% {2}event \d+: bid the \w+, where expert would have bid the \w+/,
  );
});

inBrowser('a game with no table of its own', () => {
  const visit = useBrowser(server);

  test('is offered, played, scored and replayed on a plain one', async (context) => {
    const api = await new Outcry({ url: server.url }).signUp('east');
    const as = { token: api.token, ...(await api.get('/v1/me')) };
    const page = await visit(context, '/', { as, armingDelay: false });
    await page.getByRole('region', { name: 'Goofspiel' }).getByText('Play the bots').click();
    await sees(page, /The prize is \d+ points?\./);
    await audit(page, 'the plain table');
    await playOut(page, () => button(page, 'Make this move').click());
    await sees(page, 'The game ended when the prizes ran out.');
    const totals = await page.locator('.results .total').allTextContents();
    expect(totals).toEqual(Array(2).fill(expect.stringMatching(/^\d+ points?$/)));
    expect(await page.locator('.results').innerText()).not.toMatch(/\$|cash/i);
    await page.locator('.plot polyline').nth(1).waitFor({ state: 'attached' });
    await button(page, 'Watch the replay').click();
    await sees(page, 'The prizes were shuffled.');
  });
});
