// Both games and both kinds of tournament through two nodes on one Postgres, while nodes are killed
// or stopped for days, the listeners are cut, and Postgres restarts, turns read-only or fills its
// disk. The seed picks the faults, the deals outside tournaments and the clients' choices; the timing
// is the machine's. For a longer run:
//
//   FAULT_SECONDS=120 FAULT_SEED=any-text npx vitest run test/faults
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { RandomSource } from '../../src/bots/random-source.js';
import { POSTGRES_URL } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { auditGame, auditRatings, type Played } from './audit.js';
import { Client, type Run } from './client.js';
import { Cluster, findPostgres } from '../support/cluster.js';
import { canMount } from '../support/small-disk.js';
import { open } from '../support/store.js';
import { Fleet } from './fleet.js';
import { auditTournament, playTournament } from './tournaments.js';

/** How long faults go on. Every kind happens at least once, and the games in play are finished. */
const SECONDS = Number(process.env.FAULT_SECONDS ?? 10);
const SEED = process.env.FAULT_SEED ?? 'outcry';
const ASKED_FOR = Boolean(POSTGRES_URL ?? process.env.FAULT_SECONDS);
const TURN_SECONDS = 2;
const HANG_MS = (SECONDS + 240) * 1000;

/** Each has players of its own, who play one game after another. */
const TABLES = [
  { type: 'for-sale', players: 3, rated: true },
  { type: 'high-bid', players: 2, rated: true },
  { type: 'for-sale', players: 4, bots: ['steady'] },
  { type: 'high-bid', players: 2, bots: ['random'] },
];

const FORMATS = ['league', 'swiss'];

/** Moves can be taken throughout these, so clocks run. */
const MISHAPS = [(fleet, random) => fleet.killNode(random), (fleet) => fleet.cutListeners()];

/** Each of these holds every timeout off for a while. */
const OUTAGES = [
  (fleet) => fleet.restartDatabase('crash'),
  (fleet) => fleet.restartDatabase('shutdown'),
  (fleet) => fleet.makeReadOnly(),
  (fleet) => fleet.stopForDays(),
  ...(canMount ? [(fleet) => fleet.fillDisk()] : []),
];

async function openGame({ type, bots }, [creator, ...others]: Client[], random: RandomSource) {
  const seats = 1 + others.length + bots.length;
  const game = { type, seats, bots, turnSeconds: TURN_SECONDS, seed: `${random.fraction()}` };
  const { id } = await creator.ok('POST', '/v1/games', game);
  await Promise.all(others.map((player) => player.ok('POST', `/v1/games/${id}/join`)));
  return id;
}

async function queueForGame({ type }, players: Client[]) {
  const ids = await Promise.all(
    players.map(async (player) => {
      let ticket = await player.ok('POST', '/v1/queue', { type, seats: players.length });
      while (!ticket.gameId) ticket = await player.ok('GET', `/v1/queue/${ticket.id}?wait=50`);
      return ticket.gameId;
    }),
  );
  expect(new Set(ids).size).toBe(1);
  return ids[0];
}

async function playGame(table, players: Client[], random: RandomSource): Promise<Played> {
  const { type, rated = false } = table;
  const id = await (rated ? queueForGame(table, players) : openGame(table, players, random));
  // The queue's turns are too long to sit one out.
  const idleAt = rated ? undefined : 1 + random.below(4);
  const seats = await Promise.all(
    players.map((player, index) => player.play(id, index === 0 ? idleAt : undefined)),
  );
  return { id, type, rated, players, seats };
}

/** First the mishaps alone, while players sit turns out, and then every fault. */
async function inflictFaults(fleet: Fleet, run: Run) {
  const random = RandomSource.seeded(`${SEED} faults`);
  await inflictRounds(fleet, run, random, MISHAPS, SECONDS / 3);
  run.mayIdle = false;
  await sleep(TURN_SECONDS * 1500);
  await inflictRounds(fleet, run, random, [...MISHAPS, ...OUTAGES], (SECONDS * 2) / 3);
}

