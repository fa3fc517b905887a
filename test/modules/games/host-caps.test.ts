import { afterAll, expect, onTestFinished, test } from 'vitest';
import { BOTS_ONLY_GAMES_CAP, OPEN_GAMES_CAP } from '../../../src/modules/games/limits.js';
import { codeOf } from '../../support/api.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';

let release;
const released = new Promise((resolve) => (release = resolve));
const owners = new Set();
/** They think until the server stops, so their games stay open. */
const bots = {
  choose: (_level, _game, _events, ownerId) => (owners.add(ownerId), released.then(() => null)),
  close: () => Promise.resolve(),
};
const server = useServer({ bots, env: { RATE_LIMIT: 'on' } });
afterAll(() => release());

function lower(cap, max) {
  const before = cap.max;
  cap.max = max;
  onTestFinished(() => void (cap.max = before));
}

const table = (seats, bots) => ({
  type: 'high-bid',
  sit: false,
  seats,
  bots: Array(bots).fill('expert'),
});

test('a hosted game counts once among the games that its host may hold', async () => {
  lower(OPEN_GAMES_CAP, 2);
  const host = await server.api.signUp();
  const { id } = await host.ok('POST', '/v1/games', table(2, 0));
  await host.ok('POST', '/v1/games', table(2, 0));
  expect(await codeOf(host.post('/v1/games', table(2, 0)))).toBe('limit_reached');

  await host.ok('POST', `/v1/games/${id}/join`);
  await host.ok('POST', `/v1/games/${id}/cancel`);
  expect(await codeOf(host.post('/v1/games', table(2, 0)))).toBe(201);
});

test('no way of starting a table of bots passes their cap, even all at once', async () => {
  lower(BOTS_ONLY_GAMES_CAP, 2);
  const host = await server.api.signUp();
  const requests = [];
  for (let round = 0; round < 4; round++) {
    const { id } = await host.ok('POST', '/v1/games', table(3, 2));
    const other = await host.ok('POST', '/v1/games', table(3, 2));
    requests.push(
      ['/v1/games', table(2, 2)],
      [`/v1/games/${id}/start`],
      [`/v1/games/${other.id}/bots`, { level: 'expert' }],
    );
  }

  const codes = await Promise.all(requests.map(([path, body]) => codeOf(host.post(path, body))));
  expect(codes.filter((code) => code === 'limit_reached')).toHaveLength(requests.length - 2);
  expect((await host.read('/v1/games?mine=true&status=active')).items).toHaveLength(2);
  await eventually(() => expect([...owners]).toEqual([host.id]));

  // A table with a person at it still starts.
  const { id } = await host.ok('POST', '/v1/games', table(3, 0));
  for (const guest of await server.api.signUpMany(2))
    await guest.ok('POST', `/v1/games/${id}/join`);
  expect((await host.ok('POST', `/v1/games/${id}/start`)).status).toBe('active');
});
