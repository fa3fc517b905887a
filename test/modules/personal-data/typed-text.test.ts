import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { rebuildProjections } from '../../../src/cli/modules.js';
import { HOUSE_CATALOGUE } from '../../../src/engine/high-bid/house-catalogue.js';
import { verify } from '../../../src/match/verify/index.js';
import { restoreText } from '../../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { startNode, useServer } from '../../support/server.js';
import { tablesHolding } from '../../support/tables-holding.js';
import { Table } from '../../support/table.js';
import { concede, named, rematch } from '../../support/typed-text.js';
import { Contest } from '../../support/tournaments.js';

const server = useServer();

test("erasure takes a player's titles and card names from every copy, and leaves others'", async () => {
  const [author, friend, third] = await server.api.signUpMany(3);
  const first = await Table.start(server.api, named('telltale'), [author, friend]);
  await concede(first.id, author, friend);
  const cancelled = await rematch(first.id, friend);
  await friend.ok('POST', `/v1/games/${cancelled}/cancel`);
  // From here on, the author is not even at the table.
  const second = await rematch(first.id, friend);
  await author.ok('POST', `/v1/games/${second}/decline`);
  await friend.ok('POST', `/v1/games/${second}/invitations`, { playerId: third.id });
  await third.ok('POST', `/v1/games/${second}/join`);
  await concede(second, third, friend);
  const running = new Table(await rematch(second, third, friend), [third, friend]);

  const theirs = await Table.start(server.api, named('innocent'), [friend, author]);
  await concede(theirs.id, author, friend);
  const theirsAgain = await rematch(theirs.id, author);

  await author.ok('DELETE', '/v1/me');

  // A move is decided on the cached game, and its end is what writes the listing again.
  await concede(running.id, third, friend);
  await rematch(running.id, friend);
  expect(await tablesHolding(server, 'telltale')).toEqual([]);
  for (const id of [first.id, cancelled, second, running.id]) {
    const exported = await friend.read(`/v1/games/${id}/export`);
    expect(JSON.stringify(exported)).not.toContain('telltale');
    expect(verify(exported).status).toBe('verified');
  }
  const { name, options } = await running.game();
  expect(name).toBeNull();
  expect(options.catalogue).toMatchObject([
    { name: 'Set 1', pieces: [{ name: 'Portolan chart' }, { name: 'Piece 1.2' }, {}] },
    ...HOUSE_CATALOGUE.slice(1),
  ]);
  for (const id of [theirs.id, theirsAgain]) {
    expect(await friend.read(`/v1/games/${id}`)).toMatchObject(named('innocent'));
  }

  const listed = await friend.read('/v1/games?mine=true');
  await rebuildProjections(server.context.database, () => undefined);
  expect(await friend.read('/v1/games?mine=true')).toEqual(listed);
});

test("an erased organiser's tournament plays on without its name, as do its games' rematches", async () => {
  const contest = await Contest.start(server.api, 2, { ...named('giveaway'), roundsAtOnce: 1 });
  const [one, other] = contest.players;
  const [gameId] = (await contest.read()).rounds[0].gameIds;
  await concede(gameId, one, other);
  await rematch(gameId, one);
  const entered = await Contest.open(one, [contest.organiser], { name: 'Innocent' });

  await contest.organiser.ok('DELETE', '/v1/me');
  const ended = await new Contest(contest.id, one, contest.players).concedeAll();

  expect(ended).toMatchObject({ name: 'Unnamed tournament', status: 'finished' });
  await server.modules.accounts.internals.departures.carryOut(contest.organiser.id);
  expect(await tablesHolding(server, 'giveaway')).toEqual([]);
  expect(verify(await one.read(`/v1/games/${gameId}/export`)).status).toBe('verified');
  expect((await entered.read()).name).toBe('Innocent');
});

test('every one of more games than fit in a batch loses its title', async () => {
  const author = await server.api.signUp();
  const game = { type: 'for-sale', seats: 3, name: 'Many' };
  for (let count = 0; count < 101; count++) await author.ok('POST', '/v1/games', game);

  await author.ok('DELETE', '/v1/me');

  expect(await tablesHolding(server, '"many')).toEqual([]);
});

// Version 0.2.0 made this backup, after erasing a player who had typed "telltale" wherever they could.
test('an upgrade erases the text of a player who was erased before it', async () => {
  const backup = new URL('fixtures/erased-by-0.2.0.jsonl.gz', import.meta.url);
  const text = gunzipSync(readFileSync(backup)).toString();
  expect(text).toContain('telltale');
  const database = POSTGRES_URL ? await freshDatabase() : await blankEmbedded();
  onTestFinished(() => database.drop());
  await restoreText(database.env, text);
  const now = Date.parse(JSON.parse(text.split('\n', 1)[0]).createdAt);

  const node = await startNode(database, { clock: { now: () => now } });
  onTestFinished(node.close);

  await eventually(async () => expect(await tablesHolding(node, 'telltale')).toEqual([]));
  expect((await node.api.read('/v1/games?status=lobby')).items).toMatchObject([{ name: 'Fair' }]);
  await rebuildProjections(node.context.database, () => undefined);
  expect(await tablesHolding(node, 'telltale')).toEqual([]);
  const { items } = await node.api.read('/v1/games?status=finished');
  expect(items.map(({ name }) => name)).toEqual([
    'innocent title',
    'Unnamed tournament',
    null,
    null,
  ]);
  for (const { id } of items) {
    expect(verify(await node.api.read(`/v1/games/${id}/export`)).status).toBe('verified');
  }
});
