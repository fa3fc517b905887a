import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { ordinal } from '../../src/web/words.js';
import { Api } from '../support/api.js';
import { useServer } from '../support/server.js';
import { Contest } from '../support/tournaments.js';
import {
  audit,
  becomes,
  button,
  confirm,
  faultOf,
  inBrowser,
  plain,
  region,
  sees,
  useBrowser,
} from './browser.js';

const server = useServer();
const NAME = '<b>Winter</b> league ' + 'W'.repeat(30);

it('words the ranks of a large field', () => {
  expect([1, 2, 3, 4, 11, 13, 21, 22, 103, 112].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 13th 21st 22nd 103rd 112th',
  );
});

inBrowser('tournaments', () => {
  const visit = useBrowser(server);
  const rowsOf = async (page) =>
    (await region(page, 'Standings').locator('tbody tr').allInnerTexts()).map((row) =>
      plain(row)
        .trim()
        .split(/\s*[\t\n]\s*/),
    );

  it('lets an organiser who does not play run a league of ten over five rounds', async (test) => {
    const [organiser, invitee, ...others] = await server.api.signUpMany(9);
    const host = await visit(test, '/', { as: organiser, failedRequests: true });
    await host.getByRole('link', { name: 'Organise one' }).click();
    await host.getByLabel('Name', { exact: true }).fill(NAME);
    await host.getByLabel('Seats at a table').selectOption({ label: '5' });
    await host.getByLabel('Invite by name').fill(invitee.name);
    await button(host, `Invite ${invitee.name}`).click();
    await host.getByLabel('Rounds', { exact: true }).fill('1001');
    await button(host, 'Create the tournament').click();
    expect(await faultOf(host, /^Rounds$/)).toBe('That must be a whole number from 1 to 1000.');
    await audit(host, 'a new tournament');
    await host.getByLabel('Rounds', { exact: true }).fill('5');
    await button(host, 'Create the tournament').click();
    await sees(host, 'It needs 5 more players.');
    const link = await host.getByLabel('Send players this link').inputValue();
    const [id, invite] = link.split('/').slice(-2);

    const guest = await visit(test, '/', { as: invitee });
    await region(guest, 'Your tournaments').getByText('You are invited').click();
    await button(guest, 'Join the tournament').click();
    await sees(guest, 'You are in.');

    const newcomer = await visit(test, link);
    await newcomer.getByLabel('Your name').fill('=Zoë+1');
    await button(newcomer, 'Join the tournament').click();
    await sees(newcomer, 'You are in.');
    const { token, player } = JSON.parse(
      await newcomer.evaluate('localStorage["outcry.identity"]'),
    );
    await newcomer.close();

    for (const one of others) await one.ok('POST', `/v1/tournaments/${id}/join`, { invite });
    await button(host, 'Add a bot').click();
    await sees(host, '10 players sit at 2 tables of 5. All 5 rounds begin at once');
    await audit(host, 'an open tournament');
    await button(host, 'Start with 10').click();
    await confirm(host, 'Start with 10');
    await becomes(() => region(host, 'Live tables').getByRole('listitem').count(), 10);
    await becomes(() => region(guest, 'Your games').getByRole('listitem').count(), 5);
    await audit(host, 'a running tournament');

    await region(guest, 'Your games').getByRole('link', { name: 'Round 3' }).click();
    await guest.getByRole('heading', { level: 1 }).getByRole('link', { name: 'round 3' }).waitFor();
    const players = [invitee, ...others, new Api(server.url, token, player.id)];
    const contest = new Contest(id, organiser, players);
    // Only the bot's games have to be played out.
    for (const { gameId, playerIds } of (await contest.read()).rounds.flatMap(
      ({ tables }) => tables,
    )) {
      const seated = players.filter((one) => playerIds.includes(one.id));
      if (seated.length === playerIds.length) await contest.concede(gameId);
    }
    const { standings } = await contest.play();
    await guest.getByRole('link', { name: 'See the standings' }).click();

    const expected = standings.map(({ rank, player, points }) => [
      String(rank),
      player.name,
      points.toFixed(2),
    ]);
    for (const page of [host, guest]) {
      await becomes(
        async () => (await rowsOf(page)).map((row) => [row[0], row[1], row.at(-1)]),
        expected,
      );
    }
    expect(standings.map(({ games }) => games)).toEqual(Array(10).fill(5));
    expect(await host.getByRole('heading', { level: 1 }).innerText()).toBe(NAME);
    await audit(host, 'a finished tournament');

    const [saved] = await Promise.all([
      host.waitForEvent('download'),
      button(host, 'Download as CSV').click(),
    ]);
    const csv = await readFile(await saved.path(), 'utf8');
    expect(csv).toMatch(/^\uFEFFrank,name,points/);
    expect(csv).toContain(",'=Zoë+1,");
  });

  it('shows win rates in a long match, and hides a private one from a stranger', async (test) => {
    const match = { type: 'high-bid', seats: 2, rounds: 20, roundsAtOnce: 20 };
    const contest = await Contest.start(server.api, 2, { ...match, visibility: 'private' });
    const { invite } = await contest.concedeAll();

    const page = await visit(test, `/#/tournaments/${contest.id}`, { failedRequests: true });
    await sees(page, 'This tournament is private, or does not exist');
    await page.goto(`${page.url()}/${invite}.`);
    await sees(page, 'wins 100% (84–100%)');
    await sees(page, 'wins 0% (0–16%)');
    expect(await region(page, 'Rounds').getByRole('link').count()).toBe(0);

    const asked = page.waitForRequest(/round=7\b/);
    await region(page, 'Rounds').getByLabel('Show').selectOption({ label: 'Round 7, finished' });
    await asked;
    await region(page, 'Rounds').getByRole('heading', { name: 'Table 1' }).waitFor();
  });

  it('goes on showing who is in a private one to a player who leaves, and has its link', async (test) => {
    const contest = await Contest.open(server.api, 2, { visibility: 'private' });
    const link = `/#/tournaments/${contest.id}/${(await contest.read()).invite}`;
    const page = await visit(test, link, { as: contest.players[0] });
    const heading = region(page, 'Players').getByRole('heading');
    // The answer, which names nobody, comes after the page's own poll has brought the change.
    await page.route('**/leave', async (route) => {
      const response = await route.fetch();
      await becomes(() => heading.innerText(), '1 player');
      await route.fulfill({ response });
    });

    await Promise.all([
      page.waitForEvent('requestfinished', (request) => request.url().endsWith('/leave')),
      button(page, 'Leave').click(),
    ]);

    // By the frame after a later answer, the page has drawn whatever it made of that one.
    await page.evaluate("fetch('/healthz').then(() => new Promise(requestAnimationFrame))");
    expect(await heading.innerText()).toBe('1 player');
  });

  it('lets a player withdraw, and the organiser remove another and cancel', async (test) => {
    const contest = await Contest.start(server.api, 6, { turnSeconds: 600 });
    const [leaver, removed] = contest.players;
    const link = `/#/tournaments/${contest.id}`;

    const player = await visit(test, link, { as: leaver });
    await button(player, 'Withdraw').click();
    await confirm(player, 'Withdraw');
    await sees(player, 'You are withdrawn');
    await region(player, 'Rounds').getByLabel('Show').selectOption({ label: 'Round 2, to come' });

    const host = await visit(test, link, { as: contest.organiser });
    await host.getByText('Invite or remove players').click();
    await button(host, `Remove ${removed.name}`).click();
    await confirm(host, 'Remove');
    await region(host, 'Standings').getByText('removed').waitFor();
    await button(host, 'Cancel the tournament').click();
    await confirm(host, 'Cancel the tournament');
    await sees(player, 'Cancelled');
    await region(player, 'Rounds').getByRole('link', { name: 'Table 1' }).waitFor();

    const { players } = await contest.read();
    expect(players.map(({ status }) => status).slice(0, 3)).toEqual([
      'withdrawn',
      'removed',
      'playing',
    ]);
  });
});
