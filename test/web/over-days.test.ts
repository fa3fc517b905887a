import { afterAll, beforeAll, expect, it } from 'vitest';
import { NOTICE_TYPES } from '../../src/modules/notices/types.js';
import { TestClock } from '../support/clock.js';
import { linkIn, startMailServer } from '../support/mailbox.js';
import { startReceiver } from '../support/receiver.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import {
  audit,
  becomes,
  button,
  confirm,
  inBrowser,
  sees,
  signedInAs,
  useBrowser,
} from './browser.js';
import { gameIdOf } from './playing.js';

inBrowser('playing over days', () => {
  const clock = new TestClock();
  const env: Record<string, string> = {
    WEBHOOK_ALLOW_PRIVATE: 'true',
    MAIL_FROM: 'outcry@example.com',
  };
  let mailbox, receiver;
  beforeAll(async () => {
    [mailbox, receiver] = await Promise.all([startMailServer(), startReceiver()]);
    env.SMTP_URL = mailbox.url;
  });
  afterAll(() => Promise.all([mailbox.close(), receiver.close()]));
  const server = useServer({ clock, env });
  const visit = useBrowser(server);

  it('places, withdraws and carries out a standing order', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const {
      waitingOn: [opener],
      state,
    } = await table.game();
    const seat = (opener + 1) % 3;
    const page = await visit(test, `/#/games/${table.id}`, { as: table.players[seat] });
    const order = async () => (await table.game(seat)).you.order;

    await button(page, 'Leave a standing order').click();
    await page.getByLabel('The most to bid').fill('5000');
    await page.getByLabel('Stop early').selectOption({ index: 1 });
    await audit(page, 'the standing order');
    await button(page, 'Place the order').click();
    await sees(page, 'Your order: bid for me up to $5,000');
    expect(await order()).toEqual({ auction: 1, max: 5000, takeAtLeast: state.table[1] });

    await table.act(opener, { type: 'bid', amount: 3000 });
    await sees(page, 'You bid $4,000.');
    await button(page, 'Withdraw').click();
    await becomes(order, null);
  });

  it('takes a seat back from a bot, and resigns', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: 3600 });
    for (let missed = 0; missed < 3; missed++) {
      const { seq } = await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
      clock.advance(3601);
      await becomes(async () => (await table.game()).seq > seq, true);
    }
    const control = async () => (await table.game()).players[0].control;
    expect(await control()).toBe('standIn');

    const page = await visit(test, '/', { as: table.players[0] });
    await page.getByRole('link', { name: /A bot is standing in/ }).click();
    await sees(page, 'You ran out of time, so the server passed.');
    await button(page, 'Take my seat back').click();
    await becomes(control, 'player');

    await page.getByRole('button', { name: 'Game', exact: true }).click();
    await button(page, 'Resign').click();
    await audit(page, 'the resignation');
    await confirm(page, 'Resign');
    await sees(page, 'You resigned. A bot is playing your seat.');
    expect(await control()).toBe('resigned');
  });

  it('lets a visitor watch a public game, with no hand, controls or chat', async (test) => {
    const table = await Table.start(server.api, {
      type: 'high-bid',
      seats: 4,
      seed: 'watch',
      turnSeconds: null,
    });
    const page = await visit(test, '/', { viewport: { width: 1280, height: 800 } });
    const link = page
      .getByRole('region', { name: 'Games to watch' })
      .getByRole('link', { name: /High Bid/ });
    await link.waitFor();
    await audit(page, 'the welcome');
    await link.click();
    await sees(page, 'Watching');
    await table.playUntil(({ state }) => state.lotsLeft < 28);
    await sees(page, '27 lots left');
    expect(
      await page.locator('.move, .purse:has-text("$"), [aria-label="Your collection"]').count(),
    ).toBe(0);
    expect(await page.locator('.side .tabs button').allInnerTexts()).toEqual([
      'History',
      'Rules',
      'Game',
    ]);
    await audit(page, 'a watched table');
  });

  it('signs in on another device by code or link, and asks before replacing a player', async (test) => {
    const table = await Table.start(server.api, { visibility: 'private', turnSeconds: null });
    const [north, east] = table.players;
    const laptop = await visit(test, '/#/settings', { as: north });
    await button(laptop, 'Get a sign-in code').click();
    const code = await laptop.locator('.sign-in-code').innerText();

    const phone = await visit(test, `/#/games/${table.id}`, { failedRequests: true });
    await sees(phone, 'This game is private');
    await phone.getByLabel('Sign-in code').fill('wrong');
    await button(phone, 'Sign in').click();
    await phone.getByRole('alert').waitFor();
    await audit(phone, 'signing in');
    await phone.getByLabel('Sign-in code').fill(code);
    await button(phone, 'Sign in').click();
    await sees(phone, '$18,000 cash');

    const { url } = await east.ok('POST', '/v1/me/sign-in-codes');
    await phone.goto(url);
    await phone.getByRole('link', { name: 'Stay as I am' }).click();
    await signedInAs(phone, north);
    await phone.goto(url);
    await button(phone, 'Sign in with this link').click();
    await signedInAs(phone, east);

    const { items } = await east.read('/v1/me/tokens');
    await east.ok('DELETE', `/v1/me/tokens/${items.find(({ current }) => !current).id}`);
    await sees(phone, 'This device has been signed out.');
  });

  it('sets up notices, and recovers a player by email', async (test) => {
    const player = await server.api.signUp();
    // Signing out may refuse a poll that is on its way.
    const page = await visit(test, '/#/settings', { as: player, failedRequests: true });
    const address = 'north@example.com';
    await page.getByLabel('Email address').fill(address);
    await button(page, 'Add').click();
    await sees(page, 'The link was emailed');
    await fetch(linkIn(await mailbox.mail(address, 1), 'confirm'), { method: 'POST' });
    await page.getByLabel('Game started').uncheck();
    await becomes(
      async () =>
        (await player.read('/v1/me/channels')).items.map(({ status, notices }) => [
          status,
          notices,
        ]),
      [['active', NOTICE_TYPES.filter((type) => type !== 'gameStarted')]],
    );

    const hook = receiver.endpoint();
    await page.getByLabel('Send notices by').selectOption({ label: 'Webhook' });
    await page.getByLabel('Webhook URL').fill(hook.url);
    await button(page, 'Add').click();
    expect(await page.getByLabel('signing secret').inputValue()).toMatch(/^whsec_/);
    await page
      .getByRole('group', { name: 'Webhook' })
      .getByRole('button', { name: 'Send a test' })
      .click();
    await hook.request(1);
    await audit(page, 'the settings');

    const { id } = await player.ok('POST', '/v1/games', {
      type: 'for-sale',
      seats: 3,
      visibility: 'private',
    });
    await page
      .getByRole('group', { name: 'Email' })
      .getByRole('button', { name: 'Remove' })
      .click();
    await sees(page, 'You will have no recovery key or confirmed email.');
    await confirm(page, 'Go back');
    await button(page, 'Sign out').click();
    await sees(page, 'You can get back in with an email to north@example.com');
    await confirm(page, 'Sign out');
    await sees(page, 'Going once');
    await page.goto(`${server.url}/#/games/${id}`);
    await page.getByLabel('Email address').fill(address);
    await button(page, 'Email me a code').click();
    await page.goto(linkIn(await mailbox.mail(address, 2), '/#/sign-in/'));
    await button(page, 'Sign in with this link').click();
    await signedInAs(page, player);
    await sees(page, 'Waiting for 2 more players');
  });

  it('finds a rated game through the queue, and shows its players on the leaderboard', async (test) => {
    const players = await server.api.signUpMany(3);
    const page = await visit(test, '/', { as: players[0] });
    await button(page, 'Find players').click();
    await sees(page, 'Finding players…');
    await audit(page, 'the queue');
    for (const other of players.slice(1))
      await other.ok('POST', '/v1/queue', { type: 'for-sale', seats: 3 });
    await sees(page, 'Buying, round 1 of 8');

    const id = gameIdOf(page);
    await page.goto(`${server.url}/#/settings`);
    await new Table(id, players).moveOnce();
    for (const player of players) await player.post(`/v1/games/${id}/resign`);
    await becomes(
      async () => (await server.api.read('/v1/leaderboard?type=for-sale')).items.length,
      3,
    );
    const { items } = await server.api.read('/v1/leaderboard?type=for-sale');
    await page.getByRole('link', { name: 'Outcry' }).click();
    await becomes(
      () => page.locator('.leaders .name').allInnerTexts(),
      items.map(({ player }) => player.name),
    );
    await audit(page, 'the leaderboard');
  });
});
