import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RandomSource } from '../../src/bots/random-source.js';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { vacuum } from '../../src/db/vacuum.js';
import { logReaders } from '../../src/modules/games/queries/read-log.js';
import { onDatabase } from '../support/backups.js';
import { TestClock } from '../support/clock.js';
import {
  freshEmbedded,
  POSTGRES_URL,
  releasedEmbedded,
  scratchFolder,
} from '../support/database.js';
import { IS_WINDOWS } from '../support/platform.js';
import { watchDisk, writeImage } from '../support/power-cuts.js';
import { startNode } from '../support/server.js';
import { open } from '../support/store.js';
import { meekAction, Table } from '../support/table.js';

const SEED = process.env.CUT_SEED ?? 'power';
/** In each stage of a run. */
const CUTS = Number(process.env.CUTS ?? 4);
const TIMEOUT_MS = Math.max(CUTS, 30) * 30_000;

/**
 * Takes images of the disk, just before a sync or just after an answer. Half of them lose every
 * write that was not synced, and half lose only some.
 */
function powerCuts(root, dataDirInRoot = '.') {
  const random = RandomSource.seeded(SEED);
  const cuts = [];
  /** The last `seq` that each game has answered with. */
  const answered = new Map();
  let stage;

  // Reservoir sampling, as the number of moments is not known beforehand.
  function mayCut(moment) {
    const slot = stage.moments++ < stage.count ? stage.cuts.length : random.below(stage.moments);
    if (slot >= stage.count) return;
    stage.cuts[slot] = cutAt(moment, slot % 2 === 0 ? undefined : () => random.below(2) === 0);
  }

  function cutAt(moment, survives?) {
    const image = disk.cut(survives);
    return { moment: `${stage.name}, ${moment}`, image, answered: new Map(answered) };
  }
  const disk = watchDisk(root, (path) => stage && mayCut(`before syncing ${path}`));

  return {
    answered,
    disk,
    async during(name, work, count = CUTS) {
      stage = { name, count, moments: 0, cuts: [] };
      const result = await work();
      expect(stage.cuts.length, name).toBeGreaterThanOrEqual(Math.min(count, 10));
      // By now the most has been promised, and a small sample might not come this late.
      cuts.push(...stage.cuts, cutAt('at its end'));
      stage = undefined;
      return result;
    },

    /** Makes so many moves, each of which is answered. */
    async play(table, moves) {
      for (let move = 0; move < moves; move++) {
        const [seat] = (await table.game()).waitingOn;
        const action = meekAction(await table.game(seat));
        const { seq } = await table.players[seat].ok('POST', `${table.path}/actions`, action);
        answered.set(table.id, seq);
        if (stage) mayCut(`after answering ${seq}`);
      }
    },

    /** Starts the database on each image. `log` is every event of the run that was not cut. */
    async check(log, checkFolder?) {
      disk.stop();
      const migrations = (await knownMigrations()).length;
      for (const { moment, image, answered } of cuts) {
        const folder = await scratchFolder();
        const DATA_DIR = join(folder, dataDirInRoot);
        writeImage(image, folder);
        checkFolder?.(DATA_DIR);
        const database = await open({ env: { DATA_DIR } }).catch((error) => {
          throw new Error(`${moment}: ${error.message}`);
        });
        const { queries } = database;
        for (const [id, seq] of answered) {
          const game = await queries.game.findUnique({ where: { id } });
          expect(game?.seq ?? 0, moment).toBeGreaterThanOrEqual(seq);
          const stored = log.filter((event) => event.gameId === id && event.seq <= game.seq);
          expect(await eventsOf(queries, { id }), moment).toEqual(stored);
        }
        expect(await queries.$queryRaw`TABLE _prisma_migrations`, moment).toHaveLength(migrations);
        await database.close();
        rmSync(folder, { recursive: true });
      }
    },
  };
}

/** From rows or from a packed log, as a cut may fall while one becomes the other. */
async function eventsOf(queries, where = {}) {
  const { load } = logReaders(queries);
  const events = [];
  for (const { id } of await queries.game.findMany({ where })) {
    const tail = await load({ gameId: id, after: 0 });
    events.push(...tail.events.map((event) => ({ ...event, gameId: id })));
  }
  return events;
}

async function serve(DATA_DIR, env = {}) {
  const node = await startNode({ env: { DATA_DIR } }, { env, clock: new TestClock() });
  onTestFinished(node.close);
  return { ...node, queries: node.context.database.queries };
}

const newTable = ({ api }) => Table.start(api, { type: 'high-bid', seats: 4, seed: SEED });

describe.skipIf(POSTGRES_URL || IS_WINDOWS)('a power cut loses no answered move', () => {
  test('in play, in checkpoints, at a stop or in recovery', { timeout: TIMEOUT_MS }, async () => {
    const { DATA_DIR } = (await freshEmbedded()).env;
    const power = powerCuts(DATA_DIR);
    const node = await serve(DATA_DIR);
    const table = await newTable(node);

    await power.during('in play', () => power.play(table, 60), 2 * CUTS);
    await power.during(
      'in checkpoints',
      async () => {
        for (let round = 0; round < 4; round++) {
          await power.play(await newTable(node), 3);
          // So that segments of the WAL are made, recycled and removed.
          await node.queries.$queryRaw`SELECT pg_switch_wal()::text`;
          await vacuum(node.queries);
          await node.queries.$executeRaw`CHECKPOINT`;
        }
      },
      2 * CUTS,
    );
    await power.play(table, 10);
    const log = await eventsOf(node.queries);
    const crashed = power.disk.cut();
    await power.during('at a stop', node.close, CUTS / 2);

    rmSync(join(DATA_DIR, 'postgres'), { recursive: true });
    writeImage(crashed, DATA_DIR);
    power.disk.syncAll();
    await power.during(
      'in recovery',
      async () => (await open({ env: { DATA_DIR } })).close(),
      CUTS / 2,
    );

    await power.check(log);
  });

  test('in an upgrade, and leaves only whole backups', { timeout: TIMEOUT_MS }, async () => {
    const { DATA_DIR } = (await releasedEmbedded()).env;
    const games = await onDatabase({ DATA_DIR }, (session) => session.query('TABLE games'));
    const power = powerCuts(DATA_DIR);
    for (const { id, seq } of games.rows) power.answered.set(id, seq);

    const node = await power.during(
      'in a migration',
      () => serve(DATA_DIR, { BACKUP_KEEP: '1' }),
      2 * CUTS,
    );
    await power.during('just after', async () => power.play(await newTable(node), 2), 4);

    let backups = 0;
    await power.check(await eventsOf(node.queries), (folder) => {
      const path = join(folder, 'backups');
      for (const name of existsSync(path) ? readdirSync(path) : []) {
        if (name.endsWith('.partial')) continue;
        expect(gunzipSync(readFileSync(join(path, name))).toString()).toMatch(/"sha256":"\w+"}\n$/);
        backups++;
      }
    });
    expect(backups).toBeGreaterThanOrEqual(4);
  });

  test('in a new database', { timeout: TIMEOUT_MS }, async () => {
    const root = await scratchFolder();
    const power = powerCuts(root, 'not/there/yet');

    const node = await power.during('at creation', () => serve(join(root, 'not/there/yet')), 2);
    await power.during('just after', async () => power.play(await newTable(node), 8), 6);

    await power.check(await eventsOf(node.queries));
  });
});
