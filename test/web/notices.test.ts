import { expect, it } from 'vitest';
import { linkIn } from '../support/mailbox.js';
import { addChannel, channelsOf, newAddress, useNoticeServer } from '../support/notices.js';
import { Table } from '../support/table.js';
import { audit, becomes, button, confirm, inBrowser, region, sees, useBrowser } from './browser.js';

const { server, smtp, receiver, addEmail, addWebhook } = await useNoticeServer();

inBrowser('notices', () => {
  const visit = useBrowser(server);

  it("keeps two devices' ticks, and shows each the other's", async (test) => {
    const player = await server.api.signUp();
    await addWebhook(player, { notices: ['yourTurn', 'deadlineSoon', 'gameStarted', 'gameOver'] });
    const phone = await visit(test, '/#/settings', { as: player });
    const laptop = await visit(test, '/#/settings', { as: player });
    await laptop.getByLabel('My turn').waitFor();
    await phone.getByLabel('My turn').uncheck();
    await laptop.getByLabel('Game over').click({ clickCount: 3 });
    await becomes(() => laptop.getByLabel('My turn').isChecked(), false);
    await becomes(() => phone.getByLabel('Game over').isChecked(), false);
    expect(await channelsOf(player)).toMatchObject([{ notices: ['deadlineSoon', 'gameStarted'] }]);
  });

  it('says what became of a confirmation and a test', async (test) => {
    const player = await server.api.signUp();
    const page = await visit(test, '/#/settings', { as: player, failedRequests: true });
    const outcome = page.getByRole('group', { name: 'wren@bücher.test' }).getByRole('status');
    const says = (text: RegExp) => outcome.filter({ hasText: text }).waitFor();
    const address = 'wren@bücher.test';
    smtp.refusals.set(address, [550]);
    await page.getByLabel('Email address').fill(` ${address} `);
    await button(page, /^Add$/).click();
    await says(/^Not sent\. .*550/);
    await audit(page, 'a refused confirmation');
    await button(page, 'Send the link again').click();
    await says(/^The link was emailed/);

    for (let more = 0; more < 3; more++) {
      await addChannel(await server.api.signUp(), { type: 'email', address });
    }
    await button(page, 'Send the link again').click();
    await says(/^Not sent\. Too many.* in [56]h \d+m\.$/);

    await smtp.mail(address, 4);
    const own = smtp.to(address).find(({ text }) => text.includes(player.name));
    await fetch(linkIn(own, '/confirm/'), { method: 'POST' });
    smtp.refusals.set(address, [451]);
    await button(page, 'Send a test').click();
    await says(/^Not sent yet\. .*451/);
    await button(page, 'Send a test').click();
    await says(/^The test was sent/);
  });

  it('pauses all games from the home page, where the others answer', async (test) => {
    const players = await server.api.signUpMany(3);
    const [traveller, other, third] = players;
    const start = (name: string, turnSeconds: number) =>
      Table.start(server.api, { name, turnSeconds }, players);
    const [kept] = [await start('Kept', 86_400), await start('Spurned', 86_400)];
    await start('Endless', 0);
    const away = await visit(test, '/', { as: traveller, timezoneId: 'Asia/Tokyo' });
    await becomes(async () => (await traveller.read('/v1/me/account')).timeZone, 'Asia/Tokyo');
    await button(away, 'Away until…').click();
    await confirm(away, 'Propose');
    await sees(away, /Not paused\. This game has no clock/);
    expect(await away.getByRole('dialog').getByText('Proposed until').count()).toBe(2);
    await audit(away, 'what came of going away');
    await confirm(away, 'Done');

    const home = await visit(test, '/', { as: other });
    const answer = (name: string, choice: string) =>
      region(home, 'Proposed pauses')
        .getByRole('listitem')
        .filter({ hasText: name })
        .getByRole('button', { name: choice })
        .click();
    await region(home, 'Proposed pauses').waitFor();
    await answer('Spurned', 'Refuse');
    await answer('Kept', 'Agree');
    await region(home, 'Proposed pauses').waitFor({ state: 'detached' });
    await sees(away, /refused your pause until/);
    const { until } = (await kept.game()).pauseProposal;
    await third.ok('POST', `${kept.path}/pause`, { until });
    await sees(away, /^Paused until/);
  });

  it('shows a dead channel on the home page until it is mended', async (test) => {
    const player = await server.api.signUp();
    await player.ok('POST', `${(await addWebhook(player, {}, 410)).path}/test`);
    await becomes(async () => (await channelsOf(player))[0].status, 'gone');
    const page = await visit(test, '/', { as: player });
    await button(page, 'New URL').waitFor();
    await button(page, 'New URL').click();
    await page.getByLabel('Webhook URL').fill(receiver.endpoint().url);
    await confirm(page, 'Save');
    await region(page, 'Notices are not reaching you').waitFor({ state: 'detached' });
    expect(await channelsOf(player)).toMatchObject([{ status: 'active', failure: null }]);
  });

  it("opens a cancelled lobby's chat, and marks it read", async (test) => {
    const players = await server.api.signUpMany(2);
    const { id, path } = await Table.start(server.api, {}, players);
    await players[0].ok('POST', `${path}/chat`, { text: 'Sorry, next week instead?' });
    await players[0].ok('POST', `${path}/leave`);
    const page = await visit(test, `/#/games/${id}/chat`, { as: players[1] });
    await sees(page, 'Sorry, next week instead?');
    await becomes(async () => (await players[1].read('/v1/me/unread-chat')).items, []);
  });

  it('says when the limit stopped a recovery', async (test) => {
    const address = newAddress();
    for (let asked = 0; asked < 2; asked++) await server.api.post('/v1/recovery', { address });
    const page = await visit(test, '/#/sign-in', { failedRequests: true });
    await page.getByLabel('Email address').fill(address);
    await button(page, 'Email me a code').click();
    await sees(page, 'If a player confirmed');
    await button(page, 'Email me a code').click();
    await sees(page, /No code was sent.* 60 minutes/);
    expect(await page.getByText('If a player confirmed').count()).toBe(0);
  });

  it('lets no link in a mail act before a press, though scripts run', async (test) => {
    const player = await server.api.signUp();
    const { address, path } = await addEmail(player);
    await player.ok('POST', `${path}/test`);
    async function pressOnly(link: string, name: string, before: string, after: string) {
      // These pages have no favicon.
      const page = await visit(test, link, { failedRequests: true });
      await page.waitForLoadState('networkidle');
      expect(await page.locator('script, meta[http-equiv]').count()).toBe(0);
      expect(await channelsOf(player)).toMatchObject([{ status: before }]);
      await button(page, name).click();
      await becomes(async () => (await channelsOf(player))[0].status, after);
    }
    const unsubscribe = linkIn(await smtp.mail(address, 2), '/unsubscribe/');
    await pressOnly(unsubscribe, 'Unsubscribe', 'active', 'unsubscribed');
    await player.ok('POST', `${path}/confirmation`);
    const confirm = linkIn(await smtp.mail(address, 3), '/confirm/');
    await pressOnly(confirm, 'Confirm', 'unsubscribed', 'active');
  });
});
