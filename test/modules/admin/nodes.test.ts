import { describe, expect, test } from 'vitest';
import { codeOf } from '../../support/api.js';
import { POSTGRES_URL } from '../../support/database.js';
import { eventually } from '../../support/eventually.js';
import { useTwoNodes } from '../../support/nodes.js';
import { Table } from '../../support/table.js';

describe.skipIf(!POSTGRES_URL)('a change on one node', () => {
  const nodes = useTwoNodes();
  const change = ({ id }, changes) =>
    nodes.far.modules.accounts.forAdmins.changes.change(id, changes);

  test('keeps a blocked player out of a lobby that they left through it', async () => {
    const [host, pest] = await nodes.near.api.signUpMany(2);
    const { id } = await host.ok('POST', '/v1/games', { type: 'for-sale', seats: 4 });
    await pest.ok('POST', `/v1/games/${id}/join`);
    await pest.at(nodes.far.url).ok('POST', `/v1/games/${id}/leave`);
    await host.ok('PUT', `/v1/me/blocks/${pest.id}`);

    expect(await codeOf(pest.post(`/v1/games/${id}/join`))).toBe('forbidden');
  });

  describe.each([
    ['hears of it', (act) => act()],
    [
      'was cut off meanwhile',
      async (act) => {
        nodes.proxy.refuse();
        await eventually(() => expect(nodes.near.context.feed.isConnected).toBe(false));
        await act();
        nodes.proxy.restore();
        await eventually(() => nodes.near.api.read('/readyz'));
      },
    ],
  ])('reaches another that %s', (_, during) => {
    test('for a suspension, a new name and a lost role', async () => {
      const table = await Table.start(nodes.near.api);
      const [deputy, pest] = table.players;
      await change(deputy, { admin: true });
      await eventually(() => deputy.read('/v1/admin/log'));
      const socket = await pest.socket();
      await socket.next('ready');
      const name = crypto.randomUUID();

      await during(async () => {
        await change(deputy, { admin: false, name });
        await change(pest, { suspended: true });
      });

      expect([(await socket.next('error')).problem.code, await socket.closed]).toEqual([
        'suspended',
        1008,
      ]);
      expect(await codeOf(pest.get('/v1/me'))).toBe('suspended');
      expect(await codeOf(deputy.get('/v1/admin/log'))).toBe('forbidden');
      expect((await table.game()).players).toMatchObject([{ name }, { control: 'standIn' }, {}]);
    });
  });
});
