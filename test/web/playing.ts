import type { Page } from 'playwright-core';
import { button } from './browser.js';

const RESULTS = '[aria-label="Final standings"]';

export function gameIdOf(page: Page) {
  return page.url().split('/').at(-1);
}

/** Waits for a prompt other than `answered`, and gives its id; or null at the end of the game. */
export async function nextPrompt(page: Page, answered?: string) {
  const prompt = `[data-prompt]:not([data-prompt="${answered}"])`;
  return page.locator(`${prompt}, ${RESULTS}`).getAttribute('data-prompt');
}

/** Answers every prompt with `move`, until the standings show. */
export async function playOut(page: Page, move: (page: Page) => Promise<unknown> = meekMove) {
  for (let prompt = await nextPrompt(page); prompt; prompt = await nextPrompt(page, prompt)) {
    await move(page);
  }
}

export async function offers(page: Page, name: string | RegExp) {
  return (await button(page, name).count()) > 0;
}

/** Passes, sells the worst property, seals no bid or finishes a trade. */
export async function meekMove(page: Page) {
  if (await offers(page, 'Pick a property')) await page.locator('.pick').first().click();
  await readyButton(page, /^(Pass|Sell the|Seal no bid|Done)/).click();
}

/** Matches only once it is enabled. A click that has to wait for that scrolls the page meanwhile. */
export function readyButton(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, disabled: false });
}

/** The totals in the standings, best first, and those that the chart's lines end on, by seat. */
export async function shownResult(page: Page) {
  const amounts = (text: string) =>
    text.match(/\$[\d,]+/g).map((sum) => Number(sum.replace(/\D/g, '')));
  const chart = await page.locator('.chart > svg').getAttribute('aria-label');
  const totals = await page.locator(`${RESULTS} .total`).allTextContents();
  return { totals: amounts(totals.join(' ')), charted: amounts(chart) };
}

export function expectedResult({ result: { standings } }) {
  return {
    totals: standings.map(({ total }) => total),
    charted: standings.toSorted((a, b) => a.seat - b.seat).map(({ total }) => total),
  };
}

/** Reaches a control with the Tab key alone, and presses Enter once it is enabled. */
export async function press(page: Page, control: ReturnType<Page['locator']>) {
  await tabTo(page, control);
  await control.and(page.locator(':not([aria-disabled="true"])')).waitFor();
  await page.keyboard.press('Enter');
}

export async function tabTo(page: Page, control: ReturnType<Page['locator']>) {
  await control.waitFor();
  const focused = control.and(page.locator(':focus'));
  for (let presses = 0; presses < 40; presses++) {
    if ((await focused.count()) > 0) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${control}`);
}
