import { beforeAll, expect, test } from 'vitest';
import { HOUSE_CATALOGUE } from '../../../src/engine/high-bid/house-catalogue.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';
import { concede, named, rematch } from '../../support/typed-text.js';

const server = useServer({ env: { ADMIN_KEY } });
let admin;
beforeAll(async () => void (admin = await signUpAdmin(server.api)));

const silence = ({ id }) => admin.ok('PATCH', `/v1/admin/players/${id}`, { silenced: true });
const PLAIN = { type: 'high-bid', seats: 3 };
const RANDOM = '0123456789abcdef';

test.each([
  ['a title', { name: 'Rude' }, 'title'],
  ['card names', { options: named('rude').options }, 'cards'],
  [
    "a set's id",
    { options: { catalogue: HOUSE_CATALOGUE.with(0, { ...HOUSE_CATALOGUE[0], id: 'rude' }) } },
    'cards',
  ],
  ['words in a seed', { seed: 'rude' }, 'seed'],
  ['words in entropy', { entropy: 'rude' }, 'entropy'],
])('a silenced player cannot create a game with %s', async (_, typed, cause) => {
  const pest = await server.api.signUp();
  await silence(pest);

  const { body } = await pest.post('/v1/games', { ...PLAIN, ...typed });

  expect(body).toMatchObject({ code: 'forbidden', detail: expect.stringContaining(cause) });
});

test('a silenced player keeps their name, and can host, invite, join and report', async () => {
  const [pest, other] = await server.api.signUpMany(2);
  await silence(pest);
  expect(await codeOf(pest.send('PATCH', '/v1/me', { name: 'Rude' }))).toBe('forbidden');

  const options = { catalogue: HOUSE_CATALOGUE.slice(1), buyerCards: 1 };
  const own = await pest.ok('POST', '/v1/games', { ...PLAIN, options, entropy: RANDOM });
  await pest.ok('POST', `/v1/games/${own.id}/invitations`, { playerId: other.id });
  await pest.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, options: { edition: 'iello' } });
  const { id } = await other.ok('POST', '/v1/games', { ...PLAIN, name: 'Theirs' });
  const join = (entropy) => codeOf(pest.post(`/v1/games/${id}/join`, { entropy }));
  expect([await join('rude'), await join(RANDOM)]).toEqual(['forbidden', 200]);
  await pest.ok('POST', `/v1/games/${id}/reports`);
});

test('a silenced player invites nobody to a game that they named, until its text is removed', async () => {
  const [pest, other] = await server.api.signUpMany(2);
  const { id } = await pest.ok('POST', '/v1/games', named('rude'));
  await silence(pest);
  const invite = () => codeOf(pest.post(`/v1/games/${id}/invitations`, { playerId: other.id }));

  expect(await invite()).toBe('forbidden');
  await admin.ok('PATCH', `/v1/admin/games/${id}`, { name: null });
  expect(await invite()).toBe('forbidden');
  await admin.ok('PATCH', `/v1/admin/games/${id}`, { clearCardNames: true });
  expect(await invite()).toBe(200);
});

test("a silenced player's rematch leaves out their own text, and keeps another's", async () => {
  const [pest, other] = await server.api.signUpMany(2);
  const own = await Table.start(server.api, named('rude'), [pest, other]);
  await concede(own.id, pest, other);
  const copy = await rematch(own.id, other, pest);
  await concede(copy, pest, other);
  const theirs = await Table.start(server.api, named('innocent'), [other, pest]);
  await concede(theirs.id, pest, other);
  await silence(pest);
  const typed = pest.post(`/v1/games/${copy}/rematch`, { entropy: 'rude' });
  expect(await codeOf(typed)).toBe('forbidden');

  await rematch(copy, pest);
  await rematch(theirs.id, pest);

  const { body, text } = await other.get('/v1/me/invitations');
  expect(body.items).toMatchObject([named('innocent'), { name: null, rematchOf: copy }]);
  expect(text).not.toContain('rude');
});
