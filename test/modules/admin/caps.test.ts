import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { BLOCK_CAP, SIGN_UP_CODE_CAP } from '../../../src/modules/accounts/limits.js';
import { REPORT_CAP } from '../../../src/modules/reports/limits.js';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { codeOf } from '../../support/api.js';
import { useServer } from '../../support/server.js';
import { Table } from '../../support/table.js';

const server = useServer({ env: { ADMIN_KEY, RATE_LIMIT: 'on' } });

/** Stores one row fewer than the cap. */
function nearlyFill(model, { max }, rowOf) {
  const data = Array.from({ length: max - 1 }, () => rowOf(randomUUID()));
  return server.context.database.queries[model].createMany({ data });
}

test('blocks are capped, and blocking someone again is not another', async () => {
  const [me, last, extra] = await server.api.signUpMany(3);
  await nearlyFill('block', BLOCK_CAP, (blockedId) => ({ playerId: me.id, blockedId }));
  const block = ({ id }) => codeOf(me.send('PUT', `/v1/me/blocks/${id}`));

  expect([await block(last), await block(extra), await block(last)]).toEqual([
    204,
    'limit_reached',
    204,
  ]);
});

test('open reports are capped', async () => {
  const { path, players } = await Table.start(server.api);
  const [me, other] = players;
  for (const text of ['one', 'two']) await other.ok('POST', `${path}/chat`, { text });
  await nearlyFill('report', REPORT_CAP, (id) => ({
    id,
    type: 'player',
    authorId: id,
    playerId: me.id,
    at: new Date(),
  }));
  const report = (number) => codeOf(me.post(`${path}/chat/${number}/reports`));

  expect([await report(1), await report(2)]).toEqual([204, 'limit_reached']);
});

test('sign-up codes are capped while they work', async () => {
  const admin = await signUpAdmin(server.api);
  const live = {
    uses: 1,
    used: 0,
    createdAt: new Date(),
    expiresAt: new Date(Date.now() + 3600_000),
  };
  await nearlyFill('signUpCode', SIGN_UP_CODE_CAP, (id) => ({
    ...live,
    makerId: admin.id,
    id,
    hash: id,
  }));
  const issue = () => codeOf(admin.post('/v1/admin/sign-up-codes'));

  expect([await issue(), await issue()]).toEqual([201, 'limit_reached']);
  await server.context.database.queries.signUpCode.updateMany({ data: { used: 1 } });
  expect(await issue()).toBe(201);
});
