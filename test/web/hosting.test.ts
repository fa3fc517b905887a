import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { audit, becomes, button, confirm, inBrowser, sees, useBrowser } from './browser.js';
import { gameIdOf } from './playing.js';

const server = useServer();

inBrowser('a host who takes no seat', () => {
  const visit = useBrowser(server);

  it('sets up a private table, runs its lobby and watches it', async (test) => {
    const [host, guest] = await server.api.signUpMany(2);
    const page = await visit(test, '/#/new/for-sale', { as: host });
    await page.getByLabel('Only host').check();
    await button(page, 'Create the game').click();
    await sees(page, `Hosted by ${host.name}.`);
    const id = gameIdOf(page);
    const link = await page.getByLabel('Send your friends this link').inputValue();

    await button(page, 'Take a seat').click();
    await button(page, 'Give up my seat').click();
    await button(page, 'Take a seat').waitFor();
    await audit(page, "a host's empty lobby");

    const guests = await visit(test, `/${new URL(link).hash}`, { as: guest });
    await sees(guests, `Hosted by ${host.name}.`);
    await button(guests, 'Take a seat').click();
    await button(guests, 'Leave').waitFor();
    expect(await guests.getByRole('button', { name: /Cancel|Start|Remove/ }).count()).toBe(0);
    await button(page, `Remove ${guest.name}`).waitFor();

    for (const level of ['random', 'random'])
      await host.ok('POST', `/v1/games/${id}/bots`, { level });
    await button(page, 'Start with 3').click();
    await sees(page, 'Watching');
    await sees(guests, 'Your turn');
    expect(await button(page, 'Chat').count()).toBe(0);

    const home = await visit(test, '/', { as: host });
    await home
      .getByRole('region', { name: 'Your other games' })
      .getByText(guest.name)
      .first()
      .waitFor();
    await guest.ok('POST', `/v1/games/${id}/resign`);
    await sees(page, 'Final hands');
    await home.reload();
    await home.getByRole('region', { name: 'Finished' }).getByText('Hosted').waitFor();
  });

  it('is named in an invitation, is led from its link to the lobby, and cancels it', async (test) => {
    const [host, guest] = await server.api.signUpMany(2);
    const body = { type: 'high-bid', seats: 2, sit: false, invitees: [guest.id] };
    const { id, invite } = await host.ok('POST', '/v1/games', body);
    await sees(await visit(test, '/', { as: guest }), `${host.name} invites you to play`);

    const page = await visit(test, `/#/invite/${invite}`, { as: host });
    await button(page, 'Cancel the game').click();
    await confirm(page, 'Cancel the game');
    await becomes(async () => (await host.read(`/v1/games/${id}`)).status, 'cancelled');
  });
});
