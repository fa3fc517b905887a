import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { meekAction, Table } from '../support/table.js';
import { audit, becomes, button, inBrowser, sees, useBrowser } from './browser.js';
import { nextPrompt } from './playing.js';

inBrowser('a table under strain', () => {
  const server = useServer();
  const visit = useBrowser(server);

  /** A browser at seat 0 of a For Sale game that waits on it. The others are played by request. */
  async function myTurn(test, options = {}, prepare?: (page) => Promise<unknown>) {
    const table = await Table.start(server.api, { seed: 'strain', visibility: 'private' });
    await untilMyTurn(table);
    const page = await visit(test, '/#/nowhere', { as: table.players[0], ...options });
    if (prepare) {
      await prepare(page);
      await page.reload();
    }
    await page.goto(`${server.url}/#/games/${table.id}`);
    await armed(page);
    return { table, page };
  }
  async function untilMyTurn(table: Table) {
    await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
    return table.game();
  }
  const armed = (page) => page.locator('.move[aria-disabled="false"]').first().waitFor();
  const myMoves = async (table: Table) =>
    (await table.events())
      .filter(({ data }) => data.seat === 0 && data.by === 'player')
      .map(({ type }) => type);

  /** Answers the prompt from another device, and plays on until there is a new one. */
  async function moveElsewhere(table: Table) {
    await table.act(0, meekAction(await table.game()));
    return (await untilMyTurn(table)).you.prompt.id;
  }

  function actionsSentBy(page) {
    const sent = [];
    page.on(
      'request',
      (request) => request.url().endsWith('/actions') && sent.push(request.postDataJSON()),
    );
    return sent;
  }

  it('rides out a restart without a reload, and makes a move clicked meanwhile once', async (test) => {
    const { table, page } = await myTurn(test, { failedRequests: true });
    await page.evaluate('window.sameLoad = true');
    const first = await nextPrompt(page);

    let release;
    const released = new Promise((resolve) => (release = resolve));
    let tries = 0;
    // The first try meets the stopped server. The retry waits, however long the start takes.
    await page.route('**/actions', async (route) => {
      if (tries++ > 0) await released;
      await route.continue();
    });
    await server.restart(async () => {
      await sees(page, 'Offline. Reconnecting…');
      await audit(page, 'a table that is offline');
      await button(page, /^Pass/).click();
      await becomes(() => tries, 2);
    });
    release();

    await becomes(() => myMoves(table), ['passed']);
    await page.getByText('Offline').waitFor({ state: 'detached' });
    const { you } = await untilMyTurn(table);
    expect(await nextPrompt(page, first)).toBe(you.prompt.id);
    expect(
      await page.getByRole('region', { name: 'History' }).getByText('You passed.').count(),
    ).toBe(1);
    expect(await page.evaluate('window.sameLoad')).toBe(true);
  });

  it('acts once on a double click, even if its second half meets the next prompt', async (test) => {
    const { table, page } = await myTurn(test);
    const sent = actionsSentBy(page);
    await button(page, /^Pass/).evaluate((pass) => [pass.click(), pass.click()]);
    await becomes(() => myMoves(table), ['passed']);

    const { you } = await untilMyTurn(table);
    await nextPrompt(page, sent[0].promptId);
    await armed(page);
    await button(page, /^Pass/).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    await button(page, /^Bid/).click();
    await becomes(() => myMoves(table), ['passed', 'bidPlaced']);
    expect(sent.slice(1)).toEqual([{ type: 'bid', amount: 1000, promptId: you.prompt.id }]);
  });

  it('lets no press or key meant for one prompt land on the next', async (test) => {
    const { table, page } = await myTurn(test);
    const sent = actionsSentBy(page);
    const first = await nextPrompt(page);
    await button(page, /^Pass/).hover();
    await page.mouse.down();
    // A click in the very moment that the next prompt appears.
    await page.evaluate(`new MutationObserver((_, observer) => {
      const move = document.querySelector('[data-prompt]:not([data-prompt="${first}"]) .move');
      if (!move) return;
      observer.disconnect();
      move.click();
    }).observe(document.body, { childList: true, subtree: true })`);

    const promptId = await moveElsewhere(table);
    await nextPrompt(page, first);
    await armed(page);
    await button(page, /^Pass/).hover();
    await page.mouse.up();
    await page.keyboard.press('Enter');

    await button(page, /^Bid/).click();
    await becomes(() => myMoves(table), ['passed', 'bidPlaced']);
    expect(sent).toEqual([{ type: 'bid', amount: 1000, promptId }]);
  });

  it('refuses a click on a screen that is out of date, and says so', async (test) => {
    let deaf = false;
    const { table, page } = await myTurn(test, { failedRequests: true }, (opened) =>
      opened.routeWebSocket('**/v1/ws', (socket) => {
        socket.connectToServer().onMessage((message) => deaf || socket.send(message));
      }),
    );
    deaf = true;
    await moveElsewhere(table);
    await button(page, /^Bid/).click();
    await sees(page, 'Too late: the game had moved on');
    expect(await myMoves(table)).toEqual(['passed']);
  });

  it('does not deny an order that was carried out before its answer was lost', async (test) => {
    const { table, page } = await myTurn(test, { failedRequests: true });
    await page.route('**/order', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Leave a standing order').click();
    await page.getByLabel('The most to bid').fill('0');
    await button(page, 'Pass now').click();
    await sees(page, 'The history shows what was played for you.');
    expect((await table.game()).state.passed[0]).toBe(true);
  });

  it('keeps a token that the server does not know, for when it does again', async (test) => {
    const player = await server.api.signUp();
    const page = await visit(test, '/#/nowhere', { as: player, failedRequests: true });
    const { queries } = server.context.database;
    const tokens = await queries.token.findMany({ where: { playerId: player.id } });
    await player.ok('DELETE', `/v1/me/tokens/${tokens[0].id}`);
    await sees(page, 'This device has been signed out.');

    await queries.token.createMany({ data: tokens });
    // A running server remembers that a token was unknown.
    await server.restart();
    await page.goto(`${server.url}/#/settings`);
    await page.reload();
    await button(page, 'Sign out').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
    await becomes(() => page.evaluate('localStorage.getItem("outcry.identity")'), 'null');
  });

  it('shows a refusal that asks for a long wait', async (test) => {
    const as = await server.api.signUp();
    const page = await visit(test, '/#/settings', { as, failedRequests: true });
    const json = { code: 'rate_limited', detail: 'Too many: wait 21600 s.' };
    await page.route('**/sign-in-codes', (route) =>
      route.fulfill({ status: 429, headers: { 'retry-after': '21600' }, json }),
    );
    await button(page, 'Get a sign-in code').click();
    await sees(page, 'Too many: wait 6 hours.');
  });

  it("counts down by the server's clock when the device's is a week fast", async (test) => {
    const { page } = await myTurn(test, {}, (opened) =>
      opened.clock.setSystemTime(Date.now() + 7 * 86_400_000),
    );
    await becomes(() => page.locator('.dock time').innerText(), '1d 23h left');
  });
});
