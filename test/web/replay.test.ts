import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { dollars } from '../../src/base/money.js';
import { tableAt } from '../support/offline.js';
import { useServer } from '../support/server.js';
import { audit, becomes, button, inBrowser, plain, sees, useBrowser } from './browser.js';

inBrowser('the replay', () => {
  /** Finds fault only with seat 0's passes, the later the more. The first costs only money. */
  async function judge(evidence) {
    const { game, played } = evidence();
    const isFault = game.you.seat === 0 && played.type === 'pass';
    const expert = { type: 'bid', amount: game.you.prompt.legal[0].min };
    if (isFault && game.state.round === 1) return { expert, cost: null, moneyCost: 3000 };
    return isFault ? { expert, cost: game.state.round / 20 } : { expert: played, cost: null };
  }
  /** Seat 1 pulls ahead in the second round. */
  async function chances(start) {
    const { seats, events } = start();
    const isAhead = events.filter(({ type }) => type === 'propertiesOffered').length >= 2;
    return isAhead ? [0.1, 0.8, 0.1] : Array(seats).fill(1 / seats);
  }
  const server = useServer({ bots: { judge, chances, close: async () => {} } });
  const visit = useBrowser(server);

  const notes = async (page: Page) =>
    plain(await page.getByRole('group', { name: 'This step' }).innerText()).split(/\n+/);
  const seeAs = (page: Page, index: number) => page.getByLabel('Seen by').selectOption({ index });

  it("shows each seat's secrets and moves to that seat alone, across Back and a reload, and its costliest decisions", async (test) => {
    const { id, players } = await tableAt(server, {});
    const [me, second] = players;
    const { game, events } = await me.read(`/v1/games/${id}/export`);
    const pick = events.find(({ type }) => type === 'propertySelected');
    expect(pick.data.seat).toBe(0);
    const { you } = await me.read(`/v1/games/${id}?atSeq=${pick.seq}&seat=1`);
    const [a, b, c] = you.prompt.legal[0].cards;

    const page = await visit(test, `/#/games/${id}`, { as: me, failedRequests: true });
    await sees(page, 'Rounds (selling starts after 8)');
    expect(await page.locator('.chart .time text').allTextContents()).toEqual(
      '0 2 4 6 8 10 12 14 16'.split(' '),
    );
    await page.route('**/export', (route) => route.fulfill({ status: 404, body: '' }));
    await button(page, 'Watch the replay').click();
    await sees(page, 'The server cannot be reached.');
    await page.unroute('**/export');
    await button(page, 'Try again').click();
    await sees(page, /^Step 1 of/);
    await page.goBack();
    await page.getByLabel('Final standings').waitFor();

    await page.goto(`${server.url}/#/games/${id}/replay/${pick.seq}`);
    await sees(page, new RegExp(`^You picked the .* \\(${pick.data.card}\\)`));
    await seeAs(page, 2);
    await page.waitForURL(`**/replay/${pick.seq}/1`);
    await page.reload();
    await becomes(
      () => notes(page),
      [
        `${me.name} picked a property.`,
        'Legal moves:',
        expect.stringContaining(`Sell one of these properties: ${a}, ${b}, ${c}`),
      ],
    );
    expect(await page.locator('main').innerText()).not.toContain('picked the');
    const heard = plain(await page.locator('main').ariaSnapshot());
    expect(heard).toContain(`${second.name}’s hand`);
    expect(heard).not.toMatch(/\byour?\b/i);
    await audit(page, "another seat's view");

    await seeAs(page, 0);
    await becomes(async () => (await notes(page))[1], expect.stringContaining(second.name));
    expect(await page.getByLabel(/ hand$/).count()).toBe(0);
    const stageAfter = async (name: string) => {
      await button(page, name).click();
      return page.locator('hgroup p').innerText();
    };
    expect(await stageAfter('Round back')).toBe('Selling, round 1 of 8');
    expect((await notes(page))[0]).toMatch(/^Checks on offer/);
    expect(await stageAfter('Round back')).toBe('Buying, round 8 of 8');
    for (let round = 1; round <= 8; round++)
      expect(await stageAfter('Round forward')).toBe(`Selling, round ${round} of 8`);
    expect(await stageAfter('Round forward')).toBe('Game over');
    expect(await page.getByLabel('Final standings').locator('.total').allInnerTexts()).toEqual(
      game.result.standings.map(({ total }) => dollars(total)),
    );

    await page.getByRole('link', { name: 'Close' }).click();
    // The result asks for the review too, and must not take one of these answers.
    await page.locator('.after-game ~ * .plot').waitFor();
    const answers = [
      { status: 404 },
      { json: { status: 'pending', progress: 0.5, decisions: [] } },
    ];
    // A request that finds no answer left is held, as the server would hold it.
    const held = [];
    await page.route('**/review?*', (route) =>
      answers.length > 0 ? route.fulfill(answers.shift()) : void held.push(route),
    );
    await button(page, 'See your costliest decisions').click();
    await sees(page, 'The review could not be loaded.');
    await button(page, 'Ask again').click();
    await page.locator('progress[value="0.5"]').waitFor();
    await becomes(() => held.length, 1);
    await held[0].continue();

    const { decisions } = await me.read(`/v1/games/${id}/review?seat=0`);
    const worst = decisions.findLast(({ cost }) => cost !== null);
    const { state } = await me.read(`/v1/games/${id}?atSeq=${worst.seq - 1}`);
    const words = `You passed, taking the .* \\(${state.table[0]}\\). The expert bot would have bid \\$1,000.`;
    const listed = page.getByRole('region', { name: 'Review' }).getByRole('button').first();
    expect(await listed.textContent()).toMatch(new RegExp(`^−${state.round * 5}%Buying.*${words}`));
    expect(await page.locator('.costly-step').count()).toBe(5);
    const costs = page.locator('.review .cost');
    expect(await costs.count()).toBe(5);
    const all = decisions.filter(({ cost, moneyCost }) => cost ?? moneyCost);
    await button(page, `Show all ${all.length} costly decisions`).click();
    await becomes(() => costs.count(), all.length);
    expect(await costs.last().innerText()).toBe('−$3,000');
    await listed.click();
    await page.waitForURL(`**/replay/${worst.seq - 1}/0`);
    await becomes(
      async () => (await notes(page)).slice(1, 3),
      [
        expect.stringMatching(`^Next: ${words} That cost about ${state.round * 5}%`),
        'Legal moves:',
      ],
    );
    await audit(page, 'a costly decision');
    await seeAs(page, 2);
    await sees(page, 'found no decision that clearly cost anything');
  });

  it('graphs the chances, unasked only for a player, and leads to each round', async (test) => {
    const { id, players } = await tableAt(server, {});
    const { events } = await server.api.read(`/v1/games/${id}/export`);
    const rounds = events.filter(({ type }) => type === 'propertiesOffered');
    const reviews = server.context.database.queries.review;

    const page = await visit(test, `/#/games/${id}`);
    await page.locator('.chart').waitFor();
    expect(await reviews.count({ where: { gameId: id } })).toBe(0);
    await button(page, 'Show the graph').click();
    const turn = page.getByRole('list', { name: 'Turning points' }).getByRole('button').first();
    expect(plain(await turn.textContent())).toBe(
      `1Buying, round 2 of 8 ${players[1].name}’s chance rose from 33% to 80%.`,
    );
    expect(plain(await page.locator('.plot').getAttribute('aria-label'))).toContain(
      `${players[1].name} reached `,
    );
    await turn.press('Enter');
    await page.waitForURL(`**/replay/${rounds[1].seq}/spectator`);
    const figures = () => page.locator('.chances .legend b').allInnerTexts();
    await becomes(figures, ['33%', '33%', '33%']);

    await page.locator('.plot .rounds > div').nth(5).click();
    await page.waitForURL(`**/replay/${rounds[4].seq}/spectator`);
    expect(await page.locator('hgroup p').innerText()).toBe('Buying, round 5 of 8');
    expect(await figures()).toEqual(['10%', '80%', '10%']);
    expect(await page.locator('.plot .now').getAttribute('d')).toMatch(/^M5\.\d+ /);
  });

  it('says "you" nowhere on the table of another\'s seat', async (test) => {
    const { id, players } = await tableAt(server, { type: 'high-bid', seats: 2 });
    const page = await visit(test, `/#/games/${id}/replay/1/1`, { as: players[0] });
    const said = await page.getByRole('slider').evaluate(async (slider: HTMLInputElement) => {
      const found = new Set();
      for (let step = 0; step < 20; step++) {
        slider.valueAsNumber = step;
        slider.dispatchEvent(new Event('input'));
        await new Promise((resolve) => setTimeout(resolve));
        const text = document.querySelector('.play').innerHTML;
        for (const [words] of text.matchAll(/.{0,20}\byour?\b.{0,20}/gi)) found.add(words);
      }
      return [...found];
    });
    expect(said).toEqual([]);
  });

  it('opens a saved game, however it was saved, and explains any other file', async (test) => {
    const { id } = await tableAt(server, { type: 'high-bid', seats: 2, name: 'Café' });
    const page = await visit(test, `/#/games/${id}`);
    const saving = page.waitForEvent('download');
    await button(page, 'Save as a file').click();
    const saved = readFileSync(await (await saving).path(), 'utf8');
    const open = (buffer: Buffer) =>
      page.getByLabel('An exported game').setInputFiles({ name: 'a.json', mimeType: '', buffer });
    const title = async () => plain(await page.locator('h1').innerText());

    await page.getByRole('link', { name: 'Outcry' }).click();
    await page.getByRole('link', { name: 'Open a saved game' }).click();
    await open(Buffer.from('Fans $1500'));
    await sees(page, 'a.json: This is not an exported game');
    await audit(page, 'a refused file');

    const indented = JSON.stringify(JSON.parse(saved), null, 2).replaceAll('\n', '\r\n');
    await open(Buffer.from(`\ufeff${indented}`, 'utf16le'));
    await becomes(title, 'Café · High Bid');
    await button(page, 'Play').click();
    await sees(page, /^Step (?!1 )/);

    await button(page, 'Close').click();
    const other = readFileSync('test/fixtures/for-sale-iello.export.json', 'utf8');
    await open(Buffer.from(`${saved}\r\n${other}`));
    await page.getByLabel('Game in the file').selectOption({ label: '2 of 2' });
    await becomes(title, 'For Sale');
  });
});
