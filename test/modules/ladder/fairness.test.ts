import { expect, test } from 'vitest';
import { rebuildRatings } from '../../../src/modules/ladder/queries/ratings.js';
import { codeOf } from '../../support/api.js';
import { TestClock } from '../../support/clock.js';
import { matchUp } from '../../support/sample.js';
import { useServer } from '../../support/server.js';
import { meekAction, Table } from '../../support/table.js';

const clock = new TestClock();
const server = useServer({ clock });

const resign = (table, seat) => table.players[seat].ok('POST', `${table.path}/resign`);
const recordOf = async ({ id }) => (await server.api.read(`/v1/players/${id}/ratings`)).items;

async function changesOf(table) {
  await server.modules.ladder.internals.rater.run();
  return table.players[0].read(`${table.path}/rating-changes`);
}

/** Lets one seat run out of time until a bot stands in, while the others play on. */
async function walkAway(table, seat, choose = meekAction) {
  const hasStandIn = ({ players }) => players[seat].control === 'standIn';
  const isHoldingUp = ({ waitingOn }) => waitingOn.join() === String(seat);
  while (
    !hasStandIn(await table.playUntil((game) => hasStandIn(game) || isHoldingUp(game), choose))
  ) {
    clock.advance(61);
    await server.modules.games.internals.sweep.run();
  }
}

test('a player who never moved is left out, and the others are rated as a duel', async () => {
  const table = await matchUp(await server.api.signUpMany(3));
  await walkAway(table, 2);
  expect((await changesOf(table)).status).toBe('unfinished');
  await resign(table, 1);
  await table.finish();

  expect(await changesOf(table)).toMatchObject({
    status: 'rated',
    changes: [
      { seat: 0, ratedRank: 1, change: expect.closeTo(3.44, 1) },
      { seat: 1, ratedRank: 2, change: expect.closeTo(-1.83, 1) },
    ],
  });
  expect(await recordOf(table.players[2])).toEqual([]);
});

/** A rated game's seed cannot be chosen, and about one deal in twenty goes the other way. */
async function toppedByStandIn(seat: number, tries = 10) {
  const table = await matchUp(await server.api.signUpMany(3));
  await table.moveOnce();
  await walkAway(table, seat);
  // The others pay all that they can for their first property.
  const { result } = await table.finish((game) => {
    const bid = game.you.prompt.legal.find(({ type }) => type === 'bid');
    return bid ? { type: 'bid', amount: bid.max } : meekAction(game);
  });
  const { total } = result.standings.find((standing) => standing.seat === seat);
  if (result.standings.every((standing) => standing.total <= total)) return table;
  expect(tries).toBeGreaterThan(1);
  return toppedByStandIn(seat, tries - 1);
}

test('a stand-in with the best score earns its player a loss, also after a rebuild', async () => {
  const table = await toppedByStandIn(2);

  const { changes } = await changesOf(table);
  expect(changes[2]).toMatchObject({ ratedRank: 3, finishedByBot: true });
  const records = await Promise.all(table.players.map(recordOf));
  expect(records[2]).toMatchObject([{ games: 1, wins: 0, rating: changes[2].rating }]);
  expect(changes[2].rating).toBeLessThan(0);
  expect(records[0][0].wins + records[1][0].wins).toBeGreaterThan(0);
  await rebuildRatings(server.context.database);
  expect(await Promise.all(table.players.map(recordOf))).toEqual(records);
});

test('when everyone resigns, the last to do so has no win and no gain', async () => {
  const table = await matchUp(await server.api.signUpMany(3));
  await table.moveOnce();
  for (const seat of [2, 1, 0]) await resign(table, seat);
  await table.finish();
  await changesOf(table);

  expect(await recordOf(table.players[0])).toMatchObject([{ games: 1, wins: 0, rating: 0 }]);
});

test('beating only players who resigned before they moved changes nothing', async () => {
  const table = await matchUp(await server.api.signUpMany(3));
  for (const seat of [1, 2]) await resign(table, seat);
  await table.finish();

  expect(await changesOf(table)).toMatchObject({ status: 'tooFewMoved', changes: [] });
  expect(await Promise.all(table.players.map(recordOf))).toEqual([[], [], []]);
  expect(await server.context.database.queries.resultToRate.count()).toBe(0);
});

test('an open lobby with drawn seats rates each player by the seat that they drew', async () => {
  const joiners = await server.api.signUpMany(3);
  const game = { type: 'for-sale', seats: 3, turnSeconds: null, rated: true, seating: 'random' };
  const { id } = await joiners[0].ok('POST', '/v1/games', game);
  for (const player of joiners.slice(1)) await player.ok('POST', `/v1/games/${id}/join`);
  const { players } = await joiners[0].read(`/v1/games/${id}`);
  const table = new Table(
    id,
    players.map((seated) => joiners.find((player) => player.id === seated.id)),
  );
  await table.moveOnce();
  for (const seat of [0, 2]) await resign(table, seat);
  await table.players[1].ok('POST', `${table.path}/finish`);

  expect((await changesOf(table)).changes).toMatchObject(
    [3, 1, 2].map((ratedRank, seat) => ({ seat, playerId: players[seat].id, ratedRank })),
  );
  expect(await recordOf(players[1])).toMatchObject([{ games: 1, wins: 1 }]);
});

test('a private game by invitation, ended early, moves the ratings and stays private', async () => {
  const [host, guest, stranger] = await server.api.signUpMany(3);
  const game = { type: 'high-bid', seats: 2, visibility: 'private', turnSeconds: 86_400 };
  const { id } = await host.ok('POST', '/v1/games', { ...game, rated: true, invitees: [guest.id] });
  await guest.ok('POST', `/v1/games/${id}/join`);
  const table = new Table(id, [host, guest]);
  await table.moveOnce();
  await resign(table, 1);
  await host.ok('POST', `${table.path}/finish`);

  const { changes } = await changesOf(table);
  expect(changes.map(({ change }) => Math.sign(change))).toEqual([1, -1]);
  expect(await recordOf(host)).toMatchObject([{ games: 1, wins: 1 }]);
  const history = `/v1/players/${host.id}/rating-changes`;
  expect((await host.read(history)).items).toMatchObject([{ gameId: id }]);
  expect((await host.read('/v1/me/export')).ratingChanges).toMatchObject([{ gameId: id }]);
  for (const viewer of [stranger, server.api]) {
    expect((await viewer.read(history)).items).toEqual([]);
    expect(await codeOf(viewer.get(`${table.path}/rating-changes`))).toBe('not_found');
  }

  const rematch = await host.ok('POST', `${table.path}/rematch`);
  expect((await host.read(`/v1/games/${rematch.id}/rating-changes`)).status).toBe('unrated');
});
