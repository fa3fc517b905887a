import { expect, it } from 'vitest';
import { SLOW_TAP_MS } from '../../src/web/table/arming.js';
import { dollars } from '../../src/base/money.js';
import { CommandGame, host } from '../support/offline.js';
import { useServer } from '../support/server.js';
import { meekAction, Table } from '../support/table.js';
import { audit, button, inBrowser, plain, sees, useBrowser } from './browser.js';
import { heading, obscured, PHONE, playPaced, stopClock, wrapped } from './paced.js';
import { meekMove, offers, readyButton } from './playing.js';

const TITLE = 'The Thursday evening club championship, second leg of three';
const SCREENS = [
  { width: 740, height: 360, fontSize: 16 },
  { width: 1100, height: 700, fontSize: 16 },
  { width: 1100, height: 700, fontSize: 20 },
  { width: 390, height: 720, fontSize: 24 },
  { ...PHONE, fontSize: 16 },
];
const SETS = ['Fans', 'Hats', 'Keys', 'Maps', 'Urns'].map((name) => ({
  id: name.toLowerCase(),
  name,
  value: 900,
  pieces: ['Red', 'Green', 'Blue'].map((colour) => ({ name: colour, value: 200 })),
}));

/** Seat 0 wins most lots of High Bid cheaply, over a bid from seat 1. The rest go unsold. */
function collect(game) {
  const { seat, prompt } = game.you;
  const bid = prompt.legal.find(({ type }) => type === 'bid' || type === 'sealedBid');
  const isKeen =
    bid && game.state.lotsLeft % 4 > 0 && (seat === 0 || (seat === 1 && bid.min === 50));
  return isKeen ? { type: bid.type, amount: bid.min || 50 } : meekAction(game);
}

