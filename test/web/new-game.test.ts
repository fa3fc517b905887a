import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { useServer } from '../support/server.js';
import { audit, becomes, button, faultOf, inBrowser, plain, sees, useBrowser } from './browser.js';
import { gameIdOf } from './playing.js';

const piecesOf = (letter: string) =>
  ['One', 'Two', 'Three', 'Four'].map((name) => `- ${letter} ${name}\t$200.00`).join('\n');
const BOX = ['Fans 1 500', 'Hats: $2,500', 'Clocks - $900', 'Cars, 3000']
  .map((set, at) => `${set}\n${piecesOf('ABCD'[at])}`)
  .join('\n');

inBrowser('the way to a new game', () => {
  const server = useServer({ env: { ADMIN_KEY } });
  const visit = useBrowser(server);

  const choose = (page: Page, field: string, label: string) =>
    page.getByRole('combobox', { name: field }).selectOption({ label });

  it('takes a box of High Bid from a pasted list to a game, and keeps it', async (test) => {
    const owner = await server.api.signUp();
    const page = await visit(test, '/#/new/high-bid', { as: owner, failedRequests: true });
    const summaries = () => page.locator('.set-fields bdi').allTextContents();
    async function reload() {
      await page.reload();
      await page.getByText('House rules In use').click();
    }
    await page.getByText('House rules', { exact: true }).click();
    await page.getByLabel('Tournament rules').check();
    await choose(page, 'Sets', 'My own');
    await page.getByText('Paste or copy a list').click();
    await page.locator('textarea').fill(BOX);
    await reload();

    expect(plain(await page.getByRole('list', { name: 'To check' }).innerText())).toContain(
      'Line 1: “Fans 1 500” could be “Fans” at $1,500 or “Fans 1” at $500.',
    );
    await sees(page, 'Hats $2,500');
    expect(await summaries()).toHaveLength(12);
    await audit(page, 'a pasted list');
    await button(page, 'Create the game').click();
    await page.locator('textarea:invalid:focus').waitFor();
    await button(page, 'Use these 4 sets').click();
    await button(page, 'Clear all').click();
    await button(page, 'Undo').click();
    await becomes(summaries, ['Fans 1 500', 'Hats', 'Clocks', 'Cars']);

    await button(page, 'Clear all').click();
    await reload();
    await becomes(summaries, ['Fans 1 500', 'Hats', 'Clocks', 'Cars']);
    await page.getByText('Paste or copy a list').click();
    await page.locator('textarea').fill(`HATS $900\n${piecesOf('E')}`);
    await button(page, 'Add to my others').click();
    await sees(page, '“HATS” is already in set 2.');
    await button(page, 'Clear all').click();
    await page.getByLabel('Set 1, piece 1: name').fill('Top hat');
    await page.getByLabel('Set 1, piece 2: name').fill('top-hat');
    await page.getByRole('alert').getByText('“top-hat” is already in set 1.').waitFor();
    await reload();
    await choose(page, 'Earlier boxes', '4 sets, 16 pieces: Fans 1 500, Hats, Clocks, Cars');
    await becomes(summaries, ['Fans 1 500', 'Hats', 'Clocks', 'Cars']);

    await page.getByText('House rules').click();
    await button(page, 'Create the game').click();
    expect(await faultOf(page, 'Set 1: value')).toBe('Give it a value.');
    await page.locator('[aria-label="Set 1: value"]:focus').waitFor();
    await page.getByLabel('Set 1: name').fill('Fans');
    await page.keyboard.press('Enter');
    await page.keyboard.type('1500');
    await button(page, 'Add a piece').click();
    await page.keyboard.type('Five\n150');
    await reload();
    await page.getByText('Not ready').click();
    expect(await faultOf(page, 'Set 1, piece 5: value')).toBe(
      'A piece is worth whole hundreds, from $100 to $2,000.',
    );
    await page.getByLabel('Set 1, piece 5: value').fill('100');

    await button(page, 'Create the game').click();
    await sees(page, /^The sets have 17 pieces, but 4 seats and 8 Buyers need 32/);
    await audit(page, "the sets' editor");
    await choose(page, 'Seats', '2');
    await choose(page, 'Buyer cards', '3');
    await button(page, 'Create the game').click();
    await button(page, 'Create the game').waitFor({ state: 'detached' });
    const { options } = await owner.read(`/v1/games/${gameIdOf(page)}`);
    expect(options).toMatchObject({ buyerCards: 3, holdNewLot: true, rainbowDeal: true });
    expect(options.catalogue.map(({ id, value, pieces }) => [id, value, pieces.at(-1)])).toEqual([
      ['set_1', 1500, { name: 'Five', value: 100 }],
      ['set_2', 2500, { name: 'B Four', value: 200 }],
      ['clocks', 900, { name: 'C Four', value: 200 }],
      ['set_4', 3000, { name: 'D Four', value: 200 }],
    ]);

    await page.goto(`${server.url}/#/new/high-bid`);
    await page.getByText('House rules In use').click();
    await page.getByText('How to play').click();
    await sees(page, 'but not the one that you have just won');
    await choose(page, 'Sets', "Outcry's twelve");
    await becomes(() => page.locator('.sets li').count(), 12);
    await reload();
    await choose(page, 'Sets', 'My own');
    await becomes(summaries, ['Fans', 'Hats', 'Clocks', 'Cars']);

    async function playBots() {
      await page.goto(`${server.url}/#/`);
      await page.getByRole('region', { name: 'High Bid' }).getByText('Play the bots').click();
    }
    await playBots();
    await sees(page, 'Your house rules are not ready for 4 seats.');
    await page.getByText('House rules In use').click();
    await choose(page, 'Sets', "Outcry's twelve");
    await playBots();
    await page.waitForURL(/games/);
    const quick = await owner.read(`/v1/games/${gameIdOf(page)}`);
    expect(quick.options).toMatchObject({ buyerCards: 3, holdNewLot: true });
  });

  it('keeps a typed name and a chosen clock, and explains the edition and rounding that are chosen', async (test) => {
    const page = await visit(test, '/');
    await page.getByLabel('Your name').fill('newcomer');
    await page.getByRole('link', { name: 'Invite friends' }).first().click();
    await page.getByText('How to play').click();
    expect(await page.getByLabel('Your name').inputValue()).toBe('newcomer');
    await sees(page, '$18,000 with 3 or 4 players and $14,000 with 5 or 6.');

    await page.getByText('A bank of 4 days').click();
    await choose(page, 'Time bank', 'None');
    await page.getByLabel('Stop the clocks at night').uncheck();
    for (const pace of ['No time limit', '1 minute a move', '1 day a move'])
      await choose(page, 'Pace', pace);
    await sees(page, 'No time bank, no quiet hours');

    await page.getByText('House rules').click();
    await page.getByLabel('Edition').selectOption({ index: 2 });
    await sees(page, /from 1 to 20: .* match or beat/);
    await sees(page, 'rounded up to $1,000');
    await choose(page, "A passer's refund", 'Half, rounded down');
    await sees(page, 'rounded down to $1,000');
    await page.getByLabel('Rated').check();
    await sees(page, /from 1 to 30: .* turn, beat/);
  });

  it('asks once for invitations at home, and has room for an admin beside them', async (test) => {
    const admin = await signUpAdmin(server.api, 'Margaret');
    const host = await server.api.signUp();
    const invite = () =>
      host.ok('POST', '/v1/games', { type: 'for-sale', seats: 3, invitees: [admin.id] });
    await invite();

    const page = await visit(test, '/', { as: admin });
    await button(page, 'Accept').waitFor();
    await invite();
    await becomes(() => button(page, 'Accept').count(), 2);
    const requested = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(requested.filter((url) => url.includes('/me/invitations'))).toHaveLength(1);

    await page.getByRole('link', { name: 'Invite friends' }).first().click();
    await sees(page, '2 waiting');
    await sees(page, 'Admin');
    const name = page.locator('.bar .account');
    expect(await name.evaluate((link) => link.scrollWidth - link.clientWidth)).toBe(0);
  });
});
