import { expect, it } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { Contest } from '../support/tournaments.js';
import { named } from '../support/typed-text.js';
import { audit, becomes, button, confirm, inBrowser, sees, useBrowser } from './browser.js';

inBrowser('reports', () => {
  const server = useServer({ env: { ADMIN_KEY } });
  const visit = useBrowser(server);

  it('go from where each text is seen to an admin, who removes it', async (test) => {
    const admin = await signUpAdmin(server.api);
    const pest = await server.api.signUp('Foul name');
    const me = await server.api.signUp();
    const invited = { ...named('rude'), invitees: [me.id] };
    const { id } = await pest.ok('POST', '/v1/games', invited);
    const contest = await Contest.open(pest, 0, named('nasty'));
    const linked = { type: 'for-sale', seats: 3, name: 'Vile', visibility: 'private' };
    const { invite } = await pest.ok('POST', '/v1/games', linked);

    const page = await visit(test, '/', { as: me });
    for (const [hash, what] of [
      ['', 'game'],
      [`invite/${invite}`, 'game'],
      [`players/${pest.id}`, 'name'],
      [`tournaments/${contest.id}`, 'tournament'],
    ]) {
      await page.goto(`${server.url}/#/${hash}`);
      await button(page, `Report this ${what}`).click();
      await page.getByLabel('What is wrong with it?').fill(`A bad ${what}`);
      if (hash === '') await audit(page, 'reporting an invitation');
      await confirm(page, 'Report');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await page.goto(`${server.url}/#/games/${id}`);
    await sees(page, 'rude title');

    const desk = await visit(test, '/', { as: admin });
    await desk.getByRole('link', { name: '4 open reports', exact: true }).waitFor();
    await audit(desk, "an admin's home page");
    await desk.getByRole('link', { name: 'Admin 4 open reports' }).click();
    await sees(desk, /rude set.*rude piece/);
    await audit(desk, 'reports of each kind');
    await button(desk, 'Remove the text').first().click();
    await confirm(desk, 'Save');
    await desk.getByRole('link', { name: 'Admin 3 open reports' }).waitFor();
    await becomes(() => page.getByText('rude').count(), 0);

    await button(desk, 'Rename').first().click();
    await desk.getByLabel('New name').fill('Plain name');
    await confirm(desk, 'Save');
    await desk.getByRole('link', { name: 'Admin 2 open reports' }).waitFor();
    expect((await pest.read('/v1/me')).name).toBe('Plain name');

    await button(desk, 'Rename').click();
    await desk.getByLabel('New name').fill('Plain league');
    await confirm(desk, 'Save');
    await desk.getByRole('link', { name: 'Admin 1 open report' }).waitFor();
    const renamed = await contest.read();
    expect([renamed.name, renamed.options.catalogue[0].name]).toEqual(['Plain league', 'Set 1']);
  });

  it("an admin retitles and cancels a game under its players' eyes", async (test) => {
    const admin = await signUpAdmin(server.api);
    const table = await Table.start(server.api, { ...named('Typo'), visibility: 'private' });
    const page = await visit(test, `/#/games/${table.id}`, { as: table.players[1] });
    await button(page, /^Game$/).click();
    await button(page, 'Report this game').waitFor();

    const desk = await visit(test, '/#/admin/games/active', { as: admin });
    await button(desk, 'Edit text').click();
    await desk.getByLabel('Title').fill('Fixed');
    await confirm(desk, 'Save');
    await sees(page, 'Fixed');
    await sees(desk, 'Fixed');
    await audit(desk, 'games with their actions');
    await button(desk, 'Cancel the game').click();
    await confirm(desk, 'Cancel the game');

    await sees(page, 'An admin cancelled the game.');
    await page.getByRole('link', { name: 'Back to your games' }).click();
    await page.getByRole('region', { name: 'Cancelled by an admin' }).getByText('Fixed').waitFor();
  });
});
