import { beforeAll, expect, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { contentsOf, onDatabase } from '../../support/backups.js';
import { TestClock } from '../../support/clock.js';
import { useServer } from '../../support/server.js';

const clock = new TestClock();
const server = useServer({ clock, env: { SIGN_UP: 'invite', ADMIN_KEY } });
let admin;
beforeAll(async () => void (admin = await signUpAdmin(server.api, 'organiser')));

const signUp = (signUpCode, name = crypto.randomUUID()) =>
  codeOf(server.api.post('/v1/players', { name, signUpCode }));
const issue = (body = {}, headers?) => admin.ok('POST', '/v1/admin/sign-up-codes', body, headers);

test('a stranger is kept out, and learns no names', async () => {
  expect(await server.api.read('/v1/server')).toEqual({
    signUp: 'invite',
    hasAdminKey: true,
    publicView: false,
  });
  for (const code of [undefined, 'ABCD-ABCD-ABCD-ABCD', ADMIN_KEY.toUpperCase()]) {
    expect(await signUp(code, 'organiser')).toBe('forbidden');
  }
});

test('the key lets its holder in, and makes an admin only when asked', async () => {
  const player = await server.api.signUp(undefined, `${ADMIN_KEY}\n`);
  const become = (key) => codeOf(player.post('/v1/me/admin', { key }));

  expect(await become('wrong')).toBe('forbidden');
  expect(await codeOf(player.get('/v1/admin/players'))).toBe('forbidden');
  expect(await become(ADMIN_KEY)).toBe(200);
  expect(await codeOf(player.get('/v1/admin/players'))).toBe(200);
  expect(server.logs.join()).not.toContain(ADMIN_KEY);
});

test('a code lets in as many as it has uses, and a refused name uses none', async () => {
  const { id, code, url } = await issue({ uses: 3, label: 'Spring' });
  expect(url).toBe(`${server.url}/#/sign-up/${code}`);
  expect(await signUp(code, 'organiser')).toBe('name_taken');

  const outcomes = await Promise.all(
    Array.from({ length: 5 }, () => signUp(`${code.toLowerCase()}.`)),
  );

  expect(outcomes.sort()).toEqual([201, 201, 201, 'forbidden', 'forbidden']);
  const { items } = await admin.read('/v1/admin/sign-up-codes');
  expect(items[0]).toMatchObject({ id, label: 'Spring', uses: 3, used: 3 });
  expect(JSON.stringify(items)).not.toContain(code);
});

test('a code stops working when it expires or is revoked', async () => {
  const [brief, revoked] = [await issue({ expiresInSeconds: 60 }), await issue()];

  clock.advance(60);
  await admin.ok('DELETE', `/v1/admin/sign-up-codes/${revoked.id}`);

  expect([await signUp(brief.code), await signUp(revoked.code)]).toEqual([
    'forbidden',
    'forbidden',
  ]);
});

test('a retry gets the same code', async () => {
  const key = { 'idempotency-key': 'k' };

  expect(await issue({}, key)).toEqual(await issue({}, key));
});

test("a link can lead to a game, but not give away another table's invite", async () => {
  const member = await server.api.signUp(undefined, (await issue()).code);
  const create = (player, visibility) =>
    player.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, visibility });
  const [open, own, others] = [
    await create(member, 'public'),
    await create(admin, 'private'),
    await create(member, 'private'),
  ];

  expect((await issue({ gameId: open.id })).url).toMatch(`/games/${open.id}`);
  expect((await issue({ gameId: own.id })).url).toMatch(`/invite/${own.invite}`);
  expect(await codeOf(admin.post('/v1/admin/sign-up-codes', { gameId: others.id }))).toBe(
    'not_found',
  );
});

async function anotherAdmin() {
  const other = await signUpAdmin(server.api);
  return { other, path: `/v1/admin/players/${other.id}` };
}

test.each([
  ['suspended', 'PATCH', { suspended: true }],
  ['demoted', 'PATCH', { admin: false }],
  ['erased', 'DELETE', undefined],
])("an admin's codes end for good once they are %s", async (_how, method, change) => {
  const { other, path } = await anotherAdmin();
  const theirs = await other.ok('POST', '/v1/admin/sign-up-codes');
  const { code } = await other.ok('POST', `/v1/admin/players/${admin.id}/sign-in-codes`);
  const own = await issue();

  await admin.ok(method, path, change);
  if (change) await admin.ok('PATCH', path, { suspended: false, admin: true });

  expect([await signUp(theirs.code), await signUp(own.code)]).toEqual(['forbidden', 201]);
  expect(await codeOf(server.api.post('/v1/sign-in', { code }))).toBe('not_found');
  expect(JSON.stringify(await admin.read('/v1/admin/sign-up-codes'))).not.toContain(theirs.id);
});

