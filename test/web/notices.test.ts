import { expect, it } from 'vitest';
import { linkIn } from '../support/mailbox.js';
import { addChannel, channelsOf, newAddress, useNoticeServer } from '../support/notices.js';
import { audit, becomes, button, inBrowser, sees, useBrowser } from './browser.js';

const { server, smtp, addEmail, addWebhook } = await useNoticeServer();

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