inBrowser('a first game on a phone, with pacing', () => {
  const server = useServer();
  const visit = useBrowser(server);

  async function sitDown(test, game) {
    const table = await Table.start(server.api, { name: TITLE, turnSeconds: null, ...game });
    await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
    const settings = { as: table.players[0], viewport: PHONE, paced: true };
    const page = await visit(test, `/#/games/${table.id}`, settings);
    await stopClock(page);
    return { table, page };
  }

  /** Ends on the phone that the game is played on. */
  async function expectClearOnEveryScreen(page, selector: string) {
    const browser = await page.context().newCDPSession(page);
    for (const { fontSize, ...size } of SCREENS) {
      await page.setViewportSize(size);
      await browser.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
      expect(await obscured(page.locator(selector)), JSON.stringify(size)).toEqual([]);
      const oneLiners = page.locator('h1, hgroup p, .chip, .awning span, .tabs button');
      expect(await wrapped(oneLiners), JSON.stringify(size)).toEqual([]);
    }
  }

  it('shows what each auction and sale of For Sale did, and why it ended', async (test) => {
    const bots = Array(5).fill('steady');
    const { table, page } = await sitDown(test, { seats: 6, bots, seed: 'first game' });
    await expectClearOnEveryScreen(page, '.spread .card, .seat .name, .seat .chip, .move');
    expect(await page.locator('.last-recap').innerText()).toMatch(/^Goal: buy properties/);

    const [headlines, tips] = [[], []];
    await playPaced(page, {
      async move() {
        tips.push(...(await page.getByRole('note', { name: 'Tip' }).allInnerTexts()));
        expect(await obscured(page.locator('.spread .card, .last-recap'))).toEqual([]);
        await meekMove(page);
      },
      async onRecap() {
        headlines.push(await heading(page));
        const round = ((headlines.length - 1) % 5) + 1;
        expect(await page.locator('hgroup p').innerText()).toContain(`round ${round} of 5`);
        if (headlines.length === 10) await sees(page, 'It was your last property.');
        const shown = '.recap .owned, .seat .chip, .dock h2, .notes';
        if (headlines.length === 6) await expectClearOnEveryScreen(page, shown);
        else expect(await obscured(page.locator(shown))).toEqual([]);
      },
    });

    const events = await table.events();
    const deeds = events
      .flatMap(({ type, data }) => (type === 'propertyTaken' ? data : (data.sales ?? [])))
      .filter(({ seat }) => seat === 0)
      .map(({ card, paid, check }) => `(${card}) for ${dollars(paid ?? check)}.`)
      .map((deed) => expect.stringContaining(deed.replace('$0', 'nothing')));
    expect(headlines).toEqual(deeds);
    expect(tips).toEqual([
      expect.stringContaining('Your $14,000 must last to the end of round 5.'),
      expect.stringContaining('All pick in secret.'),
    ]);
    const verdict = page.locator('.verdict');
    expect(await verdict.innerText()).toMatch(
      /You came \d\w\w of 6.*every property had been sold/s,
    );
    expect(await obscured(verdict)).toEqual([]);
    expect(await page.locator('.final-hands .card').count()).toBe(30);
  });

  it.for([
    ['an auction', 'bid', 29, '.lot .card, .lot h2, .high-bid .chip'],
    ['a late auction', 'bid', 12, '.lot .card, .lot h2, .high-bid .chip'],
    ['a late sealed round', 'sealedBid', 12, '.lot .card:last-child, .lot h2, .high-bid'],
    ['a late trade', 'buy', 12, '.sales li'],
  ] as const)('shows %s of High Bid with all of one’s sets', async ([, type, lots, lot], test) => {
    const players = await server.api.signUpMany(4);
    const ids = players.map(({ id }) => id);
    const played = new CommandGame({ type: 'high-bid' }, ids).playUntil(
      ({ you, state }) =>
        you.seat === 0 &&
        state.lotsLeft <= lots &&
        you.prompt.legal.some((legal) => legal.type === type) &&
        (type !== 'bid' || state.highBidder !== null),
      collect,
    );
    const { id } = await host(server, played.log, players);
    const page = await visit(test, `/#/games/${id}`, { as: players[0], viewport: PHONE });
    await page.locator('.decision').waitFor();

    const { cards } = played.game(0).state.mine;
    const sets = new Set(cards.map((card) => card.split('-')[0]));
    expect(await page.locator('.own-sets li').count()).toBe(sets.size);
    expect(await obscured(page.locator(`${lot}, .own-sets li, .last-recap, .move`))).toEqual([]);
    if (type === 'bid') {
      await page
        .locator('.album')
        .first()
        .evaluate((album) => album.scrollIntoView());
      expect(await obscured(page.locator('.lot-reminder > *'))).toEqual([]);
    }
    if (type !== 'buy') return;
    await audit(page, 'the markets');
    for (const step of [/^Sell…/, /^Buy…/]) {
      await readyButton(page, step).click();
      expect(await obscured(page.locator('.pick bdi, .move'))).toEqual([]);
      expect(await wrapped(page.locator('.pick bdi, .shelves bdi, .album bdi'))).toEqual([]);
      await button(page, 'Back').click();
    }
  });

  it('shows each win and roll of High Bid, and warns of breaking a set', async (test) => {
    const options = { catalogue: SETS, buyerCards: 1, holdNewLot: true };
    const game = { type: 'high-bid', seats: 2, bots: ['steady'], options, seed: 'first game' };
    const { table, page } = await sitDown(test, game);
    expect(await page.locator('.felt .variant').innerText()).toBe(
      'Market die 0, 25, 50, 50, 75, 100 · House rules: no selling the piece just won, its own sets and 1 Buyer',
    );
    await expectClearOnEveryScreen(page, '.lot .card:last-child, .seat .name, .move');
    expect(await page.locator('.call').innerText()).toMatch(
      /^You have \$[\d,]+ in cash and sets. Calling the end takes more than \$5,000.$/,
    );
    await button(page, 'No more tips').click();

    const told = [];
    let warning;
    async function breakASet() {
      await button(page, /^Sell…/).click();
      const piece = button(page, 'Breaks a set').first();
      if ((await piece.count()) === 0) await button(page, 'Back').click();
      else {
        await piece.click();
        warning = plain(await page.locator('.dock [role="alert"]').innerText());
        expect(await page.locator('.pieces .hint').innerText()).toContain('cannot be sold');
        await expectClearOnEveryScreen(page, '.dock .moves > *, .dock [role="alert"]');
      }
      await page.clock.runFor(SLOW_TAP_MS);
      await readyButton(page, /^(Roll to sell|Done)/).click();
    }
    await playPaced(page, {
      async move() {
        expect(await page.getByRole('note').count()).toBe(0);
        const [latest = ''] = told.at(-1)?.split('\n') ?? [];
        if (latest.startsWith('You sold') && (await offers(page, /^Done/))) {
          expect(plain(await page.locator('.last-recap').innerText())).toBe(`Last sale: ${latest}`);
        }
        if (!warning && (await offers(page, /^Sell…/))) return breakASet();
        if (warning) return meekMove(page);
        await page.getByLabel(/^Your (sealed )?bid/).fill('600');
        await readyButton(page, /^(Bid|Seal)/).click();
      },
      async onRecap() {
        told.push(plain(await page.locator('.dock').innerText()));
        const shown = '.recap .card:last-of-type, .recap .die, .seat .chip, .dock h2';
        expect(await obscured(page.locator(shown))).toEqual([]);
      },
    });

    expect(warning).toMatch(/^Selling it breaks your \w+ set, worth \$900\.$/);
    const own = (await table.events()).filter(({ data }) => data.seat === 0);
    for (const { type, data } of own.filter(({ type }) => ['lotWon', 'cardSold'].includes(type))) {
      const deed =
        type === 'lotWon' ? `won .* for \\$${data.paid}` : `sold .* for \\$${data.price}`;
      expect(told).toContainEqual(expect.stringMatching(`^You ${deed}`));
    }
    expect(told).toContainEqual(expect.stringMatching(/^You sold.*That broke your \w+ set/s));
    expect(await page.locator('.verdict').innerText()).toContain('the lots ran out');
    await page.clock.resume();
    await audit(page, 'the final hands');
  });
});
