import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { reviewLines } from '../../src/cli/review-report.js';
import { reviewCommand } from '../../src/cli/review.js';
import { exportOf } from '../../src/match/export.js';
import { finish, resign } from '../../src/match/moves.js';
import { decisionsIn } from '../../src/match/review.js';
import { CommandGame } from '../support/offline.js';

const folder = mkdtempSync(join(tmpdir(), 'outcry-review-'));
const file = join(folder, 'game.json');
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

/** The opener bids all that they have, and the others give up. */
function recklessGame() {
  const ids = ['a', 'b', 'c'];
  const game = new CommandGame({}, ids);
  const [seat] = game.position.match.waitingOn;
  const [{ seq }] = game.act(seat, { type: 'bid', amount: 18_000 });
  for (const id of ids.toSpliced(seat, 1)) game.apply(resign(game.position, id, 0));
  game.apply(finish(game.position, ids[seat], 0));
  const names = new Map(ids.map((id) => [id, { id, name: `${id}\u001b[2J`, kind: 'human' }]));
  const match = { ...game.position.match, id: 'reckless' };
  return { seat, seq, line: JSON.stringify(exportOf(match, game.log, names)) };
}
const { seat, seq, line } = recklessGame();

async function runOn(contents, ...args) {
  writeFileSync(file, contents);
  const lines = { out: [], err: [] };
  vi.spyOn(console, 'log').mockImplementation((text) => lines.out.push(...text.split('\n')));
  vi.spyOn(console, 'error').mockImplementation((text) => lines.err.push(text));
  await reviewCommand.parseAsync([file, ...args], { from: 'user' });
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, ...lines };
}

test("it lists a seat's costly decisions, with no terminal command from the file", async () => {
  const { status, out } = await runOn(Buffer.from(`\ufeff${line}`, 'utf16le'), '--seat', `${seat}`);

  expect(status).toBe(0);
  expect(out.join()).not.toContain('\u001b');
  expect(out.filter((text) => text && !text.startsWith('  event'))).toEqual([
    `${file}: For Sale. A cost is the chance of winning that was lost.`,
    'Turning points:',
    `Seat ${seat}, ${'abc'[seat]}\\u001b[2J: 1 decision, 1 with a clear cost.`,
    expect.stringMatching(
      `^ +\\d+%  event ${seq}: bid \\$18,000, where expert would have (passed|bid)`,
    ),
  ]);
});

test('it names the turning points, and lists a cost in money after any in chance', () => {
  const game = new CommandGame({}, ['a', 'b', 'c']).finish();
  const directory = new Map(game.playerIds.map((id) => [id, { id, name: id, kind: 'human' }]));
  const reviewed = { ...game.position, events: game.log, directory, snapshots: [] };
  const costs = [{ moneyCost: 1000 }, {}, { moneyCost: 12_000 }, { cost: 0.03, moneyCost: 2000 }];
  const decisions = [...decisionsIn(reviewed)]
    .filter(({ decision }) => decision.seat === 0)
    .map(({ decision }, at) => ({
      ...decision,
      expert: decision.played,
      cost: null,
      ...costs[at],
    }));
  const turningPoints = [{ seq: 7, stage: 'Round 1', seat: 1, before: 0.5, after: 0.104 }];

  const lines = reviewLines({
    place: 'a',
    game: reviewed,
    seats: [0],
    review: { decisions, turningPoints },
  });

  expect(lines.filter(Boolean).slice(1)).toEqual([
    'Turning points:',
    "  event 7: Round 1. b's chance fell from 50% to 10%.",
    expect.stringMatching(/1 with a clear cost, and 2 that cost only money\.$/),
    expect.stringMatching(/^ +3% {2}event .* \(about \$2,000 lost\)$/),
    expect.stringMatching(/^ +- {2}event .* \(about \$12,000 lost/),
    expect.stringMatching(/^ +- {2}event .* \(about \$1,000 lost/),
  ]);
});

test('it names each game that it cannot review, and goes on to the next', async () => {
  const forged = line.replace('"amount":18000', '"amount":19000');
  const nameless = line.replace(/"name":"a[^"]*"/, '"name":7');
  const { status, out, err } = await runOn(
    [forged, '{"a":1}', nameless, line].join('\n'),
    '--json',
  );

  expect(status).toBe(1);
  expect(err).toEqual([
    expect.stringContaining(`Cannot review ${file}: It does not verify: event ${seq}`),
    expect.stringContaining(`${file}:2: This is not an Outcry export`),
    expect.stringContaining(`${file}:3: export.game.players.0.name`),
  ]);
  expect(out.map((text) => JSON.parse(text))).toMatchObject([
    { gameId: 'reckless', status: 'ready', decisions: [{ seq, seat }] },
  ]);
});

test('it refuses a seat that the game does not have', async () => {
  expect(await runOn(line, '--seat', '3')).toEqual({
    status: 1,
    out: [],
    err: [`Cannot review ${file}: seat: must be under 3, the number of players`],
  });
});
