import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { verify } from '../../src/match/verify/index.js';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { appliedMigrations } from '../../src/db/migrations/history.js';
import { PACK_AFTER_MS } from '../../src/modules/games/packing.js';
import { rebuildRatings } from '../../src/modules/ladder/queries/ratings.js';
import { KEPT_BACKUPS, onDatabase, restoreText } from '../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { AWKWARD_TEXT } from '../support/sample.js';
import { startNode } from '../support/server.js';

// These backups stand for the ones on people's disks. If one fails, mend the code: never record it
// again. To keep one of a release: OUTCRY_KEEP_BACKUP=VERSION npx vitest run test/db/backup.test.ts

const textOf = (name) => gunzipSync(readFileSync(join(KEPT_BACKUPS, name))).toString();

function rowsOf(text, table) {
  const [, rest = ''] = text.split(`{"table":"${table}"}\n`);
  const lines = rest.slice(0, rest.search(/^\{/m)).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

test.each(readdirSync(KEPT_BACKUPS))(
  '%s is restored, migrated, served and packed',
  async (name) => {
    const text = textOf(name);
    const { migrations, createdAt } = JSON.parse(text.split('\n', 1)[0]);
    const known = await knownMigrations();
    // A fresh embedded database has today's tables already, and so refuses an older backup.
    const database =
      POSTGRES_URL || migrations.length === known.length
        ? await freshDatabase()
        : await blankEmbedded();
    onTestFinished(() => database.drop());

    const { leftOut } = await restoreText(database.env, text);

    expect(leftOut).toEqual([]);
    expect(await onDatabase(database.env, appliedMigrations)).toHaveLength(known.length);
    let now = Date.parse(createdAt);
    const { api, context, modules, close } = await startNode(database, {
      clock: { now: () => now },
    });
    onTestFinished(close);
    const { items } = await api.read('/v1/games?status=finished');
    expect(items[0].players.map(({ name }) => name).sort()).toEqual(['north', 'süd', '東']);
    const exported = await api.read(`/v1/games/${items[0].id}/export`);
    expect(verify(exported).status).toBe('verified');
    const query = `rated=${exported.game.rated}&since=${items[0].endedAt}`;
    expect(await (await fetch(`${api.url}/v1/exports?${query}`)).json()).toEqual(exported);
    const { queries } = context.database;
    expect(await queries.chatMessage.findMany()).toMatchObject([{ text: AWKWARD_TEXT }]);

    const stored = rowsOf(text, 'ratings').map(([, , rating, , , games, wins]) => ({
      rating: Number(rating),
      games: Number(games),
      wins: Number(wins),
    }));
    const leaders = async () => (await api.read('/v1/leaderboard?type=for-sale&kind=human')).items;
    stored.sort((one, other) => other.rating - one.rating);
    expect(await leaders()).toMatchObject(stored);
    await rebuildRatings(context.database);
    expect(await leaders()).toMatchObject(stored);

    now += PACK_AFTER_MS;
    const { packing, cache } = modules.games.internals;
    await packing.run();
    cache.drop(items[0].id);
    expect(await queries.event.count({ where: { gameId: items[0].id } })).toBe(0);
    expect(await api.read(`/v1/games/${items[0].id}/export`)).toEqual(exported);
  },
);

test("0.2.0's running Swiss is played out, and takes no latecomer, as its organiser was told", async () => {
  const text = textOf('0.2.0.jsonl.gz');
  const database = POSTGRES_URL ? await freshDatabase() : await blankEmbedded();
  onTestFinished(() => database.drop());
  await restoreText(database.env, text);
  let now = Date.parse(JSON.parse(text.split('\n', 1)[0]).createdAt);
  const { api, modules, close } = await startNode(database, { clock: { now: () => now } });
  onTestFinished(close);
  const path = `/v1/tournaments/${rowsOf(text, 'tournaments')[0][0]}`;
  expect(await api.read(path)).toMatchObject({
    status: 'running',
    lateEntry: false,
    joinable: false,
  });

  const { rounds } = await eventually(async () => {
    now += 2 * 86_400_000;
    await modules.games.internals.sweep.run();
    const tournament = await api.read(path);
    expect(tournament.status).toBe('finished');
    return tournament;
  });

  // Nobody moved. The game that was under way keeps its rule, and the new one has no winner.
  expect(rounds.map(({ tables }) => tables[0].absent)).toEqual([[], [0, 1, 2]]);
  for (const { gameIds } of rounds) {
    expect(verify(await api.read(`/v1/games/${gameIds[0]}/export`)).status).toBe('verified');
  }
});

test('an older backup is refused by a database that has newer tables already', async () => {
  const database = await freshDatabase();
  onTestFinished(() => database.drop());
  if (POSTGRES_URL) await (await startNode(database)).close();

  await expect(restoreText(database.env, textOf('two-migrations.jsonl.gz'))).rejects.toThrow(
    /has newer tables than the backup: restore into a new one/,
  );
});
