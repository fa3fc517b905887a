import { expect, it } from 'vitest';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { audit, becomes, button, confirm, inBrowser, sees, useBrowser } from './browser.js';
import { PHONE } from './paced.js';
import { readyButton } from './playing.js';

inBrowser('making a move', () => {
  const server = useServer();
  const visit = useBrowser(server);

  /** Seat 0 opens the auction. */
  async function sitDown(test, settings = {}) {
    const table = await Table.start(server.api, { seed: 'strain' });
    await table.playUntil(({ waitingOn }) => waitingOn.includes(0));
    const options = { as: table.players[0], viewport: PHONE, armingDelay: false, ...settings };
    const page = await visit(test, `/#/games/${table.id}`, options);
    await readyButton(page, /^Bid/).waitFor();
    return { table, page };
  }

  /** The second tap comes once `appears` is ready, so no wait could have guarded against it. */
  async function tapTwiceSlowly(page, control, appears) {
    const { x, y, width, height } = await control.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await appears.waitFor();
    await page.mouse.click(x + width / 2, y + height / 2);
  }

  it('takes a bid as people type it, and says what is wrong with any other', async (test) => {
    const { table, page } = await sitDown(test);
    const [field, bid] = [page.getByLabel('Your bid'), page.locator('.move[type="submit"]')];
    for (const [typed, shown] of [
      ['5000', 'Bid $5,000'],
      [' $7,000 ', 'Bid $7,000'],
      ['3', 'Bid $3,000'],
      ['2500', 'Not a bid go in steps of $1,000'],
      ['19k', 'Not a bid the most is $18,000'],
      ['0', 'Not a bid the least is $1,000'],
      ['-2000', 'Not a bid type a sum of money'],
      ['', 'Not a bid type a sum of money'],
    ]) {
      await field.fill(typed);
      await becomes(async () => (await bid.textContent()).slice(0, shown.length), shown);
      if (shown.startsWith('Not')) await field.press('Enter');
    }
    await field.fill('2500');
    await button(page, '+2k').click();
    await field.press('Enter');
    await sees(page, 'You bid $4,000.');
    expect((await table.game()).state.bids).toEqual([4000, 0, 0]);
  });

  it('confirms each move if asked to, and commits to nothing on a slow double tap', async (test) => {
    const { table, page } = await sitDown(test);
    const before = await table.game();
    await button(page, /^Game/).click();
    await page.getByLabel('Ask me to confirm each move').check();
    await page.reload();

    for (const viewport of [{ width: 1280, height: 800 }, { width: 740, height: 360 }, PHONE]) {
      await page.setViewportSize(viewport);
      await page.evaluate('scrollTo(0, 0)');
      const [opener, place] = ['Leave a standing order', 'Place the order'];
      await tapTwiceSlowly(page, button(page, opener), readyButton(page, place));
      expect(await page.getByRole('dialog').count(), JSON.stringify(viewport)).toBe(0);
      await page.evaluate('document.querySelector(".order-form .quiet")?.click()');

      await tapTwiceSlowly(page, readyButton(page, /^Pass/), readyButton(page, 'Confirm'));
      await confirm(page, 'Go back');
    }
    expect(await table.game()).toEqual(before);

    await readyButton(page, /^Bid/).click();
    await page.getByRole('dialog', { name: /^Bid \$1,000\? \$17,000 left/ }).waitFor();
    await audit(page, 'confirming a move');
    await confirm(page, 'Confirm');
    await sees(page, 'You bid $1,000.');
  });

  /** Notes where each traveller sets off and lands, and each note that is played. */
  function watchTable() {
    const seen = { travels: [], notes: 0 };
    Object.assign(window, { seen });
    addEventListener('animationstart', ({ target }) => {
      const element = target as HTMLElement;
      if (!element.matches('.passing')) return;
      const [animation] = element.getAnimations();
      const places = [0, 0.999].map((share) => {
        const { delay, duration } = animation.effect.getComputedTiming();
        animation.currentTime = delay + Number(duration) * share;
        const { x, y, width, height } = element.getBoundingClientRect();
        const under = document.elementFromPoint(x + width / 2, y + height / 2).closest('.seat');
        return under ? [...under.parentElement.children].indexOf(under) : 'middle';
      });
      seen.travels.push([element.querySelector('.number, .banknote').textContent, ...places]);
    });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      seen.notes++;
      start.call(this, when);
    };
  }

  it('sends cards and money across the table, with sounds, unless told not to', async (test) => {
    const { table, page } = await sitDown(test, { reducedMotion: 'no-preference' });
    const [lowest] = (await table.game()).state.table;
    await page.evaluate(watchTable);
    await readyButton(page, /^Bid/).click();
    await becomes(() => page.evaluate('seen.travels'), [['$1,000', 0, 'middle']]);
    await table.act(1, { type: 'pass' });
    await becomes(() => page.evaluate('seen.travels[1]'), [String(lowest), 'middle', 1]);
    expect(await page.evaluate('seen.notes')).toBe(2);

    await button(page, /^Game/).click();
    await page.getByLabel('Play quiet sounds').uncheck();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await table.act(2, { type: 'bid', amount: 2000 });
    await readyButton(page, /^Bid \$3,000/).waitFor();
    expect(await page.locator('.passing').count()).toBe(0);
    expect(await page.evaluate('seen.notes')).toBe(2);
  });

  it('celebrates a win once, and only with its winner', async (test) => {
    const table = await Table.start(server.api, { seed: 'strain' });
    const [first, , last] = (await table.finish()).result.standings;
    const link = `/#/games/${table.id}`;
    const page = await visit(test, link, { as: table.players[first.seat] });
    await page.locator('.victory.news').waitFor();
    await becomes(() => page.evaluate('localStorage.getItem("outcry.seen") !== null'), true);
    await page.reload();
    await page.locator('.victory:not(.news)').waitFor();

    const losers = await visit(test, link, { as: table.players[last.seat] });
    await sees(losers, 'You came');
    expect(await losers.locator('.victory').count()).toBe(0);
  });
});
