import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import {
  audit,
  becomes,
  button,
  faultOf,
  inBrowser,
  plain,
  sees,
  signedInAs,
  useBrowser,
} from './browser.js';

inBrowser('links and forms', () => {
  const server = useServer();
  const visit = useBrowser(server);

  it('changes nothing when a link is only opened', async (test) => {
    const [host, player] = await server.api.signUpMany(2);
    const lobby = { type: 'for-sale', seats: 3, visibility: 'private' };
    const { invite } = await host.ok('POST', '/v1/games', lobby);
    const { url, code } = await host.ok('POST', '/v1/me/sign-in-codes');
    const ticket = await player.ok('POST', '/v1/queue', { type: 'for-sale', seats: 3 });

    const requests: string[] = [];
    for (const as of [undefined, player]) {
      const page = await visit(test, '/#/nowhere', { as });
      page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
      for (const [link, waitsWith] of [
        [`${server.url}/#/queue/${ticket.id}`, 'A place in the queue'],
        [`${url}).`, 'Sign in with this link'],
        [`${server.url}/#/invite/${invite}.`, 'Take a seat'],
      ]) {
        await page.goto(link);
        await page.reload();
        await sees(page, waitsWith);
      }
    }
    expect(
      requests.filter(
        (sent) => !/^GET|\/browser\/backup$|\/time-zone$/.test(sent) || sent.includes('/v1/queue/'),
      ),
    ).toEqual([]);
    expect((await server.api.ok('POST', '/v1/sign-in', { code })).player.id).toBe(host.id);
  });

  it('signs in by a link on a device that was revoked, and says when a link is spent', async (test) => {
    const player = await server.api.signUp();
    const { id, token } = await player.ok('POST', '/v1/me/tokens', {});
    await player.ok('DELETE', `/v1/me/tokens/${id}`);
    const { url } = await player.ok('POST', '/v1/me/sign-in-codes');
    const as = Object.assign(player.at(server.url), { token });
    const page = await visit(test, url, { as, failedRequests: true });
    await sees(page, 'This device has been signed out.');
    await audit(page, 'a sign-in link');
    await button(page, 'Sign in with this link').click();
    await signedInAs(page, player);

    await page.goto(url);
    await button(page, 'Sign in with this link').click();
    await sees(page, 'This link has been used, or has expired.');
    await page.getByLabel('Sign-in code').waitFor();
  });

  it('goes back to a public game after signing in with a pasted link', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const { url } = await table.players[0].ok('POST', '/v1/me/sign-in-codes');
    const page = await visit(test, `/#/games/${table.id},`);
    await page.getByRole('link', { name: 'Sign in to play' }).click();
    await page.getByLabel('Sign-in code').fill(`<${url}>.`);
    await page.keyboard.press('Enter');
    await sees(page, '$18,000 cash');
  });

  it('goes back to a private game after a sign-in link is opened in another tab', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null, visibility: 'private' });
    const { url } = await table.players[0].ok('POST', '/v1/me/sign-in-codes');
    const page = await visit(test, `/#/games/${table.id}`);
    await sees(page, 'If you have a seat in it, sign in to play.');
    const tab = await page.context().newPage();
    await tab.goto(url);
    await button(tab, 'Sign in with this link').click();
    await sees(tab, '$18,000 cash');
    await sees(page, '$18,000 cash');
  });

  it('words a refusal for people, beside the field, and keeps what was typed', async (test) => {
    const page = await visit(test, '/', { failedRequests: true });
    const name = page.getByLabel('Your name');
    for (const [typed, press, fault] of [
      ['n'.repeat(41), 'Continue', 'That is too long: use 40 characters at most.'],
      ['   ', 'Play the bots', 'Fill this in first.'],
      [
        'a\u0007b',
        'Continue',
        'That holds a hidden character that cannot be shown. Try typing it out.',
      ],
    ]) {
      await name.fill(typed);
      await button(page, press).first().click();
      await becomes(() => faultOf(page, 'Your name'), fault);
      expect(await name.inputValue()).toBe(typed);
    }
    await audit(page, 'a refused name');
  });

  it('does not let a player stored as "You" pass for the viewer', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [viewer, rival, third] = table.players;
    await server.context.database.queries.player.update({
      where: { id: rival.id },
      data: { name: 'You' },
    });
    await server.restart();
    await viewer.post(`/v1/games/${table.id}/resign`);
    await third.post(`/v1/games/${table.id}/resign`);
    await table.playUntil(({ status }) => status === 'finished');
    const page = await visit(test, `/#/games/${table.id}`, { as: viewer });
    expect(plain(await page.locator('.results h2').innerText())).toBe('Player “You” won');
  });
});
