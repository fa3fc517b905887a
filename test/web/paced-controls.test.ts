import { expect, it } from 'vitest';
import { SLOW_TAP_MS } from '../../src/web/table/arming.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { audit, becomes, button, inBrowser, sees, useBrowser } from './browser.js';
import { heading, obscured, PHONE, stopClock, wrapped } from './paced.js';

inBrowser('the controls of a paced table', () => {
  const server = useServer();
  const visit = useBrowser(server);

  /** Seat 0 is to move, and among people it opens the auction. While `link.deaf`, the socket brings nothing. */
  async function sitDown(test, game = {}, seat = 0) {
    const table = await Table.start(server.api, { seed: 'strain', ...game });
    await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
    const settings = { viewport: PHONE, paced: true, armingDelay: false, failedRequests: true };
    const page = await visit(test, '/#/nowhere', { as: table.players[seat], ...settings });
    const link = { deaf: false };
    await page.routeWebSocket('**/v1/ws', (socket) => {
      socket.connectToServer().onMessage((message) => link.deaf || socket.send(message));
    });
    await page.goto(`${server.url}/?again#/games/${table.id}`);
    await page.locator('.dock').waitFor();
    return { table, page, link };
  }
  async function placeOrder(page, max: string) {
    await button(page, 'Leave a standing order').click();
    await page.getByLabel('The most to bid').fill(max);
    await page.clock.runFor(SLOW_TAP_MS);
    await button(page, 'Place the order').click();
  }

  it('offers nothing for an auction that the server has finished', async (test) => {
    const { table, page } = await sitDown(test, { bots: ['steady', 'steady'] });
    await stopClock(page);
    await placeOrder(page, '18000');
    await sees(page, 'You bid $3,000.');
    await table.playUntil(({ state, you }) => state.round === 2 && you.prompt);
    await becomes(() => page.title(), '● Your turn · For Sale · Outcry');

    expect(await heading(page)).toBe('steady bot 1 to play');
    expect(await page.locator('.dock :is(button, time)').allInnerTexts()).toEqual(['Skip ahead']);
    await page.clock.runFor(600);
    expect(await heading(page)).not.toBe('steady bot 1 to play');

    await button(page, 'Skip ahead').click();
    const headline = await heading(page);
    expect(headline).toMatch(/^You took the .* for \$\d+,000\.$/);
    await page.clock.runFor(15_000);
    expect(await heading(page)).toBe('Your turn');
    await page.clock.resume();
    await button(page, `Last auction: ${headline}`).click();
    await page.getByRole('dialog').getByText('you paid in full').waitFor();
    await audit(page, 'a recap');
  });

  it('warns of an order that would pass, and owns up to a late withdrawal', async (test) => {
    const { table, page, link } = await sitDown(test, {}, 1);
    await button(page, 'Leave a standing order').click();
    await table.act(0, { type: 'bid', amount: 4000 });
    await sees(page, 'Your next bid would be $5,000, so an order of $2,000 passes you out.');
    await button(page, /^Bid \$5,000/).waitFor();
    expect(await obscured(page.locator('.dock .moves > *, .spread .card'))).toEqual([]);

    await page.getByLabel('The most to bid').fill('9000');
    await button(page, 'Place the order').click();
    await sees(page, 'Your order: bid for me up to $9,000');
    await table.players[0].ok('POST', `${table.path}/chat`, { text: 'Good luck' });
    await sees(page, '1 unread');
    await stopClock(page);
    link.deaf = true;
    await table.act(2, { type: 'pass' });
    await table.act(0, { type: 'pass' });
    await button(page, 'Withdraw').click();
    await sees(page, 'Too late to withdraw');
    await page.setViewportSize({ width: 1100, height: 700 });
    const toast = await page.locator('.toasts').boundingBox();
    expect(toast.y + toast.height).toBeLessThan((await page.locator('.tabs').boundingBox()).y);
    expect(await wrapped(page.locator('.tabs button'))).toEqual([]);

    // The answer's events are fetched, as the socket has not brought them.
    await page.clock.runFor(500);
    await page.getByRole('heading', { name: /^You took .* for \$5,000/ }).waitFor();
  });

  it('says that a move has stalled, and makes it once when it is sent again', async (test) => {
    const { table, page, link } = await sitDown(test);
    await stopClock(page);
    link.deaf = true;
    // The first try arrives, and its answer never does.
    await page.route('**/actions', (route) => route.fetch(), { times: 1 });
    await button(page, /^Bid/).click();
    await becomes(async () => (await table.game()).state.bids[0], 1000);
    await page.clock.runFor(2500);
    await sees(page, 'The server has not answered your move yet.');
    await button(page, 'Send it again').click();
    await page.clock.resume();
    await sees(page, 'You bid $1,000.');
    expect(await page.locator('.toasts').innerText()).toBe('');
  });

  it('stops pausing when time is short, and keeps the result in view', async (test) => {
    const { table, page } = await sitDown(test, { turnSeconds: 3600 });
    await stopClock(page);
    await table.playUntil(({ state }) => state.phase === 'selling');
    await page.clock.setSystemTime(Date.parse((await table.game()).deadline) - 40_000);
    // Long enough for one pause to end, with the recaps of eight auctions to come.
    await page.clock.runFor(10_000);
    await sees(page, 'Pick a property to sell');
    expect(await obscured(button(page, /^Last auction: You took/))).toEqual([]);
  });
});
