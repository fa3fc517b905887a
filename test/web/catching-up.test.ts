import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { meekAction, Table } from '../support/table.js';
import { audit, becomes, button, inBrowser, plain, sees, useBrowser } from './browser.js';
import { obscured, PHONE, stopClock } from './paced.js';
import { gameIdOf, meekMove, readyButton } from './playing.js';

const DAY = 86_400;
const isMyTurn = ({ waitingOn }) => waitingOn.includes(0);

/** Outbids the others on every third event, so that rounds are not all passes. */
function keenAction(game) {
  const bid = game.you.prompt.legal.find(({ type }) => type === 'bid');
  return bid && game.seq % 3 === 0 ? { type: 'bid', amount: bid.min } : meekAction(game);
}

inBrowser('a player with many slow games', () => {
  const server = useServer();
  const visit = useBrowser(server);

  it('goes through all that wait, seeing what happened and moving, with no scrolling', async (test) => {
    const people = await server.api.signUpMany(6);
    const games = [
      ['for-sale', 3, 12],
      ['high-bid', 4, 20],
      ['for-sale', 6, 30],
      ['for-sale', 4, 90],
      ['high-bid', 2, 15],
      ['high-bid', 3, 30],
      ['for-sale', 5, 45],
    ] as const;
    const tables = [];
    for (const [index, [type, seats, seq]] of games.entries()) {
      const terms = { type, seats, seed: `away ${index}`, turnSeconds: (index + 2) * DAY };
      const table = await Table.start(server.api, terms, people.slice(0, seats));
      await table.moveOnce([0]);
      await table.playUntil((game) => game.seq >= seq && game.waitingOn[0] !== 0, keenAction);
      await table.playUntil(isMyTurn, keenAction);
      tables.push(table);
    }

    const settings = { as: people[0], viewport: PHONE, armingDelay: false, paced: true };
    const page = await visit(test, `/#/games/${tables[0].id}`, settings);
    for (const [index, table] of tables.entries()) {
      await becomes(() => gameIdOf(page), table.id);
      const digest = button(page, /^Since your last visit: ./);
      await digest.waitFor();
      const cards = page.locator('.spread .card, .lot .card:last-child, .seat .chip, .move');
      expect(await obscured(cards.or(digest)), `game ${index}`).toEqual([]);
      const { seq } = await table.game();
      do await meekMove(page);
      while (await hasAnotherMove(page, table));
      expect((await table.game()).seq).toBeGreaterThan(seq);
      expect(await page.evaluate('scrollY')).toBe(0);

      const left = tables.length - index - 1;
      if (left === 0) break;
      const next = readyButton(page, left > 1 ? `Next game (${left} waiting)` : '(the last)');
      await next.waitFor();
      expect(await obscured(next)).toEqual([]);
      if (index === 0) await audit(page, 'the next game');
      await next.click();
    }
    await becomes(() => page.title(), 'For Sale · Outcry');
  });

  it('makes no move in the next game on a slow double tap', async (test) => {
    const people = await server.api.signUpMany(3);
    const [here, there] = [
      await Table.start(server.api, {}, people),
      await Table.start(server.api, {}, people),
    ];
    await here.playUntil((game) => !isMyTurn(game));
    await there.playUntil(isMyTurn);
    const page = await visit(test, `/#/games/${here.id}`, { as: people[0] });
    await readyButton(page, 'Next game').waitFor();
    await stopClock(page);
    await button(page, 'Next game').click();
    const pass = button(page, /^Pass/);
    // The page's effects wait on its clock.
    await becomes(() => page.clock.runFor(1).then(() => pass.count()), 1);
    await page.clock.runFor(600);
    expect(await pass.isDisabled()).toBe(true);
    await page.clock.runFor(400);
    await readyButton(page, /^Pass/).waitFor();
  });

  /** Once the move has been taken: whether the game waits on the player again, with its controls shown. */
  async function hasAnotherMove(page, table) {
    await page.locator('.decision.sent').waitFor({ state: 'detached' });
    const { prompt } = (await table.game()).you;
    if (!prompt) return false;
    const controls = page.locator(`[data-prompt="${prompt.id}"]`);
    while ((await controls.count()) === 0)
      await page.evaluate('document.querySelector(".skip")?.click()');
    return true;
  }

  it('catches up a page that slept, and leaves room for that beside a proposed pause', async (test) => {
    const table = await Table.start(server.api, { seats: 6, seed: 'strain', turnSeconds: DAY });
    await table.playUntil((game) => !isMyTurn(game));
    const settings = { as: table.players[0], viewport: PHONE, paced: true, failedRequests: true };
    const page = await visit(test, '/#/nowhere', settings);
    const link = { isAsleep: false, socket: undefined };
    await page.routeWebSocket('**/v1/ws', (socket) => {
      link.socket = socket;
      socket.connectToServer().onMessage((message) => link.isAsleep || socket.send(message));
    });
    await page.goto(`${server.url}/?again#/games/${table.id}`);
    await sees(page, /^Waiting for/);
    await becomes(() => page.evaluate('localStorage.getItem("outcry.seen") !== null'), true);

    link.isAsleep = true;
    await table.playUntil((game) => game.state.round > 1 && isMyTurn(game));
    const until = new Date(Date.now() + 7 * DAY * 1000).toISOString();
    await table.players[1].ok('POST', `${table.path}/pause`, { until });
    link.isAsleep = false;
    await link.socket.close();
    const digest = button(page, /^Since your last visit: You took/);
    await digest.waitFor();
    expect(await obscured(page.locator('.spread .card, .move').or(digest))).toEqual([]);

    await button(page, 'Pause?').click();
    const agree = page.getByRole('dialog').getByRole('button', { name: 'Agree' });
    const { x } = await agree.boundingBox();
    await agree.click();
    await becomes(() => agree.innerText(), 'Agreed');
    expect((await agree.boundingBox()).x).toBeLessThanOrEqual(x);
  });

  it('tells what a standing order did meanwhile, until the game moves on', async (test) => {
    const table = await Table.start(server.api, { seed: 'strain' });
    await table.playUntil(isMyTurn);
    const [me, east, south] = table.players;
    const page = await visit(test, `/#/games/${table.id}`, { as: me, armingDelay: false });
    await button(page, 'Leave a standing order').click();
    await page.getByLabel('The most to bid').fill('4k');
    await readyButton(page, 'Place the order').waitFor();
    await page.keyboard.press('Enter');
    await sees(page, 'You bid $1,000.');
    await page.getByRole('link', { name: 'Outcry' }).click();
    await sees(page, 'Your other games');

    await table.act(1, { type: 'bid', amount: 2000 });
    await table.act(2, { type: 'bid', amount: 3000 });
    await page.goBack();
    const told = [`${east.name} bid $2,000.`, `${south.name} bid $3,000.`, 'You bid $4,000.'];
    const digest = button(page, /^Since your last visit/);
    expect(plain(await digest.innerText())).toBe(`Since your last visit: ${told.join(' ')}`);
    const marked = await page.locator('.history .new').allInnerTexts();
    expect(marked.map(plain)).toEqual(told.with(0, `New ${told[0]}`));
    await digest.click();
    expect((await page.locator('.story > li').allInnerTexts()).map(plain)).toEqual(told);
    await button(page, 'Close').click();

    await me.ok('DELETE', `${table.path}/order`);
    await table.act(1, { type: 'bid', amount: 5000 });
    await digest.waitFor({ state: 'detached' });
    await table.act(2, { type: 'pass' });
    await button(page, /^Pass/).waitFor();
    expect(await digest.count()).toBe(0);
  });
});
