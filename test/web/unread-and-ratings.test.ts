import { expect, it } from 'vitest';
import { matchUp } from '../support/sample.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { audit, becomes, button, inBrowser, region, sees, useBrowser } from './browser.js';

inBrowser('unread chat, the queue and ratings', () => {
  const server = useServer();
  const visit = useBrowser(server);

  const say = (player, { path }, text) => player.ok('POST', `${path}/chat`, { text });
  const unreadOf = async (player) =>
    (await player.read('/v1/me/unread-chat')).items.map(({ count }) => count);
  const setHidden = (page, hidden) =>
    page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);

  it("leads from the home page to a finished game's chat, which is read only on screen", async (test) => {
    const table = await matchUp(await server.api.signUpMany(3));
    const [me, friend, absent] = table.players;
    await absent.ok('POST', `${table.path}/resign`);
    await table.moveOnce([0, 1]);
    await friend.ok('POST', `${table.path}/resign`);
    await table.finish();
    await say(friend, table, 'Well played');
    const page = await visit(test, '/', { as: me });
    await sees(page, '1 unread');
    await audit(page, 'the home page with unread chat');

    await page.getByRole('link', { name: /1 unread/ }).click();
    await becomes(() => unreadOf(me), []);
    await sees(page, /Rating 3\.4 \(\+3\.4\d\)/);
    await sees(page, 'A player who never moved comes last.');
    await sees(page, 'Not rated');
    await audit(page, 'a rated result');

    for (const [leave, comeBack] of [
      [() => setHidden(page, true), () => setHidden(page, false)],
      [
        () => page.getByRole('heading', { name: 'For Sale' }).click(),
        () => button(page, '1 unread').click(),
      ],
    ]) {
      await leave();
      await say(friend, table, 'Again?');
      // The badge comes up later than a mark would have been sent.
      await button(page, '1 unread').waitFor();
      expect(await unreadOf(me)).toEqual([1]);
      await comeBack();
      await becomes(() => unreadOf(me), []);
    }
  });

  it('counts the marks that the browser kept, and opens a long chat where reading stopped', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [me, friend] = table.players;
    for (let count = 1; count <= 20; count++) await say(friend, table, `Message ${count}`);
    const page = await visit(test, '/#/players', { as: me });
    await page.evaluate(`localStorage.setItem('outcry.seen', '{"${table.id} chat": 2}')`);
    await page.getByRole('link', { name: 'Outcry' }).click();

    await page.getByRole('link', { name: /18 unread/ }).click();
    await becomes(async () => (await unreadOf(me))[0] < 18, true);
    await page.getByText('Message 20').scrollIntoViewIfNeeded();
    await becomes(() => unreadOf(me), []);
  });

  it('shows how many wait, keeps waiting over a reload, and leaves with the page', async (test) => {
    const [me, other] = await server.api.signUpMany(2);
    await other.ok('POST', '/v1/queue', { type: 'for-sale', seats: 3 });
    const stored = async () =>
      (await server.modules.ladder.internals.tickets.stored(me.id, { limit: 9 })).items.map(
        ({ status }) => status,
      );
    const page = await visit(test, '/', { as: me });
    await button(page, 'Find players').click();
    await sees(page, '2 of 3 waiting');

    await page.reload();
    await becomes(stored, ['waiting', 'left']);
    await sees(page, '2 of 3 waiting');
    await page.getByRole('link', { name: 'Leave the queue' }).click();
    await becomes(stored, ['left', 'left']);

    await button(page, 'Find players').click();
    await sees(page, '2 of 3 waiting');
    await page.close({ runBeforeUnload: true });
    await becomes(stored, ['left', 'left', 'left']);
  });

  it('seats no phone that is put away, and asks one that was away for long', async (test) => {
    const [me, other] = await server.api.signUpMany(2);
    const page = await visit(test, '/', { as: me, isMobile: true, hasTouch: true });
    const setHidden = (value) =>
      page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))`);
    const { ticket: tickets } = server.context.database.queries;
    const where = { playerId: me.id, status: 'waiting' };
    async function putAway() {
      await becomes(() => server.modules.ladder.internals.seater.listeners.has(me.id), true);
      await setHidden(true);
      await becomes(() => tickets.count({ where: { ...where, away: true } }), 1);
    }
    await region(page, 'Leaderboard').getByRole('button', { name: 'High Bid' }).click();
    await button(page, 'Find players').click();

    await putAway();
    await tickets.updateMany({ where, data: { expiresAt: new Date(0) } });
    await setHidden(false);
    await button(page, 'Join it again').click();

    await putAway();
    const ticket = await other.ok('POST', '/v1/queue', { type: 'high-bid', seats: 2 });
    expect(ticket.status).toBe('waiting');
    await setHidden(false);
    await becomes(async () => (await other.read(`/v1/queue/${ticket.id}`)).status, 'matched');
    await page.waitForURL(/#\/games\//);
  });
});
