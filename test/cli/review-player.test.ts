import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test, vi } from 'vitest';
import { sum } from '../../src/base/lists.js';
import { IS_WINDOWS } from '../support/platform.js';
import { runOutcry, spawnOutcry } from '../support/process.js';

const folder = mkdtempSync(join(inject('scratch'), 'review-player-'));
const outcry = (...args) => runOutcry(args, {}, folder);
const parseLines = (text) => text.trim().split('\n').map(JSON.parse);
const BOT = 'my bot.mjs';
let text, games;

// Three games, in each of which the module has one seat and steady has two.
beforeAll(async () => {
  const source = `export default (game) => {
    const [{ cards }] = game.you.prompt.legal;
    return cards ? { type: 'select', card: cards[0] } : { type: 'pass' };
  };`;
  writeFileSync(join(folder, BOT), source);
  await outcry('arena', BOT, '-t', 'for-sale', '-n', '1', '-w', '1', '--export', 'games.jsonl');
  text = readFileSync(join(folder, 'games.jsonl'), 'utf8');
  games = parseLines(text).map(({ game }) => game);
});

test("it follows a bot from seat to seat, and its losses are the sum of its games'", async () => {
  const other = join(import.meta.dirname, '../fixtures/for-sale-gryphon.export.json');
  const { code, stdout } = await outcry('review', 'games.jsonl', other, '--player', BOT, '--json');
  const reviews = parseLines(stdout);
  const { losses, ...rest } = reviews.pop();
  expect([code, rest]).toEqual([0, { player: BOT, interrupted: false }]);

  const seats = games.map(({ players }) => players.find(({ name }) => name === BOT).seat);
  expect(seats.toSorted()).toEqual([0, 1, 2]);
  expect(reviews.map(({ decisions }) => [...new Set(decisions.map(({ seat }) => seat))])).toEqual(
    seats.map((seat) => [seat]),
  );

  const all = reviews.flatMap(({ decisions }) => decisions);
  const costly = all.filter(({ cost }) => cost).sort((one, other) => other.cost - one.cost);
  const costOf = (decisions) => expect.closeTo(sum(decisions.map(({ cost }) => cost)), 6);
  const timid = costly.filter(({ expert }) => expert.type === 'bid');
  expect(costly.length).toBeGreaterThan(10);
  expect(losses).toMatchObject([
    {
      type: 'for-sale',
      games: 3,
      gamesLost: games.filter(({ result }, at) => !result.winners.includes(seats[at])).length,
      decisions: all.length,
      cost: costOf(costly),
      costliest: costly.slice(0, 10),
    },
  ]);
  expect(losses[0].mistakes[0]).toEqual({
    ...{ played: 'pass', expert: 'bid', by: 'player' },
    ...{ count: timid.length, cost: costOf(timid) },
  });
});

test('the sum is worded after the games', async () => {
  const { stdout } = await outcry('review', 'games.jsonl', '--player', BOT);
  expect(stdout.match(/^Seat \d, .*:/gm)).toHaveLength(3);
  expect(stdout).toMatch(
    /^my bot.mjs lost 3 of 3 games of For Sale: .* a game\.\n\nPlayed .*\npass +bid +\d+ /m,
  );
  expect(stdout).toMatch(/^Costliest:\n +\d+% {2}games.jsonl(:\d)?, seat \d, event \d+: passed/m);
});

test('it names the players if none is the one asked for', async () => {
  expect(await outcry('review', 'games.jsonl', '--player', 'my bot')).toEqual({
    code: 1,
    stdout: '',
    stderr: `outcry: "my bot" is in none of these games. Their players include "${BOT}" and "steady".\n`,
  });
});

test.skipIf(IS_WINDOWS)(
  'Ctrl-C sums up the games so far, in all the seats of a level',
  async () => {
    writeFileSync(join(folder, 'many.jsonl'), text.repeat(200));
    const args = ['review', 'many.jsonl', '--player', 'steady', '--json'];
    const { child, output, exited } = spawnOutcry(args, {}, folder);
    await vi.waitFor(() => expect(output.stdout).toContain('\n'), { timeout: 60_000 });
    child.kill('SIGINT');
    const reviews = parseLines((await exited).stdout);
    expect(reviews.pop()).toMatchObject({
      interrupted: true,
      losses: [{ games: reviews.length, gamesLost: 0 }],
    });
    expect(reviews.length).toBeLessThan(600);
    expect(new Set(reviews[0].decisions.map(({ seat }) => seat)).size).toBe(2);
  },
);
