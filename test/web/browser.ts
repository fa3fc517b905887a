import { accessSync, constants, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type { AxeResults } from 'axe-core';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright-core';
import { afterAll, beforeAll, describe, expect } from 'vitest';
import { ARMING_MS, SLOW_TAP_MS } from '../../src/web/table/arming.js';
import type { Api } from '../support/api.js';
import { eventually } from '../support/eventually.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MISSING =
  'no Chromium or Chrome is on PATH, and OUTCRY_BROWSER does not give the path of one.';
/** Long, as it is only ever used up by a failure. */
const PATIENCE_MS = 60_000;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const DISABLED_FEATURES = [
  // Each context would otherwise load the address bar's pop-ups, in a process of their own.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // No page here has a use for a renderer process other than its first.
  'SpareRendererForSitePerProcess',
  'RenderDocument',
  'BackForwardCache',
  // Our list replaces Playwright's, so it repeats the entries that keep tests steady and offline.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

function findBrowser(names: string[]) {
  const { OUTCRY_BROWSER, PATH = '' } = process.env;
  const candidates = OUTCRY_BROWSER
    ? [OUTCRY_BROWSER]
    : PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

const executablePath = findBrowser(NAMES);
/** It needs a quarter less CPU, but has no notifications. */
const headlessShell = findBrowser(['chromium-headless-shell', 'chrome-headless-shell']);

/** A suite that needs a browser. Without one it is skipped aloud, or fails if one is required. */
export function inBrowser(name: string, suite: () => void) {
  if (executablePath) return describe(name, { timeout: 300_000 }, suite);
  if (process.env.OUTCRY_REQUIRE_BROWSER === '1') {
    throw new Error(`OUTCRY_REQUIRE_BROWSER is set, but ${MISSING}`);
  }
  process.stderr.write(`Skipped the browser tests of ${name}: ${MISSING}\n`);
  return describe.skip(name, suite);
}

export interface Visit extends BrowserContextOptions {
  /** Already signed in as this player. */
  as?: Api;
  /** The test causes refusals or an outage, which the browser itself reports as errors. */
  failedRequests?: boolean;
  /** False enables each move's button at once, for a test that plays many moves. */
  armingDelay?: boolean;
  /** True leaves the table to pause on moves and results, as it does for a new visitor. */
  paced?: boolean;
}

/** One browser for a suite. Each visit has its own storage, and must end with a clean console. */
export function useBrowser(server: { url: string }, { notifications = false } = {}) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: notifications ? executablePath : (headlessShell ?? executablePath),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        // A page lives too briefly to repay optimising its scripts, axe-core above all.
        '--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=16',
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    });
  });
  afterAll(() => browser.close());

  return async function visit({ onTestFinished }, hash: string, options: Visit = {}) {
    const { as, failedRequests, armingDelay = true, paced, ...settings } = options;
    const context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      reducedMotion: 'reduce',
      ...settings,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (as) await signIn(context, as);
    if (!armingDelay) await skipArmingDelay(context);
    if (!paced) await context.addInitScript(turnOffPacing);
    const page = await context.newPage();

    // Chromium reports a breach of the Content-Security-Policy as a console error.
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const excused =
        failedRequests &&
        /^(Failed to load resource|WebSocket connection to .* failed)/.test(message.text());
      if (message.type() === 'error' && !excused) errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });

    await page.goto(new URL(hash, server.url).href);
    return page;
  };
}

/**
 * Stores the player's identity before the first page load only, so a reload finds what the client
 * left. Playwright's `storageState` does the same, but opens an extra page to do it.
 */
function signIn(context: BrowserContext, { token, id, name }: Api) {
  const identity = JSON.stringify({ token, player: { id, name, kind: 'human' } });
  return context.addInitScript((value) => {
    if (location.protocol !== 'http:' || localStorage.getItem('test.signedIn')) return;
    localStorage.setItem('test.signedIn', 'true');
    localStorage.setItem('outcry.identity', value);
  }, identity);
}

function turnOffPacing() {
  if (location.protocol === 'http:') localStorage.setItem('outcry.pacing', 'false');
}

function skipArmingDelay(context: BrowserContext) {
  return context.addInitScript(
    (delays) => {
      const { setTimeout } = window;
      window.setTimeout = (task, ms, ...rest) =>
        setTimeout(task, delays.includes(ms) ? 0 : ms, ...rest);
    },
    [ARMING_MS, SLOW_TAP_MS],
  );
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name });
}

export function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

export function sees(page: Page, text: string | RegExp) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export function becomes(read: () => unknown, expected: unknown) {
  return eventually(async () => expect(await read()).toEqual(expected));
}

/** Text without the marks that isolate names. */
export function plain(text: string) {
  return text.replace(/[\u2068\u2069]/g, '');
}

/** Runs in the page. An address, or a word too long for any phone, has to break and is not counted. */
function layoutFaults() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ['It scrolls sideways.'] : [];
  for (const heading of document.querySelectorAll('h1, h2, h3, legend, summary')) {
    const texts = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.textContent.matchAll(
        /(?<!\S)[a-z]{2,15}\b(?![.@]\w)/gi,
      )) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        if (lines.size > 1) faults.push(`"${word}" is broken.`);
      }
    }
  }
  return faults;
}

/**
 * Fails on sideways scrolling or a heading broken mid-word, also with text at 200%, or on a serious
 * axe-core finding in either colour scheme.
 */
export async function audit(page: Page, screen: string) {
  const devTools = await page.context().newCDPSession(page);
  for (const standard of [32, 16]) {
    await devTools.send('Page.setFontSizes', { fontSizes: { standard } });
    await becomes(() => page.evaluate('getComputedStyle(document.body).fontSize'), `${standard}px`);
    expect(await page.evaluate(layoutFaults), `${screen}, at ${standard} px`).toEqual([]);
  }

  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  // Only colours differ between the schemes.
  for (const [colorScheme, rules] of [
    ['dark', 'runOnly: ["color-contrast", "link-in-text-block"]'],
    ['light', ''],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<AxeResults>(
      `axe.run({ resultTypes: ["violations"], ${rules} })`,
    );
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect(findings, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

export function signedInAs(page: Page, { name }: { name?: string }) {
  return page.getByRole('link', { name: `${name}: settings` }).waitFor();
}

export function confirm(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name }).click();
}

/** The refusal that a field is described by, once there is one. */
export async function faultOf(page: Page, label: string | RegExp) {
  const field = page.getByLabel(label).and(page.locator('[aria-invalid="true"]'));
  return page.locator(`[id="${await field.getAttribute('aria-describedby')}"]`).innerText();
}
