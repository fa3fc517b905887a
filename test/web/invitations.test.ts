import { expect, it } from 'vitest';
import { useNoticeServer } from '../support/notices.js';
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
  useBrowser,
} from './browser.js';
import { expectedResult, gameIdOf, shownResult } from './playing.js';

const { server, clock, addPush } = await useNoticeServer();
const HOUR_MS = 3600_000;
const TITLE = '<b>Friday</b> night, '.repeat(2) + 'W'.repeat(18);

inBrowser('playing people you know', () => {
  const visit = useBrowser(server);

  async function invite(page, { name }) {
    await page.getByLabel('Invite by name').fill(name);
    await button(page, `Invite ${name}`).click();
  }

  it('warns of a chosen seed wherever a seat is offered, and lists no such table', async (test) => {
    const [creator, invitee, stranger] = await server.api.signUpMany(3);
    const create = (more) =>
      creator.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, ...more });
    await create({ name: 'Fair' });
    const open = await create({ name: 'Stacked', seed: 'known' });
    const closed = await create({ seed: 'known', invitees: [invitee.id] });

    const home = await visit(test, '/', { as: stranger });
    await sees(home, 'Fair');
    expect(await home.getByText('Stacked').count()).toBe(0);

    for (const [hash, as] of [
      ['/', invitee],
      [`/#/games/${open.id}`, stranger],
      [`/#/invite/${closed.invite}`, stranger],
    ]) {
      const page = await visit(test, hash, { as });
      await sees(page, 'can work out every hand');
      await audit(page, `a chosen seed at ${hash}`);
    }
  });

  it('asks a visitor for no name if every free seat is held', async (test) => {
    const [host, ...others] = await server.api.signUpMany(3);
    const terms = { type: 'for-sale', seats: 3, visibility: 'private' };
    const { invite } = await host.ok('POST', '/v1/games', {
      ...terms,
      invitees: others.map(({ id }) => id),
    });
    const page = await visit(test, `/#/invite/${invite}`);
    await sees(page, 'Every free seat is held');
    expect(await page.getByLabel('Your name').count()).toBe(0);
  });

  it('finds a player by a later word, and goes Back to that search', async (test) => {
    await server.api.signUp('Big Ned');
    const page = await visit(test, '/#/players', { as: await server.api.signUp() });
    await page.getByLabel('Name', { exact: true }).fill('ned');
    await page.getByRole('link', { name: 'Big Ned' }).click();
    await sees(page, 'Not on any leaderboard.');
    await page.goBack();
    await page.getByRole('link', { name: 'Big Ned' }).waitFor();
    expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('ned');
  });

  it('tells a latecomer only that a private game has no seat', async (test) => {
    const table = await Table.start(server.api, { visibility: 'private', name: 'Inner circle' });
    const { invite } = await table.game();
    const page = await visit(test, `/#/invite/${invite}`, { failedRequests: true });
    await sees(page, 'This game has no seat left');
    await sees(page, 'Already have a name?');
    expect(await page.getByText('Inner circle').count()).toBe(0);
  });

  it('takes three people from an invitation, through a pause, to new ratings', async (test) => {
    const players = await server.api.signUpMany(3);
    const [creator, traveller, third] = players;
    const phones = [await addPush(traveller), await addPush(third)];

    const host = await visit(test, '/#/new/for-sale', { as: creator, timezoneId: 'Asia/Tokyo' });
    await invite(host, traveller);
    await invite(host, third);
    await host.getByLabel('Pace').selectOption({ label: '1 day a move' });
    await host.getByLabel('Title').fill(TITLE);
    await host.getByLabel('Rated').check();
    await host.getByText('A bank of 2 days, quiet 22:00–08:00').click();
    await audit(host, 'a new game with invitees');
    await button(host, 'Create the game').click();
    await sees(host, /No clock runs from 10:00\sPM to 8:00\sAM, your time. Rated./);
    await audit(host, 'a lobby with held seats');
    const table = new Table(gameIdOf(host), players);

    const pushes = await Promise.all(phones.map((phone) => phone.push(1)));
    const invited = { type: 'invited', url: `#/games/${table.id}` };
    expect(pushes.map(({ payload }) => payload)).toMatchObject([invited, invited]);

    const away = await visit(test, `/${invited.url}`, { as: traveller, failedRequests: true });
    await sees(away, 'invites you to play');
    await audit(away, 'an invitation');
    await button(away, 'Accept').click();
    await button(away, 'Leave').waitFor();

    const other = await visit(test, '/', { as: third });
    const invitations = other.getByRole('region', { name: 'Invitations' });
    expect(plain(await invitations.innerText())).toContain(`${TITLE} · For Sale`);
    await audit(other, 'home with an invitation');
    await button(other, 'Accept').click();
    await sees(host, 'Buying, round 1');

    // The turn and the bank are 72 hours, which at 14 hours a day cross five whole nights.
    const hoursLeft = (Date.parse((await table.game()).deadline) - clock.now()) / HOUR_MS;
    expect(hoursLeft).toBeGreaterThanOrEqual(72 + 5 * 10);

    await button(away, /^Game/).click();
    await button(away, 'Propose a pause').click();
    const inAWeek = await away.getByLabel('Until').inputValue();
    await away.getByLabel('Until').fill('2099-01-01T00:00');
    await confirm(away, 'Propose');
    expect(await faultOf(away, 'Until')).toContain('30 days');
    await audit(away, 'proposing a pause');
    await away.getByLabel('Until').fill(inAWeek);
    await confirm(away, 'Propose');
    await button(host, 'Agree').waitFor();
    await audit(host, 'a proposed pause');
    await button(host, 'Agree').click();
    await button(other, 'Agree').click();
    await sees(away, 'No clock runs, and moves can still be made.');
    await audit(away, 'a paused game');
    const paused = await table.game();
    expect(Date.parse(paused.deadline)).toBeGreaterThan(Date.parse(paused.pausedUntil));

    await button(away, 'End the pause').click();
    await confirm(away, 'End the pause');
    await becomes(async () => (await table.game()).pausedUntil, null);
    await table.finish();
    await sees(host, /Rating [\d.]+ \([+−-]\d/);

    await button(host, 'Rated rematch').click();
    await button(away, 'Join the rematch').waitFor();
    await audit(away, 'a rematch on offer');
    await button(away, 'Decline').click();
    await sees(host, /declined\./);
    await audit(host, 'a declined rematch');
  });

  it('lets the creator withdraw, remove and refill seats', async (test) => {
    const [creator, slow, unwanted] = await server.api.signUpMany(3);
    const invitees = [slow.id, unwanted.id];
    const { id } = await creator.ok('POST', '/v1/games', { type: 'high-bid', seats: 3, invitees });
    await unwanted.ok('POST', `/v1/games/${id}/join`, {});
    const page = await visit(test, `/#/games/${id}`, { as: creator });

    await button(page, `Withdraw the invitation to ${slow.name}`).click();
    await button(page, `Remove ${unwanted.name}`).click();
    await confirm(page, 'Remove');
    await sees(page, 'Waiting for 2 more players');
    await button(page, 'Add a bot').click();
    await invite(page, slow);
    await becomes(async () => (await slow.read('/v1/me/invitations')).items.length, 1);
    await audit(page, 'a lobby with a bot and an invitee');
    const { players } = await creator.read(`/v1/games/${id}`);
    expect(players.map(({ level }) => level)).toEqual([null, 'steady']);
  });

  it.for(['for-sale', 'high-bid'])('lets the last player end %s and win', async (type, test) => {
    const table = await Table.start(server.api, { type, turnSeconds: 3600, reserveSeconds: 600 });
    const [me, ...others] = table.players;
    await table.playUntil(({ seq }) => seq > 25);
    for (const player of others) await player.ok('POST', `${table.path}/resign`);
    const page = await visit(test, `/#/games/${table.id}`, { as: me });
    await button(page, /^By .* · turn \+ bank$/).click();
    await sees(page, '+ 10m');
    await confirm(page, 'Close');
    await audit(page, `the last player of ${type}`);

    await button(page, 'End the game and win').click();
    await confirm(page, 'End the game and win');
    await sees(page, 'You won');
    expect(await shownResult(page)).toEqual(expectedResult(await table.game()));
    await audit(page, `${type}, ended early`);
  });
});
