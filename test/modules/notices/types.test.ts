import { expect, test } from 'vitest';
import { insertDelivery } from '../../../src/modules/notices/queries/deliveries.js';
import { NOTICE_TYPES, type NoticeType } from '../../../src/modules/notices/types.js';
import { channelsOf, useNoticeServer } from '../../support/notices.js';

const { server, clock, addPush, addWebhook, addEmail } = await useNoticeServer();

const typesAt = async (player, path) => (await player.read(path)).items.map(({ type }) => type);

test('lists show every type of channel and of notice', async () => {
  const player = await server.api.signUp();
  const device = await addPush(player);
  const hook = await addWebhook(player);
  async function record({ id }, type: NoticeType) {
    clock.advance(1);
    const { queries } = server.context.database;
    const row = await insertDelivery(queries, id, type, new Date(clock.now() + 1000));
    const data = { status: 'delivered', dueAt: null, lastAttemptAt: row.at };
    await queries.delivery.update({ where: { id: row.id }, data });
  }
  await record(device, 'yourTurn');
  for (const type of NOTICE_TYPES) await record(hook, type);

  const newestFirst = NOTICE_TYPES.toReversed();
  expect(await typesAt(player, '/v1/channel-types')).toEqual([
    'webhook',
    'discord',
    'email',
    'push',
  ]);
  expect((await typesAt(player, '/v1/me/channels')).sort()).toEqual(['push', 'webhook']);
  expect(await typesAt(player, '/v1/me/deliveries')).toEqual([...newestFirst, 'yourTurn']);
  expect(await typesAt(player, `/v1/me/deliveries?channelId=${hook.id}`)).toEqual(newestFirst);
});

test('a channel made without `notices` hears them all', async () => {
  const player = await server.api.signUp();
  await addWebhook(player);
  await addWebhook(player, { type: 'discord' });
  await addEmail(player);
  await addPush(player, { notices: undefined });
  expect(await channelsOf(player)).toMatchObject(Array(4).fill({ notices: NOTICE_TYPES }));
});

test('a change replaces the list, adds to it or takes from it', async () => {
  const player = await server.api.signUp();
  const { path } = await addWebhook(player, { notices: ['yourTurn', 'botTookSeat'] });
  for (const [change, notices] of [
    [{}, ['yourTurn', 'botTookSeat']],
    [{ notices: ['gameOver'] }, ['gameOver']],
    [{ addNotices: ['chat', 'yourTurn'] }, ['yourTurn', 'gameOver', 'chat']],
    [{ removeNotices: ['gameOver'] }, ['yourTurn', 'chat']],
    [{ notices: [] }, []],
  ]) {
    expect(await player.ok('PATCH', path, change)).toMatchObject({ notices });
    expect(await channelsOf(player)).toMatchObject([{ notices }]);
  }
});