test('no code that races a demotion survives it', async () => {
  const { other, path } = await anotherAdmin();
  const ask = () => other.post('/v1/admin/sign-up-codes');

  const answers = await Promise.all([
    ask(),
    admin.send('PATCH', path, { admin: false }),
    ask(),
    ask(),
  ]);

  for (const { body } of answers.filter(({ status }) => status === 201)) {
    expect(await signUp(body.code)).toBe('forbidden');
  }
});

test("an admin's sign-in code is replaced by the next, and can be revoked", async () => {
  const { other } = await anotherAdmin();
  const member = await server.api.signUp(undefined, ADMIN_KEY);
  const path = `/v1/admin/players/${member.id}`;
  const make = (by, headers?) => by.ok('POST', `${path}/sign-in-codes`, {}, headers);
  const redeem = ({ code }) => codeOf(server.api.post('/v1/sign-in', { code }));
  const own = await member.ok('POST', '/v1/me/sign-in-codes');

  const key = { 'idempotency-key': 'again' };
  const [first, second] = [await make(other), await make(admin, key), await make(admin, key)];
  expect([await redeem(first), await redeem(second)]).toEqual(['not_found', 201]);

  const third = await make(admin);
  expect(await other.read(path)).toMatchObject({ signInCodeExpiresAt: third.expiresAt });
  for (let times = 0; times < 2; times++) await other.ok('DELETE', `${path}/sign-in-codes`);

  expect([await redeem(third), await redeem(own)]).toEqual(['not_found', 201]);
  expect(await other.read(path)).toMatchObject({ signInCodeExpiresAt: null });
  const { items } = await member.read('/v1/me/admin-log');
  expect(items.slice(0, 2)).toMatchObject([
    { action: 'signInCodeRevoked', admin: { id: other.id } },
    { action: 'signInCodeIssued' },
  ]);
});

test('erasure clears the labels that a member typed, was let in by or is named in', async () => {
  const { code } = await issue({ label: 'Gone: the new neighbour' }, { 'idempotency-key': 'l' });
  const member = await server.api.signUp('Wren (2)', code);
  await member.ok('POST', '/v1/me/admin', { key: ADMIN_KEY });
  const typed = await member.ok('POST', '/v1/admin/sign-up-codes', { label: 'Gone: typed' });
  await admin.ok('DELETE', `/v1/admin/sign-up-codes/${typed.id}`);
  await issue({ label: 'Gone: a spare for WREN (2).' });
  await issue({ label: 'Kept: Lawren (2)' });
  const labelsIn = (value: unknown) => JSON.stringify(value).match(/(Gone|Kept):/g);
  expect(labelsIn(await admin.read('/v1/admin/log'))).toHaveLength(5);

  await member.ok('DELETE', '/v1/me');

  expect(labelsIn(await admin.read('/v1/admin/log'))).toEqual(['Kept:']);
  await server.restart(async () => {
    expect(labelsIn(await onDatabase(server.database.env, contentsOf))).toEqual(['Kept:']);
  });
});

test('a check refuses what signing up would, in the same words, and uses nothing', async () => {
  const [live, usedUp, revoked] = [await issue(), await issue(), await issue()];
  const expired = await issue({ expiresInSeconds: 1 });
  await signUp(usedUp.code);
  await admin.ok('DELETE', `/v1/admin/sign-up-codes/${revoked.id}`);
  clock.advance(1);
  const check = (signUpCode) => server.api.post('/v1/sign-up-checks', { signUpCode });
  const refusal = await server.api.post('/v1/players', { name: 'late', signUpCode: expired.code });

  for (const code of [usedUp.code, revoked.code, expired.code, live.code.slice(0, -1)]) {
    expect((await check(code)).body).toMatchObject({
      code: 'forbidden',
      detail: refusal.body.detail,
    });
  }
  for (const code of [live.code, live.code.toLowerCase(), ADMIN_KEY]) {
    expect(await codeOf(check(code))).toBe(204);
  }
  expect(await signUp(live.code)).toBe(201);
});

test("a member's code and its maker are shown, after the code has left the list too", async () => {
  const maker = await signUpAdmin(server.api);
  const { id, code } = await maker.ok('POST', '/v1/admin/sign-up-codes', {
    uses: 2,
    label: 'Club',
  });
  const member = await server.api.signUp(undefined, code);
  const usedBy = async (player) => (await admin.read(`/v1/admin/players/${player.id}`)).signUpCode;
  const [listed] = (await admin.read('/v1/admin/sign-up-codes')).items;

  expect(listed).toMatchObject({ id, label: 'Club', maker: { name: maker.name }, revoked: false });
  expect([await usedBy(member), await usedBy(maker)]).toEqual([listed, null]);
  expect((await admin.read('/v1/admin/players')).items[0].signUpCode).toEqual(listed);

  await maker.ok('DELETE', '/v1/me');
  clock.advance(400 * 24 * 3600);
  expect(await usedBy(member)).toMatchObject({
    id,
    label: null,
    maker: { deleted: true },
    revoked: true,
  });
});
