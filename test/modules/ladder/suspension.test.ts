import { expect, test } from 'vitest';
import { rebuildRatings } from '../../../src/modules/ladder/queries/ratings.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const server = useServer({ env: { ADMIN_KEY } });

const board = async () => (await server.api.read('/v1/leaderboard?type=for-sale')).items;
const recordOf = async ({ id }) => (await server.api.read(`/v1/players/${id}/ratings`)).items;

test('a suspended player is off the leaderboard, and comes back with their rating', async () => {
  const admin = await signUpAdmin(server.api);
  const players = await server.api.signUpMany(3);
  const start = (seated) => Table.start(server.api, { rated: true, turnSeconds: null }, seated);
  const first = await start(players);
  await first.finish();
  await server.modules.ladder.internals.rater.run();
  const before = await board();
  const [leader, ...others] = before.map(({ player }) =>
    players.find(({ id }) => id === player.id),
  );
  const suspend = (suspended) => admin.ok('PATCH', `/v1/admin/players/${leader.id}`, { suspended });

  await suspend(true);
  const closedUp = before.slice(1).map((row) => ({ ...row, rank: Math.max(1, row.rank - 1) }));
  expect(await board()).toEqual(closedUp);
  expect([await recordOf(leader), await recordOf(others[1])]).toEqual([[], [closedUp[1]]]);
  await rebuildRatings(server.context.database);
  expect(await board()).toEqual(closedUp);
  await suspend(false);
  expect(await board()).toEqual(before);

  // A game that ends meanwhile does not list them, and is counted when they are back.
  const second = await start([...others, leader]);
  await second.moveOnce();
  await suspend(true);
  await second.finish();
  await server.modules.ladder.internals.rater.run();
  expect(await board()).toMatchObject([{ rank: 1, games: 2 }, { games: 2 }]);
  await suspend(false);
  const [{ rating }] = (await leader.read(`/v1/players/${leader.id}/rating-changes`)).items;
  expect(await recordOf(leader)).toMatchObject([{ games: 2, rating }]);
});