/** Rounds of `faults`, in any order, with some play before each. */
async function inflictRounds(fleet: Fleet, { counts, signal }: Run, random, faults, seconds) {
  const end = Date.now() + seconds * 1000;
  do {
    const order = faults.map((_, index) => index);
    random.shuffleInPlace(order);
    for (const index of order) {
      const enough = counts.acknowledged + 10 + random.below(60);
      await eventually(() => expect(signal.aborted || counts.acknowledged >= enough).toBe(true));
      signal.throwIfAborted();
      await faults[index](fleet, random);
    }
  } while (Date.now() < end);
}

test(`nothing is lost under faults (seed "${SEED}")`, { timeout: HANG_MS }, async ({ skip }) => {
  const programs = findPostgres();
  const lack = ASKED_FOR
    ? !programs && "Postgres's initdb is not installed"
    : 'set TEST_DATABASE_URL or FAULT_SECONDS to run it';
  if (lack) process.stderr.write(`Skipping the fault test: ${lack}.\n`);
  skip(Boolean(lack), lack);
  expect(SECONDS, 'FAULT_SECONDS').toBeGreaterThanOrEqual(0);

  const cluster = await Cluster.create(programs);
  const fleet = new Fleet(cluster);
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  onTestFinished(async () => {
    await fleet.stop();
    await cluster.destroy();
  });
  await cluster.start();
  if (canMount) await fleet.keepTablesOnSmallDisk(32 + Math.ceil(SECONDS / 2));
  else process.stderr.write('The fault test leaves out a full disk: it cannot mount one.\n');
  await Promise.all([fleet.addNode(), fleet.addNode()]);

  const counts = { acknowledged: 0, refused: 0, retries: 0, reconnects: 0 };
  const run: Run = { fleet, counts, signal: ending.signal, mayIdle: true };
  const signUp = (count, party) =>
    Promise.all(
      Array.from({ length: count }, (_, index) =>
        new Client(run, RandomSource.seeded(`${SEED} ${party} ${index}`)).signUp(),
      ),
    );
  const parties = await Promise.all(TABLES.map(({ players }, table) => signUp(players, table)));
  const clubs = await Promise.all(FORMATS.map((format) => signUp(4, format)));

  const games: Played[] = [];
  let calm = false;
  const inflicting = inflictFaults(fleet, run).then(() => (calm = true));
  onTestFinished(async () => {
    ending.abort();
    // A fault in hand may be starting a process.
    await Promise.allSettled([inflicting]);
  });
  const playing = TABLES.map(async (table, index) => {
    const random = RandomSource.seeded(`${SEED} ${index}`);
    while (!calm) games.push(await playGame(table, parties[index], random));
  });
  const tournaments = [];
  const competing = FORMATS.map(async (format, index) => {
    while (!calm) tournaments.push(await playTournament(format, clubs[index]));
  });
  // A node's own words say more than the 500 that a client got.
  await Promise.all([inflicting, ...playing, ...competing]).finally(() =>
    expect(fleet.errors).toEqual([]),
  );

  const totals = { games: games.length, events: 0, timeouts: 0, extensions: 0, tournamentGames: 0 };
  const database = await open({ env: { DATABASE_URL: cluster.url } });
  onTestFinished(() => database.close());
  for (const game of games) {
    const found = await auditGame(database.queries, game, fleet.outagesOf(game.id));
    for (const what of Object.keys(found)) totals[what] += found[what];
  }
  for (const one of tournaments) totals.tournamentGames += await auditTournament(cluster, one);
  await eventually(() => auditRatings(games));
  // A retried create or match made no second game, or tournament.
  expect(await cluster.sql('SELECT id FROM games')).toHaveLength(
    games.length + totals.tournamentGames,
  );
  expect(await cluster.sql('SELECT id FROM tournaments')).toHaveLength(tournaments.length);
  expect(fleet.errors).toEqual([]);

  const rated = games.filter((game) => game.rated).length;
  const happened = { ...fleet.suffered, ...totals, rated, ...counts };
  process.stdout.write(`${JSON.stringify(happened)}\n`);
  const never = Object.keys(happened).filter((what) => happened[what] === 0 && what !== 'refused');
  expect(never).toEqual([]);
});
