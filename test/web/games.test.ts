import { expect, it } from 'vitest';
import { Api } from '../support/api.js';
import { useServer } from '../support/server.js';
import { meekAction } from '../support/table.js';
import { audit, becomes, button, inBrowser, plain, sees, useBrowser } from './browser.js';
import {
  expectedResult,
  gameIdOf,
  meekMove,
  offers,
  playOut,
  press,
  shownResult,
  tabTo,
} from './playing.js';

const SETS = ['Fans', 'מנורות', '<b>Hats</b>', 'Clocks', 'W'.repeat(80)];

async function playMeekly(player: Api, id: string, invite: string) {
  const path = `/v1/games/${id}`;
  let game = await player.ok('POST', `${path}/join`, { invite });
  while (game.status === 'active') {
    game = game.you.prompt
      ? await player.ok('POST', `${path}/actions`, meekAction(game))
      : await player.read(`${path}?wait=5`);
  }
}

inBrowser('whole games', () => {
  const server = useServer();
  const open = useBrowser(server);
  // resilience.test.ts tests the delay.
  const visit = (test, hash: string) => open(test, hash, { armingDelay: false });

  async function gameOn(page) {
    const { token } = JSON.parse(await page.evaluate('localStorage["outcry.identity"]'));
    const player = new Api(server.url, token);
    const path = `/v1/games/${gameIdOf(page)}`;
    return {
      game: await player.read(path),
      events: (await player.read(`${path}/events?limit=1000`)).items,
    };
  }

  it.concurrent(
    'takes a newcomer through For Sale and its replay by keyboard alone',
    async (test) => {
      const page = await visit(test, '/');
      await tabTo(page, page.getByLabel('Your name'));
      await page.keyboard.type('north');
      await press(page, button(page, 'Play the bots').first());

      await playOut(page, async () => {
        await becomes(() => page.title(), '● Your turn · For Sale · Outcry');
        if (await offers(page, 'Pick a property')) await press(page, page.locator('.pick').last());
        const bids = await offers(page, /^Bid \$[1-3],000/);
        await press(page, button(page, bids ? /^Bid/ : /^(Pass|Sell the)/));
      });
      const { game, events } = await gameOn(page);
      expect(await shownResult(page)).toEqual(expectedResult(game));
      expect(await page.title()).toBe('For Sale · Outcry');

      await press(page, button(page, 'Watch the replay'));
      const cards = page.getByRole('list', { name: 'On the table' }).locator('.number');
      const offered = events.find(({ type }) => type === 'propertiesOffered').data.cards;
      await becomes(() => cards.allTextContents(), offered.map(String));
      await press(page, button(page, 'Step forward'));
      await sees(page, /^Step 2 of/);
      await tabTo(page, page.getByRole('slider'));
      await page.keyboard.press('End');
      await page.getByLabel('Final standings').waitFor();
      await audit(page, 'the replay');
    },
  );

  it.concurrent(
    'plays High Bid with a custom catalogue, through every kind of trade',
    async (test) => {
      const page = await visit(test, '/#/new/high-bid');
      await page.getByLabel('Your name').fill('east');
      await page.getByLabel('Seats').selectOption({ label: '2' });

      await page.getByText('House rules').click();
      await page.getByLabel('Buyer cards').selectOption({ label: '3' });
      const pieces = ['One', 'Two', 'Three', 'Four'].map((name) => `${name} $200`).join('\n');
      await page.getByLabel('Sets').selectOption({ label: 'My own' });
      await page.getByText('Paste or copy a list').click();
      await page
        .locator('textarea')
        .fill(SETS.map((name) => `${name} $6,000\n${pieces}`).join('\n\n'));
      await button(page, 'Use these 5 sets').click();
      await audit(page, 'the new-game form');

      // The form has no seed, and this test needs a deal that it knows.
      await page.route('**/v1/games', (route) => {
        const body = { ...route.request().postDataJSON(), entropy: undefined, seed: 'antiques' };
        return route.continue({ postData: JSON.stringify(body) });
      });
      await button(page, 'Create the game').click();

      const invite = (await page.getByLabel('Send your friends this link').inputValue())
        .split('/')
        .at(-1);
      const rival = playMeekly(await server.api.signUp(), gameIdOf(page), invite);

      const steps = [
        { opens: /^Sell…/, picks: true, commits: /^Roll to sell/ },
        { opens: /^Buy…/, picks: true, commits: /^Buy 1 for/ },
        { opens: /^Call the end/, picks: false, commits: 'Confirm' },
      ];

      await playOut(page, async () => {
        const [step] = steps;
        if (await offers(page, step.opens)) {
          await button(page, steps.shift().opens).click();
          if (step.picks) await page.locator('.pick').first().click();
          await audit(page, `High Bid at ${step.opens}`);
          await button(page, step.commits).click();
        } else if (await offers(page, 'Seal no bid')) {
          await page.getByLabel('Your sealed bid').fill('100');
          await button(page, 'Seal a bid of $100').click();
        } else if (await offers(page, /^Bid/)) {
          await button(page, /^Bid/).click();
        } else {
          await meekMove(page);
        }
      });

      await rival;
      const { game, events } = await gameOn(page);
      expect(game.options.catalogue.map(({ name }) => name)).toEqual(SETS);
      expect(events.filter(({ data }) => data.by === 'player').map(({ type }) => type)).toEqual(
        expect.arrayContaining([
          'bidPlaced',
          'sealedBidPlaced',
          'diceRolled',
          'cardsBought',
          'endCalled',
        ]),
      );
      expect(await shownResult(page)).toEqual(expectedResult(game));
    },
  );

  it.concurrent(
    'seats a friend by invite link, with chat, a whole game and a rematch',
    async (test) => {
      const host = await visit(test, '/');
      await host.getByLabel('Your name').fill('<img src=x>');
      await button(host, 'Continue').click();
      await host.getByRole('link', { name: /settings/ }).waitFor();
      await host.getByRole('link', { name: 'Invite friends' }).first().click();
      await host.getByLabel('Seats').selectOption({ label: '6' });
      await host.getByRole('combobox', { name: /^Bots/ }).selectOption({ label: '3' });
      await button(host, 'Create the game').click();
      await button(host, 'Add a bot').click();
      await sees(host, 'Waiting for 1 more player');
      await audit(host, 'the lobby');

      const guest = await visit(
        test,
        await host.getByLabel('Send your friends this link').inputValue(),
      );
      const longName = 'مزايد'.repeat(8);
      await guest.getByLabel('Your name').fill(longName);
      await audit(guest, 'the invitation');
      await button(guest, 'Take a seat').click();
      await sees(guest, '<img src=x>');
      await sees(host, longName);

      const said = `<script>alert(1)</script> ${'w'.repeat(300)}`;
      await button(guest, 'Chat').click();
      await guest.getByRole('textbox', { name: 'Message' }).fill(said);
      await button(guest, 'Send').click();
      await button(host, '1 unread').click();
      expect(await host.locator('.said p').textContent()).toBe(said);
      await audit(host, 'a table of six, with chat');

      await Promise.all([playOut(host), playOut(guest)]);
      const { game } = await gameOn(host);
      expect(await shownResult(host)).toEqual(expectedResult(game));
      expect(await shownResult(guest)).toEqual(expectedResult(game));

      await button(host, 'Rematch').click();
      await sees(host, 'Waiting for 1 more player');
      await button(guest, 'Join the rematch').waitFor();
      await audit(guest, 'the standings');
      await guest.getByRole('link', { name: 'Outcry' }).click();
      const invitations = guest.getByRole('region', { name: 'Invitations' });
      expect(plain(await invitations.innerText())).toContain('<img src=x> wants a rematch');
      await audit(guest, 'home');
      await button(guest, 'Accept').click();
      await sees(host, 'Buying, round 1 of 5');
    },
  );
});
