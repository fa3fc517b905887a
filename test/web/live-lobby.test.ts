import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { audit, becomes, button, inBrowser, plain, region, sees, useBrowser } from './browser.js';

const server = useServer();

inBrowser('the home page', () => {
  const visit = useBrowser(server);

  it("shows open tables and the queue's counts as they change, without asking", async (test) => {
    const [visitor, host] = await server.api.signUpMany(2);
    const page = await visit(test, '/', { as: visitor });
    const pools = page.getByLabel('Play a rated game');
    // Or the first visit's request could be counted with the second's.
    await pools.waitFor();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.reload();
    await pools.waitFor();

    const body = { type: 'for-sale', seats: 3, sit: false, name: 'Lunch' };
    const { id } = await host.ok('POST', '/v1/games', body);
    await sees(page, `Hosted by ${host.name}`);
    await host.ok('POST', '/v1/queue', { type: 'for-sale', seats: 3 });
    await becomes(() => pools.locator('option').first().textContent(), '3 seats, 1 waiting');
    await host.ok('POST', `/v1/games/${id}/cancel`);
    await becomes(() => page.getByText('Lunch').count(), 0);

    expect(asked.filter((url) => /status=lobby|\/v1\/queue/.test(url))).toEqual([
      expect.stringContaining('mine=true'),
    ]);
  });

  it("follows the player's games, invitations and chat, without asking for the lists", async (test) => {
    const table = await Table.start(server.api, { seed: 'home', turnSeconds: 3600 });
    const [me, other] = table.players;
    await table.moveOnce([0]);
    await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
    const page = await visit(test, '/', { as: me });
    const rowsOf = async (name) => plain((await region(page, name).allInnerTexts()).join());
    const shows = (name, text) => becomes(() => rowsOf(name), expect.stringMatching(text));
    await shows('Waiting on you', /\d new moves?.*Buying, round 2 of 8.*Your turn/s);
    await audit(page, 'a game with news');
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));

    await table.act(0, { type: 'pass' });
    await shows('Your other games', /^(?!.*new move).*to move/s);
    const request = { type: 'high-bid', seats: 2, invitees: [me.id] };
    const { id } = await other.ok('POST', '/v1/games', request);
    await shows('Invitations', /invites you/);
    await other.ok('DELETE', `/v1/games/${id}/invitations/${me.id}`);
    await shows('Invitations', /^$/);
    await other.ok('POST', `${table.path}/chat`, { text: 'Hello' });
    await shows('Unread chat', /1 unread/);
    await me.ok('PUT', `${table.path}/chat/read`, { readTo: 1 });
    await table.finish();
    await shows('Finished', /For Sale/);
    await shows('Unread chat', /^$/);
    expect(await rowsOf('Your other games')).toBe('');
    expect(asked.join()).not.toMatch(
      /status=(active|lobby)&mine=true|mine=true&status|invitations/,
    );
  });

  it('shows a rematch on the result page, behind many newer games and once declined', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [me, opener] = table.players;
    await table.finish();
    const offer = () => opener.ok('POST', `${table.path}/rematch`, {});
    const first = await offer();
    for (let made = 0; made < 31; made++)
      await me.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, visibility: 'private' });
    const page = await visit(test, `/#/games/${table.id}`, { as: me });

    await button(page, 'Decline').click();
    await sees(page, 'You declined the rematch.');
    await opener.ok('POST', `/v1/games/${first.id}/cancel`);
    await sees(page, 'The rematch was cancelled.');
    const second = await offer();
    await button(page, 'Decline').click();
    await sees(page, 'You declined the rematch.');
    for (const level of ['steady', 'steady'])
      await opener.ok('POST', `/v1/games/${second.id}/bots`, { level });
    await sees(page, 'The rematch started without you.');
    expect(await button(page, /rematch/i).count()).toBe(0);
  });
});
