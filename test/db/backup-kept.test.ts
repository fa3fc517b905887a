import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { verify } from '../../src/match/verify/index.js';
import { knownMigrations } from '../../src/db/migrations/migrate.js';
import { appliedMigrations } from '../../src/db/migrations/history.js';
import { rebuildRatings } from '../../src/modules/ladder/queries/ratings.js';
import { KEPT_BACKUPS, onDatabase, restoreText } from '../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../support/database.js';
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

test.each(readdirSync(KEPT_BACKUPS))('%s is restored, migrated and served', async (name) => {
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
  const now = Date.parse(createdAt);
  const { api, context, close } = await startNode(database, { clock: { now: () => now } });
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
});

test('an older backup is refused by a database that has newer tables already', async () => {
  const database = await freshDatabase();
  onTestFinished(() => database.drop());
  if (POSTGRES_URL) await (await startNode(database)).close();

  await expect(restoreText(database.env, textOf('two-migrations.jsonl.gz'))).rejects.toThrow(
    /has newer tables than the backup: restore into a new one/,
  );
});
