import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { codeOf } from '../support/api.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import {
  audit,
  becomes,
  button,
  confirm,
  faultOf,
  inBrowser,
  plain,
  sees,
  signedInAs,
  useBrowser,
} from './browser.js';

inBrowser("a player's account", () => {
  const server = useServer({ env: { ADMIN_KEY } });
  const visit = useBrowser(server);

  async function downloaded(page, name: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    return readFileSync(await file.path(), 'utf8');
  }
  const dialog = (page) => page.getByRole('dialog');

  it('offers a recovery key until one is saved, and signs in with it after a taken name', async (test) => {
    const player = await server.api.signUp();
    const page = await visit(test, '/', { as: player });
    const offer = page.getByRole('region', { name: 'Keep your games' });
    await sees(page, 'Leaderboard');
    expect(await offer.count()).toBe(0);

    await Table.start(server.api, {}, [player, ...(await server.api.signUpMany(2))]);
    await page.reload();
    await button(page, 'Make a recovery key').click();
    await sees(page, 'This key is shown only now.');
    await page.reload();
    await sees(page, 'The one that you made here was not saved');
    await button(page, 'Make a recovery key').click();

    const key = await page.locator('.recovery-key').innerText();
    const password = offer.locator('form [type="password"][autocomplete="new-password"]');
    await password.fill('what a manager generated');
    expect(await password.inputValue()).toBe(key);
    expect(await offer.locator('form [autocomplete="username"]').inputValue()).toBe(player.name);
    await audit(page, 'a new recovery key');
    await button(page, 'Save in my password manager').click();
    await password.waitFor({ state: 'detached' });
    const file = await downloaded(page, 'Download');
    await button(page, 'I have saved it').click();
    await page.reload();
    await sees(page, 'Leaderboard');
    expect(await offer.count()).toBe(0);

    const cleared = await visit(test, '/', { failedRequests: true });
    await cleared.getByLabel('Your name').fill(player.name);
    await button(cleared, 'Continue').click();
    await cleared.getByRole('link', { name: 'Sign in to get your games back' }).click();
    await cleared.locator('[type="password"][autocomplete="current-password"]').fill(file);
    await button(cleared, 'Use the key').click();
    await signedInAs(cleared, player);
  });

  it('names devices, and warns before the last way in goes', async (test) => {
    const page = await visit(test, '/', { userAgent: 'Mozilla/5.0 (Android 14) Firefox/128.0' });
    await page.getByLabel('Your name').fill('wren');
    await button(page, 'Continue').click();
    await page.getByRole('link', { name: 'wren: settings' }).click();
    await sees(page, 'Firefox on Android');
    await button(page, 'Rename').click();
    await page.getByLabel('Device name').fill('Old phone');
    await confirm(page, 'Save');
    await sees(page, 'Old phone');

    await button(page, 'Sign out').click();
    await sees(page, 'This is your last way in');
    await audit(page, 'the warning');
    await confirm(page, 'Go back');
    await button(page, 'Make a recovery key').click();
    await button(page, 'I have saved it').click();
    await button(page, 'Sign out').click();
    await sees(page, 'You can get back in with your recovery key.');
    await confirm(page, 'Go back');
    await button(page, 'Revoke the key').click();
    await sees(page, 'You will have no recovery key or confirmed email.');
    await confirm(page, 'Revoke the key');
    await button(page, 'Make a recovery key').waitFor();
  });

  it('renames, downloads and erases', async (test) => {
    const table = await Table.start(server.api, { turnSeconds: null });
    const [player, rival] = table.players;
    const page = await visit(test, `/#/games/${table.id}`, { as: player, failedRequests: true });
    await sees(page, '$18,000 cash');
    await player.ok('PATCH', '/v1/me', { name: 'renamed elsewhere' });
    await page.getByRole('link', { name: 'settings' }).click();
    await signedInAs(page, { name: 'renamed elsewhere' });

    await page.getByLabel('Your name').fill('You');
    await button(page, 'Change my name').click();
    expect(await faultOf(page, 'Your name')).toMatch(/^That is reserved/);
    await page.getByLabel('Your name').fill('Marlowe');
    await button(page, 'Change my name').click();
    await signedInAs(page, { name: 'Marlowe' });
    expect(await page.evaluate('localStorage["outcry.identity"]')).toContain('"Marlowe"');
    expect(JSON.stringify(JSON.parse(await downloaded(page, 'Download my data')))).toContain(
      table.id,
    );

    await button(page, 'Erase me').click();
    await dialog(page).getByRole('textbox').fill('yes');
    await confirm(page, 'Erase me for good');
    await dialog(page).getByRole('alert').waitFor();
    await audit(page, 'erasing');
    await dialog(page).getByRole('textbox').fill('Erase');
    await confirm(page, 'Erase me for good');
    await sees(page, 'Your account has been erased.');
    await sees(page, 'Going once');
    expect(await page.evaluate('Object.keys(localStorage)')).toEqual(['test.signedIn']);
    await becomes(() => page.context().cookies(), []);
    expect(await codeOf(player.get('/v1/me'))).toBe('unauthenticated');

    await rival.ok('DELETE', '/v1/me');
    await page.goto(`${server.url}/#/games/${table.id}`);
    await sees(page, 'Deleted player 2 resigned');
    await page.goto(`${server.url}/#/players/${player.id}`);
    await sees(page, 'This account was erased.');
  });

  it('finds, blocks and reports a player, and drops deleted chat', async (test) => {
    const admin = await signUpAdmin(server.api);
    const table = await Table.start(server.api, { turnSeconds: null });
    const [player, pest, friend] = table.players;
    const say = (by, text: string) => by.ok('POST', `${table.path}/chat`, { text });
    const page = await visit(test, `/#/games/${table.id}`, { as: player, failedRequests: true });
    const said = () => page.locator('.said > p').allInnerTexts();
    for (const text of ['one', 'two', 'three']) await say(friend, text);
    await say(pest, 'rude');
    await button(page, '4 unread').click();
    await admin.ok('DELETE', `/v1/admin/games/${table.id}/chat/1`);
    await becomes(said, ['two', 'three', 'rude']);
    await audit(page, 'the chat');

    // As if it was deleted while the socket was down.
    const where = { gameId: table.id, number: 2 };
    await server.context.database.queries.chatMessage.updateMany({ where, data: { text: '' } });
    await page.evaluate('dispatchEvent(new Event("online"))');
    await becomes(said, ['three', 'rude']);

    await button(page, `Report this message from ${pest.name}`).click();
    await page.getByLabel('What is wrong').fill('An insult');
    await page.getByLabel('Also block').check();
    await confirm(page, 'Report');
    await becomes(said, ['three']);
    const { items: reports } = await admin.read('/v1/admin/reports');
    expect(reports).toMatchObject([{ reason: 'An insult', message: { text: 'rude' } }]);
    // An open report would rename the Admin link, which a later test waits for.
    await admin.ok('DELETE', `/v1/admin/reports/${reports[0].id}`);

    await page.getByRole('link', { name: 'settings' }).click();
    await button(page, `Unblock ${pest.name}`).click();
    await becomes(async () => (await player.read('/v1/me/blocks')).items, []);
    await page.getByRole('link', { name: 'find their profile' }).click();
    // The settings have a field of this name too.
    await page.getByRole('link', { name: 'find their profile' }).waitFor({ state: 'detached' });
    await page.getByLabel('Name').fill(` ${pest.name.slice(0, -2).toUpperCase()}`);
    await page.getByRole('link', { name: pest.name }).click();
    const games = page.getByRole('region', { name: 'Games' }).getByRole('link');
    expect(plain(await games.innerText())).toContain(`with ${player.name} and ${friend.name}`);
    await button(page, 'Block').click();
    await confirm(page, 'Block');
    await sees(page, 'You have blocked this player');
    await audit(page, 'a profile');
    await games.click();
    await button(page, 'Chat').click();
    await becomes(said, ['three']);
    await friend.ok('DELETE', '/v1/me');
    await becomes(said, []);
  });

  it('says plainly that the player is silenced or suspended, and carries on afterwards', async (test) => {
    const admin = await signUpAdmin(server.api);
    const table = await Table.start(server.api, { turnSeconds: null });
    const [player] = table.players;
    const set = (changes: object) => admin.ok('PATCH', `/v1/admin/players/${player.id}`, changes);
    const page = await visit(test, `/#/games/${table.id}`, { as: player, failedRequests: true });
    await button(page, 'Chat').click();
    await page.getByRole('textbox', { name: 'Message' }).fill('hello');
    await set({ silenced: true });
    await button(page, 'Send').click();
    await sees(page, 'An admin has silenced you');

    await set({ suspended: true });
    await sees(page, 'Your account is suspended');
    await page.reload();
    await sees(page, 'Your account is suspended');
    await set({ suspended: false });
    await button(page, 'Check again').click();
    await sees(page, 'You got suspended, so a bot stood in.');
    await sees(page, 'You came back to the table.');
    expect(await button(page, 'Take my seat back').count()).toBe(0);
  });

  it("shows the use of an admin's code on every device, until that device dismisses it", async (test) => {
    const admin = await signUpAdmin(server.api);
    const player = await server.api.signUp();
    const { url } = await admin.ok('POST', `/v1/admin/players/${player.id}/sign-in-codes`);
    const alert = (page) => page.getByRole('alert').filter({ hasText: 'was used on your account' });
    const other = await visit(test, url);
    await button(other, 'Sign in with this link').click();
    await alert(other).getByRole('button', { name: 'Dismiss' }).click();
    await alert(other).waitFor({ state: 'detached' });

    const own = await visit(test, '/', { as: player });
    await alert(own).getByRole('link', { name: 'check your devices' }).click();
    await sees(own, "From an admin's code");
    await sees(own, 'made a sign-in code for your account');
    await audit(own, 'the settings, with an alert');

    await own.getByText('Do you run this server?').click();
    await own.getByLabel('Admin key').fill(ADMIN_KEY);
    await button(own, 'Become an admin').click();
    await own.getByRole('link', { name: 'Admin', exact: true }).waitFor();
  });
});
