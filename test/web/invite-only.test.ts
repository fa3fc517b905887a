import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { useServer } from '../support/server.js';
import {
  audit,
  becomes,
  button,
  confirm,
  faultOf,
  inBrowser,
  sees,
  signedInAs,
  useBrowser,
} from './browser.js';
import { underPath } from './under-path.js';

inBrowser('a server that is by invitation', () => {
  const server = useServer({ env: { ADMIN_KEY, SIGN_UP: 'invite' } });
  const visit = useBrowser(server);

  it('makes the organiser an admin in one step', async (test) => {
    const page = await visit(test, '/', { failedRequests: true });
    await page.getByLabel('Your name').fill('organiser');
    await page.getByLabel('Sign-up code').fill('a guess');
    await button(page, 'Continue').click();
    expect(await faultOf(page, 'Sign-up code')).toMatch(/^This sign-up code is wrong/);
    await audit(page, 'a refused code');
    await page.getByLabel('Sign-up code').fill(` ${ADMIN_KEY} `);
    await button(page, 'Continue').click();
    await page.getByRole('link', { name: 'Admin', exact: true }).waitFor();
  });

  it('shows a visitor nothing, and takes them on to an invitation once they are in', async (test) => {
    const admin = await signUpAdmin(server.api, 'treasurer');
    const create = (visibility: string) =>
      admin.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, visibility });
    const [open, invited] = [await create('public'), await create('private')];
    // A refused request would fail the test, as an error in the console.
    const page = await visit(test, '/');
    await sees(page, 'Only members can see who plays here');
    await audit(page, 'a closed home page');
    for (const hash of [`games/${open.id}`, `players/${admin.id}`, 'tournaments']) {
      await page.goto(`${server.url}/#/${hash}`);
      await sees(page, 'This page is for members');
    }

    await page.goto(`${server.url}/#/invite/${invited.invite}`);
    await sees(page, 'You are invited to a game');
    expect(await page.content()).not.toContain('treasurer');
    await page.getByLabel('Your name').fill('guest');
    const { code } = await admin.ok('POST', '/v1/admin/sign-up-codes');
    await page.getByLabel('Sign-up code').fill(code);
    await button(page, 'Continue').click();
    await button(page, 'Take a seat').click();
    await sees(page, 'Waiting for 1 more player');

    const phone = await visit(test, `/#/games/${invited.id}`);
    await phone.getByRole('link', { name: 'sign in on this device' }).click();
    await phone
      .getByLabel('Sign-in code')
      .fill((await admin.ok('POST', '/v1/me/sign-in-codes')).code);
    await button(phone, /^Sign in$/).click();
    await sees(phone, 'Waiting for 1 more player');
  });

  it('repeats a sign-up and a sign-in whose answers were lost, after a reload', async (test) => {
    const admin = await signUpAdmin(server.api);
    async function losingTheAnswer(
      url: string,
      path: string,
      press: (page: Page) => Promise<void>,
    ) {
      const page = await visit(test, url, { failedRequests: true });
      const statuses: number[] = [];
      // Every answer is lost until the page has been loaded again.
      await page.route(`**${path}`, async (route) => {
        statuses.push((await route.fetch()).status());
        await route.abort();
      });
      await press(page);
      await becomes(() => statuses[0], 201);
      await page.reload();
      await page.unrouteAll({ behavior: 'ignoreErrors' });
      return page;
    }

    const { url } = await admin.ok('POST', '/v1/admin/sign-up-codes');
    const page = await losingTheAnswer(url, '/v1/players', async (form) => {
      await form.getByLabel('Your name').fill('unlucky');
      await button(form, 'Continue').click();
    });
    await button(page, 'Continue').click();
    await signedInAs(page, { name: 'unlucky' });

    const link = (await admin.ok('POST', '/v1/me/sign-in-codes')).url;
    const press = (form: Page) => button(form, 'Sign in with this link').click();
    const phone = await losingTheAnswer(link, '/v1/sign-in', press);
    await press(phone);
    await signedInAs(phone, admin);
  });

  it('shows the link that a member came by, and revokes it with their suspension', async (test) => {
    const admin = await signUpAdmin(server.api, 'doorkeeper');
    const { code, url } = await admin.ok('POST', '/v1/admin/sign-up-codes', {
      uses: 5,
      label: 'Club',
    });
    const pest = await server.api.signUp('pest', code);
    const page = await visit(test, `/#/admin/members/${pest.id}`, { as: admin });
    await sees(page, /Came by the link “.?Club.?” that .?doorkeeper.? made.*It still works/);

    await button(page, 'Suspend').click();
    await page.getByRole('checkbox', { name: /Also revoke.*still lets in 4 people/ }).check();
    await audit(page, 'suspending a member');
    await confirm(page, 'Suspend');

    await sees(page, /Came by.*Revoked/);
    await sees(await visit(test, url, { failedRequests: true }), 'This sign-up link does not work');
    await button(page, 'Download data').click();
    const saved = page.waitForEvent('download');
    await confirm(page, 'Download data');
    const { account, adminLog } = JSON.parse(await readFile(await (await saved).path(), 'utf8'));
    expect([account.player.name, ...adminLog.map(({ action }) => action)]).toEqual([
      'pest',
      'dataExported',
      'suspended',
    ]);
  });

  it('makes links to the address that the admin uses, as PUBLIC_URL is not set', async (test) => {
    const site = await underPath(test, server.url);
    const as = await signUpAdmin(server.api);
    const page = await visit(test, `${site}#/admin/sign-up`, { as, failedRequests: true });
    await button(page, 'Make a link').click();
    expect(await page.getByLabel('Sign-up link').inputValue()).toContain(`${site}#/sign-up/`);
    await page.goto(`${site}#/settings`);
    await button(page, 'Get a sign-in code').click();
    expect(await page.getByLabel('Sign-in link').inputValue()).toContain(`${site}#/sign-in/`);
  });

  it('lets a newcomer in by a link, and goes on to its game', async (test) => {
    const admin = await signUpAdmin(server.api, 'host');
    const game = await admin.ok('POST', '/v1/games', {
      type: 'for-sale',
      seats: 3,
      visibility: 'private',
    });
    const { url } = await admin.ok('POST', '/v1/admin/sign-up-codes', { gameId: game.id });
    const page = await visit(test, `${url}).`);
    await page.getByLabel('Your name').fill('newcomer');
    const posts: string[] = [];
    page.on(
      'request',
      (sent) =>
        sent.method() === 'POST' &&
        sent.url().includes('/v1/') &&
        posts.push(new URL(sent.url()).pathname),
    );
    await audit(page, 'a sign-up link');
    await button(page, 'Continue').click();
    await button(page, 'Take a seat').click();
    await sees(page, 'Waiting for 1 more player');
    expect(posts).toEqual(['/v1/players', `/v1/games/${game.id}/join`]);
    await page.goto(url);
    await page.waitForURL(`**/#/games/${game.id}`);

    const late = await visit(test, url, { failedRequests: true });
    await sees(late, 'This sign-up link does not work');
    expect(await late.getByLabel('Your name').isVisible()).toBe(false);
    await audit(late, 'a dead sign-up link');
    await late.getByText('I have another code').click();
    await late.getByLabel('Your name').fill('latecomer');
    const fresh = await admin.ok('POST', '/v1/admin/sign-up-codes', {});
    await late.getByLabel('Sign-up code').fill(`“${fresh.url}”`);
    await button(late, 'Continue').click();
    await signedInAs(late, { name: 'latecomer' });
    await sees(late, 'You are invited to For Sale');
  });
});
