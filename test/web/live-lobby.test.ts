import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { becomes, inBrowser, sees, useBrowser } from './browser.js';

const server = useServer();

inBrowser('the home page', () => {
  const visit = useBrowser(server);

  it("shows open tables and the queue's counts as they change, without asking", async (test) => {
    const [visitor, host] = await server.api.signUpMany(2);
    const page = await visit(test, '/', { as: visitor });
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.reload();
    const pools = page.getByLabel('Play a rated game');
    await pools.waitFor();

    const body = { type: 'for-sale', seats: 3, sit: false, name: 'Lunch' };
    const { id } = await host.ok('POST', '/v1/games', body);
    await sees(page, `Hosted by ${host.name}`);
    await host.ok('POST', '/v1/queue', { type: 'for-sale', seats: 3 });
    await becomes(() => pools.locator('option').first().textContent(), '3 seats, 1 waiting');
    await host.ok('POST', `/v1/games/${id}/cancel`);
    await becomes(() => page.getByText('Lunch').count(), 0);

    expect(asked.join()).toContain('status=lobby&mine=true');
    expect(asked.join()).not.toMatch(/status=lobby&mine=false|\/v1\/queue/);
  });
});
