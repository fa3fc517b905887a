import type { Locator, Page } from 'playwright-core';
import { SLOW_TAP_MS } from '../../src/web/table/arming.js';
import { plain } from './browser.js';

export const PHONE = { width: 360, height: 640 };

/** From here on the page's time moves only when the test moves it, and the table waits with it. */
export async function stopClock(page: Page) {
  await page.locator('.dock').waitFor();
  // Far enough back that the clock cannot pass the present, however slow the machine.
  await page.clock.install({ time: Date.now() - 600_000 });
  await page.clock.pauseAt(Date.now());
}

export async function heading(page: Page) {
  return plain(await page.locator('.dock h2').innerText());
}

/** Those of the elements that are off screen, covered by the dock, or cut short. */
export function obscured(elements: Locator) {
  return elements.evaluateAll((all) => {
    if (all.length === 0) return ['no such element'];
    const isClear = (element: Element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isOnTop = (y: number) =>
        element.contains(document.elementFromPoint((left + right) / 2, y));
      const isCut = element.scrollWidth > element.clientWidth + 1;
      return isOnTop(top + 3) && isOnTop(bottom - 3) && !isCut;
    };
    return all.filter((element) => !isClear(element)).map((element) => element.textContent);
  });
}

/** Those of the elements whose first words are split across lines. */
export function wrapped(elements: Locator) {
  return elements.evaluateAll((all) => {
    if (all.length === 0) return ['no such element'];
    const isSplit = ({ firstChild }: Element) => {
      const words = document.createRange();
      words.selectNode(firstChild);
      return new Set([...words.getClientRects()].map(({ top }) => top)).size > 1;
    };
    return all.filter(isSplit).map((element) => element.textContent);
  });
}

interface Player {
  move(): Promise<unknown>;
  onRecap(): Promise<unknown>;
}

/** Plays a game to its standings, with the clock stopped. The table moves on by its own buttons. */
export async function playPaced(page: Page, { move, onRecap }: Player) {
  const next = page.locator('.results, .skip, .decision:not(.sent)');
  for (;;) {
    const state = await next.getAttribute('class');
    if (state.includes('results')) return;
    if (state.includes('decision')) {
      await page.clock.runFor(SLOW_TAP_MS);
      await move();
    } else if (state.includes('timed')) {
      await onRecap();
      await page.locator('.skip.timed').dispatchEvent('click');
    } else {
      // In one step, as a recap may take the button's place at any moment.
      await page.evaluate('document.querySelector(".skip:not(.timed)")?.click()');
    }
  }
}
