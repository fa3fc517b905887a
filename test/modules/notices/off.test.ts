import { expect, test } from 'vitest';
import { deliveriesOf, newAddress, useNoticeServer } from '../../support/notices.js';
import { startNode } from '../../support/server.js';
import { Table } from '../../support/table.js';

const { server, clock, env, smtp, addWebhook, addPush, addEmail, drained } =
  await useNoticeServer();

test('with NOTICES=off nothing is sent, and whoever asks is told so', async () => {
  const player = await server.api.signUp();
  const channels = [await addWebhook(player), await addPush(player), await addEmail(player)];
  const [webhook, push, email] = channels;
  await drained();
  const sent = () => [
    webhook.requests.length,
    push.payloads().length,
    smtp.to(email.address).length,
  ];

  await server.restart(async () => {
    const copy = await startNode(server.database, { clock, env: { ...env, NOTICES: 'off' } });
    try {
      const asker = player.at(copy.url);
      const answers = await Promise.all([
        ...channels.map(({ path }) => asker.post(`${path}/test`)),
        asker.post(`${email.path}/confirmation`),
        asker.post('/v1/me/channels', { type: 'email', address: newAddress() }),
        copy.api.post('/v1/recovery', { address: email.address }),
      ]);
      for (const { body } of answers) {
        expect(body).toMatchObject({
          code: 'forbidden',
          detail: expect.stringContaining('NOTICES=off'),
        });
      }
      const { items } = await copy.api.read('/v1/channel-types');
      expect(items.filter(({ available }) => available)).toEqual([]);

      const table = await Table.start(copy.api, { bots: ['random', 'random'] }, [asker]);
      await table.finish();

      expect(copy.modules.notices.jobs.map(({ name }) => name)).toEqual(['prune deliveries']);
      const tries = (await deliveriesOf(asker)).filter(({ type }) => type === 'gameOver');
      expect(tries.map(({ attempts }) => attempts)).toEqual([0, 0, 0]);
      expect(sent()).toEqual([0, 0, 1]);
    } finally {
      await copy.close();
    }
  });

  await expect.poll(sent, { timeout: 30_000 }).toEqual([1, 1, 2]);
});
