// check-package compiles and runs this in a project that has Outcry installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { findLegal, isMyTurn, Outcry, type Action, type Game } from 'outcry';
import { forSale, seededChance, startGame } from 'outcry/engine';
import { SimGame } from 'outcry/sim';

const OUTCRY = 'node_modules/.bin/outcry';
const env = { PATH: process.env.PATH, PORT: '0' };
const signal = AbortSignal.timeout(180_000);

/** Never called: it fails to compile if the types have decayed to `any`. */
export function misuse(client: Outcry): void {
  // @ts-expect-error There is no such route.
  void client.get('/v1/nothing');
  // @ts-expect-error Seats are counted in numbers.
  startGame(forSale, forSale.resolveOptions({}), 'three', seededChance('seed', []));
}

function outcry(args: string[], input?: string): string {
  return execFileSync(OUTCRY, args, { env, input, encoding: 'utf8', timeout: 120_000 });
}

function meekAction(game: Game): Action {
  const card = findLegal(game, 'select')?.cards[0];
  return card === undefined ? { type: 'pass' } : { type: 'select', card };
}

/** Against `expert` too, as that runs in a worker thread from a file of its own. */
async function playGame(url: string): Promise<unknown> {
  const me = await new Outcry({ url }).signUp('north');
  const { id } = await me.post('/v1/games', {
    body: { type: 'for-sale', seats: 3, bots: ['expert', 'random'] },
  });
  for (;;) {
    const game = await me.get('/v1/games/{id}', { path: { id }, query: { wait: 30 }, signal });
    if (game.status === 'finished') return me.get('/v1/games/{id}/export', { path: { id } });
    if (isMyTurn(game)) await me.act(game, meekAction(game));
  }
}

async function fetchText(url: URL): Promise<string> {
  const response = await fetch(url, { signal });
  assert.equal(response.status, 200, url.pathname);
  return response.text();
}

/** A page, and the scripts, styles and icons that it names. */
async function checkPage(url: URL): Promise<void> {
  const links = [...(await fetchText(url)).matchAll(/(?:src|href)="([^"]+)"/g)];
  assert(
    links.some(([, link]) => link.endsWith('.js')),
    `${url.pathname} has no script`,
  );
  for (const [, link] of links) await fetchText(new URL(link, url));
}

const server = spawn(OUTCRY, ['serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
const exited = once(server, 'exit');
const log = createInterface(server.stdout).on('line', console.log);
const errors: string[] = [];
log.on('line', (line) => line.includes('"level":"error"') && errors.push(line));

async function listeningAt(): Promise<string> {
  for await (const [line] of on(log, 'line', { signal, close: ['close'] })) {
    const url = /listening at (http:[^"]+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The server did not start');
}

try {
  const url = await listeningAt();
  await checkPage(new URL('/', url));
  await checkPage(new URL('/docs', url));
  assert.match(await fetchText(new URL('/openapi.yaml', url)), /^openapi: 3\.1/m);
  outcry(['verify', '-'], JSON.stringify(await playGame(url)));
} finally {
  server.kill('SIGTERM');
}
assert.deepEqual(await exited, [0, null]);
assert.deepEqual(errors, []);
assert.match(outcry(['backup', '-']), /"north"/);

const { state } = startGame(forSale, forSale.resolveOptions({}), 3, seededChance('seed', []));
assert.equal(forSale.waitingOn(state).length, 1);
assert.equal(SimGame.start({ type: 'high-bid' }).playout().totals.length, 2);
assert(existsSync('node_modules/outcry/python/outcry/py.typed'));
assert(existsSync('node_modules/outcry/python/outcry/bundle/sim.cjs'));
console.log('The installed package serves, plays, verifies, backs up and imports.');
